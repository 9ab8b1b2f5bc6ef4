"""The files of the commands for tables: what they read, and what they write."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lcs.cli.options import named_as_typed
from lcs.errors import shorten

if TYPE_CHECKING:
    from lcs.tables import Schema, Sheet

FILE = click.Path(dir_okay=False, path_type=Path)
TRUTHS = {"true": True, "false": False}
NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " "}
ENCODING = click.Option(
    ["--encoding"],
    metavar="NAME",
    help="The text's encoding, such as `utf-8` or `windows-1253`.  [default: guessed]",
)
READING_OPTIONS: list[click.Parameter] = [
    ENCODING,
    click.Option(
        ["--worksheet"],
        metavar="NAME",
        help="The sheet of an .xlsx file, by name or position.  [default: the first with cells]",
    ),
    click.Option(
        ["--skip"],
        type=int,
        metavar="LINES",
        help="How many lines stand above the table.  [default: guessed]",
    ),
    click.Option(
        ["--header/--no-header"],
        default=None,
        help="Whether the first row holds names; --no-header says that it does not.  "
        "[default: guessed]",
    ),
    click.Option(
        ["--header-rows"],
        type=int,
        metavar="ROWS",
        help="How many rows the header has; the first holds the names.  [default: guessed]",
    ),
    click.Option(
        ["--separator"],
        metavar="CHARACTER",
        help="What stands between cells: one character, `tab` or `space`.  [default: guessed]",
    ),
    click.Option(
        ["--decimal"], metavar="CHARACTER", help="The decimal mark, `.` or `,`.  [default: guessed]"
    ),
    click.Option(
        ["--missing"],
        metavar="TEXT",
        multiple=True,
        help="A mark for no value, such as -99. Among labels, only these and an empty cell are "
        "then missing. May be repeated.",
    ),
    click.Option(
        ["--keep-case"], is_flag=True, help="Never merge labels that differ only in letter case."
    ),
    click.Option(
        ["--per-column"],
        nargs=2,
        metavar="COLUMN OPTION=VALUE",
        multiple=True,
        help="Say how one column is read, with `kind=` (`number`, `label`, `date` or `id`), "
        "`unit=`, `decimal=`, `missing=` or `keep-case=` (`true` or `false`). May be repeated.",
    ),
]


def reading_options(typed: dict[str, Any]) -> dict[str, Any]:
    """Return those of `READING_OPTIONS` that the user typed, as `tables.read` takes them."""
    options = {str(option.name): typed[str(option.name)] for option in READING_OPTIONS}
    columns: dict[str, dict[str, Any]] = {}
    for name, text in options["per_column"]:
        option, equals, value = text.partition("=")
        if not equals:
            raise click.UsageError(
                f"--per-column takes a column and then OPTION=VALUE, not {shorten(text)}"
            )
        own, option = columns.setdefault(name, {}), option.replace("-", "_")
        if option == "missing":
            own.setdefault(option, []).append(value)
        else:
            own[option] = TRUTHS.get(value, value) if option == "keep_case" else value
    return options | {
        "separator": NAMED_SEPARATORS.get(options["separator"], options["separator"]),
        "missing": options["missing"] or None,
        "per_column": columns or None,
    }


def read_sheet(file: Path, typed: dict[str, Any], schema: "Schema | None" = None) -> "Sheet":
    """Read a table as the options in `READING_OPTIONS` say."""
    from lcs.data.source import reading
    from lcs.tables import read

    with named_as_typed(), reading(file):
        return read(file, schema=schema, **reading_options(typed))


def check_output(out: Path | None, *inputs: Path) -> None:
    """Refuse, before any work is done, a file that cannot or must not be written."""
    if out is None:
        return
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise click.UsageError(f"--out would overwrite the input {out}; choose another name")
    if out.exists() and not out.is_file():
        raise click.UsageError(f"cannot write {out}: it is not an ordinary file")
    folder = out.resolve().parent
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise click.UsageError(f"cannot write {out}: its folder is missing or read-only")
