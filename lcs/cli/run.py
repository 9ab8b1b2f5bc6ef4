"""`lcs run` and `lcs resume`."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import click

from lcs import storage
from lcs.cli import run_report as report
from lcs.cli.options import SEED, given, named_as_typed, options
from lcs.cli.problems import chosen_problem, problem_options
from lcs.cli.progress import watch
from lcs.cli.table_files import FILE, check_output
from lcs.engine import RunSettings
from lcs.registry import SYSTEMS
from lcs.settings import describe
from lcs.systems import System

OUTPUT_OPTIONS: list[click.Parameter] = [
    click.Option(
        ["--steps"],
        metavar="INTEGER",
        help="The most steps to take. By default, a generation limit, or else those that spend "
        "the budget that an experiment would give the system.  "
        "[a whole number of 0 or more; default: suits the problem]",
    ),
    click.Option(
        ["--json", "as_json"],
        is_flag=True,
        help="Print one JSON object with `steps`, `accuracy` (from 0 to 1), `rules` (a list of "
        "lines), `seed` and `stopped`. In a maze it also has `mean_moves`; elsewhere, for CCS, XCS "
        "and UCS, the `condensed` rules. GP has `program` and `nodes` in place of `rules`.",
    ),
    click.Option(
        ["--out"],
        type=FILE,
        help="Save the run to this file, for `lcs resume` or `lcs.load`.",
    ),
]


class SystemCommands(Mapping[str, click.Command]):
    """A command for each system, made only when it is asked for."""

    def __getitem__(self, word: str) -> click.Command:
        return system_command(SYSTEMS[{name.lower(): name for name in SYSTEMS}[word]])

    def __iter__(self) -> Iterator[str]:
        return map(str.lower, SYSTEMS)

    def __len__(self) -> int:
        return len(SYSTEMS)


@click.group(commands=SystemCommands())
def run() -> None:
    """Train a classifier system or GP, and print its rules or program.

    Each of the system's settings is an option, with `-` for `_`. Without --seed, a fresh seed is
    drawn and printed.

    --problem chooses what to learn. `multiplexer` goes with --address-bits, `parity` with --bits,
    `truth-table` with --outputs, `monks` with --number, `iris` with --bins, and `corridor` with
    --length. The mazes `woods1`, `woods2` and `maze4` have no options.
    """


def system_command(kind: type[System]) -> click.Command:
    """Return the command that trains one kind of system, with an option for each setting."""
    settings = kind.keywords()

    def start(steps: str | None, as_json: bool, out: Path | None, **typed: Any) -> None:
        with named_as_typed():
            values = given({"seed": SEED} | settings, typed)
            make: Any = kind
            system = make(chosen_problem(typed), **values)
        train(system, steps, as_json, out)

    own = [*options([SEED]), *OUTPUT_OPTIONS, *options(settings.values())]
    limit = f"\n\nInputs may have {kind.most_bits} bits." if kind.most_bits else ""
    return click.Command(
        kind.__name__.lower(),
        callback=start,
        params=[*problem_options(kind.problem_type), *own],
        help=kind.purpose + limit,
    )


@click.command(params=[click.Argument(["file"], type=Path), *OUTPUT_OPTIONS])
def resume(file: Path, steps: str | None, as_json: bool, out: Path | None) -> None:
    """Continue the run saved in FILE.

    It goes on exactly as if it had never stopped. If it met a stop rule, its generation limit is
    moved on and its target raised. SCS with every answer right goes on only with --steps, and GP
    has then finished. With --steps 0, the run is only printed.
    """
    system = storage.load(file)
    if not isinstance(system, System):
        raise click.UsageError(f"{file} is not a run of a system ({', '.join(SYSTEMS)})")
    if system.stopped and (steps or system.accuracy < 1) and (more := _steps(system, steps)):
        system, steps = system.continued(more), str(more)
    train(system, steps, as_json, out)


def _steps(system: System, typed: str | None) -> int:
    with named_as_typed():
        steps: int | None = describe(RunSettings)["steps"].parse(typed or "")
    return system.usual_steps if steps is None else steps


def train(system: System, typed_steps: str | None, as_json: bool, out: Path | None) -> None:
    """Run a system, save it and print the result, also when Ctrl-C ends the run."""
    steps = _steps(system, typed_steps)
    check_output(out)

    interrupted = watch(system, steps, lambda: report.status(system))
    ending = "interrupted" if interrupted else system.stopped or "reached the step limit"
    try:
        if out:
            storage.save(system, out)
    finally:
        click.echo(
            json.dumps(report.summary(system, ending)) if as_json else report.text(system, ending)
        )
    if interrupted:
        raise click.exceptions.Exit(130)
