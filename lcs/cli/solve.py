"""`lcs solve`: a hybrid GA, or one of its rivals, on a standard file."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click

from lcs import hybrids
from lcs.cli.options import SEED, given, named_as_typed, options
from lcs.cli.progress import SLICE_SECONDS, progress_bar
from lcs.cli.solve_report import competition_lines, report
from lcs.cli.table_files import ENCODING, FILE, READING_OPTIONS, check_output, reading_options
from lcs.hybrids.packing.reading import LAYOUTS as PACKING_LAYOUTS
from lcs.hybrids.tsp.metrics import METRICS
from lcs.hybrids.tsp.reading import LAYOUTS as TSP_LAYOUTS
from lcs.interruption import interruption_held
from lcs.records import Record
from lcs.settings import Setting, describe

SECONDS = Setting(
    "The time limit, which includes reading the file.",
    0,
    10**9,
    name="seconds",
    kind="number",
    default=10,
)
SETTINGS = {"seconds": SECONDS, "seed": SEED, **describe(hybrids.SolverSettings)}
READS_FILE = click.argument("file", type=FILE)


@click.group()
def solve() -> None:
    """Solve a hard problem with a hybrid GA.

    It makes a quick construction, however short the time, and then searches until the time limit,
    --target, or a proven optimum. The solution is checked apart from the search before it is
    printed, after Ctrl-C too. Where standard error is not a terminal, it gets a line for a new
    best, at most once a second.

    A FILE may be compressed with gzip, xz or bzip2, and `-` is standard input.
    """


def solving(read: Callable[..., hybrids.Puzzle]) -> click.Command:
    """Make a command of a function that returns the problem, with the options that all share."""

    @wraps(read)
    def run(
        as_json: bool, out: Path | None = None, competition: bool = False, **typed: Any
    ) -> None:
        started = time.perf_counter()
        if as_json and competition:
            raise click.UsageError("give --json or --competition, not both")
        if out:
            check_output(out, typed["file"])
        with named_as_typed():
            values = given(SETTINGS, {name: typed.pop(name) for name in SETTINGS})
            problem = read(**typed)
        seconds = values.pop("seconds", SECONDS.default)
        show = competition_lines if competition else report

        # From here on there is a result to lose, so a signal only ends the search.
        with suppress(KeyboardInterrupt), interruption_held(firmly=True) as interrupted:
            solver = hybrids.Solver(problem, **values)
            _watch(solver, started, seconds, interrupted)
            ending = "interrupted" if interrupted else solver.stopped or "reached the time limit"
            result: Record = solver.to_record() | {"stopped": ending}
            unsaved = _save(problem, result["solution"], out)
        click.echo(json.dumps(result) if as_json else show(problem, result))
        if unsaved:
            raise unsaved
        if interrupted:
            raise click.exceptions.Exit(130)

    command = solve.command()(run)
    as_json = click.Option(
        ["--json", "as_json"],
        is_flag=True,
        help="Print one JSON object with `solution`, `cost`, `bound` (which no cost can be below), "
        "`optimal` (whether that is proven), `origin` (`search`, or `construction` if the search "
        "added nothing), `name`, `notes`, `method`, `seed`, `steps`, `seconds` and `stopped`.",
    )
    command.params += [*options(SETTINGS.values()), as_json]
    return command


@solving
@READS_FILE
@click.option("--out", type=FILE, help="Write the tour to this file, in TSPLIB's format.")
@click.option(
    "--layout", type=click.Choice(TSP_LAYOUTS), help="What a table holds.  [default: guessed]"
)
@click.option(
    "--columns", metavar="A,B", help="The columns that hold the coordinates, by name or position."
)
@click.option(
    "--metric",
    type=click.Choice(list(METRICS)),
    metavar="NAME",
    help="How far apart a table's points are: `euclidean`, `great_circle` for latitude and "
    "longitude, or one of TSPLIB's, such as `EUC_2D`.  [default: by the columns' names]",
)
def tsp(file: Path, **typed: Any) -> hybrids.TSP:
    """Find a short tour through the cities in FILE.

    FILE is in TSPLIB's format, a table of up to 100,000 points, or a matrix of the distances
    between up to 3,000 cities. The solution is a tour in the file's own node numbers.
    """
    return hybrids.read_tsp(file, **typed | reading_options(typed))


@solving
@READS_FILE
@click.option(
    "--competition",
    is_flag=True,
    help="Print the SAT Competition's lines: `s SATISFIABLE` and the literals after `v`, or "
    "`s UNKNOWN`.",
)
def sat(file: Path, encoding: str | None) -> hybrids.SAT:
    """Satisfy the formula in FILE.

    FILE is in the DIMACS CNF format. The solution has a signed literal for each variable. If some
    clauses stay false, that is the best that was found, and no proof that they must.
    """
    return hybrids.read_sat(file, encoding=encoding)


@solving
@READS_FILE
@click.option("--instance", help="Which of the file's instances: a name, or a position from 1.")
@click.option("--capacity", metavar="NUMBER", help="What a bin holds, if the file does not say.")
@click.option(
    "--layout",
    type=click.Choice(PACKING_LAYOUTS),
    help="What a file of numbers holds: only sizes, a size and a count on each line, or BPPLIB's "
    "heading and then either.  [default: guessed]",
)
@click.option("--columns", metavar="SIZE[,COUNT]", help="A table's columns, by name or position.")
def binpacking(file: Path, **typed: Any) -> hybrids.BinPacking:
    """Pack the items in FILE into few bins.

    FILE is in OR-Library's format or BPPLIB's, of which the first instance is the default, or a
    list or table of sizes. The solution lists each bin's items by their positions from 0. A size
    with a count takes that many positions.
    """
    return hybrids.read_bin_packing(file, **typed | reading_options(typed))


@solving
@click.argument("n", type=int)
def queens(n: int) -> hybrids.Queens:
    """Place N queens so that none attacks another.

    N is at most 100,000. The solution is each column's row, from 0.
    """
    return hybrids.Queens(n)


tsp.params += READING_OPTIONS
sat.params += [ENCODING]
binpacking.params += READING_OPTIONS


def _watch(solver: hybrids.Solver, started: float, seconds: float, interrupted: list[int]) -> None:
    """Run until the time is up, or a signal comes."""
    told, due = solver.cost, started + 1

    def status() -> str:
        return f"{solver.problem.measure}: {solver.cost:,.10g}"

    with progress_bar(round(seconds)) as show:
        while (left := started + seconds - time.perf_counter()) > 0:
            if solver.stopped or interrupted:
                break
            solver.run(seconds=min(left, SLICE_SECONDS))
            show(int(seconds - left), status)
            if not sys.stderr.isatty() and solver.cost < told and time.perf_counter() > due:
                told, due = solver.cost, time.perf_counter() + 1
                click.echo(f"{due - 1 - started:.1f} s, {status()}", err=True)


def _save(problem: hybrids.Puzzle, solution: list[Any], out: Path | None) -> OSError | None:
    """Write a tour. A failure is returned, so that the tour can still be printed."""
    try:
        if out and isinstance(problem, hybrids.TSP):
            hybrids.write_tour(problem, solution, out)
    except OSError as error:
        return error
    return None
