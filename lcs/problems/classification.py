"""Problems of one move: an input is shown, and the answer is right or wrong."""

from abc import abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError, shorten
from lcs.problems.base import Policy, Problem, Step
from lcs.rules.columns import BinRows

Labelled = tuple[BinRows, NDArray[np.int64]]
"""Rows of bins, and the right answer to each."""

SAMPLED_TESTS = 10_000
# Beyond the seeds that a system accepts, so that no run trains on the very inputs of the test.
TEST_SEED = 2**60


def complete(values: ArrayLike) -> NDArray[Any]:
    """Return a problem's inputs or answers as a plain array, or raise `InputError` on a gap."""
    array = as_array(values)
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise InputError("a problem's examples must be complete, but a value is masked or NaN")
    return array


def checked_answers(given: ArrayLike, count: int, classes: int) -> NDArray[np.int64]:
    """Return the answers to `count` inputs as whole numbers, or raise `InputError`."""
    try:
        answers = complete(given)
    except InputError:
        raise
    except ValueError:  # Rows of unequal lengths.
        answers = np.array(None)
    if answers.shape not in ((count,), (count, 1)):
        found = f"the shape {answers.shape}" if answers.ndim else shorten(given)
        raise InputError(f"{count:,} inputs need an array of as many answers, not {found}")
    known = (answers.reshape(-1, 1) == np.arange(classes)).any(axis=1)
    if not known.all():
        stray = shorten(answers.ravel().tolist()[known.argmin()])
        raise InputError(f"an answer must be a whole number from 0 to {classes - 1}, not {stray}")
    return answers.astype(np.int64).ravel()


class Classification(Problem):
    """A problem of one move, whose every input has one right answer. So UCS can learn it too.

    A subclass gives `columns`, `actions` and `examples`. The right answer earns 1, and any other 0,
    unless it gives its own `step`. Accuracy is measured on 10,000 examples, always the same.

    Guide: [Learn your own problem](../guides/own-problem.md#examples-with-right-answers).

    Attributes:
        right_answer: The answer to the input that `reset` last returned.

    Examples:
        >>> import numpy as np
        >>> import lcs
        >>> problem = lcs.Parity(3)
        >>> observation = problem.reset(np.random.default_rng(1))
        >>> isinstance(problem, lcs.Classification), problem.step(sum(observation) % 2)
        (True, (None, 1.0, True, False))
    """

    most_moves = 1
    right_answer = 0

    @abstractmethod
    def examples(self, rng: np.random.Generator, count: int) -> Labelled:
        """Draw examples at random.

        Args:
            rng: The source of randomness.
            count: How many to draw.

        Returns:
            A (count, width) array of bits or bin numbers, and a (count,) array of right answers.
        """

    def reset(self, rng: np.random.Generator) -> ArrayLike:
        (row,), (answer,) = self.checked(self.examples(rng, 1), 1)
        vars(self)["right_answer"] = int(answer)
        return [column.example(at) for column, at in zip(self.columns, row.tolist(), strict=True)]

    def step(self, action: int) -> Step:
        return None, float(action == self.right_answer), True, False

    def checked(self, examples: Labelled, count: int) -> Labelled:
        """Return examples as whole numbers, or raise `InputError` if they do not fit the problem.

        Args:
            examples: What `examples` returned.
            count: How many were asked for.
        """
        rows, bins = complete(examples[0]), np.diff(self.columns.starts)
        fitting = rows.shape == (count, len(bins)) and rows.dtype.kind in "biuf"
        if not fitting or ((rows < 0) | (rows >= bins) | (rows != rows.astype(np.int16))).any():
            raise InputError(
                f"the inputs of the {self} must be a ({count}, {len(bins)}) array of bits or bin "
                f"numbers, not {shorten(rows[:1].tolist() if rows.ndim else rows)} and so on"
            )
        whole = rows if rows.dtype.kind == "i" else rows.astype(np.int16)
        return whole, checked_answers(examples[1], count, len(self.actions))

    def _tests(self) -> Labelled:
        return self.examples(np.random.default_rng(TEST_SEED), SAMPLED_TESTS)

    @cached_property
    def tests(self) -> Labelled:
        """The examples on which accuracy is measured."""
        rows, answers = self._tests()
        return self.checked((rows, answers), len(rows))

    def accuracy(self, policy: Policy) -> float:
        rows, answers = self.tests
        return float(np.mean(policy(rows) == answers))
