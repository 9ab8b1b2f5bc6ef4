"""What a solver has before it searches, and what it says of that."""

import pickle
import signal
from itertools import combinations

import numpy as np
import pytest

from lcs import hybrids
from lcs.hybrids.sat import clauses
from tests.hybrids.test_solvers import METHODS, items, towns

LARGE = {
    # The shortest tour of n even points is about 0.7124 * sqrt(n * area).
    "points": (towns(3_000), 1.3 * 0.7124 * 3_000**0.5 * 80),
    "one way": (hybrids.TSP(distances=np.random.default_rng(0).random((300, 300))), 8),
    # Chance leaves an eighth of the clauses false.
    "formula": (hybrids.SAT.random(2_000, 8_000), 8_000 / 25),
    "items": (items(2_000), 1.1 * items(2_000).bound),
    "queens": (hybrids.Queens(2_000), 100),
}


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", LARGE)
def test_no_time_still_gives_a_fair_solution(name, method):
    problem, fair = LARGE[name]
    solver = hybrids.solve(problem, seconds=0, method=method)
    assert problem.check(solver.solution) == solver.cost < fair
    assert (solver.steps, solver.origin) == (0, "construction")


@pytest.mark.parametrize("method", ["hybrid", "traditional"])
@pytest.mark.parametrize("name", ["points", "one way", "formula"])
def test_the_search_goes_on_from_the_construction(name, method):
    assert hybrids.Solver(LARGE[name][0], method=method, seed=1).run(4).origin == "search"


def test_without_a_construction_the_start_is_called_arbitrary():
    assert hybrids.Solver(towns(9), construction=False).to_record()["origin"] == "arbitrary"


def test_the_greedy_tour_is_that_of_the_whole_list_of_edges():
    problem = towns(11, seed=4)
    rows, paths, taken = problem.map.rows, {city: {city} for city in range(11)}, []
    for edge in sorted(combinations(range(11), 2), key=lambda edge: rows[edge[0]][edge[1]]):
        if edge[1] not in paths[edge[0]] and all(sum(c in e for e in taken) < 2 for c in edge):
            paths |= dict.fromkeys(joined := paths[edge[0]] | paths[edge[1]], joined)
            taken.append(edge)
    ends = [city for city in range(11) if sum(city in edge for edge in taken) == 1]
    length = sum(rows[one][other] for one, other in [*taken, ends])
    assert hybrids.Solver(problem).cost == pytest.approx(length)


def test_cities_in_a_few_places_are_visited_place_by_place():
    corners = np.array([[0, 0], [1, 1], [0, 1], [1, 0]] * 200)
    assert hybrids.Solver(hybrids.TSP(corners)).cost == 4


@pytest.mark.parametrize("owner", [hybrids.Queens, hybrids.Solver])
def test_ctrl_c_returns_the_best_so_far(owner, monkeypatch):
    name = "construct" if owner is hybrids.Queens else "advance"
    usual = getattr(owner, name)

    def pressed(self):
        signal.raise_signal(signal.SIGINT)
        return usual(self)

    monkeypatch.setattr(owner, name, pressed)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.warns(UserWarning, match="interrupted"):
            solver = hybrids.solve(hybrids.Queens(2_000), method="plain", seconds=100)
    finally:
        signal.signal(signal.SIGINT, before)
    assert solver.steps == (owner is hybrids.Solver)
    assert solver.problem.check(solver.solution) < 100


def test_repeated_literals_and_settled_clauses_are_dropped():
    formula = hybrids.SAT([[2, -1, 2], [], [3, 1, -3], [-2], [1, -1]])
    assert formula.open_clauses.tolist() == [[2, -1], [-2]]
    assert formula.unmet([1, -2, 3]) == [0, 1]


@pytest.mark.parametrize("method", ["hybrid", "traditional"])
def test_a_formula_too_large_for_lists_is_searched_alike(method, monkeypatch):
    listed = hybrids.Solver(hybrids.SAT.random(300, 1_500), method=method, seed=1).run(6)
    monkeypatch.setattr(clauses, "MOST_LISTED", 10)
    large = hybrids.Solver(hybrids.SAT.random(300, 1_500), method=method, seed=1).run(2)
    assert pickle.loads(pickle.dumps(large)).run(4).solution == listed.solution
