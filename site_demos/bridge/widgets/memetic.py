"""A GA, local search with restarts, and both together, with the same number of evaluations."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import SEED, Record, RunningDemo, controls, declare
from site_demos.bridge.hybrids.rugged import LENGTH, SIZE, WINDOW, climb, rugged, source

RUNS = 8
BUDGET = 30_000
MARKS = range(500, BUDGET + 1, 500)


def entrants(plain_size: int, size: int) -> dict[str, dict[str, Any]]:
    breeding = [ga.two_point, ga.flip]
    restarting = ga.random_genotype(probability=1)
    return {
        "Local search": {"size": size, "variation": restarting, "repair": climb},
        "Plain GA": {"size": plain_size, "variation": breeding},
        "Hybrid GA": {"size": size, "variation": breeding, "repair": climb},
    }


def best_so_far(fitness: Callable[..., Any], length: int, budget: int, **options: Any) -> Any:
    """Return the best fitness after each evaluation, the local search's included."""
    seen = []

    def watched(bits: Any) -> Any:
        seen.append(fitness(bits))
        return seen[-1]

    search = ga.GA(watched, ga.Bits(length), **options)
    while search.evaluations < budget:
        search.step()
    return np.maximum.accumulate(np.concatenate(seen))[:budget]


class Memetic(RunningDemo):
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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._fitness = rugged(LENGTH, values["window"])
        self._entrants = entrants(values["size"], SIZE)
        self._runs: dict[str, list[Any]] = {name: [] for name in self._entrants}

    @property
    def steps(self) -> int:
        return sum(map(len, self._runs.values()))

    @property
    def done(self) -> str | None:
        return f"ran each {RUNS} times" if self.steps >= RUNS * len(self._runs) else None

    def step(self) -> None:
        lap, turn = divmod(self.steps, len(self._runs))
        name, options = list(self._entrants.items())[turn]
        seed = self.values["seed"] + lap
        bests = best_so_far(self._fitness, LENGTH, BUDGET, seed=seed, **options)
        self._runs[name].append(bests[np.array(MARKS) - 1])

    def frame(self) -> Record:
        return {
            "marks": MARKS,
            "entrants": [
                {
                    "name": name,
                    "curve": np.mean(runs, axis=0) if runs else [],
                    "ends": [run[-1] for run in runs],
                }
                for name, runs in self._runs.items()
            ],
        }

    def script(self) -> str:
        seed = self.values["seed"]
        runs = {name: len(runs) if self.steps else RUNS for name, runs in self._runs.items()}
        return (
            f"{source(rugged, climb, entrants, best_so_far)}"
            f"fitness = rugged({LENGTH}, {self.values['window']})\n"
            f"runs = {runs}\n"
            f"for name, options in entrants({self.values['size']}, {SIZE}).items():\n"
            f"    seeds = range({seed}, {seed} + runs[name])\n"
            f"    bests = [best_so_far(fitness, {LENGTH}, {BUDGET}, seed=seed, **options)"
            " for seed in seeds]\n"
            "    print(name, *(run[-1] for run in bests))\n"
        )
