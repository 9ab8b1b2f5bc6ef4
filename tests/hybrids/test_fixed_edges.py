"""Edges that a tour must take, against all tours of a few cities."""

from itertools import pairwise, permutations

import numpy as np
import pytest

import lcs
from lcs import hybrids
from tests.hybrids.test_solvers import METHODS

RECTANGLE = "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\n{}\n2 4\n-1\nNODE_COORD_SECTION\n"
RECTANGLE += "1 0 0\n2 8 0\n3 8 6\n4 0 6\n"


def instance(kind, size, edges):
    rng = np.random.default_rng(size)
    table = rng.integers(1, 100, (size, size))
    if kind == "points":
        return hybrids.TSP(rng.random((size, 2)), fixed_edges=edges)
    return hybrids.TSP(distances=table if kind == "one way" else table + table.T, fixed_edges=edges)


def takes(tour, edges, kind):
    legs = set(pairwise([*tour, tour[0]]))
    return all(edge in legs or (kind != "one way" and edge[::-1] in legs) for edge in edges)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", ["points", "matrix", "one way"])
@pytest.mark.parametrize(
    ("size", "edges"),
    [
        (2, [(0, 1), (1, 0)]),
        (3, [(1, 0)]),
        (4, [(0, 2), (2, 1), (1, 3), (3, 0)]),
        (5, [(0, 2), (4, 1), (1, 3)]),
        (7, [(5, 0)]),
        (7, [(0, 3), (6, 0), (4, 1)]),
    ],
)
def test_every_method_finds_the_shortest_tour_that_takes_them(size, edges, kind, method):
    problem = instance(kind, size, edges)
    tours = [(0, *rest) for rest in permutations(range(1, size))]
    shortest = problem.lengths(np.array([one for one in tours if takes(one, edges, kind)])).min()
    solver = hybrids.Solver(problem, method=method, seed=1, target=shortest + 1e-9).run(500)
    assert takes(solver.solution, edges, kind)
    assert solver.cost == pytest.approx(shortest)
    assert problem.bound <= shortest + 1e-9


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("kind", ["points", "matrix", "one way"])
def test_no_tour_on_the_way_gives_one_up(kind, method):
    edges = [*pairwise(range(8)), *((city, city + 20) for city in range(10, 25))]
    problem = instance(kind, 60, edges)
    solver = hybrids.Solver(problem, method=method, seed=1, construction=False)
    offers = [offer for _, offer in zip(range(120), solver._work_from_here(), strict=False)]
    assert all(takes(offer.tolist(), edges, kind) for offer in offers if offer is not None)
    assert takes(hybrids.Solver(problem).solution, edges, kind)


@pytest.mark.parametrize("heading", ["FIXED_EDGES_SECTION", "FIXED_EDGES :"])
def test_tsplibs_section(heading):
    problem = hybrids.read_tsp(RECTANGLE.format(heading).encode())
    assert hybrids.Solver(problem, seed=1).run(30).cost == 32
    with pytest.raises(lcs.InputError, match="does not take the fixed edge 2-4"):
        problem.check([1, 2, 3, 4])


@pytest.mark.parametrize(
    ("kind", "edges"),
    [
        ("points", [(0, 1), (0, 2), (0, 3)]),
        ("points", [(0, 1), (1, 2), (2, 0)]),
        ("points", [(1, 1)]),
        ("one way", [(0, 1), (2, 1)]),
        ("one way", [(0, 1), (1, 0)]),
    ],
)
def test_edges_that_no_tour_can_take_are_refused(kind, edges):
    with pytest.raises(lcs.InputError, match="no tour can take the fixed edge"):
        instance(kind, 5, edges)
