"""Fitness sharing spreads a population over the five hills."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import Record, controls, declare
from site_demos.bridge.ga.search_demo import SearchDemo
from site_demos.bridge.ga.terrain import PEAKS, SEARCH_SETTINGS, variation

NEAR = 0.12


class Niches(SearchDemo):
    title = "Fitness sharing on five hills"
    pace = 12
    settings = controls(
        declare("sharing", True, about("Divide each fitness by the crowd around it.")),
        ga.sharing.function,
        declare("crossover", False, about("Blend pairs of parents before mutation.")),
        *SEARCH_SETTINGS,
        radius={"default": 0.15, "low": 0.001},
        size={"high": 300},
        generations={"default": 100},
        sigma={"default": 0.02},
    )
    shown = ("sharing", "radius")
    report = (
        f"for summit in {PEAKS.summits.tolist()}:\n"
        "    distances = ((search.population - summit) ** 2).sum(axis=1) ** 0.5\n"
        f"    print((distances < {NEAR}).sum())"
    )

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.start(
            PEAKS.function,
            PEAKS.encoding,
            selection=ga.universal,
            scaling=[ga.sharing(radius=values["radius"])] if values["sharing"] else [],
            replacement="total",
            variation=variation(values),
        )

    def frame(self) -> Record:
        distances = np.linalg.norm(self.system.population[:, None] - PEAKS.summits, axis=2)
        return {
            "terrain": PEAKS.record,
            "places": PEAKS.places(self.system),
            "heights": PEAKS.function(PEAKS.summits),
            "crowds": (distances < NEAR).sum(axis=0),
            "near": NEAR,
        }
