"""Whether a table's first row holds names, and the names that its columns get."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from lcs.data.cells import MISSING_TEXTS, any_number, folded, is_date, tidy

MOST_CELLS = 20_000


def has_header(rows: Sequence[Sequence[str]]) -> bool:
    """Tell whether the first row is unlike the rest. Each column gives evidence, as log odds."""
    first = rows[0]
    body = rows[1 : 10 + MOST_CELLS // len(first)]
    if may_recur_as_header(rows):
        body = [row for row in body if row != first]
    if not body:
        return False
    names = [tidy(cell) for cell in first]
    run = _run(names) if _run([tidy(cell) for cell in body[0]]) == 0 else 0
    evidence = float(run - 2 if run else 0)
    for name, cells in zip(names, zip_longest(*body, fillvalue=""), strict=False):
        present = [text for text in map(tidy, cells) if text not in MISSING_TEXTS]
        if name in MISSING_TEXTS:
            evidence -= 2 * bool(name)
        elif present:
            weight = _evidence(name, present)
            evidence += max(weight, 0) if run and name.isdecimal() else weight
    return evidence >= 0


def may_recur_as_header(rows: Sequence[Sequence[str]]) -> bool:
    """Tell whether copies of the first row are likelier to come from joined files than be data."""
    first, *body = rows
    others = [row for row in body if row != first]
    if len(body) - len(others) > 1 + len(body) / 20 or not others or not is_words(first):
        return False
    return len(set(first)) == len(first) and (len(first) > 3 or not is_words(others[0]))


def is_words(cells: Sequence[str]) -> bool:
    """Tell whether a row has no number."""
    return all(any_number(tidy(cell)) is None for cell in cells)


def _run(texts: Sequence[str]) -> int:
    """Count the numbers in a row if they rise evenly, as years and positions do."""
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 6]
    steps = {after - before for before, after in pairwise(numbers)}
    years = all(1900 <= number <= 2100 for number in numbers)
    if years and min(steps, default=1) > 0:
        return len(numbers)
    return len(numbers) if len(numbers) > 2 and len(steps) == 1 and min(steps) > 0 else 0


def _evidence(name: str, cells: Sequence[str]) -> float:
    counts = Counter(map(folded, cells))
    if folded(name) in counts:
        return -3 if len(name) > 1 else -1
    # Labels that occur once show how often a new one turns up.
    surprise = math.log((len(cells) + 1) / (1 + sum(count == 1 for count in counts.values())))
    numbers = [number for number in map(any_number, cells) if number is not None]
    value = any_number(name)
    if len(numbers) > len(cells) / 2:
        if value is None:
            return 5
        low, high = min(numbers), max(numbers)
        far = len(numbers) > 10 and not low - 3 * (high - low) <= value <= high + 3 * (high - low)
        return 1 if far else min(surprise - 2, 0)
    if is_date(cells[0]):
        return -3 if is_date(name) else 5
    return surprise


def position_name(place: int) -> str:
    """Return the name of a column that has none, from its place."""
    return f"column {place + 1}"


def unique_names(cells: Sequence[str]) -> list[str]:
    """Name the columns: an empty name by its position, and a repeated one with a number."""
    wanted = [tidy(cell) or position_name(place) for place, cell in enumerate(cells)]
    taken, names = set(wanted), []
    copies: Counter[str] = Counter()
    for name in wanted:
        copies[name] += 1
        while copies[name] > 1 and f"{name} ({copies[name]})" in taken:
            copies[name] += 1
        names.append(name if copies[name] == 1 else f"{name} ({copies[name]})")
    return names
