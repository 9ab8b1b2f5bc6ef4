"""A sheet of an Excel workbook as the CSV that it stands for."""

import csv
import io
import re
import warnings
from datetime import datetime
from typing import Any

from lcs.data.names import find_name
from lcs.data.source import Text, check_bytes, check_size
from lcs.errors import InputError, SettingError, shorten


def is_workbook(data: bytes) -> bool:
    """Tell an .xlsx file from other zip archives and from text."""
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def worksheet_text(data: bytes, wanted: str | int | None) -> tuple[Text, str]:
    """Return the wanted sheet, or else the first that has cells, and a note on which it is."""
    import zipfile

    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_bytes(sum(part.file_size for part in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {sheet.title: sheet for sheet in book.worksheets}
            visible = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
            names = visible if wanted is None else [_named(wanted, list(sheets))]
            texts = ((name, _as_csv(sheets[name])) for name in names)
            name, text = next(((name, text) for name, text in texts if text), ("", ""))
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise InputError(f"the workbook is damaged: {shorten(str(error), 100)}") from None
    others = [other for other in visible if other != name]
    note = f"the sheet {shorten(name)} of an Excel workbook"
    return Text(text, "UTF-8"), note + (f", which also has {shorten(others)}" if others else "")


def _named(wanted: str | int, names: list[str]) -> str:
    positions = {str(place): name for place, name in enumerate(names, 1)}
    found = isinstance(wanted, str) and find_name(wanted, names)
    if not (found := found or positions.get(str(wanted))):
        message = f"worksheet must be one of {shorten(names, 200)}, not {shorten(wanted)}"
        raise SettingError(message, "worksheet")
    return found


def _as_csv(sheet: Any) -> str:
    # Some programs write a wrong size, which would cut the rows short.
    sheet.reset_dimensions()
    rows: list[list[str]] = []
    width = 0
    for cells in sheet.iter_rows():
        rows.append(row := [_shown(cell) for cell in cells])
        while row and not row[-1]:
            row.pop()
        width = max(width, len(row))
        check_size(len(rows) if row else 0, width)
    while rows and not rows[-1]:
        rows.pop()
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue()


def _shown(cell: Any) -> str:
    """Write a cell with all its digits, and with what its format says of its meaning."""
    value = cell.value
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else " ".join(str(value).splitlines())
    if re.search(r"[0#] ?%", cell.number_format):
        return f"{value * 100:.15g}%"
    if re.fullmatch("00+", cell.number_format) and isinstance(value, int):
        return str(value).zfill(len(cell.number_format))
    fixed = re.fullmatch(r"0\.(0{1,9})", cell.number_format)
    if fixed and round(value, len(fixed[1])) == value:
        return f"{value:.{len(fixed[1])}f}"
    unit = re.fullmatch(r'[#0.,]+\\? ?" ?(\w{1,3})"', cell.number_format)
    return f"{value} {unit[1]}" if unit else str(value)
