"""The time that each hybrid takes to reach a known result, on public and on generated instances."""

import tracemalloc
from statistics import median
from time import process_time

import numpy as np

from lcs import hybrids
from tests.hybrids.test_files import TSPLIB
from tests.public_data import PUBLIC_DATA

SEEDS = range(1, 6)
# How far above the optimum a tour may be, and in how many seconds.
LARGE_TOURS = {"pcb442": (0.01, 60), "pr1002": (0.02, 120), "dsj1000": (0.02, 120)}


def run(problem, seconds, seed, **settings):
    """Return the cost and the CPU time at which a solver stops."""
    start, solver = process_time(), hybrids.Solver(problem, seed=seed, **settings)
    while not solver.stopped and process_time() - start < seconds:
        solver.run(seconds=0.02)
    return problem.check(solver.solution), process_time() - start


def reach(problem, goal, seconds):
    """Return on how many seeds the goal is reached, and the median and the worst time."""
    costs, times = zip(*(run(problem, seconds, seed, target=goal) for seed in SEEDS), strict=True)
    return sum(cost <= goal for cost in costs), median(times), max(times)


def show(name, goal, outcome):
    print(
        f"{name:12}{goal:>14,.0f}  {outcome[0]} of 5  {outcome[1]:6.2f} s, worst {outcome[2]:.2f}"
    )


def public():
    for name, (optimum, in_order) in TSPLIB.items():
        problem = hybrids.read_tsp(next((PUBLIC_DATA / "tsplib").glob(f"{name}.*tsp")))
        assert problem.check(problem.numbers) == in_order
        slack, seconds = LARGE_TOURS.get(name, (0, 10))
        show(name, optimum * (1 + slack), reach(problem, optimum * (1 + slack), seconds))
        if slack:
            gaps = {
                method: f"{run(problem, 10, 1, method=method, target=optimum)[0] / optimum - 1:.2%}"
                for method in ("hybrid", "traditional")
            }
            print(f"{'':12}above the optimum after 10 s, seed 1: {gaps}", flush=True)
    for path in sorted((PUBLIC_DATA / "satlib").glob("uf*.cnf")):
        show(path.stem, 0, reach(hybrids.read_sat(path), 0, 60))
    for name, spare in (("binpack1.txt", 0), ("binpack5.txt", 1)):
        path = PUBLIC_DATA / "binpacking" / name
        problems = [hybrids.read_bin_packing(path, instance=place) for place in range(1, 21)]
        hits, medians, _ = zip(
            *(reach(one, one.best_known + spare, 10) for one in problems), strict=True
        )
        print(
            f"{name}: within {spare} of the best known in {sum(hits)} of 100 runs; "
            f"the slowest instance's median is {max(medians):.2f} s"
        )


def at_the_limits():
    """The largest instances: the wait for the construction, and what five seconds then add."""
    rng = np.random.default_rng(0)
    clauses = hybrids.SAT.random(500_000, 2_000_000).clauses
    dimacs = "".join(["p cnf 500000 2000000\n", *(f"{a} {b} {c} 0\n" for a, b, c in clauses)])
    del clauses
    for name, make in {
        "100,000 cities": lambda: hybrids.TSP(rng.random((100_000, 2))),
        "2,000,000 clauses, read": lambda: hybrids.read_sat(dimacs.encode()),
        "50,000 items": lambda: hybrids.BinPacking(rng.integers(20, 101, 50_000).tolist(), 150),
        "100,000 queens": lambda: hybrids.Queens(100_000),
    }.items():
        start = process_time()
        solver = hybrids.Solver(make(), seed=1)
        built, first = process_time(), solver.cost
        while not solver.stopped and process_time() < built + 5:
            solver.step()
        print(f"{name}: {first:,.0f} after {built - start:.1f} s, then {solver.cost:,.0f}")


def main():
    at_the_limits()
    if PUBLIC_DATA.exists():
        public()
    for size in (1_000, 10_000):
        show(f"{size} queens", 0, reach(hybrids.Queens(size), 0, 5))
    for size in (1_000, 10_000):
        tracemalloc.start()
        cities = hybrids.TSP(np.random.default_rng(0).random((size, 2)))
        hybrids.Solver(cities, seed=1).run(size // 10)
        print(f"{size:,} random points: {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB at most")
        tracemalloc.stop()
