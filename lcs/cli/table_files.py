"""The files of the commands for tables: what they read, and what they write."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lcs.cli.options import as_typed
from lcs.errors import InputError, SettingError

if TYPE_CHECKING:
    from lcs.tables import Sheet

FILE = click.Path(dir_okay=False, path_type=Path)
NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " "}
READING_OPTIONS: list[click.Parameter] = [
    click.Option(
        ["--header/--no-header"],
        default=None,
        help="Whether the first row holds names; --no-header says that it does not.  "
        "[default: guessed]",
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
        ["--keep-case"], is_flag=True, help="Never merge labels that differ only in letter case."
    ),
]


def read_sheet(file: Path, typed: dict[str, Any]) -> "Sheet":
    """Read a table as the options in `READING_OPTIONS` say."""
    from lcs.tables import read

    try:
        return read(
            file,
            header=typed["header"],
            separator=NAMED_SEPARATORS.get(typed["separator"], typed["separator"]),
            decimal=typed["decimal"],
            keep_case=typed["keep_case"],
        )
    except SettingError as error:
        raise as_typed(error) from None
    except InputError as error:
        raise InputError(f"cannot read {file}: {error}") from None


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
