"""Two crossovers, mutation alone and blind guessing, each run many times on one problem."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from site_demos.bridge import Record, RunningDemo, controls
from site_demos.bridge.ga import bit_search
from site_demos.bridge.ga.search_demo import code

RUNS = 20
GENERATIONS = 50
ENTRANTS: dict[str, dict[str, Any]] = {
    "One-point": {"crossover": "one_point"},
    "Uniform": {"crossover": "uniform"},
    "Mutation only": {"crossover": "none"},
    # A bit that flips half the time owes nothing to its parent.
    "Guessing": {"crossover": "none", "mutation_rate": 0.5},
}
CHOICE_LABELS = {name: bit_search.CHOICE_LABELS[name] for name in ("problem", "selection")}


class SearchRace(RunningDemo):
    title = "Four searches on one problem"
    unit = "run"
    pace = 20
    settings = controls(
        *bit_search.SETTINGS.values(),
        crossover=None,
        size={"default": 200},
        selection={"default": "tournament"},
        crossover_rate={"default": 0.9},
        elite={"default": 1},
    )
    shown = ("problem", "size")
    choice_labels = CHOICE_LABELS

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.highest = bit_search.highest(values)
        self.runs: dict[str, list[list[float]]] = {name: [] for name in ENTRANTS}

    @property
    def steps(self) -> int:
        return sum(map(len, self.runs.values()))

    @property
    def done(self) -> str | None:
        return f"ran each {RUNS} times" if self.steps >= RUNS * len(ENTRANTS) else None

    def step(self) -> None:
        lap, turn = divmod(self.steps, len(ENTRANTS))
        name = list(ENTRANTS)[turn]
        search = bit_search.build(
            self.values | ENTRANTS[name] | {"seed": self.values["seed"] + lap}
        )
        self.runs[name].append(
            np.maximum.accumulate(search.run(GENERATIONS).history["best"]).tolist()
        )

    def frame(self) -> Record:
        return {
            "highest": self.highest,
            "generations": GENERATIONS,
            "entrants": [self._standing(name) for name in ENTRANTS],
        }

    def _standing(self, name: str) -> Record:
        bests = np.reshape(self.runs[name], (-1, GENERATIONS + 1))
        solved = bests[bests[:, -1] == self.highest]
        return {
            "name": name,
            "runs": len(bests),
            "curve": bests.mean(axis=0) if len(bests) else [],
            "solved": len(solved),
            "solved_at": np.median(solved.argmax(axis=1)) if len(solved) else None,
        }

    def script(self) -> str:
        seed = self.values["seed"]
        entrants = "".join(
            f"    ({name!r}, {len(self.runs[name]) if self.steps else RUNS}, "
            f"{code(bit_search.variation(self.values | changes))}),\n"
            for name, changes in ENTRANTS.items()
        )
        return (
            f"{bit_search.opening_code(self.values)}"
            f"entrants = [\n{entrants}]\n"
            "for name, runs, variation in entrants:\n"
            "    bests = [\n"
            f"        make(variation=variation, seed=seed).run({GENERATIONS}).best.fitness\n"
            f"        for seed in range({seed}, {seed} + runs)\n"
            "    ]\n"
            f'    print(name, bests.count({self.highest:g}), "of", runs)\n'
        )
