"""Whether a table's first row holds names, and how many more rows belong to the header."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from lcs.data.amounts import MISSING_NUMBERS, MISSING_TEXTS, any_number, is_words
from lcs.data.dates import is_date
from lcs.data.names import folded, tidy
from lcs.data.rows import filled, row_key

SAMPLE_CELLS, SAMPLE_NUMBERS, MOST_CAPTIONS = 10_000, 40, 4
CAPTION = re.compile(r"[?{(\[]|Response$")
Grid = Sequence[Sequence[str]]


def has_header(rows: Grid) -> bool:
    """Tell whether the first row is unlike the rest. Each column gives evidence, as log odds."""
    first, body = rows[0], _without_copies(rows)
    if not body:
        return False
    names = [tidy(cell) for cell in first]
    if len(names) > 2 and names == ["", *map(str, range(len(names) - 1))] and body[0][0]:
        return True  # As pandas saves a frame that has no names.
    run = _run(names) if _run([tidy(cell) for cell in body[0]]) == 0 else 0
    evidence = float(run - 2 if run else 0)
    for name, column in zip(names, zip_longest(*body, fillvalue=""), strict=False):
        if name in MISSING_TEXTS:
            evidence -= 2 * bool(name)
        else:
            weight = _oddness(name, column)
            evidence += max(weight, 0) if run and name.isdecimal() else weight
    return evidence >= 0


def caption_count(rows: Grid) -> int:
    """Count the rows under the names that hold units or questions, and nothing like a value."""
    names = row_key(rows[0][:5])
    # A joined file has its captions again, under the next copy of the names.
    end = next((at for at, row in enumerate(rows) if at and row_key(row[:5]) == names), len(rows))
    rows = rows[: min(end, 10 + SAMPLE_CELLS // len(rows[0]))]
    for count in range(min(MOST_CAPTIONS, len(rows) // 2 - 1), 0, -1):
        captions, body = rows[1 : 1 + count], rows[1 + count :]
        if all(map(is_words, captions)) and all(_is_caption(row, body) for row in captions):
            return count
    return 0


def _is_caption(row: Sequence[str], body: Grid) -> bool:
    signs = []
    for cell, column in zip(map(tidy, row), zip_longest(*body, fillvalue=""), strict=False):
        values = [text for text in map(tidy, column) if text not in MISSING_NUMBERS]
        if cell not in MISSING_NUMBERS and values:
            if folded(cell) in map(folded, values):
                return False
            numeric = sum(is_words([text]) for text in values) < len(values) / 2
            longer = cell.count(" ") > 1 and len(cell) > 2 * max(map(len, values))
            answers = len(set(values)) < len(values) / 5
            wordy = longer or (answers and cell.count(" ") > max(one.count(" ") for one in values))
            unlike = CAPTION.search(cell) and not any(map(CAPTION.search, values))
            signs.append(numeric or wordy or bool(unlike))
    # One word among numbers may be a slip, unless another cell is as odd or the rest are empty.
    return len(row) > 1 and sum(signs) >= min(2, max(1, len(filled(row))))


def _without_copies(rows: Grid) -> Grid:
    """Return the rows under the first, less those copies of it that joined files would have."""
    first, body = rows[0], rows[1 : 10 + SAMPLE_CELLS // len(rows[0])]
    if not is_words(first) or len(set(first)) < max(2, len(first) - 1):
        return body
    names = row_key(first[:5])
    copies = [row_key(row[:5]) == names for row in body]
    others = [row for row, copy in zip(body, copies, strict=True) if not copy]
    if not others or any(map(all, pairwise([True, *copies]))):
        return body
    # A row of labels would share some with other rows, or recur about as often as they do.
    labels = [set(column) for column in zip(*others, strict=False)]
    rare = 2 * sum(copies) < len(others) / min(map(len, labels))
    own = not any(cell in column for cell, column in zip(first, labels, strict=False))
    return others if (rare and own) or not is_words(others[0]) else body


def _run(texts: Sequence[str]) -> int:
    """Count the numbers in a row if they rise evenly, as years and positions do."""
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 6]
    steps = {after - before for before, after in pairwise(numbers)}
    years = all(1900 <= number <= 2100 for number in numbers)
    if years and min(steps, default=1) > 0:
        return len(numbers)
    return len(numbers) if len(numbers) > 2 and len(steps) == 1 and min(steps) > 0 else 0


def _oddness(name: str, column: Sequence[str]) -> float:
    """Return the log odds that a cell is no value of its column."""
    cells = [cell for cell in column if cell.strip() not in MISSING_TEXTS]
    if not cells:
        return 0
    value, some = any_number(name), cells[:: len(cells) // SAMPLE_NUMBERS + 1]
    numbers = [number for number in map(any_number, some) if number is not None]
    numeric = len(numbers) > len(some) / 2
    if numeric and value is None:
        return -3 if cells.count(name) > 1 + len(cells) / 20 else 5
    counts = Counter(map(folded, some if numeric else cells))
    if folded(name) in counts:
        return -3 if len(name) > 1 else -1
    # Labels that occur once show how often a new one turns up.
    surprise = math.log((counts.total() + 1) / (1 + sum(count == 1 for count in counts.values())))
    if numeric and value is not None:
        low, high = min(numbers), max(numbers)
        far = len(numbers) > 10 and not low - 3 * (high - low) <= value <= high + 3 * (high - low)
        return 1 if far else min(surprise - 2, 0)
    if is_date(tidy(cells[0])):
        return -3 if is_date(name) else 5
    return surprise
