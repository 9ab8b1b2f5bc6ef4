"""A constant inside a function, tuned downhill from where evolution left it."""

from functools import cache

import numpy as np

from lcs import gp
from lcs.gp.regression.fitting import Floats
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.gp.curves import Points, across

POINTS = Points.near(lambda x: 5 + 3 * np.sin(1.7 * x), np.linspace(0.25, 9.75, 39), 0.2, 1)
TASK = gp.Regression({"x": POINTS.x}, POINTS.y, scaling="whole")
LOW, HIGH = 0.2, 3.2

SCRIPT = """\
from lcs import gp

{points}

task = gp.Regression({{"x": x}}, y, scaling="whole")
print(task.tuned(task.primitives.parse({tree!r})))"""


def _tree(number: float) -> gp.Tree:
    return TASK.primitives.parse(f"sin({number} * x)")


def _error(tree: gp.Tree) -> float:
    return float(np.sqrt(TASK.error(tree) * TASK.variance))


@cache
def _errors() -> list[float]:
    return [_error(_tree(number)) for number in across(LOW, HIGH)]


def _curve(tree: gp.Tree) -> Floats:
    fit = TASK.fitter.fit(tree)
    return np.asarray(fit.offset + fit.weights[0] * TASK.primitives.run(tree, x=across(0, 10)))


class FittedConstant(Demo):
    title = "Tuning a constant"
    settings = controls(
        declare("start", 1.45, about("The constant that the tree is born with.", LOW, HIGH))
    )
    shown = ("start",)

    def frame(self) -> Record:
        born = _tree(self.values["start"])
        trees = {"born": born, "tuned": TASK.tuned(born)}
        return {"points": POINTS.record, "span": (LOW, HIGH), "errors": _errors()} | {
            name: {"number": tree.prefix()[2], "error": _error(tree), "curve": _curve(tree)}
            for name, tree in trees.items()
        }

    def script(self) -> str:
        return SCRIPT.format(points=POINTS.code, tree=str(_tree(self.values["start"])))
