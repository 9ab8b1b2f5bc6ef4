"""A front of formulas for a few noisy points, tested on points that the search never saw."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs.gp.regression.fitting import Floats
from lcs.gp.regression.task import FUNCTIONS
from lcs.settings import about
from site_demos.bridge import Record, controls, declare
from site_demos.bridge.gp.curves import SEARCH_SETTINGS, CurveDemo, Points, across

SEEN, SPAN = (0.5, 6.5), (0, 10)


def law(x: Floats) -> Floats:
    return 2 + 0.6 * x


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
        self.points = Points.near(law, np.linspace(*SEEN, values["count"]), noise, seed)
        self._new = Points.near(law, np.linspace(*SEEN, 500), noise, seed + 1)
        self._beyond = Points.near(law, np.linspace(SEEN[1], SPAN[1], 300), noise, seed + 2)
        self.start(" ".join(FUNCTIONS))

    def frame(self) -> Record:
        return {
            "seen": SEEN,
            "truth": law(across(*SPAN))[[0, -1]],
            "points": self.points.record,
            **self.fits(SPAN, error=self.points, fresh=self._new, beyond=self._beyond),
        }
