"""Building a tour by nearest neighbours, and shortening it by 2-opt and Or-opt moves."""

from collections import deque
from collections.abc import Iterator
from random import Random

import numpy as np

from lcs.hybrids.breeding import Founding
from lcs.hybrids.puzzle import Genome
from lcs.hybrids.tsp.maps import Map

CITIES_A_STEP = 200
# Past this length, NumPy's fixed cost for turning a stretch round is the smaller one.
LONG = 24


def local_optimum(
    cities: Map, draws: Random, stray: float, longest_move: int, start: Genome | None = None
) -> Founding:
    """Return a tour that no 2-opt or Or-opt move among near neighbours can shorten."""
    near = cities.neighbours.tolist()
    if start is None:
        start = cities.allowed((yield from _nearest_neighbour(cities, near, draws, stray)))
    tour = Tour(start.copy(), cities, near)
    # Only a city next to a recent change is looked at again.
    waiting, queued, looks = deque(tour.order.tolist()), [True] * cities.size, 0
    while waiting:
        if not looks % CITIES_A_STEP:
            yield None if looks % (CITIES_A_STEP * (1 + cities.size // 2_000)) else tour.array
        queued[city := waiting.popleft()], looks = False, looks + 1
        for touched in tour.two_opt(city) or tour.or_opt(city, longest_move):
            if not queued[touched]:
                queued[touched] = True
                waiting.append(touched)
    return tour.array


def _nearest_neighbour(cities: Map, near: list[list[int]], draws: Random, stray: float) -> Founding:
    """From a random city, go on to the nearest new one; by chance, to the one after that."""
    visited = np.zeros(cities.size, dtype=bool)
    seen, city, order = visited.data, int(draws.random() * cities.size), []
    while True:
        seen[city] = True
        order.append(city)
        if len(order) == cities.size:
            return np.array(order)
        new = [other for other in near[city] if not seen[other]]
        if new:
            strays = len(new) > 1 and draws.random() < stray and cities.rows[city][new[0]] >= 0
            city = new[strays]
        else:
            (left,) = (~visited).nonzero()
            city = int(left[cities.between(np.full_like(left, city), left).argmin()])
            if len(left) > 2_000:
                yield None


class Tour:
    """The cities in order, and each one's place. Memory views read single items quickly."""

    def __init__(self, order: np.ndarray, cities: Map, near: list[list[int]]) -> None:
        self.array, self._places = order, order.argsort()
        self.order, self.place = self.array.data, self._places.data
        self._rows, self._near, self._rounding = cities.rows, near, cities.rounding

    def two_opt(self, city: int) -> tuple[int, ...]:
        """Swap two roads for two shorter ones, if there are such. Return the cities touched."""
        order, place, rows, size = self.order, self.place, self._rows, len(self.order)
        roads = rows[city]
        # The offsets that lead on round the tour and back, without leaving the array.
        for onward in (1 - size, -1):
            follower = order[place[city] + onward]
            for near in self._near[city]:
                if (saved := roads[follower] - roads[near]) <= 0:
                    break
                next_one = order[place[near] + onward]
                if saved + rows[near][next_one] - rows[follower][next_one] > self._rounding:
                    self._exchange(city, follower, near, next_one)
                    return city, follower, near, next_one
        return ()

    def or_opt(self, first: int, longest: int) -> tuple[int, ...]:
        """Move a short stretch that starts here to a better place. Return the cities touched."""
        order, place, rows, size = self.order, self.place, self._rows, len(self.order)
        for onward, back in ((1 - size, -1), (-1, 1 - size)):
            before, stretch = order[place[first] + back], [first]
            while len(stretch) <= min(longest, size - 3):
                last = stretch[-1]
                after = order[place[last] + onward]
                freed = rows[before][first] + rows[last][after] - rows[before][after]
                for near, beside, same_way in self._slots(first, freed, onward, back):
                    added = rows[first][near] + rows[last][beside] - rows[near][beside]
                    if freed - added > self._rounding and not {near, beside} & {*stretch}:
                        left, right = (near, beside) if same_way else (beside, near)
                        self._exchange(before, first, left, right)
                        self._exchange(before, left, after, last)
                        if same_way:
                            self._exchange(left, last, first, right)
                        return before, first, last, after, near, beside
                stretch.append(after)
        return ()

    def _slots(
        self, city: int, freed: float, onward: int, back: int
    ) -> Iterator[tuple[int, int, bool]]:
        """Yield the roads that end near enough to a city for a move there to gain."""
        for near in self._near[city]:
            if self._rows[city][near] >= freed:
                return
            yield near, self.order[self.place[near] + onward], True
            yield near, self.order[self.place[near] + back], False

    def _exchange(self, one: int, follower: int, other: int, next_one: int) -> None:
        """Join `one` to `other` and their followers to each other, by turning a stretch round."""
        order, place, size = self.order, self.place, len(self.order)
        if order[place[one] + 1 - size] != follower:
            follower, other = one, next_one
        start, length = place[follower], (place[other] - place[follower]) % size + 1
        if 2 * length > size:
            start, length = (start + length) % size, size - length
        if length > LONG:
            places = np.arange(start, start + length) % size
            self.array[places] = turned = self.array[places[::-1]]
            self._places[turned] = places
            return
        for step in range(length // 2):
            low, high = (start + step) % size, (start + length - 1 - step) % size
            order[low], order[high] = order[high], order[low]
            place[order[low]], place[order[high]] = low, high
