"""`lcs fit`."""

import json
import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from lcs import storage, tables
from lcs.cli.fit_report import Report
from lcs.cli.learning import learning_options, read_with_target, typed_settings
from lcs.cli.progress import watch
from lcs.cli.table_files import check_output
from lcs.data.table import Numbers
from lcs.errors import InputError
from lcs.interruption import interruption_held
from lcs.tables import Prepared, Score
from lcs.tables.learner import classes_of
from lcs.tables.preparation import ColumnError

GRACE_SECONDS = 0.25
OPTIONS = learning_options(
    tables.LearnerSettings,
    "it seems to hold ids, dates, or numbers with stray text",
    "`accuracy` and `baseline` (from 0 to 1), `classes`, `confusion`, `rules` (a list of lines)",
)


@click.command(params=OPTIONS)
def fit(file: Path, hold_out: int, as_json: bool, out: Path | None, **typed: Any) -> None:
    """Learn readable rules from the table in FILE.

    FILE is CSV or a relative, ARFF or .xlsx, and `-` is standard input. The report says what was
    understood, and how rules learnt from a part of the rows did on the rest. The rules that are
    printed and saved are learnt from all rows.
    """
    check_output(out, file)
    settings = typed_settings(tables.LearnerSettings, typed)
    sheet, target = read_with_target(file, typed)
    try:
        prepared = tables.prepare(sheet, target, ignore=typed["ignore"], keep=typed["keep"])
    except ColumnError as error:
        raise InputError(f"{error} (--ignore, --keep)") from None
    try:
        classes_of(prepared.table[target])
    except InputError as error:
        column = prepared.table[target]
        if isinstance(column, Numbers) and len(column.as_categories().labels) > 1:
            raise InputError(f"{error}. `lcs regress` finds a formula for numbers") from None
        raise
    learner = tables.Learner(prepared.table, target, **settings)

    interrupted = watch(learner, learner.remaining, lambda: "learning from all rows")
    model = score = None
    try:
        with interruption_held(firmly=True) as presses:
            stop = _soon_after(lambda: interrupted or bool(presses))
            model = prepared.complete(learner.model(stop))
            if out:
                storage.save(model, out)
        if not interrupted:
            score = _test(prepared, hold_out / 100, settings | {"seed": learner.seed})
    except KeyboardInterrupt:
        interrupted = True
    finally:
        if model is not None:
            report = Report(sheet, prepared, learner.seed, interrupted, model, score)
            click.echo(json.dumps(report.summary()) if as_json else report.text(file))
    if interrupted:
        raise click.exceptions.Exit(130)


def _soon_after(pressed: Callable[[], bool]) -> Callable[[], bool]:
    """Return a test that turns true a moment after Ctrl-C, in which a small table is finished."""
    deadline = math.inf

    def stop() -> bool:
        nonlocal deadline
        if pressed():
            deadline = min(deadline, time.monotonic() + GRACE_SECONDS)
        return time.monotonic() > deadline

    return stop


def _test(prepared: Prepared, share: float, settings: dict[str, Any]) -> Score | None:
    """Learn again without some rows, and score the rules on those."""
    split = tables.hold_out(prepared.table, prepared.target, seed=settings["seed"], share=share)
    if not len(split.held_out):
        return None
    learner = tables.Learner(split.training, prepared.target, **settings)
    if watch(learner, learner.remaining, lambda: "testing"):
        raise KeyboardInterrupt
    return tables.score(learner.model(), split)
