"""The small search that the lesson on steering varies: 20 strings of 60 bits, on OneMax."""

from typing import Any, ClassVar, TypedDict

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge.controls import SEED, controls, declare
from site_demos.bridge.ga.population_grid import Grid, population_grid
from site_demos.bridge.ga.search_demo import FitnessHistory, SearchDemo
from site_demos.bridge.records import thin

LENGTH = 60
SIZE = 20
RATE = declare("rate", 0.01, about("The chance that a gene changes.", 0, 1, label="Mutation rate"))
SCHEMES = {
    "total": "total",
    "generation_gap": "generation gap",
    "steady_state": "steady state",
    "best": "best of both",
}


def onemax_search(rate: float, climber: str, seed: int, **settings: Any) -> ga.GA:
    if climber != "none":
        settings["climbers"] = getattr(ga, climber)
    variation = [ga.uniform, ga.flip(rate=rate)]
    return ga.GA(problems.onemax, ga.Bits(LENGTH), variation=variation, seed=seed, **settings)


class OneMaxFrame(TypedDict):
    history: FitnessHistory
    grid: Grid
    length: int
    evaluations: int


class OneMaxDemo(SearchDemo):
    """The population as a grid, beside its fitness."""

    program = onemax_search
    settings = controls(
        RATE,
        ga.GASettings,
        declare(
            "climber",
            "none",
            about("The move to try on each generation's best."),
            ("none", "swap_bit", "fill_gap"),
        ),
        SEED,
        size={"default": SIZE, "high": 500},
        elite={"default": 0},
        replacement={"default": "total", "unset": ""},
        climbs={"high": 200},
        generations={"default": 100},
        minimize=None,
    )
    choice_labels: ClassVar = {"replacement": SCHEMES | {"parents": "own parents"}}

    def frame(self) -> OneMaxFrame:
        return {
            "history": thin(self.system.history),
            "grid": population_grid(self.system),
            "length": LENGTH,
            "evaluations": self.system.evaluations,
        }
