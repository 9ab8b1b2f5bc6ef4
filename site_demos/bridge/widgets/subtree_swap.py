"""Subtree crossover at cuts that the reader picks, with or without types."""

from typing import TypedDict

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import (
    Demo,
    controls,
    declare,
)
from site_demos.bridge.gp.programs import ARITHMETIC, MOST_NODES, read_tree
from site_demos.bridge.gp.tree_figure import Drawn

NUMBER, TRUTH = "number", "truth"
FUNCTIONS = [
    gp.Primitive("+", np.add, [NUMBER, NUMBER], NUMBER),
    gp.Primitive("-", np.subtract, [NUMBER, NUMBER], NUMBER),
    gp.Primitive("*", np.multiply, [NUMBER, NUMBER], NUMBER),
    gp.Primitive("<", np.less, [NUMBER, NUMBER], TRUTH),
    gp.Primitive("and", np.logical_and, [TRUTH, TRUTH], TRUTH),
    gp.Primitive("if", np.where, [TRUTH, NUMBER, NUMBER], NUMBER),
]
TYPED = gp.Primitives(FUNCTIONS, {"x": NUMBER}, gives=NUMBER)


class Frame(TypedDict):
    trees: list[Drawn]
    """Two parents, then two children."""
    types: list[list[str]]
    cuts: list[int]
    pickable: list[list[int]]


def node_types(tree: gp.Tree) -> list[str]:
    return [node.symbol.gives for node in tree.subtrees()]


def swap(first: str, second: str, typed: bool, first_cut: int, second_cut: int) -> Frame:
    parents = [(TYPED if typed else ARITHMETIC).parse(text) for text in (first, second)]
    own, others = map(node_types, parents)
    # Both cuts must give one type. A cut with no match moves to the first node that has one.
    allowed = [place for place, kind in enumerate(own) if kind in others]
    cut = first_cut if first_cut in allowed else 0
    matches = [place for place, kind in enumerate(others) if kind == own[cut]]
    cuts = [cut, second_cut if second_cut in matches else matches[0]]
    pieces = [list(tree.subtrees())[at] for tree, at in zip(parents, cuts, strict=True)]
    trees = [*parents, *map(gp.Tree.replaced, parents, cuts, reversed(pieces))]
    types = list(map(node_types, trees))
    return {"trees": trees, "types": types, "cuts": cuts, "pickable": [allowed, matches]}


def report(result: Frame) -> None:
    print(*result["trees"][2:], sep="\n")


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
    program = swap
    printer = report

    def check(self) -> None:
        for name in ("first", "second"):
            read_tree(TYPED if self.values["typed"] else ARITHMETIC, self.values, name)
