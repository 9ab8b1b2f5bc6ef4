"""A nearest-neighbour tour of twelve cities, for the reader to shorten."""

from collections.abc import Callable
from itertools import combinations
from string import ascii_uppercase

import numpy as np

from lcs import ga
from lcs.errors import SettingError
from lcs.ga.types import Indices
from lcs.hybrids.tsp.local_search import Tour
from lcs.hybrids.tsp.maps import PointMap
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.hybrids import city_maps

# Listed in the order in which nearest neighbour visits them from the first.
POINTS = city_maps.read_drawn(
    "850.350_650.510_500.330_510.150_670.0_850.90_310.20_70.0_80.160_20.300_170.450_390.480"
)
NAMES = ascii_uppercase[: len(POINTS)]
MAP = PointMap(POINTS.astype(float), "EUC_2D")
SHORTEST = 2582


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

    def __init__(self, values: Record) -> None:
        super().__init__(values)
        for name in self.live:
            self._order(name)

    def _order(self, name: str) -> Indices:
        if sorted(self.values[name]) != list(NAMES):
            raise SettingError(f"{name} must name each of A to {NAMES[-1]} once", name)
        return np.array([NAMES.index(city) for city in self.values[name]])

    def frame(self) -> Record:
        order, before = self._order("tour"), self._order("before")
        return {
            "points": POINTS,
            "names": NAMES,
            "tour": order,
            "before": before,
            "length": MAP.lengths(order),
            "change": MAP.lengths(order) - MAP.lengths(before),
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

    def script(self) -> str:
        return (
            f"{city_maps.problem_code(POINTS)}\n"
            f"for tour in {[self.values['before'], self.values['tour']]}:\n"
            f"    print(tour, problem.check([{NAMES!r}.index(city) for city in tour]))\n"
        )
