"""`lcs regress`. It imports `lcs.gp` only when it is used, so that other commands start sooner."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lcs import storage
from lcs.cli.learning import (
    LearningCommand,
    learning_options,
    read_with_target,
    typed_settings,
)
from lcs.cli.options import as_typed
from lcs.cli.progress import watch
from lcs.cli.table_files import check_output
from lcs.engine import chosen_seed
from lcs.errors import InputError, SettingError, shorten
from lcs.interruption import interruption_held

if TYPE_CHECKING:
    from lcs.tables import Prepared, Split

# A test on fewer rows would say nothing, and a table so small needs them all.
LEAST_HELD_OUT = 3


def _options() -> list[click.Parameter]:
    from lcs.gp import RegressionSettings
    from lcs.gp.regression.formula import NUMERIC
    from lcs.gp.regression.task import FUNCTIONS

    shared = learning_options(
        RegressionSettings,
        "it seems to hold ids, or is often missing",
        "`formula` (its text), `names` (the column for each name in it), `nodes`, the scores "
        "`training`, `test` and `baseline` (each has `r2` and `rmse`; what is unknown or not "
        "finite is null), `front` (a list, with the keys from `formula` to `test`)",
    )
    return [
        *shared,
        click.Option(
            ["--functions"],
            metavar="NAMES",
            default=" ".join(FUNCTIONS),
            show_default=True,
            help=f"What formulas are built of, with spaces or commas between: any of "
            f"`{' '.join(NUMERIC)}`.",
        ),
        click.Option(
            ["--pick"],
            type=click.IntRange(1),
            metavar="NODES",
            help="Choose the most accurate formula of the front that has at most this many nodes.  "
            "[default: the one that best repays its size]",
        ),
    ]


@click.command(cls=LearningCommand, make_options=_options)
def regress(file: Path, hold_out: int, as_json: bool, out: Path | None, **typed: Any) -> None:
    """Find a formula for one column of the table in FILE.

    FILE is CSV or a relative, ARFF or .xlsx, and `-` is standard input. The report says what was
    understood, lists the best formula of each size, and chooses one. Formulas are fitted to a part
    of the rows and tested on the rest, so the one that is saved is the one that was tested.
    """
    from lcs import gp, tables
    from lcs.cli.regress_report import Report

    check_output(out, file)
    settings = typed_settings(gp.RegressionSettings, typed)
    seed = chosen_seed(settings.pop("seed", None))
    sheet, target = read_with_target(file, typed)
    if (reading := sheet.readings[target]).kind == "labels" and not (
        reading.fault or reading.numbers
    ):
        raise InputError(
            f"the target {shorten(target)} holds labels, such as "
            f"{shorten(list(reading.column.as_categories().labels[:3]))}, and a formula gives "
            "numbers. `lcs fit` learns rules for labels"
        )
    prepared = tables.prepare(
        sheet, target, ignore=typed["ignore"], keep=typed["keep"], numeric=True
    )
    split = _split(prepared, hold_out / 100, seed)
    try:
        search = gp.FormulaSearch(split.training, target, typed["functions"], seed=seed, **settings)
    except SettingError as error:
        raise as_typed(error) from None

    def status() -> str:
        return f"R² {1 - search.task.error(search.search.best.genome[0]):.4f}"

    interrupted = watch(search, search.remaining, status)
    model = None
    try:
        with interruption_held(firmly=True):
            front, model = search.front(), search.model(typed["pick"])
            if out:
                storage.save(prepared.complete(model), out)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if model is not None:
            report = Report(sheet, prepared, seed, interrupted, split, front, model)
            click.echo(json.dumps(report.summary()) if as_json else report.text(file))
    if interrupted:
        raise click.exceptions.Exit(130)


def _split(prepared: "Prepared", share: float, seed: int) -> "Split":
    from lcs import tables

    table = prepared.table
    share = share if share * len(table) >= LEAST_HELD_OUT else 0
    return tables.hold_out(table, prepared.target, seed=seed, share=share, stratified=False)
