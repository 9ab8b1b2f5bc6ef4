"""The four replacement schemes, each given the same number of evaluations."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge import SEED, Record, RunningDemo, controls, declare, thin
from site_demos.bridge.ga.onemax_demo import LENGTH, RATE, SCHEMES, SIZE, variation
from site_demos.bridge.ga.search_demo import IMPORTS, code

RUNS = 10
ROUNDS = 30


class ReplacementRace(RunningDemo):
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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._rounds = 0
        self._seeds = range(values["seed"], values["seed"] + RUNS)
        self._runs = {
            scheme: [self._search(scheme, seed) for seed in self._seeds] for scheme in SCHEMES
        }

    def _search(self, scheme: str, seed: int) -> ga.GA:
        return ga.GA(
            problems.onemax,
            ga.Bits(LENGTH),
            size=SIZE,
            elite=0,
            replacement=scheme,
            variation=variation(self.values["rate"]),
            seed=seed,
        )

    @property
    def steps(self) -> int:
        return self._rounds

    @property
    def done(self) -> str | None:
        return f"each has bred {ROUNDS * SIZE} children" if self._rounds >= ROUNDS else None

    def step(self) -> None:
        self._rounds += 1
        for runs in self._runs.values():
            for search in runs:
                search.run(SIZE // search.settings.brood)

    def frame(self) -> Record:
        return {"length": LENGTH, "curves": [self._curve(scheme) for scheme in SCHEMES]}

    def _curve(self, scheme: str) -> Record:
        runs = self._runs[scheme]
        generations = runs[0].history["step"]
        columns = {
            "generations": generations,
            "evaluations": [SIZE + step * runs[0].settings.brood for step in generations],
            "best": np.mean([search.history["best"] for search in runs], axis=0).tolist(),
        }
        return {"label": SCHEMES[scheme], **thin(columns, 100)}

    def script(self) -> str:
        return (
            f"{IMPORTS}\nfor scheme in {list(SCHEMES)}:\n"
            "    bests = []\n"
            f"    for seed in {self._seeds}:\n"
            "        search = ga.GA(\n"
            f"            problems.onemax, ga.Bits({LENGTH}), size={SIZE}, elite=0, seed=seed,\n"
            f"            replacement=scheme, variation={code(variation(self.values['rate']))},\n"
            "        )\n"
            f"        search.run({(self._rounds or ROUNDS) * SIZE} // search.settings.brood)\n"
            '        bests.append(search.history["best"][-1])\n'
            "    print(scheme, sum(bests) / len(bests))\n"
        )
