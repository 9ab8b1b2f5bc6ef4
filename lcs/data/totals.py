"""The rows of totals that a spreadsheet may have under its table."""

import numpy as np

from lcs.data.amounts import MISSING_NUMBERS, any_number
from lcs.data.cells import Cells, Split
from lcs.data.names import folded, tidy
from lcs.data.numerals import numerals

WORDS = {"total", "totals", "sum", "grand total", "summe", "gesamt", "gesamtsumme", "somme"}
WORDS |= {"totale", "totaal", "suma", "summa", "celkem", "razem"}
MEANS = {"mean", "average", "avg", "mittelwert", "durchschnitt", "moyenne", "media", "promedio"}
OTHERS = {"min", "max", "minimum", "maximum", "median", "count", "std", "sd", "stdev"}
MOST_ROWS = 6
# Cells are often shown rounded, and their total is of the exact values.
TOLERANCE = 0.01


def says_total(cell: str) -> bool:
    """Tell whether a cell is a word for a total."""
    return _word(cell) in WORDS


def summary_rows(split: Split) -> int:
    """Count the last rows that have only such a word and numbers, if one is a sum or a mean.

    The word alone proves nothing: it may be a label like any other.
    """
    columns = [Cells(column, split.lines, split.style) for column in split.columns]
    rows = range(-1, -min(MOST_ROWS, len(split.lines) - 2) - 1, -1)
    found: list[tuple[str, int]] = []
    for row in rows:
        if not (summary := _summary(columns, row)):
            break
        found.append(summary)
    for count, (word, place) in enumerate(found, 1):
        above = columns[place][: -len(found)].distinct()[0]
        if word in OTHERS or word in map(_word, above):
            continue
        for column in columns[:place] + columns[place + 1 :]:
            values = numerals(column).values
            body = values[: -len(found)]
            present = body[~np.isnan(body)]
            with np.errstate(over="ignore"):
                exact = present.sum() / (max(1, len(present)) if word in MEANS else 1)
                if abs(exact - values[-count]) < TOLERANCE * abs(values[-count]):
                    return len(found)
    return 0


def _summary(columns: list[Cells], row: int) -> tuple[str, int] | None:
    """Return a row's word and its place, if it has one word and that names a summary."""
    cells = (tidy(column.text(row)) for column in columns)
    words = [
        (_word(cell), place)
        for place, cell in enumerate(cells)
        if cell not in MISSING_NUMBERS and any_number(cell) is None
    ]
    return words[0] if len(words) == 1 and words[0][0] in WORDS | MEANS | OTHERS else None


def _word(cell: str) -> str:
    return folded(cell).strip(" :")
