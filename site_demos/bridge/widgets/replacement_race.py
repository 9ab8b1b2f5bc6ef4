"""The four replacement schemes, each given the same number of evaluations."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal, TypedDict

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import SEED, GeneratorDemo, Vector, controls, declare, thin
from site_demos.bridge.ga.onemax_demo import LENGTH, RATE, SCHEMES, SIZE, onemax_search

RUNS = 10
ROUNDS = 30
Runs = dict[str, list[ga.GA]]


def race(rate: float, seed: int) -> Iterator[Runs]:
    """In each round, every search breeds as many children as its population holds."""
    make = partial(onemax_search, rate, climber="none", size=SIZE, elite=0)
    runs = {
        label: [make(replacement=scheme, seed=seed + run) for run in range(RUNS)]
        for scheme, label in SCHEMES.items()
    }
    while True:
        yield runs
        for searches in runs.values():
            for search in searches:
                search.run(SIZE // search.settings.brood)


def report(runs: Runs) -> None:
    for label, searches in runs.items():
        print(label, np.mean([search.history["best"][-1] for search in searches]))


class Frame(TypedDict):
    length: int
    curves: dict[str, Annotated[Any, dict[Literal["generations", "evaluations", "best"], Vector]]]


def _curve(searches: list[ga.GA]) -> dict[str, list[Any]]:
    generations = searches[0].history["step"]
    return {
        "generations": generations,
        "evaluations": [SIZE + step * searches[0].settings.brood for step in generations],
        "best": np.mean([search.history["best"] for search in searches], axis=0).tolist(),
    }


class ReplacementRace(GeneratorDemo[Runs]):
    title = "Four replacement schemes compared"
    unit = "round"
    pace = 8
    settings = controls(
        declare(
            "axis",
            "generations",
            about("What the horizontal axis counts.", label="Compare by"),
            ("generations", "evaluations"),
        ),
        RATE,
        SEED,
        rate={"default": 0.03},
        seed={"high": 2**53 - RUNS},
    )
    shown = ("axis", "rate")
    live = ("axis",)
    program = race
    printer = report
    planned_steps = ROUNDS
    ending = f"each has bred {ROUNDS * SIZE} children"

    def frame(self) -> Frame:
        curves = {label: thin(_curve(searches), 100) for label, searches in self.latest.items()}
        return {"length": LENGTH, "curves": curves}
