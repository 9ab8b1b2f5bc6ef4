"""The row of totals that a spreadsheet may have under its table."""

import numpy as np

from lcs.data.amounts import MISSING_NUMBERS, any_number
from lcs.data.cells import Cells, Split
from lcs.data.names import folded, tidy
from lcs.data.numerals import numerals

WORDS = {"total", "totals", "sum", "grand total", "summe", "gesamt", "gesamtsumme", "somme"}
WORDS |= {"totale", "totaal", "suma", "summa", "celkem", "razem"}
# Cells are often shown rounded, and their total is of the exact values.
TOLERANCE = 0.01


def says_total(cell: str) -> bool:
    """Tell whether a cell is a word for a total."""
    return folded(cell).strip(" :") in WORDS


def ends_with_totals(split: Split) -> bool:
    """Tell whether the last row has only such a word and numbers, of which one is a column's sum.

    The word alone proves nothing: it may be a label like any other.
    """
    if len(split.lines) < 3:
        return False
    columns = [Cells(column, split.lines, split.style) for column in split.columns]
    filled = [column for column in columns if tidy(column.text(-1)) not in MISSING_NUMBERS]
    words = [column for column in filled if any_number(column.text(-1)) is None]
    if len(words) != 1 or not says_total(words[0].text(-1)):
        return False
    if any(map(says_total, words[0][:-1].distinct()[0])):
        return False
    with np.errstate(over="ignore"):
        return any(
            abs(np.nansum(values[:-1]) - values[-1]) < TOLERANCE * abs(values[-1])
            for values in (numerals(column).values for column in filled if column is not words[0])
        )
