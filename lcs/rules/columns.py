"""What a system can sense: columns, each with a few bins. A bit is the case of two bins."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, count, pairwise
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import unmasked
from lcs.errors import InputError, shorten
from lcs.rules.bits import bit_rows

BinRows = NDArray[np.integer]
"""Inputs as an (n, columns) array of bin numbers."""
MOST_BINS = 256


@dataclass(frozen=True)
class Column:
    """One attribute of an input: a few named values, or a number cut into ordered bins.

    Lesson: [CCS at work](../learn/ccs.md#measurements-iris).

    Args:
        name: What rules call it.
        values: The names of its values, which inputs give as 0, 1, and so on.
        edges: For a number, the rising points at which it is cut. A bin includes its upper edge.

    Raises:
        InputError: If it has both values and edges, edges that do not rise, or over 256 bins.

    Examples:
        >>> from lcs.rules import Column
        >>> Column("length", edges=(2.5, 4.75)).describe([1, 2])
        'length > 2.5'
        >>> Column("colour", values=("red", "green", "blue")).describe([0, 2])
        'colour in {red, blue}'
    """

    name: str
    values: tuple[str, ...] = ()
    edges: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", str(self.name))
        object.__setattr__(self, "values", tuple(map(str, self.values)))
        object.__setattr__(self, "edges", tuple(map(float, self.edges)))
        rising = all(low < high for low, high in pairwise([-np.inf, *self.edges, np.inf]))
        if (self.values and self.edges) or not rising or self.bins > MOST_BINS:
            raise InputError(
                f"the column {shorten(self.name)} needs either values or rising edges, "
                f"for at most {MOST_BINS} bins"
            )

    @classmethod
    def binned(cls, name: str, numbers: ArrayLike, bins: int) -> Self:
        """Cut numbers into at most `bins` bins of about equal counts, at short decimals.

        Args:
            name: What rules call the column.
            numbers: An (n,) array of its values.
            bins: The most bins to make.

        Returns:
            A column with the edges found.

        Examples:
            >>> from lcs import Column
            >>> Column.binned("length", [1, 2, 4, 8], bins=2).edges
            (3.0,)
        """
        values, counts = np.unique(numbers, return_counts=True)
        gaps = np.arange(len(values) - 1)
        if len(values) > bins:
            wanted = np.arange(1, bins) * counts.sum() / bins
            gaps = np.unique(counts.cumsum().searchsorted(wanted).clip(max=len(values) - 2))
            # A very common value takes several cuts' share, so those cuts are used elsewhere.
            while len(gaps) < bins - 1:
                gaps = np.sort(np.append(gaps, _halving_gap(counts, gaps)))
        return cls(name, edges=tuple(between(*values[gap : gap + 2].tolist()) for gap in gaps))

    @property
    def bins(self) -> int:
        """The number of bins."""
        return len(self.values) or len(self.edges) + 1

    def example(self, number: int) -> float:
        """Return a value that falls in a bin.

        Args:
            number: The bin's number, counted from 0.
        """
        if not self.edges:
            return number
        return (*self.edges, math.nextafter(self.edges[-1], math.inf))[number]

    def describe(self, accepted: Sequence[int]) -> str:
        """Put into words the test that accepts these bins, which are adjacent for a number.

        Args:
            accepted: Rising bin numbers, counted from 0: at least one, and not all.

        Returns:
            A test such as `length > 2.5`.
        """
        if self.values:
            names = [self.values[number] for number in accepted]
            listed = f"= {names[0]}" if len(names) == 1 else f"in {{{', '.join(names)}}}"
            return f"{self.name} {listed}"
        if accepted[-1] == len(self.edges):
            return f"{self.name} > {self.edges[accepted[0] - 1]}"
        above = f"{self.edges[accepted[0] - 1]} < " if accepted[0] else ""
        return f"{above}{self.name} <= {self.edges[accepted[-1]]}"


def _halving_gap(counts: NDArray[np.intp], gaps: NDArray[np.intp]) -> int:
    """Return the gap that best halves the fullest bin that holds more than one value."""
    spans = [(start + 1, end + 1) for start, end in pairwise([-1, *gaps, len(counts) - 1])]
    start, end = max(
        (span for span in spans if span[1] - span[0] > 1),
        key=lambda span: counts[slice(*span)].sum(),
    )
    running = counts[start:end].cumsum()
    return int(start + np.abs(2 * running[:-1] - running[-1]).argmin())


def between(low: float, high: float) -> float:
    """Return a number with few digits that parts two neighbouring values."""
    middle = low / 2 + high / 2
    rounded = (float(f"{middle:.{digits}g}") for digits in range(1, 18))
    return next((number for number in rounded if low < number < high), low)


class Columns(Sequence[Column]):
    """The columns of a problem's observations.

    Guide: [Learn your own problem](../guides/own-problem.md).

    Args:
        columns: A [`Column`][lcs.Column] for each number in an observation.
        groups: For plain bits, which `of_bits` makes, the lengths into which rules are spaced.

    Examples:
        >>> import lcs
        >>> len(lcs.Columns([lcs.Column("heat", edges=(18, 22))])), len(lcs.Columns.of_bits(6))
        (1, 6)
    """

    def __init__(self, columns: Iterable[Column], groups: tuple[int, ...] = ()) -> None:
        self._columns = tuple(columns)
        self.groups = groups
        # All bins are numbered as *slots*, column after column.
        self.starts = tuple(accumulate((column.bins for column in self._columns), initial=0))

    @classmethod
    def of_bits(cls, groups: int | tuple[int, ...]) -> Self:
        """Return columns of bits, whose rules are written with 0, 1 and #.

        Args:
            groups: The number of bits, or the lengths of the parts that a printed rule keeps apart.
        """
        groups = (groups,) if isinstance(groups, int) else groups
        return cls((Column(f"bit {place}", ("0", "1")) for place in range(sum(groups))), groups)

    def bin_rows(self, inputs: ArrayLike) -> BinRows:
        """Check inputs, and return each one's bins.

        Args:
            inputs: An (n, columns) array.

        Returns:
            An array of bin numbers, of the same shape.
        """
        if self.groups:
            return bit_rows(inputs, len(self))
        rows = number_rows(inputs, len(self))
        bins = np.empty(rows.shape, dtype=np.int16)
        for place, column, numbers in zip(count(), self, rows.T):
            if not column.values:
                bins[:, place] = np.searchsorted(column.edges, numbers)
            elif (known := np.isin(numbers, range(column.bins))).all():
                bins[:, place] = numbers
            else:
                raise InputError(
                    f"{column.name} must be a whole number from 0 to {column.bins - 1}, "
                    f"but in row {known.argmin()} it is {numbers[known.argmin()]:g}"
                )
        return bins

    def __getitem__(self, place: int) -> Column:  # type: ignore[override]
        return self._columns[place]

    def __len__(self) -> int:
        return len(self._columns)


def number_rows(inputs: ArrayLike, width: int | None) -> NDArray[np.float64]:
    """Return inputs as an (n, width) array of finite numbers, or raise `InputError`."""
    try:
        rows = np.array(unmasked(inputs), dtype=np.float64)
    except (ValueError, TypeError) as error:
        raise InputError(f"the inputs must be equal rows of numbers: {error}") from None
    if rows.ndim != 2 or width not in (None, rows.shape[1]):
        raise InputError(
            f"the inputs must have the shape (rows, {width or 'columns'}), not {rows.shape}"
        )
    if not np.isfinite(rows).all():
        row, column = np.argwhere(~np.isfinite(rows))[0]
        raise InputError(
            f"the inputs must be finite, but row {row}, column {column} is {rows[row, column]}"
        )
    return rows
