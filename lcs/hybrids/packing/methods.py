"""First and best fit decreasing, a GA over the order of the items, and the grouping GA."""

import numpy as np

from lcs import ga
from lcs.ga.types import Genomes
from lcs.hybrids.breeding import Founding, hybrid_ga, plain_ga
from lcs.hybrids.packing.fits import best_fit, decreasing, first_fit
from lcs.hybrids.packing.grouping import Grouping, Groups
from lcs.hybrids.packing.problem import BinPacking, genome_of
from lcs.hybrids.puzzle import Genome, Work


def decreasing_fits(problem: BinPacking, rng: np.random.Generator, start: Genome | None) -> Work:
    """Pack the largest items first: once by first fit, and once by best fit."""
    yield problem.construct() if start is None else start
    items = decreasing(range(len(problem.sizes)), problem.units)
    yield genome_of(best_fit(items, problem.units, problem.capacity_units))


def plain(problem: BinPacking, rng: np.random.Generator, start: Genome | None) -> Work:
    """A genome is an order, which first fit turns into a packing. Only its bins count."""

    def packed(orders: Genomes) -> Genomes:
        return np.array([_by_first_fit(problem, order) for order in orders.tolist()])

    encoding = ga.Permutations(len(problem.sizes))
    return plain_ga(lambda bins: bins.max(axis=1) + 1, encoding, rng, 5_000, decoder=packed)


def hybrid(problem: BinPacking, rng: np.random.Generator, start: Genome | None) -> Work:
    """Start from the traditional packings and from shuffled ones, and breed whole bins."""
    grouping, count = Grouping(problem), len(problem.sizes)
    traditional = decreasing_fits(problem, rng, start)

    def found(_: Genome | None) -> Founding:
        yield None
        genome = next(traditional, None)
        return _by_first_fit(problem, rng.permutation(count).tolist()) if genome is None else genome

    variation = [ga.each_pair(grouping.cross, 0.5), ga.each_genome(grouping.mutate)]
    return hybrid_ga(grouping.fitness, Groups(count), rng, found, variation, start=None)


def _by_first_fit(problem: BinPacking, items: list[int]) -> Genome:
    return genome_of(first_fit(items, problem.units, problem.capacity_units, []))
