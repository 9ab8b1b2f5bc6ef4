"""What a classifier system needs of a problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, shorten
from lcs.records import Record
from lcs.rules.columns import BinRows, Columns

Policy = Callable[[BinRows], NDArray[np.int64]]
"""Gives an action for each row of bins, or -1 for none."""
Step = tuple[ArrayLike | None, float, bool, bool]
"""An observation, a reward, and whether the trial has terminated or is truncated."""


class Problem(ABC):
    """The base of all problems that classifier systems learn: an environment, as in Gymnasium.

    A subclass gives `columns`, `actions` and `most_moves`, which may be plain attributes, and the
    methods `reset` and `step`. A trial is one episode.

    Guide: [Learn your own problem](../guides/own-problem.md).

    Examples:
        >>> import numpy as np
        >>> import lcs
        >>> problem = lcs.Corridor(2)
        >>> isinstance(problem, lcs.Problem), problem.width, problem.actions
        (True, 1, ('left', 'right'))
        >>> problem.reset(np.random.default_rng(1)), problem.step(1), problem.step(1)
        ((0,), ((1,), 0.0, False, False), (None, 1.0, True, False))
    """

    @property
    @abstractmethod
    def columns(self) -> Columns:
        """What the detectors sense."""

    @property
    @abstractmethod
    def actions(self) -> tuple[str, ...]:
        """The names of the answers or moves, which are numbered from 0."""

    @property
    @abstractmethod
    def most_moves(self) -> int:
        """The moves after which a trial is cut short: 1 if each input is simply answered."""

    @property
    def width(self) -> int:
        """The number of columns in an input."""
        return len(self.columns)

    @abstractmethod
    def reset(self, rng: np.random.Generator) -> ArrayLike:
        """Start a trial afresh, and return the first observation: a number for each column.

        Args:
            rng: The source of all the trial's randomness. Keep it if `step` needs some.

        Returns:
            A list, a tuple or a (width,) array.
        """

    @abstractmethod
    def step(self, action: int) -> Step:
        """Make a move.

        Args:
            action: A position in `actions`.

        Returns:
            `(observation, reward, terminated, truncated)`. The reward has any scale and sign, and
                more is better. A trial has *terminated* if nothing can follow, and is *truncated*
                if it is merely cut short. At either end the observation may be `None`; XCS then
                learns nothing from a truncated trial's last move.
        """

    def accuracy(self, policy: Policy) -> float:
        """Return the share of test cases that a policy gets right. A subclass may leave it out.

        Args:
            policy: Takes an (n, width) array of bin numbers, which for bits are the bits, and
                returns n actions.

        Raises:
            InputError: If the problem has no test.

        Examples:
            >>> import lcs
            >>> lcs.Multiplexer(1).accuracy(lambda rows: rows[:, 1])
            0.75
        """
        raise InputError(f"the {self} has no right answers, and so no accuracy")

    @classmethod
    def has_accuracy(cls) -> bool:
        """Tell whether it gives `accuracy`, which `target`, `lcs run` and experiments need."""
        return cls.accuracy is not Problem.accuracy

    def arguments(self) -> Record:
        """Return the arguments that make this problem, as plain JSON values.

        For a problem of your own, `load` refuses one whose arguments are not those saved.
        """
        return {}

    def to_record(self) -> Record:
        """Return the problem as plain JSON values."""
        return {"kind": type(self).__name__, **self.arguments()}

    def __str__(self) -> str:
        return f"{type(self).__name__} problem"


def check_problem(problem: object) -> None:
    """Raise `InputError` unless this is a problem whose attributes are as `Problem` describes."""
    if not isinstance(problem, Problem):
        raise InputError(f"a problem such as Multiplexer(3) is needed, not {shorten(problem)}")
    columns, actions, moves = problem.columns, problem.actions, problem.most_moves
    demands = {
        "columns": (isinstance(columns, Columns) and len(columns), "lcs.Columns, one or more"),
        "width": (isinstance(columns, Columns) and problem.width == len(columns), "len(columns)"),
        "actions": (
            isinstance(actions, tuple | list) and all(isinstance(name, str) for name in actions),
            "a tuple of names",
        ),
        "most_moves": (type(moves) is int and moves > 0, "a whole number of 1 or more"),
    }
    for name, (met, wanted) in demands.items():
        if not met:
            given = shorten(getattr(problem, name))
            raise InputError(f"the {name} of the {problem} must be {wanted}, not {given}")
