"""A Boolean formula that runs on all eight cases of a multiplexer at once."""

from typing import TypedDict

import lcs
from lcs import gp
from lcs.settings import about
from site_demos.bridge import (
    Demo,
    controls,
    declare,
)
from site_demos.bridge.gp.programs import as_integer, input_columns, read_tree
from site_demos.bridge.gp.tree_figure import Drawn

TASK = gp.Circuit(lcs.Multiplexer(1))


class Frame(TypedDict):
    """Each string has a bit for every case."""

    tree: Drawn
    values: list[str]
    inputs: dict[str, str]
    wanted: str
    right: float


def bits(number: int) -> str:
    return f"{number % 2**TASK.maximum:0{TASK.maximum}b}"


def evaluate(formula: str) -> Frame:
    tree, inputs = TASK.primitives.parse(formula), input_columns(TASK)
    return {
        "tree": tree,
        "values": [bits(TASK.primitives.run(node, **inputs)) for node in tree.subtrees()],
        "inputs": {name: bits(column) for name, column in inputs.items()},
        "wanted": bits(as_integer(TASK.problem.tests[1])),
        "right": TASK.score(tree),
    }


class BitCases(Demo):
    title = "Eight cases at once"
    settings = controls(declare("formula", "a0 and d1 or d0", about("A formula in a0, d0 and d1.")))
    hidden = ("formula",)
    program = evaluate

    def check(self) -> None:
        tree = read_tree(TASK.primitives, self.values, "formula")
        if any(node.symbol.value is not None for node in tree.subtrees()):
            raise lcs.SettingError("formula may hold a0, d0 and d1, but no numbers", "formula")
