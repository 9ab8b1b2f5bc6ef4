"""Real numbers written in binary or in Gray code, several to a string."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError, counted
from lcs.ga.encodings import MOST_GENES, Bits, Reals
from lcs.ga.types import Genomes
from lcs.records import Record
from lcs.settings import Settings, about


class _Layout(Settings):
    variables: Annotated[int, about("Numbers in a string.", 1, MOST_GENES)]
    bits: Annotated[int, about("Bits for each number.", 1, 52)]
    gray: Annotated[bool, about("Use the Gray code.")]


class BinaryReals(Bits):
    """A string of bits that stands for several real numbers. The fitness function gets the numbers.

    Each variable has `bits` bits, the most significant first, and so 2**bits evenly spaced levels
    from `low` to `high`, both included.

    Lesson: [One generation](../learn/one-generation.md#encoding).

    Args:
        variables: The number of variables.
        bits: The bits for each, from 1 to 52.
        low: The lower bound: one for all variables, or one for each.
        high: The upper bound, likewise.
        gray: Use the Gray code, in which neighbouring levels differ in one bit.

    Raises:
        SettingError: If a count is out of range, a bound is not finite, or `high` is not above
            `low`.

    Examples:
        >>> from lcs import ga
        >>> ga.BinaryReals(2, bits=2, low=0, high=30).decode([[0, 1, 1, 1]]).tolist()
        [[10.0, 30.0]]
        >>> ga.BinaryReals(1, bits=4, high=15, gray=True).encode([[7], [8]]).tolist()
        [[0, 1, 0, 0], [1, 1, 0, 0]]
    """

    def __init__(
        self,
        variables: int,
        bits: int = 16,
        low: ArrayLike = 0.0,
        high: ArrayLike = 1.0,
        gray: bool = False,
    ) -> None:
        self._layout = layout = _Layout(variables, bits, gray)
        super().__init__(layout.variables * layout.bits)
        self.chromosome, self.top_level = layout.bits, (1 << layout.bits) - 1
        self.numbers = Reals(layout.variables, low, high)
        self._shifts = np.arange(layout.bits, dtype=np.int64)[::-1]

    def levels(self, genomes: ArrayLike) -> NDArray[np.int64]:
        """Return each variable as a whole number from 0 to 2**bits - 1.

        Args:
            genomes: A (length,) or (n, length) array of bits.

        Returns:
            A (variables,) or (n, variables) array.

        Raises:
            InputError: If a genome has another length.

        Examples:
            >>> from lcs import ga
            >>> ga.BinaryReals(2, bits=2).levels([0, 1, 1, 1]).tolist()
            [1, 3]
        """
        rows = as_array(genomes)
        if rows.shape[-1:] != (self.length,):
            raise InputError(
                f"a genome must have {counted(self.length, 'bit')}, not the shape {rows.shape}"
            )
        digits = rows.reshape(*rows.shape[:-1], self.numbers.length, self.chromosome)
        levels = digits.astype(np.int64) @ (1 << self._shifts)
        for doubling in range(6 if self._layout.gray else 0):
            levels ^= levels >> (1 << doubling)
        return np.asarray(levels)

    def from_levels(self, levels: NDArray[np.int64]) -> Genomes:
        """Undo `levels`.

        Args:
            levels: A (variables,) or (n, variables) array of whole numbers.

        Returns:
            A (length,) or (n, length) array of bits.
        """
        code = levels ^ (levels >> 1) if self._layout.gray else levels
        digits = (code[..., None] >> self._shifts & 1).astype(np.int8)
        return digits.reshape(*levels.shape[:-1], self.length)

    def decode(self, genomes: ArrayLike) -> Genomes:
        """Return the numbers that a genome, or each row of genomes, stands for.

        Args:
            genomes: A (length,) or (n, length) array of bits.

        Returns:
            A (variables,) or (n, variables) array.

        Raises:
            InputError: If a genome has another length.
        """
        numbers = self.numbers
        return numbers.clip(numbers.low + self.levels(genomes) * numbers.span / self.top_level)

    def encode(self, numbers: ArrayLike) -> Genomes:
        """Return the genomes that come nearest to these numbers.

        Args:
            numbers: A (variables,) or (n, variables) array. A number beyond a bound moves to it.

        Returns:
            A (length,) or (n, length) array of bits.
        """
        shares = ((as_array(numbers) - self.numbers.low) / self.numbers.span).clip(0, 1)
        if np.isnan(shares).any():
            raise InputError("a number that is masked or NaN cannot be encoded")
        return self.from_levels(np.rint(shares * self.top_level).astype(np.int64))

    def distances(self, some: Genomes, others: Genomes) -> NDArray[np.floating]:
        return self.numbers.distances(self.decode(some), self.decode(others))

    def arguments(self) -> Record:
        bounds = self.numbers.arguments()
        return vars(self._layout) | {"low": bounds["low"], "high": bounds["high"]}
