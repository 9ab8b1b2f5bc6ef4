"""A learning curve that takes the same memory however long the run is."""

from collections.abc import Sized
from typing import Self

import numpy as np

from lcs.errors import InputError
from lcs.records import Record, read_count, read_numbers

MOST_ROWS = 512


class History:
    """Sums up each stretch of trials in a row. When rows run out, stretches double."""

    def __init__(self) -> None:
        self.steps = self._solved = self._moves = 0
        self._stretch = 10
        self._rows: list[list[int]] = []
        """Running totals of steps, solved trials and moves, and the rule count."""

    def add(self, solved: bool, moves: int, population: Sized) -> int:
        """Count a trial, and return how many there have been."""
        self.steps += 1
        if solved:
            self._solved += 1
        self._moves += moves
        if not self.steps % self._stretch:
            self._rows.append([self.steps, self._solved, self._moves, len(population)])
            if len(self._rows) == MOST_ROWS:
                del self._rows[::2]
                self._stretch *= 2
        return self.steps

    @property
    def columns(self) -> dict[str, list[float]]:
        """The rows as named columns."""
        totals = np.array(self._rows, dtype=np.int64).reshape(-1, 4).T
        trials, solved, moves, _ = np.diff(totals, prepend=0)
        return {
            "step": totals[0].tolist(),
            "solved": (solved / trials).tolist(),
            "moves": (moves / trials).tolist(),
            "rules": totals[3].tolist(),
        }

    def to_record(self) -> Record:
        """Return the history as plain JSON values."""
        totals = {"steps": self.steps, "solved": self._solved, "moves": self._moves}
        return totals | {"stretch": self._stretch, "rows": list(self._rows)}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Undo `to_record`."""
        history = cls()
        history.steps, history._solved, history._moves, history._stretch = (
            read_count(record, name) for name in ("steps", "solved", "moves", "stretch")
        )
        if not history._stretch:
            raise InputError("stretch must be 1 or more")
        if count := history.steps // history._stretch:
            history._rows = read_numbers(record, "rows", (count, 4), np.int64).tolist()
        return history
