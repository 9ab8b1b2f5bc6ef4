"""Deciding whether a column of text holds numbers, labels or dates."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from lcs.data.amounts import MISSING_NUMBERS, any_number
from lcs.data.cells import Cells, spread
from lcs.data.codes import why_codes
from lcs.data.dates import is_date
from lcs.data.names import tidy
from lcs.data.numerals import Numerals, numerals, span_of
from lcs.data.schema import Column, Kind
from lcs.data.spellings import labels_of
from lcs.data.table import Field, Numbers
from lcs.errors import shorten

# Up to this many different numbers may be labels, as in 2, 3, 4 and "more".
FEW_NUMBERS = 12
SAMPLE_ROWS = 50
LEADING_NUMBER = re.compile(r"[^\w.,]*[.,]?\d")
UNFIT = {"date": "dates or times, which do not recur", "id": "an id, as stated"}


@dataclass(frozen=True)
class Reading:
    """A column, and what was understood of it."""

    column: Field
    notes: list[str] = field(default_factory=list)
    fault: str = ""
    """Why a column that seems to hold numbers was read as labels."""
    numbers: Numbers | None = None
    """Its codes as numbers, for a formula."""
    unfit: str = ""
    """Why there is nothing to learn from it."""

    @property
    def stated(self) -> bool:
        """Whether the user gave its kind."""
        return self.column.cells is not None and bool(self.column.cells.style.stated.kind)

    @property
    def kind(self) -> str:
        """`numbers`, `labels`, `dates` or `empty`."""
        if self.column.missing.all():
            return "empty"
        if isinstance(self.column, Numbers):
            return "numbers"
        return "dates" if self.column.schema.kind == "date" else "labels"

    def as_kind(self, kind: Kind, unfit: str = "") -> "Reading":
        """Return the reading with another kind in its schema."""
        column = self.column.read_as(replace(self.column.schema, kind=kind), self.column.cells)
        return replace(self, column=column, unfit=unfit)


def infer(name: str, cells: Cells, declared: Kind | None = None) -> Reading:
    """Read a column as the kind that is stated or declared, or else as its cells suggest."""
    kind = cells.style.stated.kind or declared
    if kind in ("label", "date", "id"):
        return Reading(*labels_of(name, cells)).as_kind(kind, UNFIT.get(kind, ""))
    found = numerals(cells) if kind or _has_numbers(cells) else None
    if found and not (fault := found.fault(name)):
        numbers = _numbers(name, found)
        if kind or not (cause := why_codes(numbers, cells)):
            return Reading(numbers, found.notes)
        return Reading(labels_of(name, cells)[0], [f"read as labels, since {cause}"], "", numbers)

    labels, notes = labels_of(name, cells)
    if found and kind:
        return Reading(labels, notes, fault)
    sample = labels.labels[spread(len(labels.labels), SAMPLE_ROWS)]
    if sum(map(is_date, sample)) > 0.7 * len(sample):
        return Reading(labels).as_kind("date", UNFIT["date"])
    if found and _are_slips(found):
        return Reading(labels, notes, fault)
    if found and not np.isnan(found.values).all():
        stray = shorten(tidy(cells.text(int(found.strays[0]))))
        notes.append(f"read as labels, since it has {stray} among numbers")
    elif len(labels.labels) > FEW_NUMBERS and all(map(LEADING_NUMBER.match, labels.labels)):
        notes.append(f"read as labels, since {shorten(labels.labels[0])} is more than a number")
    return Reading(labels, notes)


def _has_numbers(cells: Cells) -> bool:
    """Tell whether a column is worth reading as numbers: most of a sample is not words."""
    stated = cells.style.stated
    blanks = MISSING_NUMBERS.union(stated.missing or ())
    texts = cells[spread(len(cells), SAMPLE_ROWS)].texts()
    words = len(texts)
    # A column of numbers is known by its first few.
    for text in map(tidy, texts):
        words -= text in blanks or any_number(text) is not None
        if words < 0.9 * len(texts):
            return True
    return bool(stated.unit)


def _numbers(name: str, found: Numerals) -> Numbers:
    span, marks = span_of(found.values), tuple(found.missing)
    column = Column(name, "number", found.decimal, found.unit, marks, found.zeros, span=span)
    return Numbers(name, found.values).read_as(column, found.cells)


def _are_slips(found: Numerals) -> bool:
    """Tell stray text in a column of numbers from labels of which some look like numbers."""
    strays = Counter(found.cells[found.strays].texts())
    numbers, count = found.values[~np.isnan(found.values)], len(found.strays)
    if all(any_number(stray) is not None for stray in strays):
        return True
    # Codes, such as ticket numbers, of which many have letters.
    if (count > len(numbers) / 10 and len(strays) > FEW_NUMBERS) or len(numbers) <= count:
        return False
    if len(np.unique(numbers)) > FEW_NUMBERS or (numbers != numbers.round()).any():
        return True
    return count <= len(numbers) / 4 and max(strays.values()) < 3
