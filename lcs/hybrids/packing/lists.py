"""Sizes as people write them down: in a plain list, or in a table."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from lcs.data import Sheet
from lcs.data.amounts import number_text
from lcs.errors import InputError, shorten
from lcs.hybrids import columns
from lcs.hybrids.lines import NUMBER, Line, fault, whole
from lcs.hybrids.packing.problem import MOST_ITEMS, amount

Row = tuple[int, list[str]]
"""A line's number, and its words."""
SIZES = ("size", "sizes", "weight", "length", "weights", "lengths")
COUNTS = {"quantity", "quantities", "qty", "count", "counts", "demand", "pieces", "pcs", "copies"}
COUNTS |= {"multiplicity", "frequency", "freq", "anzahl", "menge", "stück", "quantité", "cantidad"}
PERHAPS_COUNTS = {"amount", "number", "num", "n", "units", "times", "required", "needed"}


def all_numbers(line: str) -> bool:
    """Tell whether every word of a line begins like a number."""
    return all(NUMBER.match(word) for word in re.split(r'[\s,;"]+', line.strip('",; ')))


def rows_of(lines: list[Line], options: Mapping[str, Any]) -> list[Row]:
    """Split lines of numbers into words. A comma may part them, or be their decimal mark."""
    lines = [(number, line.replace('"', "")) for number, line in lines]
    decimal = options.get("decimal")
    if not decimal and options.get("separator") != ",":
        decimal = _decimal_mark(lines)
    if decimal == ",":
        lines = [(number, line.strip(",;").replace(",", ".")) for number, line in lines]
    return [(number, re.findall(r"[^\s,;]+", line)) for number, line in lines]


def _decimal_mark(lines: list[Line]) -> str:
    """Tell commas inside sizes from commas between them, or refuse to guess."""
    texts = [line.strip(",;") for _, line in lines]
    joined = "\n".join(texts)
    # A spreadsheet pads the two lines above a list of sizes and counts.
    padded = all(line.endswith(",") for _, line in lines[:2])
    single = len(texts) > 1 and all(re.fullmatch(r"[^\s,]*,?[^\s,]*", text) for text in texts)
    one_a_line = single and not padded and "." not in joined
    body = lines[2:] if texts[0] == str(len(texts) - 2) and len(texts) > 2 else lines
    if one_a_line and all("," in line and ";" not in line for _, line in body):
        number, text = body[0][0], shorten(body[0][1])
        raise fault(number, f"{text} may be one size or two columns; give the decimal mark")
    if not (one_a_line or ";" in joined or _parted_by_spaces(joined)):
        return "."
    for number, line in lines:
        if found := re.search(r"(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d)", line):
            raise fault(number, f"{found[0]} may be a decimal or thousands; use a point or none")
    return ","


def _parted_by_spaces(text: str) -> bool:
    """Tell whether sizes stand as in `1,5 2 3,25`."""
    if " " not in text or "." in text or ", " in text:
        return False
    return all(word.count(",") < 2 for word in text.split())


def listed(rows: list[Row], capacity: Decimal) -> list[Decimal]:
    """Return every word as a size."""
    _check_count(sum(len(words) for _, words in rows))
    return [size_of(number, word, capacity) for number, words in rows for word in words]


def counted(rows: list[Row], capacity: Decimal) -> list[Decimal]:
    """Return the sizes of rows that each give one, and how many items have it."""
    kinds = []
    for number, words in rows:
        if len(words) != 2:
            raise fault(number, f"a size and a count are due, not {shorten(' '.join(words))}")
        count = whole(re.sub(r"\.0*$", "", words[1]), number, "a count", 0, MOST_ITEMS)
        kinds.append((size_of(number, words[0], capacity), count))
    _check_count(sum(count for _, count in kinds))
    return [size for size, count in kinds for _ in range(count)]


def _check_count(count: int) -> None:
    if count > MOST_ITEMS:
        raise InputError(f"there may be {MOST_ITEMS:,} items, not {count:,}")


def size_of(number: int, word: str, capacity: Decimal | None) -> Decimal:
    """Return a size from a line, which must fit in a bin."""
    try:
        size = amount(word)
    except InputError as error:
        raise fault(number, str(error)) from None
    if capacity is not None and size > capacity:
        raise fault(number, f"an item of size {size} is larger than the capacity, {capacity}")
    return size


def tabled(
    sheet: Sheet, choice: columns.Choice | None, capacity: Decimal
) -> tuple[list[Decimal], list[str]]:
    """Return the sizes in a table, and notes on how it was read."""
    names = _size_and_count(sheet) if choice is None else columns.chosen(sheet, choice, (1, 2))
    texts = (map(number_text, columns.complete(sheet, name).tolist()) for name in names)
    rows = [(number, words) for number, *words in zip(sheet.lines.tolist(), *texts, strict=True)]
    counts = f", and counts are {shorten(names[1])}" if names[1:] else ""
    sizes = (listed if len(names) == 1 else counted)(rows, capacity)
    return sizes, [*columns.notes_on(sheet), f"sizes are {shorten(names[0])}{counts}"]


def _size_and_count(sheet: Sheet) -> list[str]:
    if len(sheet.names) == 1:
        return [*sheet.names]
    numeric = columns.numeric(sheet, but=[columns.numbering(sheet, 1)])
    counts = [name for name in columns.mentioning(sheet, COUNTS) if name in numeric]
    others = [name for name in numeric if name not in counts]
    mentioned = [name for name in columns.mentioning(sheet, SIZES) if name in others]
    exact = next(filter(None, map(sheet.find, SIZES)), None)
    sizes = [exact] if exact else mentioned or others
    unclear = {*columns.mentioning(sheet, PERHAPS_COUNTS)} & {*others} - {*sizes}
    if (number := sheet.find("number")) and not columns.counts_up(sheet.cells(number)):
        unclear |= {number} - {*sizes}
    if len(sizes) != 1 or len(counts) > 1 or (unclear and not counts):
        raise InputError(
            f"it is unclear which of {shorten(list(sheet.names), 120)} are sizes, and which are "
            "counts; give the columns: that of the sizes, and then any of counts"
        )
    return sizes + counts
