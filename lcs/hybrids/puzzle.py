"""What a solver needs of a problem, and the shape of the methods that work on one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from lcs.ga.types import Genomes

Genome = Genomes
"""One row of a population."""
Work = Iterator[Genome | None]
"""A method at work. It pauses often, each time with a solution to offer or with `None`."""
Method = Callable[[Any, np.random.Generator, Genome | None], Work]
"""It takes the problem, the generator and any constructed solution, which it may start from."""


class Puzzle(ABC):
    """The base of the problems that a [`Solver`][lcs.hybrids.Solver] takes. Lower cost is better.

    Lesson: [Hybrid GAs](../learn/hybrids.md).

    Attributes:
        name: What reports call this instance.
        measure: What its cost counts, in words.
        notes: How its file was read, where there was a choice.

    Examples:
        >>> from lcs import hybrids
        >>> board = hybrids.Queens(4)
        >>> isinstance(board, hybrids.Puzzle), board.check([1, 3, 0, 2]), board.bound
        (True, 0, 0)
    """

    name: str
    measure: ClassVar[str]
    notes: Sequence[str] = ()

    @property
    def bound(self) -> float:
        """No solution costs less than this, so one that costs as much is optimal."""
        return 0

    @abstractmethod
    def check(self, solution: Any) -> float:
        """Return a solution's cost, worked out plainly and apart from any method's own sums.

        Args:
            solution: In the form that a solver gives.

        Raises:
            InputError: If it is not a solution at all.
        """

    @abstractmethod
    def any_genome(self) -> Genome:
        """Return any solution, at once."""

    @abstractmethod
    def construct(self) -> Genome:
        """Return a fair solution, made in one pass with no search."""

    @abstractmethod
    def cost(self, genome: Genome) -> float:
        """Return a solution's cost, quickly.

        Args:
            genome: The solution as the methods hold it.
        """

    @abstractmethod
    def decode(self, genome: Genome) -> list[Any]:
        """Return a genome as users see it.

        Args:
            genome: The solution as the methods hold it.
        """
