"""A formula that the reader types, as a tree with a value at every node."""

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.gp.programs import read_tree
from site_demos.bridge.gp.tree_figure import tree_figure

FUNCTIONS = ["+", "-", "*", "/", "divide", "sin", "cos", "abs", "min", "max"]
PRIMITIVES = gp.Primitives(FUNCTIONS, ["x"])
REACH = 5


class FormulaTree(Demo):
    title = "A formula as a tree"
    settings = controls(
        declare("formula", "(x + 1) * (x - 2)", about("A formula in x.")),
        declare("x", 3.0, about("The input.", -REACH, REACH, label="Input x")),
    )
    shown = ("x",)
    hidden = ("formula",)

    def frame(self) -> Record:
        tree = read_tree(PRIMITIVES, self.values, "formula")
        x = np.arange(-20 * REACH, 20 * REACH + 1) / 20
        values = [float(PRIMITIVES.run(node, x=self.values["x"])) for node in tree.subtrees()]
        return {
            "tree": tree_figure(tree),
            "values": [f"{value + 0.0:.4g}" for value in values],
            "functions": FUNCTIONS,
            "x": x,
            "y": np.broadcast_to(PRIMITIVES.run(tree, x=x), x.shape),
        }

    def script(self) -> str:
        return f"""from lcs import gp

functions = {FUNCTIONS}
primitives = gp.Primitives(functions, ["x"])
tree = primitives.parse({self.values["formula"]!r})
print(tree.drawn())
print(primitives.run(tree, x={self.values["x"]}))
"""
