"""Telling codes that look like numbers, such as 1.10 and 008, from numbers."""

import re

import numpy as np
from numpy.typing import NDArray

from lcs.data.cells import Cells, spread
from lcs.data.names import tidy
from lcs.errors import shorten

SAMPLE_ROWS, FEW_CODES = 2_000, 30
CODE = re.compile(r"[0-9]+(?:\.([0-9]+))?")
# A measurement that was typed by hand may well have 2.5 beside 2.50.
ROUND_FRACTIONS = {"", "5", "25", "75"}


def twins(cells: Cells, values: NDArray[np.float64]) -> list[tuple[str, str]]:
    """Return the pairs of cells, such as 1.1 and 1.10, that differ only in a fraction's zeros."""
    order = np.argsort(values)
    packed, ordered = cells.packed[order], values[order]
    differing = np.flatnonzero((ordered[1:] == ordered[:-1]) & (packed[1:] != packed[:-1]))
    texts = map(tidy, cells[order[np.union1d(differing, differing + 1)]].distinct()[0])
    spellings: dict[str, set[str]] = {}
    for text in texts:
        if (code := CODE.fullmatch(text)) and code[1]:
            spellings.setdefault(text.rstrip("0"), set()).add(text)
    return sorted((min(each), max(each)) for each in spellings.values() if len(each) > 1)


def why_codes(cells: Cells, values: NDArray[np.float64]) -> str:
    """Say why a column of numerals holds codes, or nothing if it holds numbers."""
    rows = spread(len(cells), SAMPLE_ROWS)
    cells, values = cells[rows], values[rows]
    starts = np.strings.lstrip(cells.packed.astype("S4"))
    padded = np.strings.startswith(starts, b"0") & (
        (values >= 1) | np.strings.startswith(starts, b"00")
    )
    pairs = [
        pair
        for pair in twins(cells, values)
        if pair[0].partition(".")[2].rstrip("0") not in ROUND_FRACTIONS
    ]
    if not (pairs or padded.any() or (values >= 2**53).any()):
        return ""
    texts = list(map(tidy, cells[~np.isnan(values)].distinct()[0]))
    codes = [code for code in map(CODE.fullmatch, texts) if code]
    if len(codes) < len(texts):
        return ""
    fractions = {code[1] for code in codes if code[1]}
    few = len(texts) <= max(FEW_CODES, len(cells) / 10)
    # The parts of a section count up from 1, and so are small and have no zero in front.
    counting = all(
        len(one) < 4 and one == str(int(one)) and int(one) <= 2 * len(fractions) + 10
        for one in fractions
    )
    if pairs and (few or counting):
        return f"{shorten(pairs[0][0])} and {shorten(pairs[0][1])} differ"
    # Hours and days have two digits, and keep their order as numbers.
    if padded.any() and max(map(len, texts)) > 2 and (few or not fractions):
        return f"{shorten(tidy(cells.text(int(padded.argmax()))))} starts with a zero"
    merged = not fractions and len(set(map(float, texts))) < len(set(map(int, texts)))
    return "a number would lose their last digits" if merged else ""
