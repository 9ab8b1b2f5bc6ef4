"""N queens on an N by N board, so that none attacks another."""

from collections import Counter
from random import Random
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, counted
from lcs.ga.types import Genomes
from lcs.hybrids.puzzle import Genome, Puzzle
from lcs.settings import Settings, about

ROWS_TRIED = 20


class Board(Settings):
    """The size of a board."""

    queens: Annotated[int, about("Queens, and squares along a side.", 1, 100_000)]


class Queens(Puzzle):
    """A board with one queen in each column. A solution lists each column's row, from 0.

    The cost is the number of pairs that share a row or a diagonal.

    Lesson: [N queens](../learn/queens.md).

    Args:
        queens: How many, from 1 to 100,000. With 2 or 3, the least cost is 1.

    Raises:
        SettingError: If that is out of range.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.Queens(4).check([0, 1, 2, 3])
        6
    """

    measure = "attacking pairs"

    def __init__(self, queens: int) -> None:
        self.size = Board(queens).queens
        self.name = f"{counted(self.size, 'queen')}"

    @property
    def bound(self) -> int:
        return int(self.size in (2, 3))

    def attacks(self, boards: Genomes) -> NDArray[np.int64]:
        """Return the attacking pairs on each board, as (n,): a fitness function for a GA.

        Args:
            boards: An (n, queens) array of rows.
        """
        columns, span = np.arange(self.size), 2 * self.size
        offsets = np.arange(len(boards))[:, None] * span
        pairs = np.zeros(len(boards), dtype=np.int64)
        for lines in (boards, boards + columns, boards - columns + self.size):
            counts = np.bincount((lines + offsets).ravel(), minlength=len(boards) * span)
            pairs += (counts.astype(np.int64) * (counts - 1)).reshape(-1, span).sum(axis=1) // 2
        return pairs

    def threats(self, solution: ArrayLike, rows: ArrayLike) -> NDArray[np.intp]:
        """Return how many other queens would attack each queen if she alone moved to a row.

        Args:
            solution: Each column's row.
            rows: The row to try in each column, or an array of such lists. The result has its
                shape. Give the solution again to count the attacks on the queens where they stand.
        """
        standing, columns = np.asarray(solution), np.arange(self.size)
        tried = np.asarray(rows)
        total = -3 * (tried == standing)
        for shift in (0, columns, self.size - columns):
            total = total + np.bincount(standing + shift, minlength=2 * self.size)[tried + shift]
        return np.asarray(total, dtype=np.intp)

    def check(self, solution: Any) -> int:
        if len(solution) != self.size or not set(solution) <= set(range(self.size)):
            raise InputError(f"a solution is {self.size:,} rows, each from 0 to {self.size - 1:,}")
        lines = Counter(
            (slope, row + slope * column)
            for column, row in enumerate(solution)
            for slope in (-1, 0, 1)
        )
        return sum(count * (count - 1) // 2 for count in lines.values())

    def any_genome(self) -> Genome:
        return np.arange(self.size)

    def construct(self) -> Genome:
        """Return queens each on a safe one of a few free rows, as Sosič and Gu (1994) begin."""
        size, random = self.size, Random(0).random
        rows, rising, falling = list(range(size)), bytearray(2 * size), bytearray(2 * size)
        for column in range(size):
            for _ in range(ROWS_TRIED):
                row = rows[place := column + int(random() * (size - column))]
                if not (rising[row + column] or falling[row - column]):
                    break
            rows[place], rows[column] = rows[column], row
            rising[row + column] = falling[row - column] = True
        return np.array(rows)

    def cost(self, genome: Genome) -> int:
        return int(self.attacks(genome[None])[0])

    def decode(self, genome: Genome) -> list[Any]:
        return list(genome.tolist())
