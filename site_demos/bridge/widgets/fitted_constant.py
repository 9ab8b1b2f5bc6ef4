"""A constant inside a function, tuned downhill from where evolution left it."""

from functools import cache
from typing import TypedDict

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import Demo, Vector, controls, declare
from site_demos.bridge.gp.curves import Points, across, near

POINTS = near(lambda x: 5 + 3 * np.sin(1.7 * x), np.linspace(0.25, 9.75, 39), 0.2, 1)
TASK = gp.Regression({"x": POINTS["x"]}, POINTS["y"], scaling="whole")
LOW, HIGH = 0.2, 3.2


class Attempt(TypedDict):
    number: float
    error: float
    curve: Vector


class Frame(TypedDict):
    points: Points
    span: tuple[float, float]
    errors: list[float]
    born: Attempt
    tuned: Attempt


def wave(number: float) -> gp.Tree:
    return TASK.primitives.parse(f"sin({number} * x)")


def tune(start: float) -> gp.Tree:
    return TASK.tuned(wave(start))


def _error(tree: gp.Tree) -> float:
    return float(np.sqrt(TASK.error(tree) * TASK.variance))


@cache
def _errors() -> list[float]:
    return [_error(wave(number)) for number in across(LOW, HIGH)]


def _attempt(tree: gp.Tree) -> Attempt:
    fit = TASK.fitter.fit(tree)
    curve = fit.offset + fit.weights[0] * TASK.primitives.run(tree, x=across(0, 10))
    return {"number": float(tree.prefix()[2]), "error": _error(tree), "curve": curve}


class FittedConstant(Demo):
    title = "Tuning a constant"
    settings = controls(
        declare("start", 1.45, about("The constant that the tree is born with.", LOW, HIGH))
    )
    shown = ("start",)
    program = tune

    def frame(self) -> Frame:
        return {
            "points": POINTS,
            "span": (LOW, HIGH),
            "errors": _errors(),
            "born": _attempt(wave(self.values["start"])),
            "tuned": _attempt(self.call(tune)),
        }
