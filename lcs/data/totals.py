"""The row of totals that a spreadsheet may have under its table."""

import numpy as np

from lcs.data.cells import MISSING_NUMBERS, any_number, folded, tidy
from lcs.data.numerals import Style, numerals
from lcs.data.texts import Texts

WORDS = {"total", "totals", "sum", "grand total", "summe", "gesamt", "gesamtsumme", "somme"}
WORDS |= {"totale", "totaal", "suma", "summa", "celkem", "razem"}
# Cells are often shown rounded, and their total is of the exact values.
TOLERANCE = 0.01


def says_total(cell: str) -> bool:
    """Tell whether a cell is a word for a total."""
    return folded(cell).strip(" :") in WORDS


def ends_with_totals(texts: Texts, header: bool, style: Style) -> bool:
    """Tell whether the last row has only such a word and numbers, of which one is a column's sum.

    The word alone proves nothing: it may be a label like any other.
    """
    cells = enumerate(map(tidy, texts.last_row()))
    filled = {place: cell for place, cell in cells if cell not in MISSING_NUMBERS}
    words = [place for place, cell in filled.items() if any_number(cell) is None]
    if len(texts.lines) < header + 3 or len(words) != 1 or not says_total(filled.pop(words[0])):
        return False
    if any(map(says_total, set(texts.column(words[0])[header:-1]))):
        return False
    columns = (numerals(texts.column(place)[header:], style).values for place in filled)
    with np.errstate(over="ignore"):
        return any(
            abs(np.nansum(values[:-1]) - values[-1]) < TOLERANCE * abs(values[-1])
            for values in columns
        )
