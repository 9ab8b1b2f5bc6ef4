"""Taking an instance's numbers from a table."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from lcs.data.table import Categories, Numbers
from lcs.data.totals import says_total
from lcs.errors import InputError, shorten
from lcs.hybrids.lines import fault
from lcs.tables import Sheet

NUMBERING = ("id", "node", "city", "item", "number", "no", "index")


def named(sheet: Sheet, names: Iterable[str]) -> str:
    """Return the first column that has one of these names, or the empty string."""
    return next(filter(None, map(sheet.find, names)), "")


def numbering(sheet: Sheet, beside: int) -> str | None:
    """Return the column that numbers the rows, if one does, where `beside` others are needed."""
    if sheet.header:
        names = list(filter(None, map(sheet.find, NUMBERING)))
    else:
        names = list(sheet.names[:1]) if len(sheet.names) == beside + 1 else []
    for name in names:
        column = sheet.table[name]
        whole = isinstance(column, Numbers) and (column.values % 1 == 0).all()
        if whole and len(column.as_categories().labels) == len(column):
            return name
    return None


def numeric(sheet: Sheet, but: str | None) -> list[str]:
    """Return the columns of numbers. One that stray text spoils is an error, not a guess."""
    if faults := [reading.fault for reading in sheet.readings.values() if reading.fault]:
        raise InputError(faults[0])
    return [own.name for own in sheet.table if isinstance(own, Numbers) and own.name != but]


def complete(sheet: Sheet, column: str) -> NDArray[np.float64]:
    """Return a column that has a number for every row, and no row of totals."""
    if stray := sheet.readings[column].fault:
        raise InputError(stray)
    if (missing := sheet.table[column].missing).any():
        raise fault(int(sheet.lines[missing.argmax()]), f"{shorten(column)} is missing")
    for labels in sheet.table:
        last = sheet.cells(labels.name)[-1] if isinstance(labels, Categories) else ""
        # Totals that add up were skipped when the table was read.
        if says_total(last):
            raise fault(int(sheet.lines[-1]), "this seems to be a row of totals; remove it")
    try:
        return sheet.table[column].as_numbers().values
    except InputError as error:
        start = f"row 1 is line {sheet.lines[0]}"
        raise InputError(f"{error} ({start})") from None
