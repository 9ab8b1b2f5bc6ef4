"""Edges that every tour must take."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import Any

import numpy as np

from lcs.errors import InputError, shorten
from lcs.ga.types import Indices
from lcs.hybrids.puzzle import Genome
from lcs.hybrids.tsp.maps import Floats, Map
from lcs.hybrids.tsp.paths import Paths


class FixedEdges:
    """The edges, as pairs of places from 0, and the paths that they form.

    A city with no fixed edge is a path of its own. `directed` edges are taken only as given.
    """

    def __init__(self, edges: Sequence[Any], numbers: list[int], directed: bool) -> None:
        self.directed, self._size = directed, len(numbers)
        pairs = _places(edges, numbers)
        pairs = list(dict.fromkeys(pairs if directed else ((min(e), max(e)) for e in pairs)))
        self.edges = np.array(pairs, dtype=np.intp).reshape(-1, 2)
        self._paths, left, entered = Paths(self._size), set(), set()
        for one, other in pairs:
            clashes = directed and (one in left or other in entered)
            # Only the edge that completes the whole tour may close a loop.
            closes = self._paths.count == 1 and [*sorted((one, other))] == self._paths.ends()
            if clashes or not (closes or self._paths.join(one, other)):
                raise InputError(
                    f"no tour can take the fixed edge {numbers[one]}-{numbers[other]} "
                    "beside those before it"
                )
            left.add(one)
            entered.add(other)

    def __len__(self) -> int:
        return len(self.edges)

    @cached_property
    def paths(self) -> list[list[int]]:
        """Each path's cities, in an order in which they may be visited."""
        given = set(map(tuple, self.edges.tolist()))
        walks = map(self._paths.walk, self._paths.ends())
        if self.directed:
            return [walk for walk in walks if given.issuperset(pairwise(walk))]
        return [walk for walk in walks if walk[0] <= walk[-1]]

    def missing(self, tour: Genome) -> Indices:
        """Return the fixed edges that a tour does not take."""
        places = tour.argsort()[self.edges]
        onward = (places[:, 1] - places[:, 0]) % self._size
        taken = (onward == 1) | ((onward == self._size - 1) & (not self.directed))
        return np.asarray(self.edges[~taken])

    def imposed(self, tour: Genome) -> Genome:
        """Return the tour with each path taken whole, from the end that the tour reaches first."""
        if not len(self) or not len(self.missing(tour)):
            return tour
        places = tour.argsort().tolist()
        turned = (
            path if self.directed or places[path[0]] <= places[path[-1]] else path[::-1]
            for path in self.paths
        )
        return np.array([*chain.from_iterable(sorted(turned, key=lambda path: places[path[0]]))])


def _places(edges: Sequence[Any], numbers: list[int]) -> list[tuple[int, int]]:
    places = {number: place for place, number in enumerate(numbers)}
    try:
        return [(places[one], places[other]) for one, other in edges]
    except KeyError as error:
        raise InputError(f"a fixed edge names {shorten(error.args[0])}, which is no city") from None
    except (TypeError, ValueError):
        raise InputError("fixed edges are pairs of cities, as in [(1, 3)]") from None


class FixedEdgeMap(Map):
    """A symmetric map on which the fixed edges are too short for any move to give one up."""

    def __init__(self, cities: Map, fixed: FixedEdges) -> None:
        self.size, self._cities, self._fixed = cities.size, cities, fixed
        self._discount = cities.size * cities.spread + 1
        self._partners: dict[int, list[int]] = {}
        for one, other in [*fixed.edges.tolist(), *fixed.edges[:, ::-1].tolist()]:
            self._partners.setdefault(one, []).append(other)
        self._beside = np.full((2, self.size), -1)
        for city, partners in self._partners.items():
            self._beside[:, city] = partners

    def between(self, some: Any, others: Any) -> Floats:
        fixed = (self._beside[:, some] == others).any(axis=0)
        return np.asarray(self._cities.between(some, others) - self._discount * fixed)

    @cached_property
    def rows(self) -> Sequence[Any]:
        rows = list(self._cities.rows)
        for city, partners in self._partners.items():
            rows[city] = _DiscountedRow(rows[city], partners, self._discount)
        return rows

    @property
    def spread(self) -> float:
        return self._cities.spread + self._discount

    @cached_property
    def rounding(self) -> float:
        return self._cities.rounding + 1e-14 * self._discount

    def _nearest(self, count: int) -> Indices:
        return self._cities.neighbours

    def allowed(self, tour: Genome) -> Genome:
        return self._fixed.imposed(tour)


class _DiscountedRow:
    """The distances from a city that has a fixed edge."""

    def __init__(self, row: Any, partners: list[int], discount: float) -> None:
        self._row, self._partners, self._discount = row, partners, discount

    def __getitem__(self, other: int) -> float:
        return float(self._row[other] - self._discount * (other in self._partners))
