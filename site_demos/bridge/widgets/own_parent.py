"""One hybrid under two kinds of replacement, to show which keeps its variety."""

from collections.abc import Iterator
from functools import partial
from typing import TypedDict

from lcs import ga
from site_demos.bridge import SEED, GeneratorDemo, controls
from site_demos.bridge.ga.population_grid import Grid, population_grid
from site_demos.bridge.hybrids.rugged import LENGTH, SIZE, WINDOW, climb, rugged

GENERATIONS = 40


def side_by_side(window: int, seed: int) -> Iterator[dict[str, ga.GA]]:
    fitness, breeding = rugged(LENGTH, window), [ga.two_point, ga.flip]
    hybrid = partial(
        ga.GA, fitness, ga.Bits(LENGTH), size=SIZE, variation=breeding, repair=climb, seed=seed
    )
    searches = {
        "Tournaments": hybrid(),
        "Child against parent": hybrid(selection=ga.random_mating, replacement="parents", gap=1),
    }
    while True:
        yield searches
        for search in searches.values():
            search.step()


def report(searches: dict[str, ga.GA]) -> None:
    for name, search in searches.items():
        print(name, search.best.fitness)


def _spread(search: ga.GA) -> float:
    """The mean Hamming distance between two members."""
    strings = search.population
    return float((strings[:, None] != strings).sum() / (SIZE * (SIZE - 1)))


class Population(TypedDict):
    name: str
    grid: Grid
    spread: float
    best: list[float]


class Frame(TypedDict):
    generations: int
    populations: list[Population]


class OwnParent(GeneratorDemo[dict[str, ga.GA]]):
    title = "Tournaments against a child that competes with its parent"
    unit = "generation"
    pace = 5
    settings = controls(WINDOW, SEED)
    shown = ("window",)
    program = side_by_side
    printer = report
    planned_steps = GENERATIONS
    ending = f"bred {GENERATIONS} generations"

    def frame(self) -> Frame:
        return {
            "generations": GENERATIONS,
            "populations": [
                {
                    "name": name,
                    "grid": population_grid(search),
                    "spread": _spread(search),
                    "best": search.history["best"],
                }
                for name, search in self.latest.items()
            ],
        }
