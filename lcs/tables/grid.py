"""A table's columns cut into bins, so that a condition is the bins that it accepts in each.

Every column has the same number of bins. Its own come first; the last but one is for all other
values, which for a number are the highest; the last is for a missing value.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.data.table import Categories, Field, Numbers
from lcs.rules.columns import between
from lcs.tables.clauses import Absent, Choice, Clause, Interval

Accepts = NDArray[np.bool_]
"""A condition, as (columns, bins)."""
Bins = NDArray[np.uint16]
"""Rows, as (columns, rows)."""

OTHER, ABSENT = -2, -1
LARGE = 1_500
# What naming one more label, or "or missing", costs beside a test.
LABEL_PRICE = 0.25


class Grid:
    """The bins of some columns. Those that hold a single value are left out."""

    def __init__(self, fields: Sequence[Field], bins: int) -> None:
        self._large = len(fields[0]) > LARGE
        marked = [(field, _marks(field, bins)) for field in fields]
        useful = [(field, marks) for field, marks in marked if _varies(field, marks)]
        self.fields = [field for field, _ in useful]
        self.marks = [marks for _, marks in useful]
        """For each column, the label of each bin, or the number that stands for it."""
        self.numeric = np.array([isinstance(field, Numbers) for field in self.fields], dtype=bool)
        self.sizes = np.array([len(marks) for marks in self.marks], dtype=np.intp)
        self.width = int(self.sizes.max(initial=1)) + 2
        self.own = np.arange(self.width) < self.sizes[:, None]
        """Which bins are a column's own."""

    def bins(self, fields: Sequence[Field]) -> Bins:
        """Return the bins of rows that have the grid's columns."""
        bins = np.empty((len(fields), len(fields[0])), dtype=np.uint16)
        for row, field, marks in zip(bins, fields, self.marks, strict=True):
            if isinstance(field, Numbers):
                row[:] = np.searchsorted(self._edges(marks), field.values)
            else:
                places = {label: place for place, label in enumerate(marks)}
                codes = [places.get(label, self.width + OTHER) for label in field.labels]
                row[:] = np.array([*codes, 0])[field.codes]
            row[field.missing] = self.width + ABSENT
        return bins

    def _edges(self, marks: tuple[Any, ...]) -> ArrayLike:
        if self._large:
            return [between(*pair) for pair in pairwise(marks)]
        # Rounding every edge would take longer than all else, and few rows lie in its reach.
        halves = np.array(marks) / 2
        return np.asarray(halves[:-1] + halves[1:])

    def prices(self, accepts: Accepts, columns: slice = slice(None)) -> NDArray[np.float64]:
        """Return how much there is to read in each column's test. One bound or label counts 1."""
        bounds = 2 - accepts[:, 0].astype(np.intp) - accepts[:, OTHER]
        labels = ((accepts != accepts[:, OTHER, None]) & self.own[columns]).sum(axis=1)
        price = np.where(self.numeric[columns], bounds, 1 + LABEL_PRICE * (labels - 1)).clip(min=1)
        about_values = accepts[:, :ABSENT].any(axis=1)
        price = np.where(about_values, price + LABEL_PRICE * accepts[:, ABSENT], 1)
        return np.where(accepts.all(axis=1), 0.0, price)

    def loosened(self, accepts: Accepts) -> Iterator[Accepts]:
        """Yield a condition without each of its tests, and without either bound of a range."""
        for column in np.flatnonzero(~accepts.all(axis=1)):
            spans = [slice(None)]
            (inside,) = accepts[column, :ABSENT].nonzero()
            if self.numeric[column] and len(inside) and inside[0] and not accepts[column, OTHER]:
                spans += [slice(inside[0]), slice(inside[0], ABSENT)]
            for span in spans:
                looser = accepts.copy()
                looser[column, span] = True
                yield looser

    def clauses(self, accepts: Accepts) -> tuple[Clause, ...]:
        """Return a condition in the table's own names and units."""
        cut = between if self._large else _bound
        return tuple(
            _clause(self.fields[column], self.marks[column], accepts[column], cut)
            for column in np.flatnonzero(~accepts.all(axis=1))
        )


def matches(accepts: Accepts, bins: Bins) -> NDArray[np.bool_]:
    """Return which rows meet a condition."""
    met = np.ones(bins.shape[1], dtype=bool)
    for column in np.flatnonzero(~accepts.all(axis=1)):
        met &= accepts[column].take(bins[column])
    return met


def _marks(field: Field, bins: int) -> tuple[Any, ...]:
    if isinstance(field, Categories):
        # A label that is seen once says nothing of other rows, unless the table is tiny.
        counts = field.counts
        common = np.argsort(-counts, kind="stable")[:bins]
        common = common[counts[common] >= (2 if np.count_nonzero(counts) > 8 else 1)]
        return tuple(field.labels[code] for code in sorted(common))
    values = np.sort(field.present)
    if len(np.unique(values)) > bins:
        values = values[np.arange(bins, dtype=np.int64) * (len(values) - 1) // (bins - 1)]
    return tuple(np.unique(values).tolist())


def _varies(field: Field, marks: tuple[Any, ...]) -> bool:
    if isinstance(field, Categories):
        return bool(marks) and int(field.counts.max()) < len(field)
    return len(marks) + bool(field.missing.any()) > 1


def _clause(
    field: Field, marks: tuple[Any, ...], accepted: NDArray[np.bool_], cut: Callable[..., float]
) -> Clause:
    or_missing, or_other = bool(accepted[ABSENT]), bool(accepted[OTHER])
    if not accepted[:ABSENT].any() and or_missing:
        return Absent(field.name)
    if isinstance(field, Categories):
        named = (marks[place] for place in np.flatnonzero(accepted[: len(marks)] != or_other))
        return Choice(field.name, tuple(named), or_other, or_missing)
    first, last = np.flatnonzero(accepted[: len(marks)])[[0, -1]]
    above = cut(*marks[first - 1 : first + 1]) if first else None
    up_to = None if or_other else cut(*marks[last : last + 2])
    return Interval(field.name, above, up_to, or_missing)


def _bound(low: float, high: float) -> float:
    """Return a number with few digits that lies well clear of both of its neighbours."""
    margin = high / 8 - low / 8
    return between(low + margin, high - margin)
