"""A Boolean formula that runs on all eight cases of a multiplexer at once."""

import lcs
from lcs import gp
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.gp.programs import CIRCUIT_IMPORTS, as_integer, input_columns, read_tree
from site_demos.bridge.gp.tree_figure import tree_figure

TASK = gp.Circuit(lcs.Multiplexer(1))


class BitCases(Demo):
    title = "Eight cases at once"
    settings = controls(declare("formula", "a0 and d1 or d0", about("A formula in a0, d0 and d1.")))
    hidden = ("formula",)

    def frame(self) -> Record:
        tree, inputs = read_tree(TASK.primitives, self.values, "formula"), input_columns(TASK)
        if any(node.symbol.value is not None for node in tree.subtrees()):
            raise lcs.SettingError("formula may hold a0, d0 and d1, but no numbers", "formula")
        return {
            "tree": tree_figure(tree),
            "values": [_bits(TASK.primitives.run(node, **inputs)) for node in tree.subtrees()],
            "inputs": {name: _bits(column) for name, column in inputs.items()},
            "wanted": _bits(as_integer(TASK.problem.tests[1])),
            "right": TASK.score(tree),
        }

    def script(self) -> str:
        return f"""{CIRCUIT_IMPORTS}
task = gp.Circuit(lcs.Multiplexer(1))
print(task.score(task.primitives.parse({self.values["formula"]!r})))
"""


def _bits(number: int) -> str:
    return f"{number % 2**TASK.maximum:0{TASK.maximum}b}"
