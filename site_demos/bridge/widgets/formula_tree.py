"""A formula that the reader types, as a tree with a value at every node."""

from typing import TypedDict

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import (
    Demo,
    Gapped,
    Vector,
    controls,
    declare,
)
from site_demos.bridge.gp.programs import read_tree
from site_demos.bridge.gp.tree_figure import Drawn

FUNCTIONS = ["+", "-", "*", "/", "divide", "sin", "cos", "abs", "min", "max"]
PRIMITIVES = gp.Primitives(FUNCTIONS, ["x"])
REACH = 5


class Frame(TypedDict):
    tree: Drawn
    values: list[str]
    """Of each node."""
    functions: list[str]
    x: Vector
    y: Gapped


def evaluate(formula: str, x: float) -> Frame:
    tree = PRIMITIVES.parse(formula)
    values = [float(PRIMITIVES.run(node, x=x)) for node in tree.subtrees()]
    axis = np.arange(-20 * REACH, 20 * REACH + 1) / 20
    return {
        "tree": tree,
        "values": [f"{value:z.4g}" for value in values],
        "functions": FUNCTIONS,
        "x": axis,
        "y": np.broadcast_to(PRIMITIVES.run(tree, x=axis), axis.shape),
    }


def report(result: Frame) -> None:
    print(result["tree"].drawn(), result["values"][0], sep="\n")


class FormulaTree(Demo):
    title = "A formula as a tree"
    settings = controls(
        declare("formula", "(x + 1) * (x - 2)", about("A formula in x.")),
        declare("x", 3.0, about("The input.", -REACH, REACH, label="Input x")),
    )
    shown = ("x",)
    hidden = ("formula",)
    program = evaluate
    printer = report

    def check(self) -> None:
        read_tree(PRIMITIVES, self.values, "formula")
