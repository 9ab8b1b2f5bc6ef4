"""`lcs predict`."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import click

from lcs import gp, storage, tables
from lcs.cli.table_files import FILE, READING_OPTIONS, check_output, read_sheet
from lcs.cli.terminal import shown
from lcs.data.amounts import number_text
from lcs.errors import counted
from lcs.tables.prediction import predictions_file

OPTIONS: list[click.Parameter] = [
    click.Argument(["model"], type=FILE),
    click.Argument(["file"], type=FILE),
    click.Option(["--explain"], is_flag=True, help="Add the rule that answered, after a tab."),
    click.Option(
        ["--out"], type=FILE, help="Also write FILE's columns and the predictions to this CSV file."
    ),
    *READING_OPTIONS,
]


@click.command(params=OPTIONS)
def predict(model: Path, file: Path, explain: bool, out: Path | None, **typed: Any) -> None:
    """Print MODEL's label or number for each row of FILE, one a line.

    Columns are found by name. Without a header they must be in the order that the model learnt
    from; the target and the ignored columns may be absent. Notes on the reading go to standard
    error. A formula gives `nan` where a value that it needs is missing.
    """
    check_output(out, model, file)
    learnt = storage.load(model)
    if not isinstance(learnt, tables.RuleModel | gp.Formula):
        raise click.UsageError(
            f"{model} is a run, not a model; `lcs fit` and `lcs regress` save one with --out"
        )
    if explain and isinstance(learnt, gp.Formula):
        raise click.UsageError(f"--explain needs rules, and {model} holds the formula {learnt}")
    rows = tables.line_up(read_sheet(file, typed, learnt.schema), learnt)
    if out:
        with storage.replacing(out) as written:
            written.writelines(map(str.encode, predictions_file(learnt, rows, explain=explain)))
    for note in rows.notes:
        click.echo(f"lcs: {shown(note)}", err=True)
    if isinstance(learnt, gp.Formula):
        _print_numbers(learnt, rows)
        return
    lines = [shown(rule.answer) + (f"\t{rule}" if explain else "") for rule in learnt.rules]
    _print(lines[place] for place in learnt.decide(rows.table).tolist())


def _print(lines: Iterator[str]) -> None:
    while block := list(islice(lines, 10_000)):
        click.echo("\n".join(block))


def _print_numbers(formula: gp.Formula, rows: tables.LinedUp) -> None:
    numbers = formula.predict(rows.table).tolist()
    if failed := [row for row, number in enumerate(numbers) if not math.isfinite(number)]:
        click.echo(
            f"lcs: no finite number for {counted(len(failed), 'row')}, first on line "
            f"{rows.sheet.lines[failed[0]]}: a value is missing, or the formula fails there",
            err=True,
        )
    _print(map(number_text, numbers))
