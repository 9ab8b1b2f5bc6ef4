"""Local search from many starts, a GA over permutations, and edge assembly on local optima."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lcs import ga
from lcs.ga.draws import quick_draws
from lcs.ga.types import Genomes
from lcs.hybrids.breeding import hybrid_ga, plain_ga
from lcs.hybrids.puzzle import Genome, Work
from lcs.hybrids.tsp.edge_assembly import EdgeAssembly
from lcs.hybrids.tsp.fixed_edges import FixedEdgeMap
from lcs.hybrids.tsp.local_search import local_optimum
from lcs.hybrids.tsp.maps import Map, MatrixMap, TwoWayMap, narrowed
from lcs.hybrids.tsp.problem import TSP

# The chance that a founder's walk skips the nearest city, so that founders differ.
STRAY = 0.1


def restarts(problem: TSP, rng: np.random.Generator, start: Genome | None) -> Work:
    """Nearest neighbour from a random city, then 2-opt and Or-opt; and again."""
    draws = quick_draws(rng)

    def work(cities: Map, longest_move: int, first: Genome | None) -> Work:
        while True:
            yield (yield from local_optimum(cities, draws, 0, longest_move, first))
            first = None

    return _on_a_symmetric_map(problem, work, start)


def plain(problem: TSP, rng: np.random.Generator, start: Genome | None) -> Work:
    """Order crossover and inversion, from random tours."""

    def allowed(tours: Genomes) -> Genomes:
        return np.array([problem.fixed.imposed(tour) for tour in tours])

    decoder = allowed if problem.fixed else None
    return plain_ga(problem.lengths, ga.Permutations(problem.size), rng, decoder=decoder)


def hybrid(problem: TSP, rng: np.random.Generator, start: Genome | None) -> Work:
    """Local optima are the founders, and children are assembled from their roads."""
    draws = quick_draws(rng)

    def work(cities: Map, longest_move: int, first: Genome | None) -> Work:
        encoding = ga.Permutations(cities.size)
        found = partial(local_optimum, cities, draws, STRAY, longest_move)
        eax = ga.each_pair(EdgeAssembly(cities, draws).cross, 1)
        return hybrid_ga(cities.lengths, encoding, rng, found, [eax], first, size=8, patience=15)

    return _on_a_symmetric_map(problem, work, start)


def _on_a_symmetric_map(
    problem: TSP, work: Callable[[Map, int, Genome | None], Work], start: Genome | None
) -> Work:
    """Run a method whose moves turn stretches round, and so need the same distance both ways."""
    cities, fixed = problem.map, problem.fixed
    if problem.size <= 3:
        yield problem.any_genome()
        yield fixed.imposed(np.arange(problem.size)[::-1])
    elif problem.symmetric:
        cities = MatrixMap(narrowed(cities.matrix)) if isinstance(cities, MatrixMap) else cities
        yield from work(FixedEdgeMap(cities, fixed) if fixed else cities, 3, start)
    elif fixed:
        # A path of one-way edges is entered at its first city and left at its last, like one city.
        firsts, lasts = ([path[end] for path in fixed.paths] for end in (0, -1))
        contracted = TSP(distances=cities.between(*np.ix_(lasts, firsts)))
        for tour in _on_a_symmetric_map(contracted, work, None):
            yield None if tour is None else np.concatenate([fixed.paths[path] for path in tour])
    else:
        assert isinstance(cities, MatrixMap)
        doubled = TwoWayMap(narrowed(cities.matrix))
        for tour in work(doubled, 6, None if start is None else doubled.unfolded(start)):
            yield None if tour is None else doubled.folded(tour)
