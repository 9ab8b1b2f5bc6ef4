"""`lcs regress`."""

import json
from pathlib import Path
from typing import Any

import click

from lcs import gp, storage, tables
from lcs.cli.learning import learning_options, read_with_target, typed_settings
from lcs.cli.options import named_as_typed
from lcs.cli.progress import watch
from lcs.cli.regress_report import Report
from lcs.cli.table_files import check_output
from lcs.engine import chosen_seed
from lcs.errors import InputError, shorten
from lcs.gp.regression.formula import NUMERIC
from lcs.gp.regression.task import FUNCTIONS
from lcs.interruption import interruption_held

# A test on fewer rows would say nothing, and a table so small needs them all.
LEAST_HELD_OUT = 3
OPTIONS = learning_options(
    gp.RegressionSettings,
    "it seems to hold ids, or is often missing",
    "`formula` (its text), `names` (the column for each name in it), `nodes`, the scores "
    "`training`, `test` and `baseline` (each has `r2` and `rmse`; what is unknown or not "
    "finite is null), `front` (a list, with the keys from `formula` to `test`)",
)


@click.command(params=OPTIONS)
@click.option(
    "--functions",
    metavar="NAMES",
    default=" ".join(FUNCTIONS),
    show_default=True,
    help=f"What formulas are built of, with spaces or commas between: any of "
    f"`{' '.join(NUMERIC)}`.",
)
@click.option(
    "--pick",
    type=click.IntRange(1),
    metavar="NODES",
    help="Choose the most accurate formula of the front that has at most this many nodes.  "
    "[default: the one that best repays its size]",
)
def regress(file: Path, hold_out: int, as_json: bool, out: Path | None, **typed: Any) -> None:
    """Find a formula for one column of the table in FILE.

    FILE is CSV or a relative, ARFF or .xlsx, and `-` is standard input. The report says what was
    understood, lists the best formula of each size, and chooses one. Formulas are fitted to a part
    of the rows and tested on the rest, so the one that is saved is the one that was tested.
    """
    check_output(out, file)
    settings = typed_settings(gp.RegressionSettings, typed)
    seed = chosen_seed(settings.pop("seed", None))
    sheet, target = read_with_target(file, typed)
    reading = sheet.readings[target]
    if reading.kind == "labels" and not (reading.fault or reading.numbers):
        raise InputError(
            f"the target {shorten(target)} holds labels, such as "
            f"{shorten(list(reading.column.as_categories().labels[:3]))}, and a formula gives "
            "numbers. `lcs fit` learns rules for labels"
        )
    ignore, keep = typed["ignore"], typed["keep"]
    prepared = tables.prepare(sheet, target, ignore=ignore, keep=keep, numeric=True)
    share = hold_out / 100 if hold_out / 100 * len(prepared.table) >= LEAST_HELD_OUT else 0
    split = tables.hold_out(prepared.table, target, seed=seed, share=share, stratified=False)
    with named_as_typed():
        search = gp.FormulaSearch(split.training, target, typed["functions"], seed=seed, **settings)

    def status() -> str:
        return f"R² {1 - search.task.error(search.search.best.genome[0]):z.4f}"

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
