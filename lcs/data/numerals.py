"""Reading a column of text as numbers: their decimal mark, their unit and their missing values."""

import math
import re
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from lcs.data.amounts import (
    DASHES,
    MARKS,
    MISSING_NUMBERS,
    MISSING_TEXTS,
    NOUGHT,
    SCALES,
    Amount,
    amount,
    any_number,
    conversion,
)
from lcs.data.cells import Cells
from lcs.data.decimals import bare_numbers
from lcs.data.names import tidy
from lcs.data.schema import Column
from lcs.errors import shorten

OTHER_MARK = {".": ",", ",": "."}
UNKNOWN = Column("", "number")
UNSURE = "may be a fraction or thousands; give the decimal mark"
FRACTION = "may be a fraction, and the model's are percentages; add its %, or give the unit"


@dataclass
class Numerals:
    """A column as numbers. Missing cells and strays are NaN."""

    cells: Cells
    mark: str
    values: NDArray[np.float64]
    strays: NDArray[np.intp]
    """The rows that hold something else."""
    shows_mark: bool
    """Whether some number cannot be read with the other mark."""
    two_way: NDArray[np.bool_]
    """The rows, such as 1.234, that the other mark would make another number."""
    units: dict[str, NDArray[np.intp]]
    """The rows of each unit that is written."""
    missing: list[str]
    zeros: tuple[str, ...]
    decimal: str | None = None
    unit: str = ""
    doubt: tuple[int, str] | None = None
    """A row whose number cannot be trusted, and why."""
    notes: list[str] = field(default_factory=list)

    def fault(self, name: str) -> str:
        """Say what stops the column from being numbers, if anything does."""
        if len(self.strays):
            row = int(self.strays[0])
            cause = "is not a number; correct it, empty it or give it as a mark for missing"
            if any_number(self.cells.text(row)) is not None:
                cause = "has another decimal mark than expected; use one mark throughout"
        elif self.doubt:
            row, cause = self.doubt
        else:
            return ""
        text = shorten(tidy(self.cells.text(row)))
        return f"{self.cells.place(row)}: {text} in the column {shorten(name)} {cause}"


def numerals(cells: Cells, known: Column = UNKNOWN) -> Numerals:
    """Read each cell that is a number, as the user, the file or else the schema says."""
    style, stated = cells.style, cells.style.stated.decimal
    # Files with semicolons are mostly from places where the comma is the decimal mark.
    usual = style.mark or ("," if style.separator == ";" else ".")
    fixed = stated or style.certain
    found = _with_mark(cells, stated or style.mark or known.decimal or usual, known)
    if len(found.strays) and not (stated or (style.certain and found.two_way.any())):
        other = _with_mark(cells, OTHER_MARK[found.mark], known)
        found = other if len(other.strays) < len(found.strays) else found

    settled = found.shows_mark or fixed
    found.decimal = found.mark if settled or style.mark or found.two_way.any() else None
    _unify_units(found, known)
    if not fixed and is_thousandfold_off(found.values[found.two_way], known):
        found.doubt = int(found.two_way.argmax()), UNSURE
    elif found.two_way.any() and not settled:
        _weigh_mark(found, known, usual)
    elif found.shows_mark and found.mark != (stated or style.mark or "."):
        found.notes.append(f"the decimal mark is a {MARKS[found.mark]}")
    if blanks := sorted(set(found.missing) & (MISSING_NUMBERS - MISSING_TEXTS)):
        found.notes.append(f"read {', '.join(map(shorten, blanks))} as missing")
    return found


def span_of(values: NDArray[np.float64]) -> tuple[int, ...]:
    """Return the powers of ten below and above the sizes of those numbers that are not zero."""
    sizes = np.abs(values)
    if not (largest := np.fmax.reduce(sizes, initial=0)):
        return ()
    smallest = np.fmin.reduce(sizes)
    smallest = smallest or sizes[sizes > 0].min()
    return math.floor(math.log10(smallest)), math.floor(math.log10(largest)) + 1


def is_thousandfold_off(values: NDArray[np.float64], known: Column) -> bool:
    """Tell whether numbers all lie outside the schema's span, as 45 would for 45.000."""
    if not known.span or not (span := span_of(values)):
        return False
    (low, high), (least, most) = span, known.span
    return (low > most and high - 3 <= most) or (high < least and low + 3 >= least)


def may_be_fractions(values: NDArray[np.float64], known: Column) -> bool:
    """Tell whether bare numbers, given for a column of percentages, might mean 0.9 for 90%."""
    sizes = np.abs(values[np.nan_to_num(values) != 0]) if known.unit == "%" else values[:0]
    return bool(len(sizes) and np.median(sizes) <= 10.0 ** min(0, max(known.span, default=2) - 2))


def without_marks(values: NDArray[np.float64], marks: list[str]) -> NDArray[np.float64]:
    """Return the numbers, with NaN for those such as -99 that stand for no value."""
    numbers = [number for number in map(any_number, marks) if number is not None]
    return np.where(np.isin(values, numbers), np.nan, values) if numbers else values


def _with_mark(cells: Cells, mark: str, known: Column) -> Numerals:
    values, marked, two_way = bare_numbers(cells.packed, mark)
    shows_mark = bool((marked & ~two_way).any())
    rest = np.flatnonzero(np.isnan(values))
    written, places = cells[rest].distinct()
    texts, stated = [tidy(cell) for cell in written], cells.style.stated
    given = [*(stated.missing or ()), *known.missing]
    zeros = tuple(text for text in known.spellings or _noughts(written, texts) if text not in given)
    blanks = MISSING_NUMBERS.union(given).difference(zeros)
    expected = [unit for unit in (stated.unit, known.unit) if unit]
    expected += [unit for scale in SCALES if scale.keys() & set(expected) for unit in scale]

    def read(text: str, mark: str) -> Amount | None:
        if text in blanks or text in zeros:
            return None if text in blanks else Amount(0, "")
        if found := amount(text, mark):
            return found
        # A unit that is expected may be written in any way, such as 5KG.
        for unit in expected:
            if text.lower().endswith(unit.lower()):
                found = amount(text[: -len(unit)].strip(), mark)
                if found and not found.unit:
                    return Amount(found.value, unit)
        return None

    def other_reading(text: str, found: Amount | None) -> Amount | None:
        return read(text, OTHER_MARK[mark]) if found and ("." in text or "," in text) else found

    amounts = [read(text, mark) for text in texts]
    pairs = list(zip(amounts, map(other_reading, texts, amounts), strict=True))
    shows_mark |= any(found and not other for found, other in pairs)
    ambiguous = np.array([bool(other) and other != found for found, other in pairs], bool)
    numbers = np.array([found.value if found else np.nan for found in amounts])
    stray = np.array([text not in blanks for text in texts], bool) & np.isnan(numbers)
    values[rest], two_way[rest], strays = numbers[places], ambiguous[places], rest[stray[places]]
    # Zero is the same in every unit.
    units = np.array([found.unit if found and found.value else "" for found in amounts])
    rows = {str(unit): rest[(units == unit)[places]] for unit in dict.fromkeys(units) if unit}
    missing = sorted(blanks.intersection(texts).union(stated.missing or ()) - {""})
    values = without_marks(values, given)
    return Numerals(cells, mark, values, strays, shows_mark, two_way, rows, missing, zeros)


def _noughts(written: list[str], texts: list[str]) -> list[str]:
    """Return the dashes of a column in a spreadsheet's accounting format, where they are zero."""
    padded = any(re.fullmatch(r" ?[-–—]   ?", cell) for cell in written)
    accounts = padded or any(text.endswith(")") or NOUGHT.fullmatch(text) for text in texts)
    return sorted(DASHES.intersection(texts)) if accounts else []


def _unify_units(found: Numerals, known: Column) -> None:
    """Convert the numbers to one unit: the schema's, the user's, or else the commonest."""
    stated, units = found.cells.style.stated.unit, dict(found.units)
    commonest = max(units, key=lambda unit: len(units[unit]), default="")
    found.unit = goal = known.unit or stated or commonest
    if not goal:
        return
    bare = np.nan_to_num(found.values) != 0
    for rows in units.values():
        bare[rows] = False
    other_unit = f"has another unit than {shorten(goal)}; use one unit"
    unclear = goal == "%" or len({conversion(unit, goal) for unit in units}) > 1
    if stated and bare.any():
        units[stated] = np.union1d(units.get(stated, np.flatnonzero(bare)), np.flatnonzero(bare))
    elif may_be_fractions(found.values[bare], known):
        found.doubt = int(bare.argmax()), FRACTION
    elif bare.any() and unclear and not known.unit:
        found.doubt = int(bare.argmax()), other_unit
    if known.unit == "" and not stated and units and not NOUGHT.fullmatch(f"{goal} -"):
        cause = "has a unit, and the model's numbers had none; remove it, or give it as the unit"
        found.doubt = int(units[goal][0]), cause
    for unit, rows in units.items():
        if not (ratio := conversion(unit, goal)):
            found.doubt = int(rows[0]), other_unit
        elif ratio != (1, 1):
            with np.errstate(over="ignore"):
                found.values[rows] = found.values[rows] * ratio[0] / ratio[1]
            found.notes.append(f"converted {shorten(unit)} to {shorten(goal)}")
    if units and not known.unit:
        found.notes.append(f"read the numbers without their {shorten(goal)}")


def _weigh_mark(found: Numerals, known: Column, usual: str) -> None:
    """Note how a number such as 1.234 was read where no other settles it, or refuse to guess."""
    style, row = found.cells.style, int(found.two_way.argmax())
    text = tidy(found.cells.text(row))
    if known.decimal and (style.separator is None or usual == known.decimal):
        return
    if known.decimal:
        unsure = False
    elif style.mark:
        return
    elif "," in text:
        unsure = style.separator not in (",", ";")
    else:
        # A program that writes 45.000 for 45 would not write 950 beside it.
        mixed = (np.nan_to_num(found.values[~found.two_way]) != 0).any()
        unsure = style.separator == ";" or (mixed and style.separator == "\t")
        if not (unsure or mixed or text.endswith("00")):
            return
    if unsure:
        found.doubt = row, UNSURE
    else:
        reading = f"read {shorten(text)} as {found.values[row]:.15g}"
        found.notes.append(f"{reading}; if that is wrong, give the decimal mark")
