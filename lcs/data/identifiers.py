"""Telling a column that names the rows from one that describes them."""

import re

import numpy as np

from lcs.data.table import Categories, Field, Numbers, Table

# With fewer rows, any column may differ in every row.
LEAST_ROWS = 8
# The least share of an id's values that differ: some rows may be repeat visits.
VARIED = 0.9
ID_WORDS = {"id", "uid", "identifier", "rowid", "userid"}
# Names that an id may have, and a measurement too.
DOUBTFUL_WORDS = {"number", "no", "nr", "num", "index", "idx", "row", "rownames", "code", "key"}
DOUBTFUL_WORDS |= {"sample", "case", "record", "subject", "patient", "obs", "serial"}


def identifies(column: Field, table: Table, target: Field) -> str:
    """Say why a column is an id, or nothing if it is not."""
    present = column[~column.missing]
    values = present.values if isinstance(present, Numbers) else present.codes.astype(np.float64)
    variety = len(np.unique(values)) / max(1, len(values))
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", column.name).lower())
    whole = bool((values == values.round()).all())
    if words and {words[0], words[-1]} & ID_WORDS and whole and variety > 0.5:
        return "an id, by its name"
    if is_free_text(column):
        return "an id or free text: its labels hardly recur"
    if len(values) < LEAST_ROWS or variety < VARIED or not whole or isinstance(column, Categories):
        return ""
    unnamed = words in ([], ["column"], ["unnamed"])
    at_side = column.name in (table.names[0], table.names[-1])
    if not (at_side if unnamed else words[-1] in DOUBTFUL_WORDS):
        return ""
    # Rows that lack a target leave gaps, and a shuffled table keeps its numbers.
    if variety == 1 and values.min() >= 0 and np.ptp(values) < 1.1 * len(values):
        return "an id: it numbers the rows"
    if _is_serial(column) and sum(map(_is_serial, table)) == 1 and not _predicts(column, target):
        return "an id: long numbers that nearly all differ"
    return ""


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
