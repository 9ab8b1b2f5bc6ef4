"""Taking an instance's numbers from a table."""

import re
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from lcs.data import Sheet
from lcs.data.names import words_of
from lcs.data.table import Numbers
from lcs.data.totals import says_total
from lcs.errors import InputError, shorten
from lcs.hybrids.lines import NUMBER, fault

NUMBERING = ("id", "node", "city", "item", "number", "no", "index")
MOST_NOTES = 10
Choice = str | Sequence[str | int]
"""Columns by name or by position from 1, as a list or with commas between."""


def chosen(sheet: Sheet, choice: Choice, counts: tuple[int, int]) -> list[str]:
    """Return the columns that the user has asked for, of which there must be one of `counts`."""
    if isinstance(choice, str):
        choice = [choice] if choice in sheet.names else [own.strip() for own in choice.split(",")]
    names = [sheet.column(name) for name in choice]
    if len(names) not in counts or len(set(names)) < len(names):
        raise InputError(f"give {counts[0]} or {counts[1]} different columns, not {shorten(names)}")
    return names


def mentioning(sheet: Sheet, words: Collection[str]) -> list[str]:
    """Return the columns whose names hold one of these words."""
    return [name for name in sheet.names if any(word in words for word in words_of(name))]


def numbering(sheet: Sheet, beside: int) -> str | None:
    """Return the column that numbers the rows, if one does, where `beside` others are needed."""
    if sheet.header:
        names = list(filter(None, map(sheet.find, NUMBERING)))
    else:
        names = list(sheet.names[:1]) if len(sheet.names) == beside + 1 else []
    return next((name for name in names if whole_numbers(sheet.cells(name))), None)


def whole_numbers(cells: Sequence[str]) -> list[int]:
    """Return the cells as whole numbers, or nothing unless they are such and all differ."""
    found = [re.fullmatch(r"\s*(-?[0-9]{1,15})(\.0*)?\s*", cell) for cell in cells]
    numbers = [int(number[1]) for number in found if number]
    if len(numbers) < len(cells) and all(re.fullmatch(r"\d\.\d+e\+\d\d", cell) for cell in cells):
        # As NumPy writes them.
        numbers = [int(value) for value in map(float, cells) if value.is_integer()]
    return numbers if len(set(numbers)) == len(cells) else []


def counts_up(cells: Sequence[str]) -> bool:
    """Tell whether the cells are 0, 1, 2 and so on, or 1, 2, 3."""
    numbers = whole_numbers(cells)
    return any(numbers == [*range(first, first + len(cells))] for first in (0, 1))


def numeric(sheet: Sheet, but: Collection[str | None]) -> list[str]:
    """Return the columns of numbers, with those that some stray text spoils."""

    def holds_numbers(name: str) -> bool:
        cells = [cell.strip() for cell in sheet.cells(name)]
        plain = sum(bool(re.fullmatch(NUMBER.pattern + r"[\d.,]*", cell)) for cell in cells)
        return 2 * plain > len(cells) or isinstance(sheet.table[name], Numbers)

    return [name for name in sheet.names if name not in but and holds_numbers(name)]


def complete(sheet: Sheet, column: str) -> NDArray[np.float64]:
    """Return a column that has a number for every row, and no row of totals."""
    try:
        numbers = sheet.table[column].as_numbers()
    except InputError as error:
        raise InputError(f"{error} (row 1 is line {sheet.lines[0]})") from None
    if numbers.missing.any():
        row = int(numbers.missing.argmax())
        cell = sheet.cells(column)[row].strip()
        cause = f"is {shorten(cell)}, not a number" if cell else "is missing"
        raise fault(int(sheet.lines[row]), f"{shorten(column)} {cause}")
    # Totals that add up were skipped when the table was read.
    if any(says_total(sheet.cells(name)[-1]) for name in sheet.names):
        raise fault(int(sheet.lines[-1]), "this seems to be a row of totals; remove it")
    return numbers.values


def notes_on(sheet: Sheet) -> list[str]:
    """Return what was understood of a table, but not its encoding: it was decoded beforehand."""
    return [note.removeprefix("UTF-8 text, ") for note in sheet.notes[:MOST_NOTES]]
