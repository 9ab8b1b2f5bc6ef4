"""Fitness sharing spreads a population over the five hills."""

from typing import Any, TypedDict

import numpy as np

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge import Inactive, Pairs, Vector, controls, declare
from site_demos.bridge.ga.search_demo import SearchDemo
from site_demos.bridge.ga.terrain import PEAKS, SEARCH_SETTINGS, TerrainRecord

NEAR = 0.12


def sharing_search(
    sharing: bool, radius: float, crossover: bool, sigma: float, seed: int, **settings: Any
) -> ga.GA:
    mutation = ga.gaussian(sigma=sigma)
    return ga.GA(
        problems.peaks,
        ga.Reals(2, 0.0, 1.0),
        selection=ga.universal,
        scaling=[ga.sharing(radius=radius)] if sharing else [],
        replacement="total",
        variation=[ga.blend, mutation] if crossover else [mutation],
        seed=seed,
        **settings,
    )


def crowds(search: ga.GA, summits: Any) -> Vector:
    """Count the individuals near each summit."""
    distances = np.linalg.norm(search.population[:, None] - summits, axis=2)
    return np.asarray((distances < NEAR).sum(axis=0))


def report(search: ga.GA, summits: Any) -> None:
    print(*crowds(search, summits), sep="\n")


class Frame(TypedDict):
    terrain: TerrainRecord
    places: Pairs
    heights: Vector
    crowds: Vector
    near: float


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
    inactive = (Inactive(["radius"], "Only sharing has a radius.", when={"sharing": False}),)
    program = sharing_search
    printer = report

    def inputs(self) -> dict[str, Any]:
        return super().inputs() | {"summits": PEAKS.summits.tolist()}

    def frame(self) -> Frame:
        return {
            "terrain": PEAKS.record,
            "places": PEAKS.places(self.system),
            "heights": PEAKS.function(PEAKS.summits),
            "crowds": crowds(self.system, PEAKS.summits),
            "near": NEAR,
        }
