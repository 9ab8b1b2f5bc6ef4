"""A nearest-neighbour tour of twelve cities, for the reader to shorten."""

from collections.abc import Callable
from itertools import combinations
from string import ascii_uppercase
from typing import TypedDict

import numpy as np

from lcs import ga
from lcs.errors import SettingError
from lcs.ga.types import Indices
from lcs.hybrids.tsp.local_search import Tour
from lcs.hybrids.tsp.maps import PointMap
from lcs.settings import about
from site_demos.bridge import Demo, Pairs, Vector, controls, declare
from site_demos.bridge.hybrids.city_maps import drawn

# Listed in the order in which nearest neighbour visits them from the first.
PROBLEM = drawn(
    "850.350_650.510_500.330_510.150_670.0_850.90_310.20_70.0_80.160_20.300_170.450_390.480"
)
NAMES = ascii_uppercase[: PROBLEM.size]
MAP = PointMap(np.array(PROBLEM.points), "EUC_2D")
SHORTEST = 2582


class Frame(TypedDict):
    points: Pairs
    names: str
    tour: Vector
    before: Vector
    length: float
    change: float
    shortest: int
    swaps: dict[str, str]
    """The tour that results from removing the edges at two places."""
    two_opt: str | None
    or_opt: str | None


def order_of(tour: str) -> Indices:
    return np.array([NAMES.index(city) for city in tour])


def measure(before: str, tour: str) -> list[float]:
    return [PROBLEM.check(order_of(one).tolist()) for one in (before, tour)]


def _named(order: Indices) -> str:
    return "".join(NAMES[city] for city in order)


def _after(order: Indices, move: Callable[[Tour, int], tuple[int, ...]]) -> str | None:
    """Return the tour after the solver's first such move, if it finds one."""
    tour = Tour(order.copy(), MAP, MAP.neighbours.tolist())
    return _named(tour.array) if any(move(tour, city) for city in range(MAP.size)) else None


class TspMoves(Demo):
    title = "Shorten a tour"
    settings = controls(
        declare("tour", NAMES, about("The cities in order.")),
        declare("before", NAMES, about("The tour before the last move.")),
    )
    hidden = live = ("tour", "before")
    program = measure

    def check(self) -> None:
        for name in self.live:
            if sorted(self.values[name]) != list(NAMES):
                raise SettingError(f"{name} must name each of A to {NAMES[-1]} once", name)

    def frame(self) -> Frame:
        order, (old, new) = order_of(self.values["tour"]), self.call(measure)
        return {
            "points": MAP.points,
            "names": NAMES,
            "tour": order,
            "before": order_of(self.values["before"]),
            "length": new,
            "change": new - old,
            "shortest": SHORTEST,
            # Road i leads from the city at place i to the next.
            "swaps": {
                f"{one} {other}": _named(ga.invert_at(order, one + 1, other + 1))
                for one, other in combinations(range(MAP.size), 2)
                if 1 < other - one < MAP.size - 1
            },
            "two_opt": _after(order, Tour.two_opt),
            "or_opt": _after(order, lambda tour, city: tour.or_opt(city, 3)),
        }
