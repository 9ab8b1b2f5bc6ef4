"""Two crossovers, mutation alone and blind guessing, each run many times on one problem."""

from collections.abc import Iterator
from typing import Any, ClassVar, TypedDict

import numpy as np

from site_demos.bridge import GeneratorDemo, Vector, controls
from site_demos.bridge.ga.bit_search import CHOICE_LABELS, SETTINGS, bit_search, highest_fitness
from site_demos.bridge.ga.comparisons import in_turn

RUNS = 20
GENERATIONS = 50
ENTRANTS: dict[str, dict[str, Any]] = {
    "One-point": {"crossover": "one_point"},
    "Uniform": {"crossover": "uniform"},
    "Mutation only": {"crossover": "none"},
    # A bit that flips half the time owes nothing to its parent.
    "Guessing": {"crossover": "none", "mutation_rate": 0.5},
}
Runs = dict[str, list[Vector]]


def race(seed: int, **settings: Any) -> Iterator[Runs]:
    def best_so_far(name: str, seed: int) -> Vector:
        search = bit_search(seed, **settings | ENTRANTS[name]).run(GENERATIONS)
        return np.maximum.accumulate(search.history["best"])

    return in_turn(ENTRANTS, best_so_far, seed)


def report(runs: Runs, highest: float) -> None:
    for name, curves in runs.items():
        print(name, sum(curve[-1] == highest for curve in curves), "of", len(curves))


class Standing(TypedDict):
    name: str
    runs: int
    curve: list[float]
    solved: int
    solved_at: float | None


class Frame(TypedDict):
    highest: float
    generations: int
    entrants: list[Standing]


def _standing(name: str, curves: list[Vector], highest: float) -> Standing:
    solved_at = [curve.argmax() for curve in curves if curve[-1] == highest]
    return {
        "name": name,
        "runs": len(curves),
        "curve": np.mean(curves, axis=0) if curves else [],
        "solved": len(solved_at),
        "solved_at": float(np.median(solved_at)) if solved_at else None,
    }


class SearchRace(GeneratorDemo[Runs]):
    title = "Four searches on one problem"
    unit = "run"
    pace = 20
    settings = controls(
        *SETTINGS.values(),
        crossover=None,
        size={"default": 200},
        selection={"default": "tournament"},
        crossover_rate={"default": 0.9},
        elite={"default": 1},
    )
    shown = ("problem", "size")
    choice_labels: ClassVar = {name: CHOICE_LABELS[name] for name in ("problem", "selection")}
    program = race
    printer = report
    forwards = (bit_search,)
    planned_steps = RUNS * len(ENTRANTS)
    ending = f"ran each {RUNS} times"

    def inputs(self) -> dict[str, Any]:
        return self.values | {"highest": highest_fitness(self.values)}

    def frame(self) -> Frame:
        highest = highest_fitness(self.values)
        entrants = [_standing(name, curves, highest) for name, curves in self.latest.items()]
        return {"highest": highest, "generations": GENERATIONS, "entrants": entrants}
