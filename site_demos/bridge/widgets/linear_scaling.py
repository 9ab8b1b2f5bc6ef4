"""One tree against some points, as it is and after linear scaling."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.gp.curves import Points, across

POINTS = Points.near(lambda x: 6 - 2.5 * np.sin(x), np.linspace(0.25, 9.75, 20), 0.2, 1)
TREES = ("sin(x)", "6", "x", "cos(x)", "sin(x) * x")

SCRIPT = """\
from lcs import gp

{points}

for scaling in ("none", "whole"):
    task = gp.Regression({{"x": x}}, y, scaling=scaling)
    share = task.error(task.primitives.parse({tree!r}))
    print(scaling, round((share * task.variance) ** 0.5, 2))"""


class LinearScaling(Demo):
    title = "A tree, unscaled and scaled"
    settings = controls(declare("tree", TREES[0], about("The tree to judge."), TREES))
    shown = ("tree",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._task = gp.Regression({"x": POINTS.x}, POINTS.y, scaling="whole")

    def frame(self) -> Record:
        primitives = self._task.primitives
        tree = primitives.parse(self.values["tree"])
        fit = self._task.fitter.fit(tree)

        def judged(offset: float, weight: float) -> Record:
            curve, values = (
                offset + weight * np.broadcast_to(primitives.run(tree, x=x), len(x))
                for x in (across(0, 10), POINTS.x)
            )
            return {"curve": curve, "values": values, "error": POINTS.error(values)}

        weight = float(fit.weights[0])
        return {
            "points": POINTS.record,
            "offset": fit.offset,
            "weight": weight,
            "unscaled": judged(0, 1),
            "scaled": judged(fit.offset, weight),
        }

    def script(self) -> str:
        return SCRIPT.format(points=POINTS.code, tree=self.values["tree"])
