"""WalkSAT on a small formula, one flip at a time."""

from collections.abc import Mapping
from random import Random
from typing import Any

from lcs.hybrids.sat.methods import walk_choice
from site_demos.bridge import SEED, Record, RunningDemo, controls
from site_demos.bridge.hybrids.small_formula import (
    BITS,
    CLAUSES,
    FORMULA_CODE,
    assignment,
    formula_record,
)


class WalkSAT(RunningDemo):
    title = "WalkSAT, a flip at a time"
    unit = "flip"
    pace = 1
    settings = controls(BITS, SEED)
    hidden = ("bits",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._state = assignment(values["bits"], [1] * CLAUSES)
        self._random = Random(values["seed"]).random
        self._counts = [len(self._state.false)]
        self._choose()

    def _choose(self) -> None:
        """Choose a flip ahead, so that the figure shows the counts that it was chosen by."""
        self._next = walk_choice(self._state, self._random) if self._state.false else None

    @property
    def steps(self) -> int:
        return len(self._counts) - 1

    @property
    def done(self) -> str | None:
        return None if self._next else "every clause is true"

    def step(self) -> None:
        if self._next:
            self._state.flip(self._next[1])
            self._counts.append(len(self._state.false))
            self._choose()

    def frame(self) -> Record:
        return {**formula_record(self._state), "next": self._next, "counts": self._counts}

    def script(self) -> str:
        return f"""from random import Random

import numpy as np
from lcs import hybrids
from lcs.hybrids.sat.assignment import Assignment
from lcs.hybrids.sat.methods import walk_choice

{FORMULA_CODE}
state = Assignment(formula, np.array({list(map(int, self.values["bits"]))}), [1] * {CLAUSES})
random = Random({self.values["seed"]}).random
while state.false:
    clause, variable, by_chance = walk_choice(state, random)
    state.flip(variable)
    print("flip", variable, "leaves", len(state.false), "false")
"""
