"""One hybrid under two kinds of replacement, to show which keeps its variety."""

from collections.abc import Mapping
from typing import Any

from lcs import ga
from site_demos.bridge import SEED, Record, RunningDemo, controls
from site_demos.bridge.ga.population_grid import population_grid
from site_demos.bridge.hybrids.rugged import LENGTH, SIZE, WINDOW, climb, rugged, source

GENERATIONS = 40


def schemes() -> dict[str, dict[str, Any]]:
    hybrid = {"variation": [ga.two_point, ga.flip], "repair": climb}
    own_parent = {"selection": ga.random_mating, "replacement": "parents", "gap": 1}
    return {"Tournaments": hybrid, "Child against parent": hybrid | own_parent}


def _spread(search: ga.GA) -> float:
    """The mean Hamming distance between two members."""
    strings = search.population
    return float((strings[:, None] != strings).sum() / (SIZE * (SIZE - 1)))


class OwnParent(RunningDemo):
    title = "Tournaments against a child that competes with its parent"
    unit = "generation"
    pace = 5
    settings = controls(WINDOW, SEED)
    shown = ("window",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        fitness, self._steps = rugged(LENGTH, values["window"]), 0
        self._searches = {
            name: ga.GA(fitness, ga.Bits(LENGTH), size=SIZE, seed=values["seed"], **options)
            for name, options in schemes().items()
        }

    @property
    def steps(self) -> int:
        return self._steps

    @property
    def done(self) -> str | None:
        return f"bred {GENERATIONS} generations" if self._steps >= GENERATIONS else None

    def step(self) -> None:
        self._steps += 1
        for search in self._searches.values():
            search.step()

    def frame(self) -> Record:
        return {
            "generations": GENERATIONS,
            "populations": [
                {
                    "name": name,
                    "grid": population_grid(search),
                    "spread": _spread(search),
                    "best": search.history["best"],
                }
                for name, search in self._searches.items()
            ],
        }

    def script(self) -> str:
        return (
            f"{source(rugged, climb, schemes)}"
            f"fitness = rugged({LENGTH}, {self.values['window']})\n"
            "for name, options in schemes().items():\n"
            f"    search = ga.GA(fitness, ga.Bits({LENGTH}), size={SIZE},"
            f" seed={self.values['seed']}, **options)\n"
            f"    print(name, search.run({self._steps or GENERATIONS}).best.fitness)\n"
        )
