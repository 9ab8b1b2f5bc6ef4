"""Items to be packed into as few equal bins as can hold them."""

from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from lcs.errors import InputError, shorten
from lcs.hybrids.packing.fits import decreasing, first_fit
from lcs.hybrids.puzzle import Genome, Puzzle

MOST_ITEMS = 50_000
MOST_DIGITS = 30
Amount = int | float | str | Decimal


class BinPacking(Puzzle):
    """Sizes and a capacity. A solution lists the bins, each as the positions of its items from 0.

    The cost is the number of bins. Sums are exact: 0.1 and 0.2 fill a bin of 0.3.

    Lesson: [Bin packing](../learn/bin-packing.md).

    Args:
        sizes: From 1 to 50,000 sizes, as numbers or text. A float means its shortest decimal.
        capacity: What one bin holds.
        name: What reports call it.
        best_known: The fewest bins that anyone is said to have needed. It is only reported.

    Raises:
        InputError: If a size is not a number from 0 up to the capacity, or has over 30 digits.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.solve(hybrids.BinPacking([0.2, 0.3, 0.1], capacity=0.3), seed=1).solution
        [[0, 2], [1]]
    """

    measure = "bins"

    def __init__(
        self,
        sizes: Iterable[Amount],
        capacity: Amount,
        name: str = "items",
        best_known: int | None = None,
    ) -> None:
        self.name, self.best_known = name, best_known
        self.capacity, self.sizes = amount(capacity), [amount(size) for size in sizes]
        if not 0 < len(self.sizes) <= MOST_ITEMS:
            raise InputError(f"there may be 1 to {MOST_ITEMS:,} items, not {len(self.sizes):,}")
        if not self.capacity:
            raise InputError("the capacity must be above 0")
        if (largest := max(self.sizes)) > self.capacity:
            raise InputError(
                f"item {self.sizes.index(largest)}, of size {largest}, "
                f"is larger than the capacity, {self.capacity}"
            )
        # The methods count in the smallest decimal place that is used.
        places = max(0, *(-int(one.as_tuple().exponent) for one in [self.capacity, *self.sizes]))
        self.capacity_units = int(Fraction(self.capacity) * 10**places)
        self.units = [int(Fraction(size) * 10**places) for size in self.sizes]

    @cached_property
    def bound(self) -> int:
        """The lower bound L2 of @martello1990."""
        room, sizes = self.capacity_units, np.array(sorted(self.units), dtype=object)
        totals = np.concatenate([[0], sizes.cumsum()])
        large = int(np.searchsorted(sizes, room // 2, "right"))
        # Each large item needs a bin. Small ones of at least some size can only join those large
        # ones that leave so much room, and what does not fit there needs more bins.
        first = np.arange(large)
        sharing = np.searchsorted(sizes, room - sizes[:large], "right").clip(min=large)
        overflow = totals[sharing] - totals[first] - (sharing - large).astype(object) * room
        return max(1, len(sizes) - large + -(-int(overflow.max(initial=0)) // room))

    def check(self, solution: Any) -> int:
        if sorted(chain.from_iterable(solution)) != list(range(len(self.sizes))):
            raise InputError(f"a solution holds each of the {len(self.sizes):,} items once")
        for place, items in enumerate(solution):
            if sum(Fraction(self.sizes[item]) for item in items) > self.capacity:
                raise InputError(f"bin {place} holds more than {self.capacity}")
        return len(solution)

    def any_genome(self) -> Genome:
        return np.arange(len(self.sizes))

    def construct(self) -> Genome:
        items = decreasing(range(len(self.sizes)), self.units)
        return genome_of(first_fit(items, self.units, self.capacity_units, []))

    def cost(self, genome: Genome) -> int:
        return int(np.count_nonzero(np.bincount(genome)))

    def decode(self, genome: Genome) -> list[Any]:
        return bins_of(genome)


def bins_of(genome: Genome) -> list[list[int]]:
    """Return the items of each bin, from the bin of each item."""
    bins: dict[int, list[int]] = {}
    for item, place in enumerate(genome.tolist()):
        bins.setdefault(place, []).append(item)
    return list(bins.values())


def genome_of(bins: list[list[int]]) -> Genome:
    """Undo `bins_of`."""
    items = list(chain.from_iterable(bins))
    genome = np.empty(len(items), dtype=np.intp)
    genome[items] = np.repeat(np.arange(len(bins)), list(map(len, bins)))
    return genome


def amount(value: Amount) -> Decimal:
    """Return a size or a capacity exactly, or raise `InputError`."""
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite() or number < 0:
        raise InputError(f"a size or capacity must be a number of 0 or more, not {shorten(value)}")
    if max(number.adjusted() + 1, -int(number.as_tuple().exponent)) > MOST_DIGITS:
        raise InputError(f"{shorten(value)} has over {MOST_DIGITS} digits on a side of its point")
    return number
