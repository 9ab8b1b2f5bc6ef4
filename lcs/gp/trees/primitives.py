"""A primitive set: all that programs may be made of, and what each part means."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from lcs.errors import InputError, shorten, unknown
from lcs.gp.trees.evaluation import Evaluator
from lcs.gp.trees.functions import BUILT_IN, Primitive, check_name
from lcs.gp.trees.grammar import Grammar, Range
from lcs.gp.trees.parsing import nodes_of
from lcs.gp.trees.printing import ARGUMENTS, PROGRAM, REPEAT
from lcs.gp.trees.simplifying import Simplifier
from lcs.gp.trees.tree import ANY, Symbol, Tree

MOST_DEFINED, MOST_TURNS = 4, 10_000
# Past this many cases, a population's remembered values would take too much memory.
MOST_REMEMBERED = 4_096


class Primitives:
    """The functions, inputs and constants of a GP, with their types if it has any.

    Types follow @montana1995, and defined functions @koza1994. Ours: a defined function's body and
    a loop's body each have types of their own, which is all that keeps crossover within its branch.

    Lesson: [Programs as trees](../learn/trees.md).

    Args:
        functions: Names of built-in functions, and [`Primitive`][lcs.gp.Primitive]s of your own.
        inputs: The inputs' names, or a mapping from each name to its type.
        constants: The range `(low, high)` from which a new leaf may draw a number, which it then
            keeps; or a mapping from types to ranges.
        gives: The type of a program's result.
        defined: For each function that a program defines for itself, up to 4, its number of
            arguments, from 1 to 4. They are `f1`, `f2` and so on; each sees only its arguments,
            `a` to `d`, and may call the earlier ones.
        loop: If above 0, programs may use `repeat(times, start, body)`, which makes at most this
            many turns. The body sees the inputs, the result `so_far`, and the `turn` from 1. Loops
            do not nest, so every program ends.

    Raises:
        InputError: If a name is unknown or used twice, or no tree can give a type that is needed.

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> primitives = gp.Primitives(["+", "*"], inputs=["n"], loop=10)
        >>> factorial = primitives.parse("repeat(n, 1, lambda so_far, turn: so_far * turn)")
        >>> primitives.run(factorial, n=np.arange(6)).tolist()
        [1.0, 1.0, 2.0, 6.0, 24.0, 120.0]
    """

    def __init__(
        self,
        functions: Iterable[str | Primitive],
        inputs: Iterable[str] | Mapping[str, str] = (),
        *,
        constants: Range | Mapping[str, Range] | None = None,
        gives: str = ANY,
        defined: Sequence[int] = (),
        loop: int = 0,
    ) -> None:
        self.functions = [_primitive(function) for function in functions]
        names = [inputs] if isinstance(inputs, str) else list(inputs)
        self.inputs = dict(inputs) if isinstance(inputs, Mapping) else dict.fromkeys(names, ANY)
        if len(defined) > MOST_DEFINED or not set(defined) <= {1, 2, 3, 4}:
            raise InputError(f"defined must be up to 4 numbers from 1 to 4, not {shorten(defined)}")
        if loop not in range(MOST_TURNS + 1):
            raise InputError(f"loop must be from 0 to {MOST_TURNS:,} turns, not {shorten(loop)}")
        self.defined, self.loop = tuple(defined), loop
        self._check_names(names)
        self._code = {primitive.name: primitive.function for primitive in self.functions}
        if not isinstance(constants, Mapping):
            constants = {} if constants is None else {gives: constants}
        self.grammar = self._grammar(constants, gives)

    def _check_names(self, inputs: list[str]) -> None:
        for name in inputs:
            check_name(name)
        names = Counter([*inputs, *(primitive.name for primitive in self.functions)])
        names.update(f"f{place}" for place in range(1, len(self.defined) + 1))
        names.update(["so_far", "turn"] if self.loop else [])
        if twice := [name for name, count in names.items() if count > 1]:
            raise InputError(f"the name {twice[0]} is used twice")

    def _grammar(self, constants: Mapping[str, Range], gives: str) -> Grammar:
        symbols: list[Symbol] = []
        ranges: dict[str, Range] = {}

        def add_scope(prefix: str, leaves: Mapping[str, str], callable_ones: int) -> str:
            """Add the symbols of one branch, under types of its own. Return its result's type."""
            calls = [
                (f"f{at + 1}", gives, (gives,) * self.defined[at]) for at in range(callable_ones)
            ]
            own = [(one.name, one.gives, one.takes) for one in self.functions]
            for name, kind, takes in [*own, *calls, *((*leaf, ()) for leaf in leaves.items())]:
                symbols.append(Symbol(name, prefix + kind, tuple(prefix + one for one in takes)))
            ranges.update({prefix + kind: span for kind, span in constants.items()})
            return prefix + gives

        branches = [add_scope("", self.inputs, len(self.defined))]
        for place, count in enumerate(self.defined):
            heading = f"f{place + 1}({', '.join(ARGUMENTS[:count])}):"
            branches.append(add_scope(heading, dict.fromkeys(ARGUMENTS[:count], gives), place))
        if self.loop:
            body = add_scope("loop:", self.inputs | {"so_far": gives, "turn": gives}, 0)
            symbols.append(Symbol(REPEAT, gives, (gives, gives, body)))
        if self.defined:
            symbols.append(Symbol(PROGRAM, PROGRAM, tuple(branches)))
        return Grammar(symbols, ranges, PROGRAM if self.defined else gives)

    def evaluator(self, /, **inputs: Any) -> Callable[[Tree], Any]:
        """Return a function that gives any tree's value for these inputs.

        Subtrees remember their values, so use one evaluator for a whole search, and change neither
        the inputs nor what it returns. NumPy warns of overflow unless it runs under `np.errstate`.

        Args:
            **inputs: Each input's value. Arrays give all cases at once.

        Raises:
            InputError: If an input is missing or unknown.
        """
        if inputs.keys() != self.inputs.keys():
            raise InputError(
                f"the inputs are {shorten(list(self.inputs))}, not {shorten([*inputs])}"
            )
        cases = max((getattr(value, "size", 1) for value in inputs.values()), default=1)
        return Evaluator(self._code, inputs, self.loop, cases <= MOST_REMEMBERED)

    def run(self, tree: Tree, /, **inputs: Any) -> Any:
        """Return a tree's value.

        Args:
            tree: A tree of these primitives.
            **inputs: As for `evaluator`.
        """
        with np.errstate(all="ignore"):
            return self.evaluator(**inputs)(tree)

    def parse(self, text: str, *definitions: str) -> Tree:
        """Return the tree that a formula stands for. The text is never run.

        Args:
            text: As trees print, such as `"x * (x + 1)"`.
            *definitions: The body of each defined function.

        Raises:
            InputError: If it is no formula, or not one of these primitives.
        """
        if len(definitions) != len(self.defined):
            raise InputError(f"{len(self.defined)} definitions are due, not {len(definitions)}")
        nodes: list[tuple[str | float, int]] = [(PROGRAM, 1 + len(definitions))] * bool(definitions)
        for part in (text, *definitions):
            nodes += nodes_of(part, self._code)
        return self.grammar.built([name for name, _ in nodes], [count for _, count in nodes])

    def simplified(self, tree: Tree) -> Tree:
        """Return a tree that is no larger and computes the same, wherever both are finite.

        It works out constant parts, collects like terms and factors, and applies Boolean
        identities. Only built-in functions are touched, and rounding may differ.

        Args:
            tree: A tree of these primitives.

        Examples:
            >>> from lcs import gp
            >>> primitives = gp.Primitives(["+", "-", "*", "/"], inputs=["x", "y"])
            >>> print(primitives.simplified(primitives.parse("x * y / y + (2 + 1) * x - (y - y)")))
            4 * x
        """
        built_in = {one.name for one in self.functions if one is BUILT_IN.get(one.name)}
        with np.errstate(all="ignore"):
            return Simplifier(built_in).simplified(tree)


def _primitive(function: str | Primitive) -> Primitive:
    if isinstance(function, Primitive):
        return function
    if function not in BUILT_IN:
        raise unknown("built-in function", function, BUILT_IN)
    return BUILT_IN[function]
