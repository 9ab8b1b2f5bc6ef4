"""The shortest closed tour through some cities."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lcs.arrays import unmasked
from lcs.errors import InputError, unknown
from lcs.ga.types import Genomes
from lcs.hybrids.puzzle import Genome, Puzzle
from lcs.hybrids.tsp.construction import greedy_tour, nearest_neighbour_tour
from lcs.hybrids.tsp.fixed_edges import FixedEdges
from lcs.hybrids.tsp.maps import Floats, MatrixMap, PointMap
from lcs.hybrids.tsp.metrics import METRICS
from lcs.rules.columns import number_rows

MOST_POINTS, MOST_IN_MATRIX = 100_000, 3_000
LARGEST = 1e15


class TSP(Puzzle):
    """Cities, as points or as a table of distances. A solution lists their numbers in order.

    The cost is the length of the closed tour.

    Lesson: [The travelling salesman](../learn/tsp.md).

    Args:
        points: Up to 100,000 points, as (cities, 2) or (cities, 3).
        metric: `"euclidean"`; `"great_circle"`, for kilometres between latitudes and longitudes in
            degrees; or one of TSPLIB's, which round: `"EUC_2D"`, `"CEIL_2D"`, `"ATT"`, `"GEO"`,
            `"MAN_2D"`, `"MAX_2D"` and those for 3D.
        distances: In place of points, a (cities, cities) table of up to 3,000 cities, in which row
            i holds the distances from city i. It may be asymmetric, and its diagonal is ignored.
            Where there is no road, give one and the same large number, such as 1e9.
        numbers: The number by which solutions name each city; by default 0, 1, 2 and so on.
        fixed_edges: Pairs of cities, by those numbers, that every tour must join. If the
            distances are asymmetric, a pair is driven from its first city to its second.
        name: What reports call it.

    Raises:
        InputError: If a shape does not fit, a value is not finite or is beyond ±10¹⁵, two
            cities share a number, or no tour can take all the fixed edges.

    Examples:
        >>> from lcs import hybrids
        >>> corners = hybrids.TSP([[0, 0], [4, 3], [4, 0], [0, 3]])
        >>> corners.check([0, 1, 2, 3]), hybrids.solve(corners, seed=1).cost
        (16, 14)
    """

    measure = "length"

    def __init__(
        self,
        points: ArrayLike | None = None,
        metric: str = "euclidean",
        *,
        distances: ArrayLike | None = None,
        numbers: Sequence[int] | None = None,
        fixed_edges: Sequence[Sequence[int]] = (),
        name: str = "cities",
    ) -> None:
        if (points is None) == (distances is None):
            raise InputError("give either points or distances")
        self.name, self.metric = name, metric
        self.points = None if points is None else _checked_points(points, metric)
        self.map: MatrixMap | PointMap
        if distances is not None:
            matrix = _checked_matrix(distances)
            self.map, self.symmetric = MatrixMap(matrix), bool((matrix == matrix.T).all())
        elif self.points is not None:
            self.map, self.symmetric = PointMap(self.points, metric), True
        self.size = self.map.size
        given = range(self.size) if numbers is None else numbers
        self.numbers = [own.item() if isinstance(own, np.generic) else own for own in given]
        if not len(set(self.numbers)) == len(self.numbers) == self.size:
            raise InputError(f"each of the {self.size:,} cities needs a number of its own")
        self.fixed = FixedEdges(fixed_edges, self.numbers, directed=not self.symmetric)

    def lengths(self, tours: Genomes) -> Floats:
        """Return the length of each tour, as (n,): a fitness function for a GA.

        Args:
            tours: An (n, cities) array of the cities' places from 0, whatever their `numbers`.
        """
        return self.map.lengths(tours) * (self.size > 1)

    @cached_property
    def bound(self) -> float:
        """No tour is shorter than the cheapest ways into and out of its cities. Few meet this."""
        cities = np.arange(self.size)
        if self.size <= 3 or len(self.fixed) >= self.size - 1:
            return min(self.cost(self.fixed.imposed(tour)) for tour in (cities, cities[::-1]))
        if self.points is not None and self.metric[:3] in ("MAN", "MAX"):
            return 0  # Their nearest neighbours are only nearly right.
        nearest = self.map.neighbours[:, : 1 + self.symmetric].T
        roads = self.map.between(np.broadcast_to(cities, nearest.shape), nearest)
        return _plain(float(roads.mean(axis=0).sum()))

    def check(self, solution: Any) -> float:
        places = {number: place for place, number in enumerate(self.numbers)}
        if len(solution) != self.size or set(solution) != set(places):
            raise InputError(f"a tour names each of the {self.size:,} cities once")
        tour = np.array([places[number] for number in solution])
        for one, other in self.fixed.missing(tour)[:1]:
            edge = f"{self.numbers[one]}-{self.numbers[other]}"
            raise InputError(f"the tour does not take the fixed edge {edge}")
        rows, cities = self.map.rows, tour.tolist()
        legs = zip(cities, cities[1:] + cities[:1], strict=True)
        return _plain(math.fsum(rows[one][other] for one, other in legs if one != other))

    def any_genome(self) -> Genome:
        return self.fixed.imposed(np.arange(self.size))

    def construct(self) -> Genome:
        if isinstance(self.map, PointMap):
            built = greedy_tour(self.map, self.fixed.edges)
        else:
            built = self.fixed.imposed(nearest_neighbour_tour(self.map.matrix))
        # Some files list their cities in a good order already.
        return min(self.any_genome(), built, key=self.cost)

    def cost(self, genome: Genome) -> float:
        # Summed exactly, so that a tour does not seem shorter for starting elsewhere.
        legs = self.map.between(genome, np.roll(genome, -1))
        return _plain(math.fsum(legs.tolist()) * (self.size > 1))

    def decode(self, genome: Genome) -> list[Any]:
        return [self.numbers[city] for city in np.roll(genome, -genome.argmin()).tolist()]


def _checked_points(points: ArrayLike, metric: str) -> Floats:
    if metric not in METRICS:
        raise unknown("metric", metric, METRICS)
    rows = _bounded(number_rows(points, None))
    widths = (3,) if metric.endswith("3D") else (2, 3) if metric == "euclidean" else (2,)
    if rows.shape[1] not in widths or not 0 < len(rows) <= MOST_POINTS:
        raise InputError(
            f"points must have the shape (1 to {MOST_POINTS:,}, {widths[0]}), not {rows.shape}"
        )
    if metric == "great_circle" and (beyond := np.abs(rows[:, 0]) > 90).any():
        raise InputError(f"a latitude lies within ±90, unlike {rows[beyond.argmax(), 0]:g}")
    if metric == "great_circle" and (beyond := np.abs(rows[:, 1]) > 360).any():
        raise InputError(f"a longitude lies within ±360, unlike {rows[beyond.argmax(), 1]:g}")
    return rows


def _checked_matrix(distances: ArrayLike) -> Floats:
    try:
        matrix = np.array(unmasked(distances), dtype=np.float64, order="C")
    except (ValueError, TypeError) as error:
        raise InputError(f"distances must be equal rows of numbers: {error}") from None
    if matrix.ndim != 2 or not 0 < len(matrix) == matrix.shape[1] <= MOST_IN_MATRIX:
        raise InputError(
            f"distances must be a square of 1 to {MOST_IN_MATRIX:,} rows, not {matrix.shape}"
        )
    np.fill_diagonal(matrix, 0)
    return _bounded(matrix)


def _bounded(values: Floats) -> Floats:
    if not (sound := np.abs(values) <= LARGEST).all():
        raise InputError(f"values must be numbers within ±{LARGEST:g}, unlike {values[~sound][0]}")
    return values


def _plain(length: float) -> float:
    return int(length) if length.is_integer() else length
