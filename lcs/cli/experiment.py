"""`lcs experiment`."""

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import click

from lcs.cli.progress import progress_bar
from lcs.cli.report import aligned, percent
from lcs.cli.table_files import FILE, check_output
from lcs.errors import counted
from lcs.experiments import Experiment, Result, Results, Summary, read_experiment
from lcs.experiments.figure import check_drawable
from lcs.interruption import interruption_held

HEADINGS = "variant", "solved", "95% interval", "median inputs", "median seconds", "accuracy"


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=min(os.cpu_count() or 1, 256),
    show_default="one a core",
    help="Runs at a time, each in its own process.",
)
@click.option(
    "--out",
    type=FILE,
    multiple=True,
    help="A `.csv` gets a row a run; a `.json` also gets the definition, the curves and the rules. "
    "May be repeated.",
)
@click.option(
    "--plot",
    type=FILE,
    help="Draw the learning curves, as `.png`, `.svg` or `.pdf`. It needs the extra `plot`.",
)
@click.option("--journal", type=FILE, help="Keep finished runs here.  [default: FILE.journal]")
@click.option("--no-journal", is_flag=True, help="Do every run afresh, and keep no journal.")
def experiment(
    file: Path,
    workers: int,
    out: tuple[Path, ...],
    plot: Path | None,
    journal: Path | None,
    no_journal: bool,
) -> None:
    """Run the experiment that FILE defines, in TOML or JSON, or resume it.

    It prints a summary of each variant. Where standard error is not a terminal, it gets a line for
    each run. Ctrl-C writes and prints the finished runs, and the same command then resumes. The
    exit status is 1 if a run failed.
    """
    if journal and no_journal:
        raise click.UsageError("give --journal or --no-journal, not both")
    journal = None if no_journal else journal or Path(f"{file}.journal")
    definition = read_experiment(file)
    for path in out:
        if path.suffix.lower() not in (".csv", ".json"):
            raise click.UsageError(f"--out must end in .csv or .json, unlike {path}")
    if plot:
        check_drawable(plot)
    _check_writable(file, [path for path in (*out, plot, journal) if path])

    results, interrupted = _watch(definition, workers, journal)
    try:
        # An early Ctrl-C must not replace earlier files with empty ones.
        if results.results:
            _write(results, out, plot)
    finally:
        click.echo(_text(results))
    if interrupted:
        advice = "; the same command resumes" if journal else ""
        done = f"{len(results.results):,} of {counted(len(definition.jobs), 'run')}"
        click.echo(f"lcs: interrupted after {done}{advice}", err=True)
        raise click.exceptions.Exit(130)
    if any(result.error for result in results.results):
        raise click.exceptions.Exit(1)


def _check_writable(source: Path, paths: Sequence[Path]) -> None:
    taken = {source.resolve()}
    for path in paths:
        if path.resolve() in taken:
            raise click.UsageError(f"cannot write {path}: it is the definition or another output")
        taken.add(path.resolve())
        check_output(path)


@interruption_held(firmly=True)
def _write(results: Results, out: Sequence[Path], plot: Path | None) -> None:
    """Write every file that can be written, the plot last, and only then raise any error."""
    with ExitStack() as writes:
        if plot:
            writes.callback(results.plot, plot)
        for path in out:
            writes.callback(results.save, path)


def _watch(definition: Experiment, workers: int, journal: Path | None) -> tuple[Results, bool]:
    """Run under a progress bar. Return what is done, and whether Ctrl-C cut it short."""
    done: list[Result] = []
    total = len(definition.jobs)
    with progress_bar(total) as show:

        def note(result: Result) -> None:
            done.append(result)
            news = f"{result.label}, seed {result.seed}: {result.error or result.ending}"
            show(len(done), lambda: news)
            if result.error or not sys.stderr.isatty():
                # Unlike click.echo, print goes through the bar's hold on the terminal.
                print(f"{len(done)}/{total} {news}", file=sys.stderr)

        try:
            definition.run(workers=workers, journal=journal, progress=note)
        except KeyboardInterrupt:
            return Results(definition, done), True
    return Results(definition, done), False


def _text(results: Results) -> str:
    rows = results.summary
    lines = [results.title, "", aligned([HEADINGS, *map(_cells, rows)])]
    notes = [f"{row.label}: {row.failed:,} failed, not counted" for row in rows if row.failed]
    if any(row.runs and row.median_inputs is None for row in rows):
        notes.append("A median to solution needs more than half of the runs solved.")
    return "\n".join([*lines, "", *notes]).rstrip()


def _cells(row: Summary) -> tuple[str, ...]:
    return (
        row.label,
        f"{row.solved:,}/{row.runs:,}",
        f"{row.success_low:.0%} to {row.success_high:.0%}" if row.runs else "-",
        "-" if row.median_inputs is None else f"{row.median_inputs:,.0f}",
        "-" if row.median_seconds is None else f"{row.median_seconds:,.3f}",
        "-" if row.accuracy is None else percent(row.accuracy),
    )
