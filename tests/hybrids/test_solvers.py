"""Each method against slow, obvious oracles, and the solver's own promises."""

import json
import pickle
from itertools import permutations, product
from random import Random

import numpy as np
import pytest

import lcs
from lcs import hybrids
from lcs.hybrids.packing.fits import best_fit, first_fit
from lcs.hybrids.packing.grouping import Grouping
from lcs.hybrids.sat.assignment import Assignment
from lcs.hybrids.tsp.edge_assembly import EdgeAssembly
from lcs.hybrids.tsp.local_search import local_optimum
from lcs.hybrids.tsp.nearest import nearest_points

METHODS = ["hybrid", "plain", "traditional"]


def towns(count, seed=0, metric="euclidean"):
    return hybrids.TSP(np.random.default_rng(seed).random((count, 2)) * 80, metric)


def items(count, seed=0):
    return hybrids.BinPacking(np.random.default_rng(seed).integers(20, 70, count).tolist(), 100)


PROBLEMS = [towns(40), hybrids.SAT.random(60, 300), items(60), hybrids.Queens(60)]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: type(problem).__name__)
def test_every_method_improves_and_repeats_however_it_is_sliced(problem, method):
    whole = hybrids.Solver(problem, method=method, seed=3, construction=False).run(40)
    sliced = hybrids.Solver(problem, method=method, seed=3, construction=False)
    assert problem.check(sliced.solution) == sliced.cost > whole.cost >= problem.bound
    assert sliced.run(7).run(33).solution == whole.solution
    assert problem.check(whole.solution) == whole.cost == min(whole.history["cost"])


@pytest.mark.parametrize("size", range(1, 9))
@pytest.mark.parametrize("kind", ["points", "one way", "negative", "ties"])
def test_small_tours_are_the_shortest_of_all(size, kind):
    rng = np.random.default_rng(size)
    problem = {
        "points": towns(size, size),
        "one way": hybrids.TSP(distances=rng.integers(1, 100, (size, size))),
        "negative": hybrids.TSP(distances=rng.normal(size=(size, size))),
        "ties": hybrids.TSP(rng.integers(2, size=(size, 2)), "EUC_2D"),
    }[kind]
    tours = np.array([(0, *rest) for rest in permutations(range(1, size))])
    shortest = problem.lengths(tours).min()
    solver = hybrids.Solver(problem, seed=1, target=shortest + 1e-9).run(3_000)
    assert problem.check(solver.solution) == pytest.approx(shortest)
    assert problem.bound <= shortest + 1e-9


def test_a_tour_that_meets_the_bound_is_proven():
    grid = hybrids.TSP(list(product(range(6), range(6))))
    solver = hybrids.Solver(grid, seed=1).run(5_000)
    assert (solver.cost, solver.stopped) == (36, "reached a proven optimum")


@pytest.mark.parametrize("spread", ["even", "clusters", "repeats"])
def test_nearest_neighbours_are_those_of_the_full_table(spread):
    rng = np.random.default_rng(1)
    points = rng.random((700, 2))
    points += {"even": 0, "clusters": 50 * rng.integers(5, size=(700, 2)), "repeats": 0}[spread]
    points = points.round(1) if spread == "repeats" else points
    table = np.square(points[:, None] - points).sum(axis=2) + np.diag([np.inf] * 700)
    found = np.take_along_axis(table, nearest_points(points, 10), axis=1)
    assert found == pytest.approx(np.sort(table)[:, :10])


def test_children_of_edge_assembly_are_tours_and_never_longer():
    rng = np.random.default_rng(2)
    # Far clusters leave whole loops with no neighbour outside themselves.
    cities = hybrids.TSP(rng.random((90, 2)) + 100 * rng.integers(2, size=(90, 2))).map
    assembly, shorter = EdgeAssembly(cities, Random(1)), 0
    for seed in range(12):
        *_, good = (one for one in local_optimum(cities, Random(seed), 0.3, 0) if one is not None)
        parents = np.array([good, rng.permutation(90)])
        children = np.array(assembly.cross(rng, *parents))
        assert (np.sort(children) == np.arange(90)).all()
        assert (cities.lengths(children) <= cities.lengths(parents) + 1e-9).all()
        shorter += (cities.lengths(children) < cities.lengths(parents) - 1e-9).sum()
    assert shorter >= 12


def test_the_hybrid_tour_beats_both_rivals():
    costs = [hybrids.Solver(towns(200), method=each, seed=1).run(300).cost for each in METHODS]
    assert costs[0] < costs[2] < costs[1]


def test_an_assignment_keeps_its_sums_through_flips_and_weights():
    formula = hybrids.SAT([*hybrids.SAT.random(8, 30).clauses, [1, 1, 2], [3, -3], [4]])
    weights, draws = [1] * len(formula.open_clauses), Random(1)
    state = Assignment(formula, np.zeros(8, dtype=np.int8), weights)

    def false_in(values):
        holds = (any(values[abs(one)] == (one > 0) for one in own) for own in state.clauses)
        return {place for place, true in enumerate(holds) if not true}

    for _ in range(150):
        state.flip(draws.randint(1, 8))
        state.reweigh(draws.randrange(len(weights)), 1)
        now = false_in(state.values)
        assert sorted(state.false) == sorted(now)
        for variable in range(1, 9):
            then = false_in([bit ^ (at == variable) for at, bit in enumerate(state.values)])
            assert state.makes[variable] == sum(weights[clause] for clause in now - then)
            assert state.breaks[variable] == sum(weights[clause] for clause in then - now)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(4))
def test_small_formulas_get_the_best_assignment_of_all(method, seed):
    formula = hybrids.SAT.random(9, 60, seed)
    best = formula.false_clauses(np.array(list(product((0, 1), repeat=9)))).min()
    solver = hybrids.Solver(formula, method=method, seed=1, target=best).run(200)
    assert formula.check(solver.solution) == best
    assert solver.optimal == (best == 0)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(("clauses", "cost"), [([], 0), ([[]], 1), ([[1, -1]], 0), ([[], [1]], 1)])
def test_trivial_formulas(method, clauses, cost):
    solver = hybrids.Solver(hybrids.SAT(clauses), method=method, seed=1)
    solver.step()
    assert (solver.run(10).cost, solver.optimal) == (cost, True)


@pytest.mark.parametrize("method", [*METHODS, "backtracking"])
def test_small_boards_are_solved_or_known_to_have_no_solution(method):
    solvers = [hybrids.Solver(hybrids.Queens(n), method=method, seed=1) for n in range(1, 10)]
    assert [solver.run(5_000).cost for solver in solvers] == [0, 1, 1, 0, 0, 0, 0, 0, 0]
    rows = solvers[-1].solution
    assert all(abs(rows[a] - rows[b]) not in (0, a - b) for a in range(9) for b in range(a))


def test_a_thousand_queens():
    board = hybrids.Queens(1_000)
    assert board.check(hybrids.Solver(board, seed=1).run(500).solution) == 0


def fewest_bins(sizes, room, loads=()):
    if not sizes:
        return len(loads)
    options = [(*loads, sizes[0])] + [
        (*loads[:place], load + sizes[0], *loads[place + 1 :])
        for place, load in enumerate(loads)
        if load + sizes[0] <= room
    ]
    return min(fewest_bins(sizes[1:], room, option) for option in options)


@pytest.mark.parametrize("seed", range(25))
def test_small_packings_are_optimal_and_the_bound_is_sound(seed):
    sizes = np.random.default_rng(seed).integers(0, 17, 9).tolist()
    problem, fewest = hybrids.BinPacking(sizes, 20 + seed % 2), fewest_bins(sizes, 20 + seed % 2)
    assert -(-sum(sizes) // (20 + seed % 2)) <= problem.bound <= fewest
    assert len(hybrids.Solver(problem, seed=1, target=fewest).run(300).solution) == fewest


def test_the_bound_sees_that_large_items_cannot_share():
    assert hybrids.BinPacking([60, 60, 60, 45, 45], 100).bound == 4


def test_the_fits_choose_as_their_names_say():
    sizes = np.random.default_rng(0).integers(1, 100, 200).tolist()
    for fast, key in (
        (first_fit(range(200), sizes, 100, []), lambda held: 0),
        (best_fit(range(200), sizes, 100), lambda held: -sum(sizes[item] for item in held)),
    ):
        bins = []
        for item, size in enumerate(sizes):
            roomy = [held for held in bins if sum(sizes[one] for one in held) + size <= 100]
            min(roomy, key=key).append(item) if roomy else bins.append([item])
        assert fast == bins


def test_decimal_sizes_add_up_exactly():
    assert hybrids.solve(hybrids.BinPacking([0.1] * 30, 0.3), seed=1).cost == 10
    assert hybrids.solve(hybrids.BinPacking(["0.5", "0.5" + "0" * 25 + "1"], 1)).cost == 2


@pytest.mark.parametrize(
    ("problem", "wrong"),
    [
        (towns(3), [0, 1, 1]),
        (hybrids.SAT([[1, 2]]), [1, -1]),
        (hybrids.Queens(2), [0, 2]),
        (hybrids.BinPacking([2, 2], 3), [[0, 1]]),
        (hybrids.BinPacking([2, 2], 3), [[0]]),
    ],
)
def test_the_check_refuses_what_is_no_solution(problem, wrong):
    with pytest.raises(lcs.InputError):
        problem.check(wrong)


def test_a_solver_that_miscounts_gives_no_solution():
    solver = hybrids.Solver(towns(9), seed=1).run(3)
    solver.cost -= 1
    with pytest.raises(RuntimeError, match="a fault in lcs"):
        _ = solver.solution


@pytest.mark.parametrize(
    "problem",
    [
        hybrids.TSP(distances=np.random.default_rng(1).random((12, 12))),
        hybrids.SAT.random(20, 140),
    ],
)
def test_a_pickled_solver_goes_on_as_the_original_does(problem):
    solver = hybrids.Solver(problem, seed=1, method="plain").run(3)
    before, copy = solver.solution, pickle.loads(pickle.dumps(solver))
    assert copy.solution == before
    assert copy.run(20).history["cost"] == solver.run(20).history["cost"]
    assert copy.solution == solver.solution != before


def test_a_solver_that_was_stopped_within_a_step_goes_on(monkeypatch):
    def pressed_twice(search):
        raise KeyboardInterrupt

    whole, broken = (hybrids.Solver(hybrids.Queens(30), seed=1, method="plain") for _ in range(2))
    broken.run(3)
    with monkeypatch.context() as patch:
        patch.setattr(lcs.ga.GA, "step", pressed_twice)
        with pytest.raises(KeyboardInterrupt):
            broken.run(1)
    assert broken.run(7).solution == whole.run(10).solution
    assert (broken.steps, broken.stopped) == (10, None)


def test_cities_numbered_by_numpy_give_plain_json():
    cities = hybrids.TSP([[0, 0], [0, 1], [1, 0]], numbers=np.arange(5, 8))
    assert json.dumps(hybrids.Solver(cities).to_record()["solution"]) == "[5, 6, 7]"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: hybrids.Solver(hybrids.Queens(8), seconds=1), r"run\(seconds="),
        (lambda: hybrids.SAT([1, 2]), "lists of literals"),
        (lambda: hybrids.SAT([[1, 2]], variables=2.5), "variables must be a whole number"),
        (lambda: hybrids.SAT.random(10, 42.6), "clauses must be a whole number"),
        (lambda: hybrids.SAT.random(10, 40, seed=-1), "seed"),
        (lambda: hybrids.Knapsack(np.arange(0), np.arange(0), 3), "knapsack needs"),
        (lambda: hybrids.Knapsack([1], [1], np.inf), "capacity"),
        (lambda: hybrids.Knapsack([1], [1], None), "capacity"),
    ],
)
def test_slips_in_arguments_are_named(make, message):
    with pytest.raises(lcs.InputError, match=message):
        make()


def test_refilling_leaves_thousands_of_small_items_to_first_fit():
    bins = [[0]]
    free = Grouping(hybrids.BinPacking([1] * 3_000, 5_000)).refill(bins, list(range(1, 3_000)))
    assert 1 < len(bins[0]) < 300
    assert sorted(bins[0] + free) == list(range(3_000))


@pytest.mark.parametrize("symmetric", [True, False])
def test_the_number_that_stands_for_no_road_does_not_change_the_tour(symmetric):
    rng = np.random.default_rng(1)
    roads, barred = rng.uniform(1, 100, (40, 40)), rng.random((40, 40)) < 0.5
    tours = []
    for vast in (1e6, 1e15):
        table = np.where(barred, vast, roads)
        problem = hybrids.TSP(distances=np.triu(table) + np.triu(table).T if symmetric else table)
        solver = hybrids.Solver(problem, seed=1).run(100)
        assert problem.check(solver.solution) == solver.cost < 1_000
        tours.append(solver.solution)
    assert tours[0] == tours[1]
