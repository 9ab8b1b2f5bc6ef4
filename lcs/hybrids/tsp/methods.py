"""Local search from many starts, a GA over permutations, and edge assembly on local optima."""

from collections.abc import Callable

import numpy as np

from lcs import ga
from lcs.ga.draws import quick_draws
from lcs.hybrids.breeding import hybrid_ga, plain_ga
from lcs.hybrids.puzzle import Work
from lcs.hybrids.tsp.edge_assembly import EdgeAssembly
from lcs.hybrids.tsp.local_search import local_optimum
from lcs.hybrids.tsp.maps import Map, MatrixMap, TwoWayMap, narrowed
from lcs.hybrids.tsp.problem import TSP

# The chance that a founder's walk skips the nearest city, so that founders differ.
STRAY = 0.1


def restarts(problem: TSP, rng: np.random.Generator) -> Work:
    """Nearest neighbour from a random city, then 2-opt and Or-opt; and again."""
    draws = quick_draws(rng)

    def work(cities: Map, longest_move: int) -> Work:
        while True:
            yield (yield from local_optimum(cities, draws, 0, longest_move))

    return _on_a_symmetric_map(problem, work)


def plain(problem: TSP, rng: np.random.Generator) -> Work:
    """Order crossover and inversion, from random tours."""
    return plain_ga(problem.lengths, ga.Permutations(problem.size), rng)


def hybrid(problem: TSP, rng: np.random.Generator) -> Work:
    """Local optima are the founders, and children are assembled from their roads."""
    draws = quick_draws(rng)

    def work(cities: Map, longest_move: int) -> Work:
        return hybrid_ga(
            cities.lengths,
            ga.Permutations(cities.size),
            rng,
            lambda: local_optimum(cities, draws, STRAY, longest_move),
            [ga.each_pair(EdgeAssembly(cities, draws).cross, 1)],
            size=8,
            patience=15,
        )

    return _on_a_symmetric_map(problem, work)


def _on_a_symmetric_map(problem: TSP, work: Callable[[Map, int], Work]) -> Work:
    """Run a method whose moves turn stretches round, and so need the same distance both ways."""
    if problem.size <= 3:
        yield np.arange(problem.size)[::-1]
    elif not isinstance(problem._map, MatrixMap):
        yield from work(problem._map, 3)
    elif problem.symmetric:
        yield from work(MatrixMap(narrowed(problem._map.matrix)), 3)
    else:
        doubled = TwoWayMap(narrowed(problem._map.matrix))
        for tour in work(doubled, 6):
            yield None if tour is None else doubled.folded(tour)
