"""The distances of an instance, in the forms that the methods need."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.ga.types import Genomes, Indices
from lcs.hybrids.puzzle import Genome
from lcs.hybrids.tsp.metrics import METRICS, in_metric_units, in_space
from lcs.hybrids.tsp.nearest import nearest_points

Floats = NDArray[np.float64]
NEIGHBOURS = 10
# How many distances between points are remembered, in all.
MOST_REMEMBERED = 2_000_000


class Map(ABC):
    """Cities numbered from 0, with a distance from each to each."""

    size: int

    @abstractmethod
    def between(self, some: Any, others: Any) -> Floats:
        """Return the distances from an array of cities to another of the same shape."""

    @property
    @abstractmethod
    def rows(self) -> Sequence[Any]:
        """The distances one at a time, as `rows[one][other]`."""

    @property
    @abstractmethod
    def spread(self) -> float:
        """No two distances differ by more than this."""

    @abstractmethod
    def _nearest(self, count: int) -> Indices: ...

    def allowed(self, tour: Genome) -> Genome:
        """Return the tour, or one like it if this map does not allow it."""
        return tour

    @cached_property
    def neighbours(self) -> Indices:
        """Each city's nearest others, nearest first."""
        found = self._nearest(min(NEIGHBOURS, self.size - 1))
        cities = np.broadcast_to(np.arange(self.size)[:, None], found.shape)
        return np.take_along_axis(found, self.between(cities, found).argsort(kind="stable"), 1)

    @cached_property
    def rounding(self) -> float:
        """A gain that is smaller than this may be none at all."""
        cities = np.arange(self.size)
        return 1e-13 * float(np.abs(self.between(cities, cities[::-1])).max())

    def __getstate__(self) -> dict[str, Any]:
        # The rows are a cache, and a matrix's are views that cannot be pickled.
        return {name: value for name, value in vars(self).items() if name != "rows"}

    def lengths(self, tours: Genomes) -> Floats:
        """Return the length of each closed tour."""
        return np.asarray(self.between(tours, np.roll(tours, -1, axis=-1)).sum(axis=-1))


class PointMap(Map):
    """Points and a metric. Distances are worked out when needed, so memory is not quadratic."""

    def __init__(self, points: Floats, metric: str) -> None:
        self.size, self.metric, self._name = len(points), METRICS[metric], metric
        self._given, self.points = points, in_metric_units(points, metric)
        self._axes = np.ascontiguousarray(self.points.T)

    def between(self, some: Any, others: Any) -> Floats:
        ends = ([axis.take(cities) for axis in self._axes] for cities in (some, others))
        return np.asarray(self.metric(*ends))

    @cached_property
    def rows(self) -> Sequence[Any]:
        points, most = self.points.tolist(), max(24, MOST_REMEMBERED // self.size)
        return [_Row(self, points, point, most) for point in points]

    @property
    def spread(self) -> float:
        cities = np.arange(self.size)
        return 2 * float(self.between(np.zeros_like(cities), cities).max()) + 2

    def among(self, cities: Indices) -> "PointMap":
        """Return the map of only these cities."""
        return PointMap(self._given[cities], self._name)

    def _nearest(self, count: int) -> Indices:
        return nearest_points(in_space(self.points, self._name), count)


class _Row(dict[int, float]):
    """The distances from one point, each remembered when it is first asked for."""

    __slots__ = ("_metric", "_most", "_point", "_points")

    def __init__(self, owner: PointMap, points: list[Any], point: Any, most: int) -> None:
        self._metric, self._points, self._point, self._most = owner.metric, points, point, most

    def __missing__(self, other: int) -> float:
        if len(self) >= self._most:
            self.clear()
        self[other] = distance = float(self._metric(self._point, self._points[other]))
        return distance


class MatrixMap(Map):
    """A table of distances."""

    def __init__(self, matrix: Floats) -> None:
        self.size, self.matrix = len(matrix), matrix

    def between(self, some: Any, others: Any) -> Floats:
        return np.asarray(self.matrix[some, others])

    @cached_property
    def rows(self) -> Sequence[Any]:
        return [row.data for row in self.matrix]

    @property
    def spread(self) -> float:
        return float(np.ptp(self.matrix))

    def _nearest(self, count: int) -> Indices:
        orders = (row.argsort(kind="stable")[: count + 1] for row in self.matrix)
        return np.array([order[order != city][:count] for city, order in enumerate(orders)])


def narrowed(matrix: Floats) -> Floats:
    """Lower a vast number that stands for "no road", beside which gains are lost in rounding.

    It stays above the difference between any two tours, so all tours keep their order.
    """
    barred = matrix == matrix.max()
    if barred.all():
        return matrix
    low, high = matrix.min(), matrix.max(where=~barred, initial=-np.inf)
    enough = high + 2 * len(matrix) * (high - low)
    return np.minimum(matrix, enough) if low < high and enough < matrix.max() else matrix


class TwoWayMap(MatrixMap):
    """An asymmetric table made symmetric, in the manner of Jonker and Volgenant.

    Each city becomes an entrance and an exit, joined by a road too good to leave out. Every other
    road that is worth taking leads from an exit to an entrance.
    """

    def __init__(self, matrix: Floats) -> None:
        self.cities = len(matrix)
        roads = matrix - matrix.min()
        huge = float(roads.max(axis=1).sum() + 1)
        np.fill_diagonal(roads, -huge)
        barred = np.full_like(roads, huge)
        super().__init__(np.block([[barred, roads.T], [roads, barred]]))

    def unfolded(self, tour: Genome) -> Genome:
        """Undo `folded`."""
        return np.column_stack([tour, tour + self.cities]).ravel()

    def folded(self, tour: Genome) -> Genome:
        """Return the cities of a tour, in the direction in which it is driven."""
        start = int(tour.argmin())
        forwards = tour[(start + 1) % self.size] == self.cities
        entrances = tour[tour < self.cities]
        return entrances if forwards else entrances[::-1]
