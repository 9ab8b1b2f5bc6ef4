"""Telling codes that look like numbers, such as 1.10 and 008, from numbers."""

import re
from collections import Counter, defaultdict

import numpy as np

from lcs.data.amounts import any_number
from lcs.data.cells import Cells, spread
from lcs.data.names import tidy
from lcs.data.table import Field, Numbers
from lcs.errors import shorten

SAMPLE_ROWS, FEW_CODES, MOST_CODES = 2_000, 30, 1_000
RECURRING = 5
CODE = re.compile(r"[0-9]+(?:[.,]([0-9]+))?")


def why_codes(column: Numbers, cells: Cells) -> str:
    """Say why a column of numerals holds codes, or nothing if it may hold numbers."""
    rows = spread(len(cells), SAMPLE_ROWS)
    cells, values = cells[rows], column.values[rows]
    distinct = len(np.unique(values))
    if distinct > min(MOST_CODES, len(values) / 2) > FEW_CODES and not (values >= 2**53).any():
        return ""
    texts = list(map(tidy, cells[~np.isnan(values)].distinct()[0]))
    codes = [code for code in map(CODE.fullmatch, texts) if code]
    if len(codes) < len(texts):
        return ""
    fractions = {code[1] for code in codes if code[1]}
    if (twins := _twins(texts)) and _count_up(fractions):
        return f"{shorten(twins[0][0])} and {shorten(twins[0][1])} differ"
    # Hours and days have two digits, and keep their order as numbers.
    if (padded := _padded(texts)) and distinct <= min(FEW_CODES, len(values) / 2):
        return f"{shorten(padded[0])} starts with a zero"
    merged = not fractions and len(set(map(float, texts))) < len(set(map(int, texts)))
    return "a number would lose their last digits" if merged else ""


def are_class_codes(target: Numbers, cells: Cells) -> bool:
    """Tell whether classes must be kept as typed, since as numbers they would merge or change."""
    texts = _few_texts(target, cells)
    if _twins(texts) or _padded(texts):
        return True
    # Joined files write every class both as 1 and as 1.0, and a slip does not recur.
    counts = Counter(map(tidy, cells[~target.missing].texts() if texts else ()))
    numbers = Counter(any_number(text) for text, count in counts.items() if count >= RECURRING)
    spellings = {
        count for number, count in numbers.items() if number is not None and not number % 1
    }
    return len(spellings) > 1


def spelling_predicts(column: Numbers, cells: Cells, target: Field) -> bool:
    """Tell whether two spellings of a number, such as 1.5 and 1.50, have different classes."""
    if len(_few_texts(column, cells)) <= len(np.unique(column.present)):
        return False
    classes = target.as_categories().codes.tolist()
    counts: defaultdict[float, defaultdict[str, Counter[int]]]
    counts = defaultdict(lambda: defaultdict(Counter))
    for row in np.flatnonzero(~column.missing & ~target.missing).tolist():
        counts[column.values[row]][cells.text(row).strip()][classes[row]] += 1
    for spellings in counts.values():
        merged = sum(spellings.values(), Counter[int]())
        gain = sum(max(one.values()) for one in spellings.values()) - max(merged.values())
        # By luck, telling them apart would gain about 0.4 √n of n rows.
        if gain >= max(3, 1.2 * merged.total() ** 0.5):
            return True
    return False


def _few_texts(column: Numbers, cells: Cells) -> list[str]:
    """Return a column's different numerals, or none if they are too many to be codes."""
    if len(np.unique(column.values[spread(len(column), 3 * MOST_CODES)])) > MOST_CODES:
        return []
    return sorted(set(map(tidy, cells[~column.missing].distinct()[0])))


def _twins(texts: list[str]) -> list[list[str]]:
    """Return the groups, such as 1.1 and 1.10, that differ only in a fraction's last zeros."""
    groups = defaultdict(list)
    for text in sorted(set(texts)):
        if (code := CODE.fullmatch(text)) and code[1]:
            groups[text.rstrip("0")].append(text)
    return [group for group in groups.values() if len(group) > 1]


def _padded(texts: list[str]) -> list[str]:
    return [text for text in texts if re.match(r"0\d[\d.,]", text)]


def _count_up(fractions: set[str]) -> bool:
    """Tell whether fractions count 1, 2 and on to 10, 11, as the parts of a section do."""
    if any(one.startswith("0") or len(one) > 3 for one in fractions):
        return False
    large = [int(one) for one in fractions if len(one) > 1]
    return max(large) - 9 <= 3 * len(large)
