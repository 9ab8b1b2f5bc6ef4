"""What the lab shows of a table before any learning."""

from collections.abc import Collection
from typing import TypedDict

import numpy as np

from lcs.data.amounts import number_text
from lcs.data.inference import Reading
from lcs.data.schema import Column
from lcs.data.table import Categories, Field, reported_schema
from lcs.errors import counted
from lcs.tables import Prepared, Sheet

PREVIEW_ROWS = 6
LONGEST_CELL = 80


class Heading(TypedDict):
    name: str
    kind: str
    """Such as "numbers" or "4 labels"."""
    details: str
    """Its decimal mark, unit and missing marks, in words."""
    faulty: bool
    missing: int
    role: str


class Preview(TypedDict):
    rows: int
    notes: list[str]
    columns: list[Heading]
    preview: list[tuple[int, list[str | None]]]
    """Rows by their numbers. A missing cell is `None`."""


def preview_rows(sheet: Sheet) -> list[int]:
    """Return rows from first to last, since many tables are sorted by class."""
    count = min(PREVIEW_ROWS, len(sheet))
    return [place * (len(sheet) - 1) // max(1, count - 1) for place in range(count)]


def cell_text(column: Field, row: int) -> str:
    """Return a cell as it was understood; a missing one is empty."""
    if isinstance(column, Categories):
        return column.labels[column.codes[row]] if column.codes[row] >= 0 else ""
    return "" if np.isnan(column.values[row]) else number_text(float(column.values[row]))


def _kind(reading: Reading) -> str:
    column = reading.column
    if column.schema.kind == "id":
        return "ids"
    if isinstance(column, Categories) and reading.kind == "labels":
        return counted(len(column.labels), "label")
    return reading.kind


def _details(column: Column) -> str:
    point = column.kind == "number" and column.decimal == "."
    return ", ".join(filter(None, ("decimal point" * point, column.details)))


def preview(
    sheet: Sheet, target: str, ignored: Collection[str], prepared: Prepared | None
) -> Preview:
    """Describe a sheet. `prepared` is `None` while something stands in the way of learning."""
    if prepared:
        ignored = [column.name for column in prepared.columns if column.ignored]
    roles = dict.fromkeys(ignored, "ignored") | {target: "target"}
    return {
        "rows": len(sheet),
        "notes": sheet.notes + (prepared.notes if prepared else []),
        "columns": [
            {
                "name": name,
                "kind": _kind(reading),
                "details": _details(reported_schema(reading.column)),
                "faulty": bool(reading.fault),
                "missing": int(reading.column.missing.sum()),
                "role": roles.get(name, "input"),
            }
            for name, reading in sheet.readings.items()
        ],
        "preview": [
            (row + 1, [cell_text(column, row)[:LONGEST_CELL] or None for column in sheet.table])
            for row in preview_rows(sheet)
        ],
    }
