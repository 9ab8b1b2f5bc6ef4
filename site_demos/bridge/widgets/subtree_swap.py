"""Subtree crossover at cuts that the reader picks, with or without types."""

from collections.abc import Callable
from typing import Any

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.gp.programs import (
    ARITHMETIC,
    ARITHMETIC_CODE,
    MOST_NODES,
    read_tree,
)
from site_demos.bridge.gp.tree_figure import tree_figure

NUMBER, TRUTH = "number", "truth"
SIGNATURES: list[tuple[str, Callable[..., Any], list[str], str]] = [
    ("+", np.add, [NUMBER, NUMBER], NUMBER),
    ("-", np.subtract, [NUMBER, NUMBER], NUMBER),
    ("*", np.multiply, [NUMBER, NUMBER], NUMBER),
    ("<", np.less, [NUMBER, NUMBER], TRUTH),
    ("and", np.logical_and, [TRUTH, TRUTH], TRUTH),
    ("if", np.where, [TRUTH, NUMBER, NUMBER], NUMBER),
]
TYPED = gp.Primitives(
    [gp.Primitive(*signature) for signature in SIGNATURES], {"x": NUMBER}, gives=NUMBER
)


class SubtreeSwap(Demo):
    title = "Two trees and their children"
    settings = controls(
        declare("first", "x * x + 3", about("A formula in x.", label="Parent 1")),
        declare("second", "(x - 1) * (x + 2)", about("A formula in x.", label="Parent 2")),
        declare("typed", False, about("Tell numbers from truths, and allow <, and and if.")),
        declare("first_cut", 4, about("The node at which parent 1 is cut.", 0, MOST_NODES)),
        declare("second_cut", 1, about("The node at which parent 2 is cut.", 0, MOST_NODES)),
    )
    hidden = ("first_cut", "second_cut", "typed")

    def _cut(self) -> tuple[list[gp.Tree], list[int], list[int]]:
        """Return the parents, their cuts, and the second's nodes that suit the first's cut."""
        primitives = TYPED if self.values["typed"] else ARITHMETIC
        parents = [read_tree(primitives, self.values, name) for name in ("first", "second")]
        own, others = map(_types, parents)
        # A cut that a changed parent has left without a match moves to the root.
        cut = self.values["first_cut"]
        cut = cut if cut < len(own) and own[cut] in others else 0
        matches = [place for place, kind in enumerate(others) if kind == own[cut]]
        wanted = self.values["second_cut"]
        return parents, [cut, wanted if wanted in matches else matches[0]], matches

    def frame(self) -> Record:
        parents, cuts, matches = self._cut()
        pieces = [list(tree.subtrees())[cut] for tree, cut in zip(parents, cuts, strict=True)]
        children = list(map(gp.Tree.replaced, parents, cuts, reversed(pieces)))
        own, others = map(_types, parents)
        return {
            "trees": [tree_figure(tree) for tree in parents + children],
            "types": [_types(tree) for tree in parents + children],
            "cuts": cuts,
            "pickable": [[place for place, kind in enumerate(own) if kind in others], matches],
        }

    def script(self) -> str:
        (first, second), (one, other), _ = self._cut()
        start = f"from lcs import gp\n\nprimitives = {ARITHMETIC_CODE}"
        if self.values["typed"]:
            functions = "".join(
                f"    gp.Primitive({name!r}, np.{function.__name__}, {takes}, {gives!r}),\n"
                for name, function, takes, gives in SIGNATURES
            )
            start = (
                f"import numpy as np\nfrom lcs import gp\n\nfunctions = [\n{functions}]\n"
                f"primitives = gp.Primitives(functions, {TYPED.inputs}, gives={NUMBER!r})"
            )
        return f"""{start}
first = primitives.parse({str(first)!r})
second = primitives.parse({str(second)!r})
print(first.replaced({one}, list(second.subtrees())[{other}]))
print(second.replaced({other}, list(first.subtrees())[{one}]))
"""


def _types(tree: gp.Tree) -> list[str]:
    return [node.symbol.gives for node in tree.subtrees()]
