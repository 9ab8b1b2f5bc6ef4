"""A learning curve that takes the same memory however long the run is."""

from collections.abc import Sized
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np

from lcs.records import AtLeast, Count, require

MOST_ROWS = 512


@dataclass
class History:
    """Sums up each stretch of trials in a row. When rows run out, stretches double."""

    steps: Count = 0
    solved: Count = 0
    moves: Count = 0
    stretch: Annotated[int, AtLeast(1)] = 10
    rows: list[tuple[Count, Count, Count, Count]] = field(default_factory=list)
    """Running totals of steps, solved trials and moves, and the rule count."""

    def __post_init__(self) -> None:
        require(len(self.rows) == self.steps // self.stretch, "rows", "must be one a stretch")

    def add(self, solved: bool, moves: int, population: Sized) -> int:
        """Count a trial, and return how many there have been."""
        self.steps += 1
        if solved:
            self.solved += 1
        self.moves += moves
        if not self.steps % self.stretch:
            self.rows.append((self.steps, self.solved, self.moves, len(population)))
            if len(self.rows) == MOST_ROWS:
                del self.rows[::2]
                self.stretch *= 2
        return self.steps

    @property
    def columns(self) -> dict[str, list[float]]:
        """The rows as named columns."""
        totals = np.array(self.rows, dtype=np.int64).reshape(-1, 4).T
        trials, solved, moves, _ = np.diff(totals, prepend=0)
        return {
            "step": totals[0].tolist(),
            "solved": (solved / trials).tolist(),
            "moves": (moves / trials).tolist(),
            "rules": totals[3].tolist(),
        }
