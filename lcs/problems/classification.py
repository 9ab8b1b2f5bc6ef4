"""Problems of one move: an input is shown, and the answer is right or wrong."""

from abc import abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError
from lcs.problems.base import Policy, Problem, Task
from lcs.records import Record, generator_record, read_count, read_generator
from lcs.rules.columns import BinRows
from lcs.rules.index import KeyMap, Keys

Labelled = tuple[BinRows, NDArray[np.int64]]
"""Rows of bins, and the right answer to each."""

# Examples are drawn this many at a time, since NumPy is quick only in bulk.
BLOCK = 512


def complete(values: ArrayLike) -> NDArray[Any]:
    """Return a problem's inputs or answers as a plain array, or raise `InputError` on a gap."""
    array = as_array(values)
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise InputError("a problem's examples must be complete, but a value is masked or NaN")
    return array


class Classification(Problem):
    """A problem whose every input has one right answer."""

    @abstractmethod
    def examples(self, rng: np.random.Generator, count: int) -> Labelled:
        """Draw examples at random."""

    @abstractmethod
    def _tests(self) -> Labelled: ...

    @cached_property
    def tests(self) -> Labelled:
        """The examples on which accuracy is measured."""
        rows, answers = map(complete, self._tests())
        return rows, answers

    def accuracy(self, policy: Policy) -> float:
        rows, answers = self.tests
        return float(np.mean(policy(rows) == answers))

    def task(self, key_map: KeyMap, rng: np.random.Generator) -> "Quiz":
        return Quiz(self, key_map, rng)


class Quiz(Task):
    """Asks one random example in each trial."""

    answer = 0
    """The right answer in this trial."""

    def __init__(self, problem: Classification, key_map: KeyMap, rng: np.random.Generator) -> None:
        self._problem, self._key_map, self._rng = problem, key_map, rng
        self._refill()

    def _refill(self, waiting: int = BLOCK) -> None:
        """Draw a block, and queue its first examples to be asked from the last back."""
        start = generator_record(self._rng)
        try:
            rows, answers = map(complete, self._problem.examples(self._rng, BLOCK))
            queued = self._key_map.keys(rows[:waiting][::-1]), answers[:waiting].tolist()
        except BaseException:
            self._rng = read_generator(start)
            raise
        self._block_start, (self._inputs, self._answers) = start, queued

    def begin(self) -> Keys:
        if not self._answers:
            self._refill()
        self.answer = self._answers.pop()
        return next(self._inputs)

    def act(self, action: int) -> None:
        self.solved = action == self.answer
        self.wrong = not self.solved

    def to_record(self) -> Record:
        return {"generator": self._block_start, "waiting": len(self._answers)}

    def restore(self, record: Record) -> None:
        waiting = read_count(record, "waiting")
        if waiting > BLOCK:
            raise InputError(f"waiting must be at most {BLOCK}, not {waiting}")
        self._rng = read_generator(record["generator"])
        self._refill(waiting)
