"""Edge assembly crossover, after Nagata and Kobayashi (2013), with one AB-cycle a child.

A child is its first parent with a few roads traded for the other's. Where that splits the tour,
the loops are joined as cheaply as can be. Ours: the shortest child wins, with no regard to entropy.
"""

from collections.abc import Iterator
from random import Random

import numpy as np

from lcs.ga.types import Indices
from lcs.hybrids.puzzle import Genome
from lcs.hybrids.tsp.maps import Map

CHILDREN = 12
Cycle = list[int]
"""Cities round a closed walk: a road of the first parent, one of the second, and so on."""


class EdgeAssembly:
    """The crossover for one map."""

    def __init__(self, cities: Map, draws: Random) -> None:
        self._map, self._draws = cities, draws

    def cross(self, rng: np.random.Generator, first: Genome, second: Genome) -> list[Genome]:
        """Return each parent's best child, or the parent itself if none is shorter."""
        links = _links(first), _links(second)
        cycles = self._cycles(*links)
        rows = self._map.rows
        gains = [sum(rows[a][b] - rows[b][c] for a, b, c in _triples(cycle)) for cycle in cycles]
        # Seen from the second parent, a cycle starts one road later, and gains what it lost.
        mirrored = [cycle[1:] + cycle[:1] for cycle in cycles]
        return [
            self._best_child(first, links[0], cycles, gains),
            self._best_child(second, links[1], mirrored, [-gain for gain in gains]),
        ]

    def trades(self, first: Genome, second: Genome) -> Iterator[tuple[Cycle, Indices, Genome]]:
        """Yield each AB-cycle, every city's loop after its trade, and the first parent's child."""
        links = _links(first)
        for cycle in self._cycles(links, _links(second)):
            child, loops = _traded(links, cycle), _loops(first, first.argsort(), cycle)
            joined, sizes = loops.copy(), dict(enumerate(np.bincount(loops).tolist()))
            while len(sizes) > 1:
                self._join_smallest(child, joined, sizes)
            yield cycle, loops, _order(child)

    def _cycles(self, first: Indices, second: Indices) -> list[Cycle]:
        """Split the roads that only one parent has into AB-cycles, by walking them in turn."""
        random = self._draws.random
        roads = _unshared(first, second), _unshared(second, first)
        starts, cycles = list(roads[0]), []
        self._draws.shuffle(starts)
        for start in starts:
            path, reached = [start], {(start, 0): 0}
            while ways := roads[side := (len(path) - 1) % 2][path[-1]]:
                city = ways.pop(int(random() * len(ways)))
                roads[side][city].remove(path[-1])
                if (earlier := reached.get((city, 1 - side))) is None:
                    reached[city, 1 - side] = len(path)
                    path.append(city)
                    continue
                cycle = path[earlier:]
                for place in range(earlier + 1, len(path)):
                    del reached[path[place], place % 2]
                del path[earlier + 1 :]
                cycles.append(cycle[1:] + cycle[:1] if earlier % 2 else cycle)
        return cycles

    def _best_child(
        self, parent: Genome, links: Indices, cycles: list[Cycle], gains: list[float]
    ) -> Genome:
        best, most, places = None, self._map.rounding, parent.argsort()
        for place in sorted(range(len(cycles)), key=gains.__getitem__, reverse=True)[:CHILDREN]:
            # Joining loops seldom shortens a tour, so the remaining cycles have little hope.
            if gains[place] <= most:
                break
            child, gain = _traded(links, cycles[place]), gains[place]
            loops = _loops(parent, places, cycles[place])
            sizes = dict(enumerate(np.bincount(loops).tolist()))
            while len(sizes) > 1 and gain > most:
                gain -= self._join_smallest(child, loops, sizes)
            if gain > most:
                best, most = child, gain
        return parent if best is None else _order(best)

    def _join_smallest(self, links: Indices, loops: Indices, sizes: dict[int, int]) -> float:
        """Join the smallest loop to another by trading a road of each. Return what that costs."""
        smallest, between = min(sizes, key=sizes.__getitem__), self._map.between
        (members,) = (loops == smallest).nonzero()
        near = self._map.neighbours[members]
        rows, columns = (loops[near] != smallest).nonzero()
        inside, outside = members[rows], near[rows, columns]
        if not len(inside):
            # The loop is a whole cluster, so some of its cities look at the entire map.
            (others,) = (loops != smallest).nonzero()
            inside = members[:: 1 + len(members) // 8]
            nearest = [between(np.full_like(others, one), others).argmin() for one in inside]
            outside = others[nearest]

        # Each of the two cities may give up the road on either side.
        inside, outside = inside.repeat(4), outside.repeat(4)
        sides = np.arange(len(inside))
        inner, outer = links[inside, sides & 1], links[outside, sides >> 1 & 1]
        starts, ends = [inside, inner, inside, outside], [outside, outer, inner, outer]
        lengths = between(np.array(starts), np.array(ends))
        costs = lengths[0] + lengths[1] - lengths[2] - lengths[3]
        best = costs.argmin()
        _trade(links, [int(cities[best]) for cities in (inside, inner, outer, outside)])
        loops[members] = joined = int(loops[outside[best]])
        sizes[joined] += sizes.pop(smallest)
        return float(costs[best])


def _links(tour: Genome) -> Indices:
    """Return the two cities beside each city, as (cities, 2)."""
    links = np.empty((len(tour), 2), dtype=np.intp)
    links[tour[1:], 0], links[tour[:-1], 1] = tour[:-1], tour[1:]
    links[tour[0], 0], links[tour[-1], 1] = tour[-1], tour[0]
    return links


def _order(links: Indices) -> Genome:
    """Undo `_links`."""
    one, other = links.T.tolist()
    tour, before, city = [], one[0], 0
    for _ in one:
        tour.append(city)
        before, city = city, other[city] if one[city] == before else one[city]
    return np.array(tour, dtype=np.intp)


def _unshared(own: Indices, mate: Indices) -> dict[int, list[int]]:
    """Return, for each city that has any, the roads of one parent that the other lacks."""
    cities, sides = ((own != mate[:, :1]) & (own != mate[:, 1:])).nonzero()
    roads: dict[int, list[int]] = {}
    for city, other in zip(cities.tolist(), own[cities, sides].tolist(), strict=True):
        roads.setdefault(city, []).append(other)
    return roads


def _triples(cycle: Cycle) -> "zip[tuple[int, int, int]]":
    """Yield the cities of each road that is given up, and of the new road that follows it."""
    return zip(cycle[::2], cycle[1::2], cycle[2::2] + cycle[:1], strict=True)


def _traded(links: Indices, cycle: Cycle) -> Indices:
    child = links.copy()
    _trade(child, cycle)
    return child


def _trade(links: Indices, cycle: Cycle) -> None:
    """Give up the cycle's first road and every second one after it, and take the others."""
    flat = links.reshape(-1).data
    for place, city in enumerate(cycle):
        before, after = cycle[place - 1], cycle[place + 1 - len(cycle)]
        old, new = (before, after) if place % 2 else (after, before)
        flat[2 * city + (flat[2 * city] != old)] = new


def _loops(parent: Genome, places: Indices, cycle: Cycle) -> Indices:
    """Return the number of the loop in which each city lies once the cycle's roads are traded.

    Only the stretches between the cuts are walked, so the work does not grow with the map.
    """
    size, at = len(parent), places[cycle].tolist()
    # A cut at p parts the city at p - 1 from that at p. An end is a cut, and a side of it.
    ends = []
    for one, other in zip(at[::2], at[1::2], strict=True):
        forwards = (one + 1) % size == other
        ends += [(other, 0), (other, 1)] if forwards else [(one, 1), (one, 0)]
    cuts = sorted(cut for cut, _ in ends[::2])
    ranks = {cut: rank for rank, cut in enumerate(cuts)}
    # The stretch that starts at each cut has the cut's rank.
    stretches = [(ranks[cut] + side - 1) % len(cuts) for cut, side in ends]
    leaders = list(range(len(cuts)))
    for one, other in zip(stretches[1::2], stretches[2::2] + stretches[:1], strict=True):
        leaders[_leader(leaders, one)] = _leader(leaders, other)
    numbers: dict[int, int] = {}
    loops = [numbers.setdefault(_leader(leaders, rank), len(numbers)) for rank in ranks.values()]
    return np.repeat(loops[-1:] + loops, np.diff([0, *cuts, size]))[places]


def _leader(leaders: list[int], member: int) -> int:
    while leaders[member] != member:
        leaders[member] = leaders[leaders[member]]
        member = leaders[member]
    return member
