"""Schemata, and what one generation of the simple GA does to them (Holland, 1975)."""

from dataclasses import dataclass
from itertools import product
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError, shorten
from lcs.ga.operators.selection import shares
from lcs.ga.types import PairChance
from lcs.settings import Settings, about

MOST_LISTED_WILDCARDS = 20
MOST_COUNTED_BITS = 16


class Rates(Settings):
    """The two rates in the schema theorem."""

    crossover_rate: PairChance
    mutation_rate: Annotated[float, about("The chance that a bit flips.", 0, 1)]


@dataclass(frozen=True)
class Schema:
    """A template over 0, 1 and `*`. It stands for all bit strings that agree with its 0s and 1s.

    The idea and the theorem are those of @holland1975, in the notation of @goldberg1989.

    Lesson: [The schema theorem](../learn/schema-theorem.md).

    Args:
        pattern: The template. Spaces are ignored, and `#` is read as `*`.

    Raises:
        InputError: If it is empty or holds another symbol.

    Examples:
        >>> from lcs import ga
        >>> schema = ga.Schema("*01*00***1")
        >>> schema.order, schema.defining_length
        (5, 8)
        >>> ga.Schema("1*0").members()
        ['100', '110']
        >>> ga.Schema("1*0").count(["100", "110", "111"])
        2
    """

    pattern: str

    def __post_init__(self) -> None:
        pattern = "".join(str(self.pattern).split()).replace("#", "*")
        if not pattern or pattern.strip("01*"):
            raise InputError(f"a schema is made of 0, 1 and *, and {shorten(self.pattern)} is not")
        object.__setattr__(self, "pattern", pattern)

    @property
    def loci(self) -> list[int]:
        """The positions, from 0, that are fixed."""
        return [place for place, symbol in enumerate(self.pattern) if symbol != "*"]

    @property
    def order(self) -> int:
        """The number of fixed positions, o(H)."""
        return len(self.loci)

    @property
    def defining_length(self) -> int:
        """The distance from the first fixed position to the last, δ(H)."""
        return self.loci[-1] - self.loci[0] if self.loci else 0

    @property
    def size(self) -> int:
        """The number of strings that it stands for."""
        return 1 << self.pattern.count("*")

    def members(self) -> list[str]:
        """Return the strings that it stands for, in counting order.

        Raises:
            InputError: If the schema has more than 20 wildcards.
        """
        if self.pattern.count("*") > MOST_LISTED_WILDCARDS:
            raise InputError(f"2**{self.pattern.count('*')} members are too many to list")
        return list(map("".join, product(*(symbol.replace("*", "01") for symbol in self.pattern))))

    def matches(self, population: ArrayLike) -> NDArray[np.bool_]:
        """Tell for each string whether it is a member, in an (n,) array.

        Args:
            population: An (n, length) array of bits, or n strings of bits.

        Raises:
            InputError: If the strings are not bits, or not of the schema's length.
        """
        return np.asarray(self._agreements(population).all(axis=1))

    def count(self, population: ArrayLike) -> int:
        """Return the number of members in a population, m(H).

        Args:
            population: An (n, length) array of bits, or n strings of bits.

        Raises:
            InputError: If the strings are not bits, or not of the schema's length.
        """
        return int(self.matches(population).sum())

    def mean_fitness(self, population: ArrayLike, fitness: ArrayLike) -> float:
        """Return the mean fitness of those members, f(H), or NaN if there are none.

        Args:
            population: An (n, length) array of bits, or n strings of bits.
            fitness: An (n,) array, with each string's fitness.

        Raises:
            InputError: If the shapes do not fit.
        """
        inside = self.matches(population)
        values = _fitness(fitness, len(inside), signed=True)
        return float(values[inside].mean()) if inside.any() else np.nan

    def survives(self, cut: int) -> bool:
        """Tell whether a cut after this many genes leaves all fixed positions on one side.

        Args:
            cut: The number of genes before the cut.

        Examples:
            >>> from lcs import ga
            >>> ga.Schema("*1****0").survives(3), ga.Schema("***10**").survives(3)
            (False, True)
        """
        return not self.loci or not self.loci[0] < cut <= self.loci[-1]

    def crossover_survival(self, crossover_rate: float = 1.0) -> float:
        """Return the least chance to survive one-point crossover: 1 - p_c δ(H) / (l - 1).

        Args:
            crossover_rate: p_c, the chance that a pair is crossed.

        Raises:
            SettingError: If a rate is not from 0 to 1.
        """
        rate = Rates(crossover_rate, 0).crossover_rate
        return 1 - rate * self.defining_length / max(1, len(self.pattern) - 1)

    def mutation_survival(self, mutation_rate: float) -> float:
        """Return the chance that mutation spares every fixed bit: (1 - p_m) ** o(H).

        Args:
            mutation_rate: p_m, the chance that a bit flips.

        Raises:
            SettingError: If a rate is not from 0 to 1.
        """
        return (1 - Rates(0, mutation_rate).mutation_rate) ** self.order

    def bound(
        self, population: ArrayLike, fitness: ArrayLike, crossover_rate: float, mutation_rate: float
    ) -> float:
        """Return the schema theorem's lower bound on the expected count in the next generation.

        It is m(H) f(H) / mean fitness × (1 - p_c δ(H) / (l - 1) - o(H) p_m), or 0 if that is less.
        It assumes roulette on fitness that is not negative, one-point crossover, mutation of each
        bit, and total replacement with no elite.

        Args:
            population: An (n, length) array of bits, or n strings of bits.
            fitness: An (n,) array, with each string's fitness.
            crossover_rate: p_c, the chance that a pair is crossed.
            mutation_rate: p_m, the chance that a bit flips.

        Raises:
            InputError: If the shapes do not fit, or a fitness is negative or not finite.
            SettingError: If a rate is not from 0 to 1.

        Examples:
            >>> from lcs import ga
            >>> ga.Schema("11*").bound(["110", "000"], [3, 1], crossover_rate=1, mutation_rate=0)
            0.75
        """
        inside, rates = self.matches(population), Rates(crossover_rate, mutation_rate)
        selected = len(inside) * shares(_fitness(fitness, len(inside)))[inside].sum()
        survival = self.crossover_survival(rates.crossover_rate) - self.order * rates.mutation_rate
        return float(selected * max(0.0, survival))

    def expectation(
        self, population: ArrayLike, fitness: ArrayLike, crossover_rate: float, mutation_rate: float
    ) -> float:
        """Return the exact expected count in the next generation, under the same assumptions.

        Unlike the bound, it also counts the members that crossover and mutation create.

        Args:
            population: An (n, length) array of bits, or n strings of bits.
            fitness: An (n,) array, with each string's fitness.
            crossover_rate: p_c, the chance that a pair is crossed.
            mutation_rate: p_m, the chance that a bit flips.

        Raises:
            InputError: If the shapes do not fit, or a fitness is negative or not finite.
            SettingError: If a rate is not from 0 to 1.

        Examples:
            >>> from lcs import ga
            >>> ga.Schema("11*").expectation(["110", "000"], [3, 1], 1, 0)
            1.3125
        """
        agrees, rates = self._agreements(population), Rates(crossover_rate, mutation_rate)
        size = len(agrees)
        picked = shares(_fitness(fitness, size))[:, None]
        # The chance that each gene of each string fits the schema after mutation.
        fits = np.where(agrees, 1 - rates.mutation_rate, rates.mutation_rate)
        fits[:, [symbol == "*" for symbol in self.pattern]] = 1
        # The two parents are drawn independently, so a child's head and tail are independent.
        heads = (picked * fits.cumprod(axis=1)).sum(axis=0)
        tails = (picked * fits[:, ::-1].cumprod(axis=1)).sum(axis=0)[::-1]
        whole = heads[-1]
        crossed = (heads[:-1] * tails[1:]).mean() if len(heads) > 1 else whole
        return float(size * whole + (size - size % 2) * rates.crossover_rate * (crossed - whole))

    def _agreements(self, population: ArrayLike) -> NDArray[np.bool_]:
        symbols = np.array([int(symbol) if symbol != "*" else -1 for symbol in self.pattern])
        return np.asarray((_strings(population, len(symbols)) == symbols) | (symbols < 0))

    def __str__(self) -> str:
        return self.pattern


def count_schemata(population: ArrayLike) -> int:
    """Count the schemata that have a member in a population of strings of at most 16 bits.

    Of the 3**l schemata, one string is in 2**l, and M strings are in at most M × 2**l.

    Lesson: [The schema theorem](../learn/schema-theorem.md#implicit-parallelism).

    Args:
        population: An (n, length) array of bits, or n strings of bits.

    Returns:
        The number of distinct schemata.

    Raises:
        InputError: If the strings are not bits of one length, or have more than 16.

    Examples:
        >>> from lcs import ga
        >>> ga.count_schemata(["101"]), ga.count_schemata(["101", "010"])
        (8, 15)
    """
    strings = _strings(population, None)
    if strings.shape[1] > MOST_COUNTED_BITS:
        raise InputError(f"schemata are counted for at most 16 bits, not {strings.shape[1]}")
    present = np.zeros((2,) * strings.shape[1], dtype=bool)
    present[tuple(strings.T)] = True
    for axis in range(present.ndim):
        present = np.concatenate([present, present.any(axis=axis, keepdims=True)], axis=axis)
    return int(present.sum())


def _strings(population: ArrayLike, length: int | None) -> NDArray[np.int8]:
    rows = as_array(population)
    if rows.dtype.kind == "U" and rows.ndim == 1:
        codes = np.ascontiguousarray(rows).view(np.int32).reshape(len(rows), -1)
        rows = codes - ord("0")
    if rows.ndim != 2 or length not in (None, rows.shape[1]) or not np.isin(rows, (0, 1)).all():
        raise InputError(f"a population must be strings or rows of {length or 'equally many'} bits")
    return rows.astype(np.int8)


def _fitness(fitness: ArrayLike, size: int, *, signed: bool = False) -> NDArray[np.float64]:
    values = as_array(fitness, dtype=np.float64)
    if values.shape != (size,):
        raise InputError(
            f"{size} strings need as many fitness values, not the shape {values.shape}"
        )
    if not signed and not ((values >= 0) & np.isfinite(values)).all():
        raise InputError("the schema theorem needs fitness values that are finite and not negative")
    return values
