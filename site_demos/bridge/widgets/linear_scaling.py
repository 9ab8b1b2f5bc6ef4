"""One tree against some points, as it is and after linear scaling."""

from typing import TypedDict

import numpy as np

from lcs import gp
from lcs.settings import about
from lcs.tables.evaluation import regression_score
from site_demos.bridge import Demo, Vector, controls, declare
from site_demos.bridge.gp.curves import Points, across, near

POINTS = near(lambda x: 6 - 2.5 * np.sin(x), np.linspace(0.25, 9.75, 20), 0.2, 1)
TREES = ("sin(x)", "6", "x", "cos(x)", "sin(x) * x")


class Judged(TypedDict):
    curve: Vector
    values: Vector
    error: float


class Frame(TypedDict):
    points: Points
    offset: float
    weight: float
    unscaled: Judged
    scaled: Judged


def scale(tree: str) -> Frame:
    task = gp.Regression({"x": POINTS["x"]}, POINTS["y"], scaling="whole")
    parsed = task.primitives.parse(tree)
    fit = task.fitter.fit(parsed)

    def judged(offset: float, weight: float) -> Judged:
        curve, values = (
            offset + weight * np.broadcast_to(task.primitives.run(parsed, x=x), len(x))
            for x in (across(0, 10), POINTS["x"])
        )
        return {
            "curve": curve,
            "values": values,
            "error": regression_score(values, POINTS["y"]).rmse,
        }

    return {
        "points": POINTS,
        "offset": fit.offset,
        "weight": fit.weights[0],
        "unscaled": judged(0, 1),
        "scaled": judged(fit.offset, fit.weights[0]),
    }


def report(result: Frame) -> None:
    print("error", result["unscaled"]["error"], "and once scaled", result["scaled"]["error"])


class LinearScaling(Demo):
    title = "A tree, unscaled and scaled"
    settings = controls(declare("tree", TREES[0], about("The tree to judge."), TREES))
    shown = ("tree",)
    program = scale
    printer = report
