"""Reading OR-Library's bin packing files, and plain lists of sizes."""

import re
from decimal import Decimal

from lcs import tables
from lcs.data.source import Source, read_text
from lcs.data.table import number_text
from lcs.errors import InputError, shorten, unknown
from lcs.hybrids import columns
from lcs.hybrids.lines import Line, fault, lines_of, reading, stem_of, whole
from lcs.hybrids.packing.problem import MOST_ITEMS, Amount, BinPacking, amount

MOST_INSTANCES = 10_000
SIZES, COUNTS = ("size", "sizes", "weight", "length"), ("quantity", "qty", "count", "demand")
COMMENT = re.compile(r"#(\s.*)?$")
NUMBER = re.compile(r"[-+]?[.,]?\d")


def read_bin_packing(
    source: Source, *, instance: str | int | None = None, capacity: Amount | None = None
) -> BinPacking:
    """Read items from a file, in one of three forms.

    - OR-Library's [@beasley1990]: the number of instances, and for each its name, a line with the
      capacity, the number of items and the best known count, and then the sizes.
    - The number of items, the capacity and the sizes, each on a line.
    - With `capacity`, only sizes, parted by lines, spaces, semicolons or commas; or a table with a
      column called `size` or `weight`, or just one of numbers. `# ` starts a comment. Where the
      sizes are one to a line, or parted by semicolons, a comma is a decimal point.

    Lesson: [Bin packing](../learn/bin-packing.md).

    Args:
        source: The file's path, or its bytes.
        instance: Which of an OR-Library file's instances: a name, or a position from 1. By default
            the first.
        capacity: What a bin holds, for a plain list.

    Returns:
        The instance.

    Raises:
        InputError: If the file is damaged or unclear, or an item is larger than a bin. The message
            names the line.
        OSError: If it cannot be read.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.read_bin_packing(b"weight\\n2,5\\n4\\n3,5\\n", capacity=5).bound
        3
    """
    with reading(source):
        uncommented = (
            (number, COMMENT.sub("", line).strip())
            for number, line in lines_of(read_text(source).content)
        )
        lines = [line for line in uncommented if line[1].strip(",; \t")]
        if len(lines) > 2 and lines[0][1].isdigit() and _starts_an_instance(lines[1:3]):
            if capacity is not None:
                raise InputError("it gives its own capacity, so leave that option out")
            return _chosen(_instances(lines), instance)
        if instance is not None:
            raise InputError("it holds a single instance, so there is none to choose")
        if capacity is None:
            if len(lines) < 3 or lines[0][1] != str(len(lines) - 2):
                raise InputError("a plain list of sizes needs a capacity")
            capacity, lines = _amount(*lines[1], None), lines[2:]
        return BinPacking(_sizes(lines, amount(capacity)), capacity, stem_of(source, "items"))


def _starts_an_instance(lines: list[Line]) -> bool:
    heading = lines[1][1]
    return (
        not NUMBER.match(lines[0][1]) and len(heading.split()) in (2, 3) and _all_numbers(heading)
    )


def _instances(lines: list[Line]) -> list[BinPacking]:
    found: list[BinPacking] = []
    place = 1
    for _ in range(whole(lines[0][1], lines[0][0], "the number of instances", 1, MOST_INSTANCES)):
        if place + 1 >= len(lines):
            raise fault(
                lines[-1][0], f"the file ends after {len(found)} of {lines[0][1]} instances"
            )
        (start, name), (number, header) = lines[place : place + 2]
        if not _starts_an_instance(lines[place : place + 2]):
            raise fault(start, "a name is due, and under it the capacity and the number of items")
        room, *counts = header.split()
        capacity = _amount(number, room, None)
        count, *best = (whole(word, number, "a count", 1, MOST_ITEMS) for word in counts)
        place += 2
        sizes: list[Decimal] = []
        while len(sizes) < count and place < len(lines) and NUMBER.match(lines[place][1]):
            sizes += [_amount(lines[place][0], word, capacity) for word in lines[place][1].split()]
            place += 1
        if len(sizes) != count:
            raise fault(number, f"{shorten(name)} declares {count:,} items, but has {len(sizes):,}")
        found.append(BinPacking(sizes, capacity, name, *best))
    if place < len(lines):
        raise fault(lines[place][0], f"the file goes on after its {len(found)} instances")
    return found


def _chosen(instances: list[BinPacking], wanted: str | int | None) -> BinPacking:
    by_place = {str(place): each for place, each in enumerate(instances, 1)}
    by_name = {each.name.lower(): each for each in instances}
    key = "1" if wanted is None else str(wanted).strip().lower()
    if key in by_place or key in by_name:
        return (by_place | by_name)[key]
    if NUMBER.match(key):
        raise InputError(
            f"its instances are numbered from 1 to {len(instances)}, not {shorten(key)}"
        )
    raise unknown("instance", key, by_name)


def _sizes(lines: list[Line], capacity: Decimal) -> list[Decimal]:
    if not lines:
        raise InputError("the file is empty")
    if not all(_all_numbers(line) for _, line in lines):
        lines = _column_of_sizes(lines)
    lines = [(number, line.replace('"', "").strip(",;")) for number, line in lines]
    texts = [line for _, line in lines]
    single = len(texts) > 1 and all(re.fullmatch(r"[^\s,]*,?[^\s,]*", text) for text in texts)
    if single and all("," in text and "." not in text for text in texts):
        raise fault(
            lines[0][0],
            f"{shorten(texts[0])} may be one size or two columns; write decimals with a point, "
            "and only sizes in the file",
        )
    if any(";" in text for text in texts) or (single and not any("." in text for text in texts)):
        for number, line in lines:
            if found := re.search(r"(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d)", line):
                raise fault(
                    number, f"{found[0]} may be a decimal or thousands; use a point or none"
                )
        lines = [(number, line.replace(",", ".")) for number, line in lines]
    rows = [(number, re.split(r"[\s,;]+", line.strip())) for number, line in lines]
    if len(rows) > 2 and {len(words) for _, words in rows} == {2}:
        raise fault(rows[0][0], "the file has two columns; it should hold only the sizes")
    if (count := sum(len(words) for _, words in rows)) > MOST_ITEMS:
        raise InputError(f"there may be {MOST_ITEMS:,} items, not {count:,}")
    return [_amount(number, word, capacity) for number, words in rows for word in words]


def _column_of_sizes(lines: list[Line]) -> list[Line]:
    """Read lines that hold words too as a table."""
    kept = dict(lines)
    sheet = tables.read("\n".join(kept.get(at, "") for at in range(1, lines[-1][0] + 1)).encode())
    if counts := columns.named(sheet, COUNTS):
        raise InputError(f"it has a column {shorten(counts)}; give each item a row of its own")
    found = [columns.named(sheet, SIZES if len(sheet.names) > 1 else sheet.names)]
    if not found[0] and len(found := columns.numeric(sheet, columns.numbering(sheet, 1))) != 1:
        raise InputError(
            "it needs a column called size or weight, or just one of numbers; "
            f"it has {shorten(list(sheet.names), 120)}"
        )
    sizes = columns.complete(sheet, found[0]).tolist()
    return list(zip(sheet.lines.tolist(), map(number_text, sizes), strict=True))


def _all_numbers(line: str) -> bool:
    return all(NUMBER.match(word) for word in re.split(r"[\s,;]+", line.strip('",; ')))


def _amount(number: int, word: str, capacity: Decimal | None) -> Decimal:
    try:
        size = amount(word)
    except InputError as error:
        raise fault(number, str(error)) from None
    if capacity is not None and size > capacity:
        raise fault(number, f"an item of size {size} is larger than the capacity, {capacity}")
    return size
