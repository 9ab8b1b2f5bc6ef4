"""Whether a table's first row holds names, and how many more rows belong to the header."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from lcs.data.amounts import MISSING_TEXTS, any_number, is_words
from lcs.data.dates import is_date
from lcs.data.names import folded, tidy
from lcs.data.rows import row_key

SAMPLE_CELLS, SAMPLE_NUMBERS, MOST_CAPTIONS = 10_000, 40, 4
Grid = Sequence[Sequence[str]]


def has_header(rows: Grid) -> bool:
    """Tell whether the first row is unlike the rest. Each column gives evidence, as log odds."""
    first, body = rows[0], _without_copies(rows)
    if not body:
        return False
    names = [tidy(cell) for cell in first]
    run = _run(names) if _run([tidy(cell) for cell in body[0]]) == 0 else 0
    evidence = float(run - 2 if run else 0)
    for name, weight in zip(names, _evidence(names, body), strict=False):
        if name in MISSING_TEXTS:
            evidence -= 2 * bool(name)
        else:
            evidence += max(weight, 0) if run and name.isdecimal() else weight
    return evidence >= 0


def caption_count(rows: Grid) -> int:
    """Count the rows under the names that hold units or questions: no cell is like its column."""
    for count in range(min(MOST_CAPTIONS, len(rows) // 3), 0, -1):
        captions = rows[1 : 1 + count]
        body = _without_copies(rows[count:], rows[:count])
        for row in captions if body and all(map(is_words, captions)) else [[]]:
            weights = [weight for weight in _evidence(list(map(tidy, row)), body) if weight]
            if not weights or min(weights) < 0 or sum(weights) < 4 or len(row) < 2:
                break
            # One word among numbers may be a slip, unless the other cells are as odd or are empty.
            if sum(weight > 1 for weight in weights) < min(2, len(row_key(row))):
                break
        else:
            return count
    return 0


def _without_copies(rows: Grid, above: Grid = ()) -> Grid:
    """Return the rows under the first, less those copies of it that joined files would have."""
    first, body = rows[0], rows[1 : 10 + SAMPLE_CELLS // len(rows[0])]
    if not is_words(first):
        return body
    keys = [row_key(row[:5]) for row in (first, *above)]
    copies = [row_key(row[:5]) in keys for row in body]
    rare = sum(copies) <= len(keys) * (1 + len(body) / 5)
    apart = bool(above) or not any(map(all, pairwise([True, *copies])))
    others = [row for row, copy in zip(body, copies, strict=True) if not copy]
    return others if rare and apart and len(set(first)) > 1 else body


def _run(texts: Sequence[str]) -> int:
    """Count the numbers in a row if they rise evenly, as years and positions do."""
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 6]
    steps = {after - before for before, after in pairwise(numbers)}
    years = all(1900 <= number <= 2100 for number in numbers)
    if years and min(steps, default=1) > 0:
        return len(numbers)
    return len(numbers) if len(numbers) > 2 and len(steps) == 1 and min(steps) > 0 else 0


def _evidence(names: Sequence[str], body: Grid) -> list[float]:
    columns = zip_longest(*body, fillvalue="")
    return [_oddness(name, cells) for name, cells in zip(names, columns, strict=False)]


def _oddness(name: str, column: Sequence[str]) -> float:
    """Return the log odds that a cell is no value of its column."""
    cells = [cell for cell in column if cell.strip() not in MISSING_TEXTS]
    if name in MISSING_TEXTS or not cells:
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
