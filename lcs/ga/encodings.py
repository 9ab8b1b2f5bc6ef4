"""Encodings: what a genome is made of, and how to draw and store a population."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError, SettingError, shorten
from lcs.fixed import fixed
from lcs.ga.draws import below, coins
from lcs.ga.types import Genomes, Indices
from lcs.records import Floats, Record, shaped, structure
from lcs.settings import Settings, about

MOST_GENES = 10_000_000


class _Length(Settings):
    length: Annotated[int, about("Genes in a genome.", 1, MOST_GENES)]


class Encoding(ABC):
    """The base of all encodings.

    Lesson: [One generation](../learn/one-generation.md#encoding).

    Args:
        length: The number of genes in a genome. It is kept as an attribute.

    Raises:
        SettingError: If `length` is not a whole number from 1 to 10,000,000.

    Examples:
        >>> from lcs import ga
        >>> isinstance(ga.Bits(8), ga.Encoding), ga.Bits(8).length
        (True, 8)
    """

    dtype: type[np.generic]
    chromosome = 1
    """The number of genes that together stand for one variable."""

    def __init__(self, length: int) -> None:
        self.length = _Length(length).length

    @abstractmethod
    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        """Return random genomes, as a (count, length) array.

        Args:
            rng: The source of randomness.
            count: How many to draw.
        """

    @abstractmethod
    def holds(self, genomes: Genomes) -> bool:
        """Tell whether every row is a genome of this encoding.

        Args:
            genomes: An (n, length) array.
        """

    @abstractmethod
    def arguments(self) -> Record:
        """Return the arguments that make this encoding, as plain JSON values."""

    def decode(self, genomes: Genomes) -> Genomes:
        """Return the phenotypes, which are what a fitness function is given.

        Args:
            genomes: An (n, length) array.
        """
        return genomes

    def distances(self, some: Genomes, others: Genomes) -> NDArray[np.floating]:
        """Return how far each of some genomes is from each other one, from 0 to 1.

        It is the share of genes that differ, or for numbers the Euclidean distance as a share of
        the greatest possible.

        Args:
            some: An (n, length) array.
            others: An (m, length) array.

        Returns:
            An (n, m) array.

        Examples:
            >>> import numpy as np
            >>> from lcs import ga
            >>> ga.Bits(4).distances(np.array([[0, 0, 0, 0]]), np.array([[0, 0, 0, 1], [1] * 4]))
            array([[0.25, 1.  ]])
        """
        return np.array([np.count_nonzero(row != others, axis=1) / self.length for row in some])

    def accepted(self, genomes: ArrayLike, name: str) -> Genomes:
        """Return genomes in this encoding's own number type.

        Args:
            genomes: An (n, length) array.
            name: What an error calls them.

        Raises:
            InputError: If the shape or a value does not fit the encoding.
        """
        try:
            given = as_array(genomes)
        except ValueError:
            raise InputError(f"{name} must be rows of equal length") from None
        if given.shape[1:] != (self.length,):
            raise InputError(f"{name} must have the shape (n, {self.length}), not {given.shape}")
        if given.dtype.kind in "biuf":
            with np.errstate(invalid="ignore"):
                typed = given.astype(self.dtype, copy=False)
            if (typed is given or (typed == given).all()) and self.holds(typed):
                return typed
        raise InputError(f"{name} must be rows that fit {shorten(self)}, but has other values")

    @property
    def genes_alike(self) -> bool:
        """Whether any gene may move to any locus."""
        return bool(self._families[2][0] == self.length)

    def alike_loci(self, rng: np.random.Generator, count: int) -> tuple[Indices, Indices]:
        """Draw `count` pairs of different loci whose genes may change places.

        Args:
            rng: The source of randomness.
            count: How many to draw.

        Returns:
            Two (count,) arrays: the first locus of each pair, and the second.
        """
        members, starts, sizes = self._families
        first = below(rng, self.length, count)
        start, size = starts[first], sizes[first]
        second: NDArray[Any] = start + (first - start + 1 + below(rng, size - 1, count)) % size
        return members[first], members[second]

    def _gene_kinds(self) -> NDArray[Any]:
        """Return a number for each locus, the same for loci that hold the same values."""
        return np.zeros(self.length)

    @cached_property
    def _families(self) -> tuple[Indices, Indices, Indices]:
        """The loci sorted by kind, and for each one where its kind starts and how many it has."""
        kinds = self._gene_kinds()
        members = kinds.argsort(kind="stable")
        _, starts, sizes = np.unique(kinds[members], return_index=True, return_counts=True)
        return members, starts.repeat(sizes), sizes.repeat(sizes)

    def genomes_record(self, genomes: Genomes) -> list[Any]:
        """Return genomes as plain JSON values.

        Args:
            genomes: An (n, length) array.
        """
        return list(genomes.tolist())

    def read_genomes(self, record: Record, name: str, count: int) -> Genomes:
        """Return the genomes that `genomes_record` wrote, as a (count, length) array.

        Args:
            record: A mapping that holds them.
            name: Their key in it.
            count: How many there must be.

        Raises:
            InputError: If the shape or a value does not fit the encoding.
        """
        genomes = structure(record[name], Floats, name)
        return self.accepted(shaped(genomes, name, count, self.length), name)

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value}" for name, value in self.arguments().items())
        return f"{type(self).__name__}({arguments})"


class Symbols(Encoding):
    """Genes that each take one of a few values: 0, 1, and so on.

    Lesson: [One generation](../learn/one-generation.md#encoding).

    Args:
        length: The number of genes.
        alphabet: The number of values, from 2 to 64: one for all genes, or one for each. The
            default, 3, makes ternary strings.

    Raises:
        SettingError: If `length` or `alphabet` is out of range.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.Symbols(4, alphabet=3).random(np.random.default_rng(1), 100).max(axis=0).tolist()
        [2, 2, 2, 2]
    """

    dtype = np.int8

    def __init__(self, length: int, alphabet: int | Sequence[int] = 3) -> None:
        super().__init__(length)
        sizes = as_array(alphabet)
        fits = sizes.shape in ((), (length,)) and sizes.dtype.kind in "iu"
        if not fits or sizes.min() < 2 or sizes.max() > 64:
            raise SettingError(
                f"alphabet must be one whole number from 2 to 64, or {length} of them, "
                f"not {shorten(alphabet)}",
                "alphabet",
            )
        self._sizes = sizes.astype(np.int8)
        self.alphabets = np.broadcast_to(self._sizes, length)

    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        return rng.integers(self._sizes, size=(count, self.length), dtype=np.int8)

    def holds(self, genomes: Genomes) -> bool:
        return bool(((genomes >= 0) & (genomes < self.alphabets)).all())

    def decode(self, genomes: Genomes) -> Genomes:
        """Return the genes as 32-bit numbers, so that arithmetic on them does not overflow.

        Args:
            genomes: An (n, length) array.
        """
        return np.asarray(genomes, dtype=np.int32)

    def arguments(self) -> Record:
        return {"length": self.length, "alphabet": self._sizes.tolist()}

    def distances(self, some: Genomes, others: Genomes) -> NDArray[np.floating]:
        same = np.zeros((len(some), len(others)), dtype=np.float32)
        for symbol in range(self._sizes.max()):
            same += (some == symbol).astype(np.float32) @ (others == symbol).astype(np.float32).T
        return 1 - same.astype(np.float64) / self.length

    def _gene_kinds(self) -> NDArray[Any]:
        return self.alphabets


class Bits(Symbols):
    """Genes that are 0 or 1.

    Lesson: [One generation](../learn/one-generation.md#encoding).

    Args:
        length: The number of bits.

    Raises:
        SettingError: If `length` is not a whole number from 1 to 10,000,000.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.Bits(10).random(np.random.default_rng(1), 4).shape
        (4, 10)
    """

    def __init__(self, length: int) -> None:
        super().__init__(length, alphabet=2)

    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        return coins(rng, (count, self.length)).view(np.int8)

    def arguments(self) -> Record:
        return {"length": self.length}


@fixed("length", "low", "high")
class Reals(Encoding):
    """Genes that are real numbers between bounds.

    Lesson: [Crossover](../learn/crossover.md#real-numbers).

    Args:
        length: The number of genes.
        low: The lower bound: one for all genes, or one for each.
        high: The upper bound, likewise.

    Raises:
        SettingError: If a count is out of range, a bound is not finite, or `high` is not above
            `low`.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.Reals(2, low=[0, 10], high=[1, 11]).random(np.random.default_rng(1), 1).round(1)
        array([[ 0.5, 11. ]])
    """

    dtype = np.float64

    def __init__(self, length: int, low: ArrayLike = 0.0, high: ArrayLike = 1.0) -> None:
        super().__init__(length)
        self._bounds = {"low": self._bound("low", low), "high": self._bound("high", high)}
        self.low, self.high = (np.full(length, bound) for bound in self._bounds.values())
        self.span = self.high - self.low
        if (self.span <= 0).any():
            raise SettingError("high must be above low, for every gene", "high")

    def _bound(self, name: str, given: ArrayLike) -> NDArray[np.float64]:
        bound = as_array(given)
        fits = bound.shape in ((), (self.length,)) and bound.dtype.kind in "iuf"
        if not fits or not (np.abs(bound.astype(np.float64)) < 1e300).all():
            raise SettingError(
                f"{name} must be one finite number, or {self.length} of them, not {shorten(given)}",
                name,
            )
        return bound.astype(np.float64)

    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        return self.clip(self.low + rng.random((count, self.length)) * self.span)

    def clip(self, genomes: Genomes) -> Genomes:
        """Move genes that are out of bounds to the bound, in place.

        Args:
            genomes: An (n, length) array of floats.

        Returns:
            That same array.
        """
        np.maximum(genomes, self._bounds["low"], out=genomes)
        np.minimum(genomes, self._bounds["high"], out=genomes)
        return genomes

    def holds(self, genomes: Genomes) -> bool:
        return bool(((genomes >= self.low) & (genomes <= self.high)).all())

    def arguments(self) -> Record:
        bounds = {name: bound.tolist() for name, bound in self._bounds.items()}
        return {"length": self.length, **bounds}

    def distances(self, some: Genomes, others: Genomes) -> NDArray[np.floating]:
        first, second = (some - self.low) / self.span, (others - self.low) / self.span
        squares = (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1) - 2 * first @ second.T
        return np.asarray(np.sqrt(squares.clip(min=0) / self.length))

    def _gene_kinds(self) -> NDArray[Any]:
        return np.unique(self.low + 1j * self.high, return_inverse=True)[1]


class Permutations(Encoding):
    """Orders of the numbers 0 to `length` - 1, such as the cities of a tour.

    Lesson: [Crossover](../learn/crossover.md#when-order-is-the-answer).

    Args:
        length: The number of things to put in order.

    Raises:
        SettingError: If `length` is not a whole number from 1 to 10,000,000.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> sorted(ga.Permutations(4).random(np.random.default_rng(1), 1)[0].tolist())
        [0, 1, 2, 3]
    """

    dtype = np.intp

    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        return rng.permuted(np.tile(np.arange(self.length, dtype=np.intp), (count, 1)), axis=1)

    def holds(self, genomes: Genomes) -> bool:
        return bool((np.sort(genomes, axis=1) == np.arange(self.length)).all())

    def arguments(self) -> Record:
        return {"length": self.length}
