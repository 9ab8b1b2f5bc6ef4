"""Telling the layouts of bin packing files apart."""

import re
from decimal import Decimal
from itertools import pairwise
from typing import Any

from lcs import data
from lcs.data.source import Source, read_bytes, read_text, reading
from lcs.data.workbook import is_workbook
from lcs.errors import InputError, counted, unknown
from lcs.hybrids.columns import Choice, counts_up
from lcs.hybrids.lines import Line, fault, lines_of, stem_of
from lcs.hybrids.packing import libraries, lists
from lcs.hybrids.packing.problem import Amount, BinPacking, amount

LAYOUTS = ("sizes", "counts", "bpplib")
COMMENT = re.compile(r"#(\s.*)?$")
# A heading that is out by so few items is more likely miscounted than two sizes.
MISCOUNT = 2


def read_bin_packing(
    source: Source,
    *,
    instance: str | int | None = None,
    capacity: Amount | None = None,
    layout: str | None = None,
    columns: Choice | None = None,
    encoding: str | None = None,
    **options: Any,
) -> BinPacking:
    """Read items from a file, in one of four forms.

    - OR-Library's [@beasley1990]: the number of instances, and for each its name, a line with the
      capacity, the number of items and the best known count, and then the sizes.
    - BPPLIB's: a count, the capacity, and that many lines, each with a size, or with a size and
      how many items have it. A file may hold several instances, each under its name.
    - With `capacity`, only sizes, parted by lines, spaces, semicolons or commas. `# ` starts a
      comment. Where the sizes are not parted by commas, a comma is a decimal point.
    - With `capacity`, a table with a column called `size`, `weight` or `length`, or just one of
      numbers. A column such as `quantity` or `count` repeats its row's item.

    Lesson: [Bin packing](../learn/bin-packing.md).

    Args:
        source: The file's path, `-` for standard input, or its bytes. It may be compressed.
        instance: Which of a file's instances: a name, or a position from 1. By default the first.
        capacity: What a bin holds. If the file says so too, they must agree.
        layout: For a file of numbers alone that could be read in several ways: `"sizes"`,
            `"counts"` for a size and a count on each line, or `"bpplib"`.
        columns: A table's column of sizes, and perhaps that of counts.
        encoding: That of the text, if the guess is wrong.
        **options: For a table, those of [`tables.read`][lcs.tables.read].

    Returns:
        The instance. Its `notes` say how the file was read.

    Raises:
        InputError: If the file is damaged or unclear, or an item is larger than a bin. The message
            names the line.
        OSError: If it cannot be read.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.read_bin_packing(b"weight\\n2,5\\n4\\n3,5\\n", capacity=5).bound
        3
    """
    if layout not in (None, *LAYOUTS):
        raise unknown("layout", layout, LAYOUTS)
    room, name = None if capacity is None else amount(capacity), stem_of(source, "items")
    with reading(source):
        content = read_bytes(source)
        lines = [] if is_workbook(content) else _lines(read_text(content, encoding).content)
        as_table = not lines or columns is not None or options.get("header")
        if not as_table and (found := _declared(lines, name, layout, room, options)):
            problem = libraries.chosen(found, instance)
            if room not in (None, problem.capacity):
                raise InputError(
                    f"it seems to give its own capacity, {problem.capacity}; leave that option "
                    "out, or give the layout sizes if every number is a size"
                )
            return problem

        if instance is not None:
            raise InputError("it holds a single instance, so there is none to choose")
        if room is None:
            raise InputError("it has no heading that fits its items, so it needs a capacity")
        if not as_table and all(lists.all_numbers(line) for _, line in lines):
            sizes = _plain(lists.rows_of(lines, options), layout, room)
            notes = [f"a plain list of {counted(len(sizes), 'item')}"]
        else:
            sheet = data.read(_table_text(lines) if lines else content, **options)
            sizes, notes = lists.tabled(sheet, columns, room)
        problem = BinPacking(sizes, room, name)
        problem.notes = notes
        return problem


def _lines(text: str) -> list[Line]:
    uncommented = ((number, COMMENT.sub("", line).strip()) for number, line in lines_of(text))
    if not (lines := [line for line in uncommented if line[1].strip(",; \t")]):
        raise InputError("the file is empty")
    if all(lists.all_numbers(line) for _, line in lines):
        return lines
    # A table's empty cells at either end of a line count.
    written = text.split("\n")
    tabbed = {number: written[number - 1] for number, _ in lines if "\t" in written[number - 1]}
    return [(number, COMMENT.sub("", tabbed.get(number, line))) for number, line in lines]


def _table_text(lines: list[Line]) -> bytes:
    kept = dict(lines)
    return "\n".join(kept.get(number, "") for number in range(1, lines[-1][0] + 1)).encode()


def _declared(
    lines: list[Line], name: str, layout: str | None, room: Decimal | None, options: dict[str, Any]
) -> list[BinPacking]:
    """Return the instances of a file that declares its capacity, or none if it does not."""
    lines = [(number, line.strip()) for number, line in lines]
    if libraries.is_or_library(lines):
        return libraries.or_library(lines)
    if layout in ("sizes", "counts"):
        return []
    titles = [place for place, (_, line) in enumerate(lines) if not lists.all_numbers(line)]
    if titles and titles[0] > 0:
        return []
    spans = pairwise([*titles, len(lines)])
    titled = {lines[start][1].strip("'\""): lines[start + 1 : end] for start, end in spans}
    blocks = titled or {name: lines}
    if len(blocks) < len(titles) or any(len(own) < 2 for own in blocks.values()):
        return []
    if titles and room is not None and not layout and not _begins_with(lines[1:], room):
        return []  # The title is a table's header.
    rows = {title: lists.rows_of(own, options) for title, own in blocks.items()}
    if layout or any(map(libraries.declared, rows.values())):
        return [libraries.bpplib(own, title, bool(layout)) for title, own in rows.items()]
    return []


def _begins_with(lines: list[Line], room: Decimal) -> bool:
    """Tell whether a count and then this capacity come first, each alone on its line."""
    return lines[0][1].isdigit() and lines[1][1] in (str(room), f"{room:.0f}", f"{room:.1f}")


def _plain(rows: list[lists.Row], layout: str | None, room: Decimal) -> list[Decimal]:
    """Return the sizes in a file of numbers with no heading."""
    if layout == "counts":
        return lists.counted(rows, room)
    widths, start = [len(words) for _, words in rows], rows[0][0]
    if not layout and len(rows) > 1:
        pairs = set(widths[2:] if widths[:2] == [1, 1] else widths) == {2}
        numbered = len(rows) > 2 and min(widths) > 1 and counts_up([own[0] for _, own in rows])
        if pairs or numbered:
            raise fault(
                start,
                "the file has two columns or more; give the columns, or the layout: counts for a "
                "size and a count on each line, or sizes if every number is one",
            )
    words = [word for _, own in rows for word in own]
    near = map(str, range(len(words) - 2 - MISCOUNT, len(words) - 1 + MISCOUNT))
    headed = len(words) > 2 and words[0] in near and lists.size_of(start, words[1], None) == room
    if headed and not layout:
        raise fault(
            start,
            f"it seems to declare {words[0]} items and the capacity, and has {len(words) - 2:,}; "
            "give those two a line each, or the layout sizes if every number is a size",
        )
    return lists.listed(rows, room)
