"""Running trees on all cases at once. Each subtree remembers its value, so a child costs only the
few nodes that it does not share with its parents."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from lcs.gp.trees.printing import ARGUMENTS, PROGRAM, REPEAT
from lcs.gp.trees.tree import MOST_DEPTH, Tree

Functions = Mapping[str, Callable[..., Any]]
SHALLOW, FEW_CASES = 2, 256


class Evaluator:
    """Gives trees their value for one set of inputs."""

    def __init__(
        self, functions: Functions, inputs: Mapping[str, Any], turns: int, remember: bool
    ) -> None:
        self._functions, self._inputs, self._turns = functions, inputs, turns
        # Not the evaluator itself, which every subtree would then keep alive.
        self._stamp, self._remember = object(), remember
        self._met_once = object(), None
        arrays = remember and any(np.size(value) > FEW_CASES for value in inputs.values())
        self._kept_depth = SHALLOW if arrays else MOST_DEPTH

    def __call__(self, tree: Tree) -> Any:
        return self._program(tree) if tree.symbol.name == PROGRAM else self.value(tree)

    def value(self, tree: Tree) -> Any:
        """Return the value of a tree that defines no functions."""
        stamp, value = tree.memo
        if stamp is self._stamp:
            return value
        name = tree.symbol.name
        if not tree.children:
            if tree.symbol.value is not None:
                return tree.symbol.value
            value = self._inputs[name] if name in self._inputs else self._functions[name]()
        elif name == REPEAT:
            value = self._repeat(*tree.children)
        else:
            arguments = []
            for child in tree.children:
                stamp, value = child.memo
                arguments.append(value if stamp is self._stamp else self.value(child))
            value = self._functions[name](*arguments)
        if self._remember:
            # Most large subtrees are met only once, and keeping their arrays would flood the cache.
            worthwhile = tree.depth <= self._kept_depth or tree.memo is self._met_once
            tree.memo = (self._stamp, value) if worthwhile else self._met_once
        return value

    def _program(self, tree: Tree) -> Any:
        """Run the main branch, in which each defined function is one more primitive."""
        main, *bodies = tree.children
        functions = dict(self._functions)
        for place, body in enumerate(bodies, 1):
            functions[f"f{place}"] = partial(_call, body, dict(functions))
        return Evaluator(functions, self._inputs, self._turns, False).value(main)

    def _repeat(self, times: Tree, start: Tree, body: Tree) -> Any:
        """Apply the body to its own result, as often as each case asks but within the bound."""
        wanted, so_far = self.value(times), self.value(start)
        for turn in range(1, self._turns + 1):
            if not np.any(going := wanted >= turn):
                break
            inputs = {**self._inputs, "so_far": so_far, "turn": float(turn)}
            so_far = np.where(going, Evaluator(self._functions, inputs, 0, False)(body), so_far)
        return so_far


def _call(body: Tree, functions: Functions, *values: Any) -> Any:
    return Evaluator(functions, dict(zip(ARGUMENTS, values, strict=False)), 0, False).value(body)
