"""Guessing what stands between a file's cells."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from lcs.data.amounts import any_number, is_words
from lcs.data.names import name_key
from lcs.data.rows import filled, rows_of
from lcs.data.schema import Schema
from lcs.errors import InputError

# In order of preference: a comma or a space is the likeliest to be part of a cell.
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "pipes", ",": "commas", " ": "spaces"}
# Any separator that is absent leaves a single column whole.
ONE_COLUMN = "\t"
SAMPLE_ROWS, SAMPLE_CELLS = 100, 2_000


def separator_of(lines: Sequence[str], schema: Schema | None) -> str:
    """Choose the separator that gives rows of one width, with no other separator left in cells."""
    if schema and _is_known_column(filled(lines[:SAMPLE_ROWS]), schema):
        return ONE_COLUMN
    scores = {}
    for separator in SEPARATORS:
        rows: list[list[str]] = []
        with suppress(InputError):
            found = (cells for _, cells in rows_of(lines, separator) if any(map(str.strip, cells)))
            rows.extend(islice(found, SAMPLE_ROWS))
            if not rows:
                return separator
        rows = [row for row in rows if not row[0].startswith("#")] or rows
        split = [row for row in rows if len(row) > 1]
        if not split or _is_one_column(rows, separator):
            continue
        width = usual_width(split)
        even = [row for row in split if len(row) == width]
        if len(even if separator == " " else split) < len(rows) / 2 and len(rows[-1]) != width:
            continue
        cells = [cell for row in even for cell in row[: SAMPLE_CELLS // len(even)]]
        mixed = sum(map(_holds_separator, cells)) / len(cells)
        scores[separator] = len(even) / len(rows) - mixed - 0.2 * (separator == " ")
    best = max(scores, key=scores.__getitem__, default=ONE_COLUMN)
    return best if best != " " or scores[best] > 0.3 else ONE_COLUMN


def usual_width(rows: Sequence[Sequence[str]]) -> int:
    """Return the commonest number of cells."""
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: (widths[width] if width > 1 else 0.5, width))


def _is_known_column(lines: list[str], schema: Schema) -> bool:
    """Tell whether the first line is one name of the schema, and no other line has any."""
    names = set(map(name_key, schema))
    cells = (cell for line in lines[1:5] for cell in re.split(r'[\t;|,"]', line)[:SAMPLE_CELLS])
    if not lines or name_key(lines[0].strip('"')) not in names:
        return False
    return names.isdisjoint(map(name_key, cells))


def _is_one_column(rows: list[list[str]], separator: str) -> bool:
    """Tell whether the separator only cuts up numbers such as 1,5 or labels such as dark red."""
    if separator not in ", ":
        return False
    first, *body = rows
    lines = [separator.join(row) for row in body if len(row) < 9]
    if len(lines) == len(body) and all(any_number(line) is not None for line in lines):
        # No whole number starts with 0, but the thousands of 45 000 may.
        padded = separator == " " and any(re.match(r"0\d\d", row[-1]) for row in rows)
        return len(first) == 1 or padded or any(len(row) == 1 for row in body[:-1])
    if separator == " " and usual_width(rows) <= 3:
        return any(len(row) == 1 for row in body) and all(map(is_words, rows))
    if separator != "," or len(first) != 1:
        return False
    return all(len(row) == 1 or any_number(",".join(row)) is not None for row in body)


def _holds_separator(cell: str) -> bool:
    return bool(re.search(r"[\t;|,]|\d +\d", cell)) and any_number(cell) is None
