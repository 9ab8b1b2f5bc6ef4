"""Each engine, reader and command on a usual input and on ten times as much, in each interface."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import command_cost
from tests.browser.chromium import launch_chromium
from tests.browser.harness import fresh_site
from tests.browser.worker import python_in_worker

PRELUDE = """
import time, lcs, numpy as np
from lcs import ga, gp, hybrids, storage, tables

def cells(n, width=10):
    return np.random.default_rng(n).normal(size=(n, width)).round(4)

def table(n, classes=True):
    rows = cells(n)
    value = rows[:, 0] * rows[:, 1] + np.sin(rows[:, 2]) + rows[:, 9] / 4
    return tables.Table(np.column_stack([rows[:, :9], value > 0 if classes else value.round(4)]))

def lines(rows, separator=" "):
    return "".join(separator.join(map(str, row)) + "\\n" for row in rows).encode()

def csv(n, classes=True):
    return lines(np.column_stack([field.values for field in table(n, classes)]).tolist(), ",")

def tsplib(n):
    head = f"DIMENSION: {n}\\nEDGE_WEIGHT_TYPE: EUC_2D\\nNODE_COORD_SECTION\\n".encode()
    return head + lines([at, *row] for at, row in enumerate((cells(n, 2) * 1e4).tolist(), 1))

def dimacs(n):
    clauses = hybrids.SAT.random(n, 3 * n).clauses
    return f"p cnf {n} {3 * n}\\n".encode() + lines([*clause, 0] for clause in clauses)

def sizes(n):
    return lines(np.random.default_rng(n).integers(20, 100, (n, 1)).tolist())

def solved(problem, target=None):
    return hybrids.Solver(problem, seed=1, target=target).run(10**6)

def timed(make, work):
    made, start = make(), time.perf_counter()
    work(made)
    return time.perf_counter() - start
"""
TRIALS = "lcs.{}(lcs.Multiplexer(3), seed=1)", "it.run(n)"
# For each job: its usual n, what is made before the clock starts, and the work done on `it`.
JOBS = {
    "GA, individuals": (300, "ga.GA(lcs.problems.onemax, ga.Bits(200), size=n)", "it.run(30)"),
    "SCS, rule sets": (100, "lcs.SCS(lcs.Multiplexer(3), size=n, seed=1)", "it.run(30)"),
    **{
        f"{name}, trials": (2_000, TRIALS[0].format(name), TRIALS[1])
        for name in ("CCS", "XCS", "UCS")
    },
    "GP, trees": (300, "gp.Circuit(lcs.Multiplexer(3))", "it.search(size=n, seed=1).run(10)"),
    "Ant, trees": (100, "gp.Ant()", "it.search(size=n, seed=1, target=None).run(10)"),
    "Save and load, rows": (
        300,
        "ga.GA(ga.each(sum), ga.Bits(200), size=n)",
        "storage.loads(storage.dumps(it), fitness=ga.each(sum))",
    ),
    "Read a table, rows": (3_000, "csv(n)", "tables.read(it).table"),
    "Learn rules, rows": (1_000, "table(n)", "tables.learn(it, 'x9', seed=1)"),
    "Fit a formula, rows": (300, "table(n, False)", "gp.regress(it, 'x9', seed=1, generations=10)"),
    "Read TSPLIB, cities": (3_000, "tsplib(n)", "hybrids.read_tsp(it)"),
    "Read DIMACS, variables": (1_000, "dimacs(n)", "hybrids.read_sat(it)"),
    "Read sizes, items": (3_000, "sizes(n)", "hybrids.read_bin_packing(it, capacity=150)"),
    "TSP within 30% of its bound, cities": (
        500,
        "hybrids.read_tsp(tsplib(n))",
        "solved(it, 1.3 * it.bound)",
    ),
    "SAT, variables": (500, "hybrids.read_sat(dimacs(n))", "solved(it)"),
    "Packing within 2%, items": (
        1_000,
        "hybrids.read_bin_packing(sizes(n), capacity=150)",
        "solved(it, 1.02 * it.bound)",
    ),
    "Queens": (1_000, "hybrids.Queens(n)", "solved(it)"),
}
COMMANDS = {
    "run xcs --seed 1 --steps {n}": (2_000, "b''"),
    "fit {file} --target last --seed 1 --out {file}.json": (1_000, "csv(n)"),
    "predict {file}.json {file}": (1_000, "csv(n)"),
    "regress {file} --target last --seed 1": (300, "csv(n, False)"),
    "solve sat {file} --seed 1": (500, "dimacs(n)"),
    "solve queens {n} --seed 1": (1_000, "b''"),
}


def program(usual, make, work):
    """The first run only warms up."""
    runs = f"for n in ({usual}, {usual}, {10 * usual})"
    return f"{PRELUDE}\nanswer = [timed(lambda: {make}, lambda it: {work}) {runs}][1:]"


def main():
    print(f"{'Seconds for n and 10 n':44}{'Python':>22}{'browser':>22}")
    with fresh_site() as site, launch_chromium() as browser:
        python = python_in_worker(browser.new_page(), site)
        for name, job in JOBS.items():
            exec(program(*job), names := {})
            times = names["answer"], json.loads(python(program(*job)))
            cells = "".join(
                f"{small:8.3f}{large:8.3f}{large / small:5.1f}×" for small, large in times
            )
            print(f"{name:38}{job[0]:6}{cells}", flush=True)

    print("lcs --help:", command_cost("--help"))
    with TemporaryDirectory() as folder:
        for command, (usual, content) in COMMANDS.items():
            costs = []
            for n in (usual, 10 * usual):
                (file := Path(folder) / "input").write_bytes(eval(content, names | {"n": n}))
                costs.append(command_cost(*command.format(n=n, file=file).split()))
            print(f"lcs {command.partition(' {')[0]:28}{usual:6}  {'; '.join(costs)}", flush=True)
