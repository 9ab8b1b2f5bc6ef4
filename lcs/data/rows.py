"""Splitting the lines of CSV and its relatives into rows, and the rows into columns."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

import numpy as np

from lcs.data.amounts import is_words
from lcs.data.cells import WIDEST, Block, Packed, block_of
from lcs.data.names import folded
from lcs.data.regular import RegularSplitter
from lcs.data.source import check_size
from lcs.errors import InputError, counted

Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""
BLOCK_CELLS, LEAST_BLOCK_ROWS = 100_000, 200
# No cell holds this character, since a file with it is refused as binary.
END = "\0"
TOO_FEW = "add the missing cells, or remove the line"
TOO_MANY = "remove the extra cells, or put quotes round a cell that holds the separator"


def rows_of(lines: Iterable[str], separator: str, first: int = 1) -> Iterator[Row]:
    """Yield each row. A space as separator stands for any run of spaces and tabs."""
    if separator == " ":
        lines = (line.replace("\t", " ").replace("\u00a0", " ").strip() for line in lines)
    # The csv module closes an open quote at the end in silence. A last line of our own shows it.
    ended = chain((line + "\n" for line in lines), [END])
    reader, line = csv.reader(ended, delimiter=separator, skipinitialspace=True), first
    try:
        for cells in reader:
            if cells == [END]:
                return
            if cells and cells[-1].endswith(END):
                raise InputError(f'line {line} opens a quote (") that is never closed; close it')
            yield line, cells
            line = first + reader.line_num
    except csv.Error:
        raise InputError(
            f"line {line} has a cell of over {csv.field_size_limit():,} characters; "
            'close its quote ("), or shorten it'
        ) from None


def line_after(row: Row) -> int:
    """Return the line that follows a row, whose cells may span several."""
    return row[0] + 1 + "".join(row[1]).count("\n")


def filled(cells: Iterable[str]) -> list[str]:
    """Return the cells that are not blank."""
    return [cell for cell in cells if cell.strip()]


def extent(cells: Sequence[str]) -> int:
    """Count the cells up to the last that is filled."""
    return next((place for place in range(len(cells), 0, -1) if cells[place - 1].strip()), 0)


def row_key(cells: Iterable[str]) -> list[str]:
    """Return what two copies of a row have in common."""
    return [folded(cell) for cell in filled(cells)]


@dataclass
class Body:
    """The rows under a header: their form, and those that were skipped."""

    separator: str
    width: int
    least: int
    """Only the empty columns after so many may be absent from a row."""
    wide_comments: bool
    """Whether `# ` starts a comment even in a row of the table's width."""
    keeps_blanks: bool = False
    head: list[list[str]] = field(default_factory=list)
    """The header's rows, which joined files repeat."""
    skipped: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def is_comment(self, cells: Sequence[str]) -> bool:
        """Tell a comment from a row that starts with a cell such as #N/A."""
        if not cells or not cells[0].startswith("#"):
            return False
        if len(cells) != self.width:
            return True
        # A row that was commented out, or prose; but not the item `# 10 envelope` with its price.
        whole = self.separator == " " or not is_words([cells[0][1:]]) or is_words(cells[1:])
        return self.wide_comments and whole and not cells[0][1:2].strip()

    def even(self, line: int, cells: list[str]) -> list[str]:
        """Return a row with the table's width."""
        if len(cells) < self.least or extent(cells) > self.width:
            advice = TOO_MANY if len(cells) > self.least else TOO_FEW
            raise InputError(
                f"line {line} has {counted(len(cells), 'cell')}, "
                f"but other rows have {self.least:,}; {advice}"
            )
        return (cells + [""] * self.width)[: self.width]

    def blocks(self, lines: Iterator[str], line: int) -> Iterator[Block]:
        """Yield the table's rows in blocks, given its lines and the number of the first."""
        regular = RegularSplitter(self.separator, self.width)
        while block := list(islice(lines, max(LEAST_BLOCK_ROWS, BLOCK_CELLS // self.width))):
            check_size(line + len(block) - 1, self.width)
            if (columns := regular.columns(block)) and not self._may_skip(columns):
                yield np.arange(line, line := line + len(block)), columns
                continue
            # The last row may go on, in quotes, past the block.
            rows, end = [], line + len(block)
            for row in rows_of(chain(block, lines), self.separator, line):
                rows.append(row)
                if (line := line_after(row)) >= end:
                    break
            yield block_of(self._kept(rows))

    def _kept(self, rows: Iterable[Row]) -> Iterator[Row]:
        copies = list(map(row_key, self.head))
        starts = {cell for key in copies for cell in key}
        for line, cells in rows:
            start = next((cell for cell in cells if cell.strip()), None)
            if start is None and self.keeps_blanks and (len(cells) > 1 or self.width == 1):
                yield line, [""] * self.width
            elif start is None:
                self.skipped["blank row"].append(line)
            elif self.is_comment(cells):
                self.skipped["comment"].append(line)
            elif folded(start) in starts and row_key(cells) in copies:
                self.skipped["repeated header row"].append(line)
            elif folded(start) in starts and self._is_other_header(cells):
                raise InputError(f"line {line} has the columns in another order; use one order")
            else:
                yield line, cells if len(cells) == self.width else self.even(line, cells)

    def _is_other_header(self, cells: list[str]) -> bool:
        names = row_key(self.head[0])
        return len(set(names)) > 1 and sorted(row_key(cells)) == sorted(names) and is_words(names)

    def _may_skip(self, columns: list[Packed]) -> bool:
        """Tell whether any row might be blank, a comment or a row of the header."""
        blank = np.arange(len(columns[0]))
        for column in columns:
            blank = blank[np.strings.strip(column[blank].astype(f"S{WIDEST}")) == b""]
            if not len(blank):
                break
        starts = np.strings.lstrip(columns[0].astype(f"S{WIDEST}"))
        if len(blank) or (self.wide_comments and np.strings.startswith(starts, b"#").any()):
            return True
        for row in self.head:
            named = next((at for at, cell in enumerate(row) if cell.strip()), 0)
            cells = b"\0".join(columns[named].tolist()).decode()
            if not _bare("\0".join(filled(row))).isdisjoint(_bare(cells)):
                return True
        return False


def _bare(cells: str) -> set[str]:
    return set(cells.lower().replace(" ", "").split("\0"))
