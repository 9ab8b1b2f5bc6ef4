"""Falkenauer's grouping GA (1996): its genes are whole bins, and dominance refills them.

Ours: crossover passes on a random choice of the mate's fuller bins, where his takes a run of them.
"""

from bisect import bisect_right
from itertools import combinations

import numpy as np

from lcs import ga
from lcs.ga.types import Genomes, Scores
from lcs.hybrids.packing.fits import Bins, decreasing, first_fit
from lcs.hybrids.packing.problem import BinPacking, bins_of, genome_of
from lcs.hybrids.puzzle import Genome
from lcs.records import Record

# These keep a child quick to make, however many bins and items there are.
MOST_INJECTED, MOST_REFILLED, MOST_TRADED, MOST_PAIRED = 8, 200, 6, 20
# A trade looks at every free item, and bins of thousands of small ones would trade for minutes.
MOST_LOOKS = 200_000
Items = tuple[int, ...]


class Groups(ga.Encoding):
    """Each gene is the number of an item's bin. The numbers themselves mean nothing."""

    dtype = np.intp

    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        return np.tile(np.arange(self.length, dtype=np.intp), (count, 1))

    def holds(self, genomes: Genomes) -> bool:
        return bool(((genomes >= 0) & (genomes < self.length)).all())

    def arguments(self) -> Record:
        return {"length": self.length}


class Grouping:
    """The fitness and the operators for one instance."""

    def __init__(self, problem: BinPacking) -> None:
        self._sizes, self._room = problem.units, problem.capacity_units
        self._shares = np.array([size / self._room for size in self._sizes])

    def fitness(self, genomes: Genomes) -> Scores:
        """Count the bins, less their mean squared fill: uneven bins are nearer to saving one."""
        fills = [np.bincount(genome, self._shares) for genome in genomes]
        return np.array([len(fill) - (fill * fill).sum() / len(fill) for fill in fills])

    def cross(self, rng: np.random.Generator, first: Genome, second: Genome) -> list[Genome]:
        """Give each parent some of the other's bins."""
        return [self._injected(rng, first, second), self._injected(rng, second, first)]

    def mutate(self, rng: np.random.Generator, genome: Genome) -> Genome:
        """Empty the least filled bin and a few others, and pack their items again."""
        fills = np.bincount(genome, self._shares)
        count = 1 + int(rng.random() * 3)
        emptied = [fills.argmin(), *(rng.random(count) * len(fills)).astype(int)]
        return self._repacked(rng, genome, np.isin(genome, emptied))

    def _injected(self, rng: np.random.Generator, own: Genome, mate: Genome) -> Genome:
        fills = np.bincount(mate, self._shares)
        count = 1 + int(rng.random() * min(MOST_INJECTED, len(fills) / 2))
        rivals = (rng.random((2, count)) * len(fills)).astype(np.intp)
        given = np.isin(mate, np.where(fills[rivals[0]] >= fills[rivals[1]], *rivals))
        return self._repacked(rng, *injected(own, mate, given))

    def _repacked(self, rng: np.random.Generator, genome: Genome, loose: Genome) -> Genome:
        """Let the loose items into the other bins by trades, and the rest by first fit."""
        sizes, bins = self._sizes, whole_bins(genome, loose)
        bins = [bins[place] for place in rng.permutation(len(bins)).tolist()]
        free = self.refill(bins, np.flatnonzero(loose).tolist())
        return genome_of(first_fit(decreasing(free, sizes), sizes, self._room, bins))

    def refill(self, bins: Bins, free: list[int]) -> list[int]:
        """Make these bins fuller by trades with the free items, and return what is then free."""
        offers, looks = self._offers(free), 0
        for items in bins[:MOST_REFILLED]:
            while looks < MOST_LOOKS and (trade := self._best_trade(items, *offers)):
                looks += len(free) + len(items)
                out, into = trade
                items[:] = [item for item in items if item not in out] + list(into)
                free = [item for item in free if item not in into] + list(out)
                offers = self._offers(free)
        return free

    def _offers(self, free: list[int]) -> tuple[list[int], dict[int, Items]]:
        """Return the totals that one or two free items make, in order, and who makes each."""
        sizes = self._sizes
        pairs = combinations(free[-MOST_PAIRED:], 2)
        makers: dict[int, Items] = {sizes[pair[0]] + sizes[pair[1]]: pair for pair in pairs}
        makers |= {sizes[item]: (item,) for item in free}
        return [0, *sorted(makers)], makers

    def _best_trade(
        self, items: list[int], totals: list[int], makers: dict[int, Items]
    ) -> tuple[Items, Items] | None:
        """Return up to three of a bin's items, and one or two free ones that fill it better.

        This is the dominance of Martello and Toth: what comes out is smaller, so easier to place.
        """
        size = self._sizes.__getitem__
        gap, most, trade = self._room - sum(map(size, items)), 0, None
        for count in range(4):
            for out in combinations(items[:MOST_TRADED], count):
                if most == gap:
                    return trade
                given = sum(map(size, out))
                total = totals[bisect_right(totals, given + gap) - 1]
                if total - given > most:
                    most, trade = total - given, (out, makers[total])
        return trade


def injected(own: Genome, mate: Genome, given: Genome) -> tuple[Genome, Genome]:
    """Put the `given` items in the bins that they have in `mate`. Say too which are left loose."""
    # A bin that loses an item to one of the new bins is broken up.
    return np.where(given, mate + len(own), own), np.isin(own, own[given]) & ~given


def whole_bins(genome: Genome, loose: Genome) -> Bins:
    """Return the bins of the items that are not loose."""
    return [items for items in bins_of(np.where(loose, -1, genome)) if not loose[items[0]]]
