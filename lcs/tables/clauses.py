"""The tests that a rule makes on one column. Each does exactly what its text says.

A missing value fails every test that does not name it.
"""

import json
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lcs.data.amounts import number_text
from lcs.data.table import Field, Numbers

# Text that could be taken for a part of the rule around it.
AMBIGUOUS = re.compile(r'[,{}<>="]|^\s|\s$|^$|\b(IF|AND|THEN|ELSE|is missing|or missing)\b')


@dataclass(frozen=True)
class Interval:
    """Accepts numbers that are over `above` and at most `up_to`. `None` is no bound."""

    column: str
    above: float | None = None
    up_to: float | None = None
    or_missing: bool = False

    def accepts(self, field: Field) -> NDArray[np.bool_]:
        """Return which rows pass."""
        values = field.as_numbers().values
        low = -np.inf if self.above is None else self.above
        high = np.inf if self.up_to is None else self.up_to
        return (low < values) & (values <= high) | (self.or_missing & np.isnan(values))

    def __str__(self) -> str:
        name = quoted(self.column)
        if self.up_to is not None:
            low = "" if self.above is None else f"{number_text(self.above)} < "
            return _with_missing(f"{low}{name} <= {number_text(self.up_to)}", self.or_missing)
        if self.above is not None:
            return _with_missing(f"{name} > {number_text(self.above)}", self.or_missing)
        return f"{name} is not missing"


@dataclass(frozen=True)
class Choice:
    """Accepts these labels, or if it is `negated`, all others."""

    column: str
    labels: tuple[str, ...]
    negated: bool = False
    or_missing: bool = False

    def accepts(self, field: Field) -> NDArray[np.bool_]:
        """Return which rows pass."""
        column = field.as_categories(self.labels) if isinstance(field, Numbers) else field
        passing = [(label in self.labels) != self.negated for label in column.labels]
        return np.array([*passing, self.or_missing])[column.codes]

    def __str__(self) -> str:
        name, labels = quoted(self.column), [quoted(label) for label in self.labels]
        if not labels:
            return f"{name} is not missing"
        if len(labels) == 1:
            text = f"{name} {'!=' if self.negated else '='} {labels[0]}"
        else:
            text = f"{name} {'not in' if self.negated else 'in'} {{{', '.join(labels)}}}"
        return _with_missing(text, self.or_missing)


@dataclass(frozen=True)
class Absent:
    """Accepts only a missing value."""

    column: str

    def accepts(self, field: Field) -> NDArray[np.bool_]:
        """Return which rows pass."""
        return field.missing

    def __str__(self) -> str:
        return f"{quoted(self.column)} is missing"


Clause = Interval | Choice | Absent


def quoted(text: str) -> str:
    """Return a name or label as a rule shows it: in quotes, if it would otherwise mislead."""
    if text.isprintable() and not AMBIGUOUS.search(text):
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _with_missing(text: str, or_missing: bool) -> str:
    return f"({text} or missing)" if or_missing else text
