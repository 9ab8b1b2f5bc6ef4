"""Deciding whether a column of text holds numbers, labels or dates."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from lcs.data.cells import MISSING_TEXTS, any_number, is_date, tidy
from lcs.data.numerals import Numerals, Style, numerals
from lcs.data.spellings import labels_of
from lcs.data.table import Categories, Field, Numbers
from lcs.errors import shorten

ARFF_MISSING = frozenset(["?", ""])
# Up to this many different numbers may be labels, as in 2, 3, 4 and "more".
FEW_NUMBERS = 12


@dataclass(frozen=True)
class Reading:
    """A column, and what was understood of it."""

    column: Field
    kind: str
    notes: list[str] = field(default_factory=list)
    fault: str = ""
    """Why a column that seems to hold numbers was read as labels."""


def read_column(
    name: str,
    cells: Sequence[str],
    lines: NDArray[np.intp],
    style: Style,
    keep_case: bool,
    declared: str = "",
) -> Reading:
    """Read a column as the kind that is declared, or else as the kind that its cells suggest."""
    if declared in ("labels", "dates"):
        return Reading(labels_of(name, cells, ARFF_MISSING, True)[0], declared)
    found = numerals(cells, style)
    present = found.values[~np.isnan(found.values)]
    if len(present) and not found.strays and not found.doubt:
        return Reading(Numbers(name, found.values), "numbers", found.notes)
    labels, notes = labels_of(name, cells, MISSING_TEXTS, keep_case)
    if not labels.labels:
        return Reading(Numbers(name, found.values), "empty")
    if _holds_dates(labels):
        return Reading(labels, "dates")
    if declared or not found.strays or _are_slips(present, [cells[row] for row in found.strays]):
        return Reading(labels, "labels", notes, fault_of(name, cells, lines, found))
    if len(present):
        notes.append(
            f"read as labels, since it has {shorten(cells[found.strays[0]])} among numbers"
        )
    elif len(labels.labels) > FEW_NUMBERS and all(map(_starts_with_number, labels.labels)):
        notes.append(f"read as labels, since {shorten(labels.labels[0])} is more than a number")
    return Reading(labels, "labels", notes)


def _starts_with_number(text: str) -> bool:
    return bool(re.match(r"[^\w.,]*[.,]?\d", text))


def fault_of(name: str, cells: Sequence[str], lines: NDArray[np.intp], found: Numerals) -> str:
    """Say what stops a column from being numbers, if anything does."""
    if found.strays:
        row, cause = found.strays[0], "is not a number; correct it, empty it or remove its row"
        if any_number(tidy(cells[row])) is not None:
            cause = "has another decimal mark than expected; use one mark throughout"
    elif found.doubt:
        row, cause = found.doubt
    else:
        return ""
    return f"line {lines[row]}: {shorten(tidy(cells[row]))} in the column {shorten(name)} {cause}"


def _are_slips(numbers: NDArray[np.float64], strays: Sequence[str]) -> bool:
    """Tell stray text in a column of numbers from labels of which some look like numbers."""
    if all(any_number(tidy(stray)) is not None for stray in strays):
        return True
    # Codes, such as ticket numbers, of which many have letters.
    codes = len(strays) > len(numbers) / 10 and len(set(strays)) > FEW_NUMBERS
    if codes or len(numbers) <= len(strays):
        return False
    if len(np.unique(numbers)) > FEW_NUMBERS or (numbers != numbers.round()).any():
        return True
    return len(strays) <= len(numbers) / 4 and max(Counter(strays).values()) < 3


def _holds_dates(labels: Categories) -> bool:
    sample = labels.labels[:: len(labels.labels) // 100 + 1]
    return sum(map(is_date, sample)) > 0.7 * len(sample)
