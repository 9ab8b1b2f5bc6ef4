"""A GA, local search with restarts, and both together, with the same number of evaluations."""

from collections.abc import Callable, Iterator
from typing import Any, TypedDict

import numpy as np

from lcs import ga
from lcs.ga.types import Genomes
from lcs.settings import about
from site_demos.bridge import SEED, GeneratorDemo, Vector, controls, declare
from site_demos.bridge.ga.comparisons import in_turn
from site_demos.bridge.hybrids.rugged import LENGTH, SIZE, WINDOW, climb, rugged

RUNS = 8
BUDGET, EVERY = 30_000, 500
Runs = dict[str, list[Vector]]


def best_so_far(fitness: Callable[..., Any], seed: int, **options: Any) -> Vector:
    """Return the best fitness after every so many evaluations, the local search's included."""
    seen = []

    def watched(bits: Genomes) -> Any:
        seen.append(fitness(bits))
        return seen[-1]

    search = ga.GA(watched, ga.Bits(LENGTH), seed=seed, **options)
    while search.evaluations < BUDGET:
        search.step()
    return np.asarray(np.maximum.accumulate(np.concatenate(seen)))[EVERY - 1 : BUDGET : EVERY]


def race(window: int, size: int, seed: int) -> Iterator[Runs]:
    fitness = rugged(LENGTH, window)
    breeding, restarting = [ga.two_point, ga.flip], ga.random_genotype(probability=1)
    entrants: dict[str, dict[str, Any]] = {
        "Local search": {"size": SIZE, "variation": restarting, "repair": climb},
        "Plain GA": {"size": size, "variation": breeding},
        "Hybrid GA": {"size": SIZE, "variation": breeding, "repair": climb},
    }
    return in_turn(entrants, lambda name, seed: best_so_far(fitness, seed, **entrants[name]), seed)


def report(runs: Runs) -> None:
    for name, curves in runs.items():
        print(name, *(curve[-1] for curve in curves))


class Frame(TypedDict):
    marks: list[int]
    curves: dict[str, list[float]]
    ends: dict[str, list[float]]


class Memetic(GeneratorDemo[Runs]):
    title = "A GA, local search, and both together"
    unit = "run"
    pace = 12
    settings = controls(
        WINDOW,
        declare("size", 100, about("Strings in the plain GA.", 20, 1_000, label="Plain GA's size")),
        SEED,
        seed={"high": 2**53 - RUNS},
    )
    shown = ("window", "size")
    program = race
    printer = report
    planned_steps = 3 * RUNS
    ending = f"ran each {RUNS} times"

    def frame(self) -> Frame:
        runs = self.latest.items()
        return {
            "marks": list(range(EVERY, BUDGET + 1, EVERY)),
            "curves": {name: np.mean(curves, axis=0) if curves else [] for name, curves in runs},
            "ends": {name: [curve[-1] for curve in curves] for name, curves in runs},
        }
