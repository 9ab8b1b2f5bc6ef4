"""Reading a column of text as numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from lcs.data.cells import MISSING_NUMBERS, MISSING_TEXTS, Amount, amount, decimal_mark, tidy
from lcs.data.texts import JOINT
from lcs.errors import shorten

MARKS = {".": "point", ",": "comma"}
SAMPLE_CELLS = 2_000
AS_NAN = dict.fromkeys(MISSING_TEXTS, "nan")


@dataclass(frozen=True)
class Style:
    """How a file writes its numbers."""

    separator: str
    mark: str | None
    """The decimal mark, if it is known."""
    stated: bool
    """Whether the user gave it, so that no column may differ."""


@dataclass(frozen=True)
class Numerals:
    """A column as numbers. Missing cells and strays are NaN."""

    values: NDArray[np.float64]
    strays: list[int] = field(default_factory=list)
    """The rows that hold something else."""
    doubt: tuple[int, str] | None = None
    """A row whose number cannot be trusted, and why."""
    notes: list[str] = field(default_factory=list)


def numerals(cells: Sequence[str], style: Style) -> Numerals:
    """Read each cell that is a number."""
    if (values := _plain(cells, style)) is not None:
        return Numerals(values)
    texts = {cell: tidy(cell) for cell in dict.fromkeys(cells)}
    shown = None if style.stated else decimal_mark(islice(texts, SAMPLE_CELLS))
    known = shown or style.mark
    # Files with semicolons are mostly from places where the comma is the decimal mark.
    commas = style.separator == ";" and any("," in cell for cell in texts)
    mark = known or ("," if commas else ".")
    read = {cell: found for cell, text in texts.items() if (found := amount(text, mark))}
    numbers = dict.fromkeys(texts, np.nan) | {cell: found.value for cell, found in read.items()}
    values = np.fromiter(map(numbers.__getitem__, cells), np.float64, len(cells))
    unread = {cell for cell in texts.keys() - read.keys() if texts[cell] not in MISSING_NUMBERS}
    strays = [row for row, cell in enumerate(cells) if cell in unread] if unread else []

    notes, doubt = [], None
    if blanks := sorted(set(texts.values()) & (MISSING_NUMBERS - MISSING_TEXTS)):
        notes.append(f"read {', '.join(map(shorten, blanks))} as missing")
    units = _units(read)
    if len(units) > 1:
        first, second = sorted(map(cells.index, units.values()))[:2]
        doubt = second, f"has another unit than {shorten(texts[cells[first]])}; use one unit"
    elif units:
        notes.append(f"read the numbers without their {shorten(next(iter(units)))}")
    if shown and shown != (style.mark or "."):
        notes.append(f"the decimal mark is a {MARKS[shown]}")
    elif not known and (unsure := _unsure(read, style.separator)):
        if style.separator in ",;":
            reading = f"read {shorten(texts[unsure])} as {numbers[unsure]:.15g}"
            notes.append(f"{reading}; if that is wrong, give the decimal mark")
        else:
            doubt = cells.index(unsure), "may be a fraction or thousands; give the decimal mark"
    return Numerals(values, strays, doubt, notes)


def _units(read: dict[str, Amount]) -> dict[str, str]:
    """Return the first cell of each unit. Zero has none, and a bare number among prices is one."""
    units = {found.unit: cell for cell, found in reversed(read.items()) if found.value}
    if "%" not in units:
        units.pop("", None)
    return units


def _unsure(cells: Iterable[str], separator: str) -> str | None:
    """Find a number such as 1,234. One such as 1.234 is in doubt only among semicolons."""
    return next((cell for cell in cells if "," in cell or ("." in cell and separator == ";")), None)


def _plain(cells: Sequence[str], style: Style) -> NDArray[np.float64] | None:
    """Read a column quickly, if it has only bare numbers and the usual missing values."""
    joined = JOINT.join(cells)
    points_unsure = style.mark == "," or (style.mark is None and style.separator == ";")
    # Python would read 1_2 as twelve.
    if "_" in joined or not joined.isascii() or (points_unsure and "." in joined):
        return None
    if style.mark == ",":
        cells = joined.replace(",", ".").split(JOINT)
    for texts in (cells, map(AS_NAN.get, map(str.strip, cells), cells)):
        try:
            values = np.fromiter(map(float, texts), np.float64, len(cells))
        except ValueError:
            continue
        return None if np.isinf(values).any() else values
    return None
