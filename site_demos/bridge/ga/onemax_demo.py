"""The small search that the lesson on steering varies: 20 strings of 60 bits, on OneMax."""

from collections.abc import Mapping
from typing import Any, ClassVar

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge.controls import SEED, controls, declare
from site_demos.bridge.ga.search_demo import SearchDemo
from site_demos.bridge.records import Record

LENGTH = 60
SIZE = 20
RATE = declare("rate", 0.01, about("The chance that a gene changes.", 0, 1, label="Mutation rate"))
SCHEMES = {
    "total": "total",
    "generation_gap": "generation gap",
    "steady_state": "steady state",
    "best": "best of both",
}


def variation(rate: float) -> list[Any]:
    """Return the lesson's crossover and mutation."""
    return [ga.uniform, ga.flip(rate=rate)]


class OneMaxDemo(SearchDemo):
    """The population as a grid, beside its fitness."""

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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        climber = values["climber"]
        climbing = {} if climber == "none" else {"climbers": getattr(ga, climber)}
        self.start(
            problems.onemax, ga.Bits(LENGTH), variation=variation(values["rate"]), **climbing
        )

    def frame(self) -> Record:
        return {**super().frame(), "length": LENGTH, "evaluations": self.system.evaluations}
