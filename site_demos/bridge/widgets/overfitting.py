"""A front of formulas for a few noisy points, tested on points that the search never saw."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs.gp.regression.task import FUNCTIONS
from lcs.records import Floats
from lcs.settings import about
from site_demos.bridge import Made, Vector, controls, declare
from site_demos.bridge.gp.curves import (
    SEARCH_SETTINGS,
    CurveDemo,
    Fits,
    Points,
    across,
    error,
    near,
)

SEEN, SPAN = (0.5, 6.5), (0, 10)


class Frame(Fits):
    seen: tuple[float, float]
    truth: Vector
    points: Points
    fresh: list[float | None]
    """Each formula's error on new points among those that it saw."""
    beyond: list[float | None]


def law(x: Floats) -> Floats:
    return 2 + 0.6 * x


def sample(span: tuple[float, float], count: int, noise: float, seed: int) -> Points:
    return near(law, np.linspace(*span, count), noise, seed)


class Overfitting(CurveDemo):
    title = "Overfitting along the front"
    settings = controls(
        declare("count", 12, about("The points that the search sees.", 5, 200, label="Points")),
        declare("noise", 0.5, about("How far a typical point lies from the true line.", 0, 2)),
        *SEARCH_SETTINGS,
        size={"default": 100},
        generations={"default": 20},
        price={"default": 0.0},
    )
    shown = ("count", "noise", "seed")
    hidden = ("nodes",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        noise, seed = values["noise"], values["seed"]
        self._fresh = sample(SEEN, 500, noise, seed + 1)
        self._beyond = sample((SEEN[1], SPAN[1]), 300, noise, seed + 2)
        self.begin(Made(sample, SEEN, values["count"], noise=noise, seed=seed), " ".join(FUNCTIONS))

    def frame(self) -> Frame:
        front = self.search.front() if self.search else []
        return {
            "seen": SEEN,
            "truth": law(across(*SPAN))[[0, -1]],
            "points": self.table,
            "fresh": [error(formula, self._fresh) for formula in front],
            "beyond": [error(formula, self._beyond) for formula in front],
            **self.fits(SPAN),
        }
