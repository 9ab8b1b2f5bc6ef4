"""Telling a column that names the rows from one that describes them."""

import re
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from lcs.data.names import words_of
from lcs.data.table import Categories, Field, Numbers, Table

# With fewer rows, any column may differ in every row.
LEAST_ROWS = 8
# The least share of an id's values that differ: some rows may be repeat visits.
VARIED = 0.9
ID_WORDS = {"id", "uid", "identifier", "rowid", "userid"}
# Names that an id may have, and a measurement too.
DOUBTFUL_WORDS = {"number", "no", "nr", "num", "index", "idx", "row", "rownames", "code", "key"}
DOUBTFUL_WORDS |= {"sample", "case", "record", "subject", "patient", "obs", "serial"}
# What pandas, polars and R call the numbers of rows, when they save a table or read it again.
UNNAMED_INDEX = re.compile(
    r"|Unnamed: \d+(\.\d+)?(_level_\d+)?|\.\.\.\d+|__index_level_\d+__|__UNNAMED__0"
)
NAMED_INDEX = re.compile(r"#|index|idx|level_\d+|row[ ._]?(names?|nr|no|num(ber)?)?", re.IGNORECASE)


def why_id(column: Field, header: Sequence[str], place: int, width: int) -> str:
    """Say why a column is an id, or nothing. The header has the names as they were written."""
    words, at_side = words_of(column.name), place in (0, width - 1)
    if header and is_row_index(column, header, place):
        return "an id: it numbers the rows"
    if words and {words[0], words[-1]} & ID_WORDS and _variety(column) > 0.5:
        return "an id, by its name"
    if is_free_text(column):
        return "an id or free text: its labels hardly recur"
    if isinstance(column, Numbers) and _may_be_id(column, at_side) and _variety(column) == 1:
        # Rows that were deleted leave gaps, and a shuffled table keeps its numbers.
        values = column.present
        if values.min() >= 0 and np.ptp(values) < 1.1 * len(values):
            return "an id: it numbers the rows"
    return ""


def is_row_index(column: Field, names: Sequence[str], place: int) -> bool:
    """Tell whether a column is a data frame's index, which splitting and joining leave with gaps
    and repeats."""
    name, unnamed = names[place], sum(1 for _ in takewhile(UNNAMED_INDEX.fullmatch, names))
    if place < unnamed - 1 < len(names) - 2:
        return True  # An outer level of the index.
    if not isinstance(column, Numbers):
        return False
    if UNNAMED_INDEX.fullmatch(name):
        return (bool(name) or place < unnamed) and _variety(column) > 0.1
    # R calls its row numbers X when it reads them back.
    named = NAMED_INDEX.fullmatch(name) or (name == "X" and 0 < place == unnamed)
    if not named or len(column) < LEAST_ROWS:
        return False
    return _variety(column) > (0.3 if place <= unnamed and name in ("index", "level_0") else 0.99)


def is_serial_number(column: Field, table: Table, target: Field) -> bool:
    """Tell whether a column is the only one of long numbers that differ, and predicts nothing."""
    if not isinstance(column, Numbers) or not _is_serial(column):
        return False
    varied = _may_be_id(column, column.name in (table.names[0], table.names[-1]))
    return varied and sum(map(_is_serial, table)) == 1 and not _predicts(column, target)


def features(table: Table, target: str) -> list[Field]:
    """Return the columns to learn from: all but the target, ids and dates."""

    def is_feature(place: int, column: Field) -> bool:
        if column.written:
            return column.written.kind in ("number", "label")
        return not is_row_index(column, names, place)

    names = table.names
    return [one for at, one in enumerate(table) if one.name != target and is_feature(at, one)]


def _may_be_id(column: Numbers, at_side: bool) -> bool:
    words = words_of(column.name)
    named = at_side if words in ([], ["column"]) else words[-1] in DOUBTFUL_WORDS
    return named and len(column.present) >= LEAST_ROWS and _variety(column) >= VARIED


def _variety(column: Field) -> float:
    """Return the share of the values that differ, or 0 if some are fractions."""
    values = column.present
    whole = len(values) and (values == values.round()).all()
    return len(np.unique(values)) / len(values) if whole else 0


def is_free_text(column: Field) -> bool:
    """Tell whether a column has labels that hardly ever recur."""
    if not isinstance(column, Categories):
        return False
    rows, labels = column.counts.sum(), np.count_nonzero(column.counts)
    return bool(rows >= LEAST_ROWS and labels >= (0.6 if labels > 100 else VARIED) * rows)


def _is_serial(column: Field) -> bool:
    if not isinstance(column, Numbers):
        return False
    return bool(((column.values >= 10_000) & (column.values == column.values.round())).all())


def _predicts(column: Numbers, target: Field) -> bool:
    """Tell whether a few ranges of a column say clearly more of the target than no column does."""
    classes = target.as_categories().codes.astype(np.intp)
    if classes.max() >= 20:
        classes = classes * 4 // (classes.max() + 1)
    ranges = np.array_split(classes[np.argsort(column.values, kind="stable")], 5)
    counts = np.array([np.bincount(part, minlength=classes.max() + 1) for part in ranges])
    totals = counts.sum(axis=0)
    # The share of the Gini impurity that the ranges remove.
    before = len(classes) - (totals * totals.astype(float)).sum() / len(classes)
    after = len(classes) - (counts / counts.sum(axis=1, keepdims=True) * counts).sum()
    return bool(after < (0.9 - 4 / len(classes)) * before)
