"""What `lcs fit` and `lcs regress` share: their options, and their way to a table and a model."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from lcs.cli.options import SEED, given, named_as_typed, options
from lcs.cli.table_files import FILE, READING_OPTIONS, read_sheet
from lcs.settings import Settings, describe
from lcs.tables import Sheet


def learning_options(
    settings: Callable[..., Settings], doubts: str, keys: str
) -> list[click.Parameter]:
    """Return the options, given why a column may need --keep, and the keys that --json prints."""
    return [
        click.Argument(["file"], type=FILE),
        click.Option(
            ["--target"],
            metavar="COLUMN",
            help="The column to predict, which must be given: a name, `first`, `last`, or a "
            "position from 1.",
        ),
        click.Option(
            ["--ignore"],
            metavar="COLUMN",
            multiple=True,
            help="Leave this column out. May be repeated.",
        ),
        click.Option(
            ["--keep"],
            metavar="COLUMN",
            multiple=True,
            help=f"Use this column although {doubts}. May be repeated.",
        ),
        click.Option(
            ["--hold-out"],
            type=click.IntRange(0, 90),
            default=25,
            show_default=True,
            help="The percentage of rows to test on. With 0 there is no test.",
        ),
        *options([SEED]),
        click.Option(
            ["--json", "as_json"],
            is_flag=True,
            help="Print one JSON object with `rows`, `target`, `columns`, `notes`, "
            f"`held_out` (a count of rows), {keys}, `seed` and `stopped`.",
        ),
        click.Option(
            ["--out"],
            type=FILE,
            help="Save the model to this file, for `lcs predict` or `lcs.load`.",
        ),
        *READING_OPTIONS,
        *options(describe(settings).values()),
    ]


def typed_settings(settings: Callable[..., Settings], typed: dict[str, Any]) -> dict[str, Any]:
    """Return the seed and those of the settings that the user typed."""
    with named_as_typed():
        return given({"seed": SEED} | describe(settings), typed)


def read_with_target(file: Path, typed: dict[str, Any]) -> tuple[Sheet, str]:
    """Return the table, and the name of the column that --target means."""
    sheet = read_sheet(file, typed)
    if typed["target"] is None:
        raise click.UsageError(f"--target must name the column to predict: {sheet.choices}")
    return sheet, sheet.column(typed["target"])
