"""`lcs run` and `lcs resume`."""

import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click

from lcs import storage
from lcs.cli import run_report as report
from lcs.cli.options import as_typed, given, options
from lcs.cli.problems import BOOLEAN, MAKERS, ONE_MOVE, chosen_problem, problem_options
from lcs.cli.progress import watch
from lcs.cli.run_report import System
from lcs.cli.table_files import FILE, check_output
from lcs.engine import RunSettings
from lcs.errors import SettingError
from lcs.experiments.runs import Generational
from lcs.gp.boolean.system import GP, USUAL_GENERATIONS, GPSettings
from lcs.problems import World
from lcs.settings import Settings, describe
from lcs.systems import accuracy, ccs, scs

SEED, STEPS = describe(RunSettings)["seed"], describe(RunSettings)["steps"]

OUTPUT_OPTIONS: list[click.Parameter] = [
    click.Option(
        ["--steps"],
        metavar="INTEGER",
        help="The most steps to take. By default, SCS takes its generation limit or 20,000, and "
        f"GP its limit or {USUAL_GENERATIONS}. The others take 5,000 in a maze; 20,000, 60,000, "
        "100,000 or 300,000 for up to 6, 11, 20 or 37 columns; and 1,500,000 beyond.  "
        "[a whole number of 0 or more; default: suits the problem]",
    ),
    click.Option(
        ["--json", "as_json"],
        is_flag=True,
        help="Print one JSON object with `steps`, `accuracy` (from 0 to 1), `rules` (a list of "
        "lines), `seed` and `stopped`. In a maze it also has `mean_moves`; elsewhere, for XCS and "
        "UCS, the `condensed` rules. GP has `program` and `nodes` in place of `rules`.",
    ),
    click.Option(
        ["--out"],
        type=FILE,
        help="Save the run to this file, for `lcs resume` or `lcs.load`.",
    ),
]


@click.group()
def run() -> None:
    """Train a classifier system or GP, and print its rules or program.

    Each of the system's settings is an option, with `-` for `_`. Without --seed, a fresh seed is
    drawn and printed.

    --problem chooses what to learn. `multiplexer` goes with --address-bits, `parity` with --bits,
    `truth-table` with --outputs, `monks` with --number, `iris` with --bins, and `corridor` with
    --length. The mazes `woods1`, `woods2` and `maze4` have no options.
    """


def system_command(
    kind: Callable[..., System],
    settings: Callable[..., Settings],
    presets: Collection[str],
    problems: list[str],
    purpose: str,
) -> click.Command:
    """Return the command that trains one kind of system, with an option for each setting."""

    def start(steps: str | None, as_json: bool, out: Path | None, **typed: Any) -> None:
        try:
            values = given({"seed": SEED} | describe(settings), typed)
            if presets:
                values["preset"] = typed["preset"]
            system = kind(chosen_problem(typed), **values)
        except SettingError as error:
            raise as_typed(error) from None
        train(system, steps, as_json, out)

    preset = click.Option(
        ["--preset"],
        type=click.Choice(list(presets), case_sensitive=False),
        default="default",
        show_default=True,
        help="Start from these settings.",
    )
    parameters = [*problem_options(problems), *options([SEED]), *OUTPUT_OPTIONS]
    parameters += [preset] if presets else []
    parameters += options(describe(settings).values())
    return click.Command(kind.__name__.lower(), callback=start, params=parameters, help=purpose)


run.add_command(
    system_command(
        scs.SCS,
        scs.SCSSettings,
        scs.PRESETS,
        BOOLEAN,
        "Evolve whole rule sets.\n\nInputs may have 20 bits, so --address-bits is at most 4.",
    )
)
run.add_command(
    system_command(
        ccs.CCS, ccs.CCSSettings, ccs.PRESETS, list(MAKERS), "Train rules by the bucket brigade."
    )
)
run.add_command(
    system_command(
        accuracy.XCS, accuracy.XCSSettings, (), list(MAKERS), "Evolve accurate rules from rewards."
    )
)
run.add_command(
    system_command(
        accuracy.UCS, accuracy.UCSSettings, (), ONE_MOVE, "Evolve accurate rules from answers."
    )
)
run.add_command(
    system_command(
        GP,
        GPSettings,
        (),
        BOOLEAN,
        "Evolve a Boolean program.\n\nInputs may have 13 bits, so --address-bits is at most 3.",
    )
)


@click.command(params=[click.Argument(["file"], type=Path), *OUTPUT_OPTIONS])
def resume(file: Path, steps: str | None, as_json: bool, out: Path | None) -> None:
    """Continue the run saved in FILE.

    It goes on exactly as if it had never stopped, so a run that met a stop rule takes no more
    steps. With --steps 0, it is only printed.
    """
    system = storage.load(file)
    if not isinstance(system, System):
        raise click.UsageError(f"{file} is not a run of SCS, CCS, XCS, UCS or GP")
    train(system, steps, as_json, out)


def train(system: System, typed_steps: str | None, as_json: bool, out: Path | None) -> None:
    """Run a system, save it and print the result, also when Ctrl-C ends the run."""
    try:
        steps = STEPS.parse(typed_steps or "")
    except SettingError as error:
        raise as_typed(error) from None
    if steps is None:
        steps = usual_steps(system)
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


def usual_steps(system: System) -> int:
    """Return a run's length when none is given."""
    if isinstance(system, Generational):
        limit = system.search.settings.generations
        usual = USUAL_GENERATIONS if isinstance(system, GP) else 20_000
        return usual if limit is None else limit
    if isinstance(system.problem, World):
        return 5_000
    lengths = {6: 20_000, 11: 60_000, 20: 100_000, 37: 300_000}
    return next(
        (steps for bits, steps in lengths.items() if system.problem.width <= bits), 1_500_000
    )
