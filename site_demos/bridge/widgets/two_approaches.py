"""SCS and CCS learn one problem side by side, to show what an individual is in each."""

from collections.abc import Mapping
from typing import Any

import numpy as np

import lcs
from lcs.systems.scs.genome import decode
from site_demos.bridge import SEED, Record, RunningDemo, controls
from site_demos.bridge.systems.input_map import input_map

PROBLEM = lcs.Multiplexer(address_bits=2)
INPUTS = PROBLEM.inputs()
ANSWERS = PROBLEM.answer(INPUTS)
TRIALS_A_ROUND = 25
MOST_ROUNDS = 2_000
SETS_SHOWN = 2
RULES_SHOWN = 12


class TwoApproaches(RunningDemo):
    title = "The Pittsburgh and Michigan approaches side by side"
    unit = "round"
    pace = 25
    settings = controls(SEED)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._pittsburgh = lcs.SCS(PROBLEM, seed=values["seed"])
        self._michigan = lcs.CCS(PROBLEM, seed=values["seed"])
        self._michigan_solved = False
        self._rounds = 0

    @property
    def steps(self) -> int:
        return self._rounds

    @property
    def done(self) -> str | None:
        if self._michigan_solved and self._pittsburgh.stopped:
            return "both get all 64 right"
        return "out of rounds" if self._rounds >= MOST_ROUNDS else None

    def step(self) -> None:
        self._rounds += 1
        self._pittsburgh.run(1)
        if not self._michigan_solved:
            self._michigan_solved = self._michigan.run(TRIALS_A_ROUND).accuracy == 1

    def frame(self) -> Record:
        search, population = self._pittsburgh.search, self._michigan.population
        # The fittest and the median: the two fittest are nearly always twins.
        ranked = np.argsort(-search.fitness, kind="stable")[:: len(search.fitness) // SETS_SHOWN]
        sets = [
            _individual(decode(search.population[row], PROBLEM.groups), search.fitness[row])
            for row in ranked
        ]
        strongest = sorted(population, key=lambda standing: -standing.strength)[:RULES_SHOWN]
        singles = [_individual([standing.rule], standing.strength) for standing in strongest]
        return {
            "pittsburgh": _side(self._pittsburgh, sets, len(search.fitness)),
            "michigan": _side(self._michigan, singles, len(population)),
        }

    def script(self) -> str:
        seed = self.values["seed"]
        return (
            "import lcs\n\nproblem = lcs.Multiplexer(address_bits=2)\n"
            f"pittsburgh = lcs.SCS(problem, seed={seed}).run({self._pittsburgh.steps})\n"
            f"michigan = lcs.CCS(problem, seed={seed}).run({self._michigan.steps})\n"
            "for system in pittsburgh, michigan:\n"
            '    print(round(64 * system.accuracy), "of 64 right")\n'
        )


def _individual(rules: list[Any], score: float) -> Record:
    return {"rules": [str(rule) for rule in rules], "score": round(score)}


def _side(system: lcs.SCS | lcs.CCS, individuals: list[Record], size: int) -> Record:
    predictions = system.predict(INPUTS)
    return {
        "steps": system.steps,
        "size": size,
        "individuals": individuals,
        "right": (predictions == ANSWERS).sum(),
        "map": input_map(PROBLEM.address_bits, predictions, ANSWERS),
    }
