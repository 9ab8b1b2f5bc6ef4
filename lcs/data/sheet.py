"""A table as it was read from a file."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from lcs.data.arff import is_arff, split_arff
from lcs.data.cells import Cells, Split
from lcs.data.delimited import split_delimited
from lcs.data.identifiers import why_id
from lcs.data.inference import Reading, infer
from lcs.data.names import find_name, folded, tidy, unique_names
from lcs.data.options import ColumnOptions, Options
from lcs.data.schema import Schema
from lcs.data.source import Source, read_bytes, read_text
from lcs.data.table import Table
from lcs.data.workbook import is_workbook, worksheet_text
from lcs.errors import InputError, shorten


class Sheet:
    """A file's table, with what was understood of it. [`read`][lcs.tables.read] makes one.

    Guide: [Reading a table](../guides/reading.md).

    Args:
        content: The file's bytes.
        options: What was said of it.
        known: The schema of the model that it is meant for, if any.

    Attributes:
        names: The columns' names. Without a header they are `column 1`, `column 2` and so on.
        header: Whether the first row was read as names.
        lines: Each row's line in the file, from 1.

    Examples:
        >>> from lcs import tables
        >>> sheet = tables.read(b"Body size,Kind\\n1,mouse\\n\\n9,cat\\n")
        >>> sheet.column("body_size"), sheet.column("last"), sheet.lines.tolist()
        ('Body size', 'Kind', [2, 4])
    """

    def __init__(self, content: bytes, options: Options, known: Schema | None = None) -> None:
        self.content, self.options, self.known = content, options, known
        self.split, self._encoding = _split(content, options, known)
        self.header, self.lines = bool(self.split.head), self.split.lines
        places = self.split.filled()
        self._written = [tidy(self.split.head[0][place]) if self.header else "" for place in places]
        self.names = tuple(unique_names(self._written))
        self.places = dict(zip(self.names, places, strict=True))
        every = options.every_column
        if self.split.declared:
            every = replace(every, missing=("?", *(every.missing or ())), keep_case=True)
        self._stated = dict.fromkeys(range(len(self.split.columns)), every)
        for name, stated in options.per_column.items():
            place = self.places[self.column(name)]
            self._stated[place] = self._stated[place].changed(stated)

    @cached_property
    def table(self) -> Table:
        """The columns, as numbers or as labels."""
        return Table({name: reading.column for name, reading in self.readings.items()})

    @cached_property
    def schema(self) -> Schema:
        """What each column holds, and how it is written."""
        return Schema(self.table.schema.values(), self._encoding)

    @cached_property
    def readings(self) -> dict[str, Reading]:
        """For each column, its `kind`, its `notes`, and any `fault` among its numbers."""
        return {name: self._reading(name) for name in self.names}

    def _reading(self, name: str) -> Reading:
        place, declared = self.places[name], self.split.declared
        cells = self.cells_at(place)
        reading = infer(name, cells, declared[place] if declared else None)
        if captions := tuple(tidy(row[place]) for row in self.split.head[1:]):
            schema = replace(reading.column.schema, captions=captions)
            reading = replace(reading, column=reading.column.read_as(schema, cells))
        if reading.stated or reading.unfit or reading.fault:
            return reading
        header, at = self._written if self.header else (), place - self.places[self.names[0]]
        cause = why_id(reading.column, header, at, len(self.names))
        return reading.as_kind("id", cause) if cause else reading

    @property
    def notes(self) -> list[str]:
        """What was understood, in words: the format, the header, and what was skipped or merged."""
        notes = self.split.notes.copy()
        if (self.options.every_column.decimal or self.split.style.mark) == ",":
            notes.append("the decimal mark is a comma")
        if empty := len(self.split.columns) - len(self.names):
            notes.append(f"skipped empty columns at the side: {empty:,}")
        for name, written in zip(self.names, self._written, strict=True):
            if self.header and name != written:
                cause = "a repeated name" if written else "a column with no name"
                notes.append(f"{cause} is called {shorten(name)}")
        for name, reading in self.readings.items():
            notes += [f"{shorten(name)}: {note}" for note in reading.notes]
            notes += [reading.fault] if reading.fault else []
        return notes

    @property
    def choices(self) -> str:
        """The ways to name a column, in words."""
        names = f"one of {shorten(list(self.names), 200)}, " if self.header else ""
        return f"{names}first, last or a position from 1 to {len(self.names):,}"

    def column(self, text: str | int) -> str:
        """Return the name of the column that is meant.

        Args:
            text: A name, in which case and spaces need not match; `first`; `last`; or a position
                from 1. A name comes first, if it could be either.

        Raises:
            InputError: If no column fits, or several do.
        """
        if isinstance(text, str) and (name := self.find(text)):
            return name
        word = folded(str(text))
        position = {"first": 1, "last": len(self.names)}.get(word, 0)
        if word.isdecimal() and len(word) < 9:
            position = int(word)
        if 1 <= position <= len(self.names):
            return self.names[position - 1]
        if self.header and (nearest := get_close_matches(str(text), self.names, n=1)):
            advice = f"did you mean {shorten(nearest[0])}?"
        else:
            advice = f"give {self.choices}"
        unnamed = "" if self.header else ", as the file seems to have no header"
        raise InputError(f"there is no column {shorten(text)}{unnamed}; {advice}")

    def find(self, name: str) -> str | None:
        """Return the column of this name or nearly this name, or `None` if there is none.

        Args:
            name: Its case, spaces, `_` and `-` need not match.

        Raises:
            InputError: If several columns fit equally well.
        """
        return find_name(name, self.places)

    def cells(self, name: str) -> list[str]:
        """Return a column's cells as they were written.

        Args:
            name: One of `names`.
        """
        return self.cells_at(self.places[name]).texts()

    def cells_at(self, place: int) -> Cells:
        """Return the text of one of the file's columns, with all that is known of it.

        Args:
            place: From 0, counting any empty columns at the side.
        """
        style = replace(self.split.style, stated=self._stated[place])
        return Cells(self.split.columns[place], self.lines, style)

    def __len__(self) -> int:
        return len(self.lines)


def _split(content: bytes, options: Options, known: Schema | None) -> tuple[Split, str | None]:
    """Return a file's cells, and its encoding unless that is a kind of Unicode."""
    if is_workbook(content):
        text, note = worksheet_text(content, options.worksheet)
        split = split_delimited(text, replace(options, separator=","), known)
        style = replace(split.style, mark=".", certain=True)
        return replace(split, style=style, notes=[note, *split.notes[1:]]), None
    text = read_text(content, options.encoding, likely=known.encoding if known else None)
    split = split_arff(text) if is_arff(text) else split_delimited(text, options, known)
    return split, None if text.encoding.lower().startswith("utf") else text.encoding


def read(
    source: Source,
    *,
    encoding: str | None = None,
    worksheet: str | int | None = None,
    separator: str | None = None,
    skip: int | None = None,
    header: bool | None = None,
    header_rows: int | None = None,
    decimal: str | None = None,
    missing: Iterable[str] | None = None,
    keep_case: bool = False,
    per_column: Mapping[Any, Mapping[str, Any]] | None = None,
    schema: Schema | None = None,
) -> Sheet:
    """Read a table from CSV and its relatives, ARFF or .xlsx. What is not given is guessed.

    Guide: [Reading a table](../guides/reading.md).

    Args:
        source: A file's path, `"-"` for standard input, or a file's content as bytes. It may be
            compressed with gzip, xz or bzip2.
        encoding: A name such as `"utf-8"` or `"windows-1253"`.
        worksheet: The name of a workbook's sheet, or its position from 1.
        separator: The character between cells. A space stands for any run of spaces and tabs.
        skip: How many lines stand above the table.
        header: Whether the first row holds names.
        header_rows: How many rows the header has. The first holds the names.
        decimal: The decimal mark, `"."` or `","`.
        missing: Marks for no value, such as `"-99"`. Among labels, only these and an empty cell
            are then missing.
        keep_case: Never merge labels that differ only in case.
        per_column: For a column's name or position, a mapping with any of `kind` (`"number"`,
            `"label"`, `"date"` or `"id"`), `unit`, `decimal`, `missing` and `keep_case`.
        schema: That of the model for which [`line_up`][lcs.tables.line_up] will be called, which
            then need not split the file again.

    Returns:
        The table, with its schema and with notes on what was understood.

    Raises:
        InputError: If the file is empty, is not text, has a ragged row or is past the limits.
        OSError: If the file cannot be read.

    Examples:
        >>> from lcs import tables
        >>> sheet = tables.read(b"size;kind\\n1,5;mouse\\n9,25;cat\\n")
        >>> sheet.table["size"].values.tolist()
        [1.5, 9.25]
        >>> print(*sheet.notes, sep="\\n")
        UTF-8 text, separated by semicolons
        line 1 is the header
        the decimal mark is a comma
        >>> labelled = {"floor": {"kind": "label"}}
        >>> tables.read(b"floor\\n1\\n2\\n", per_column=labelled).table["floor"].labels
        ('1', '2')
    """
    every = ColumnOptions().changed(
        {"decimal": decimal, "missing": missing, "keep_case": bool(keep_case) or None}
    )
    options = Options(
        encoding, worksheet, separator, skip, header, header_rows, every, per_column or {}
    )
    sheet = Sheet(read_bytes(source), options, schema)
    if not len(sheet):
        raise InputError("the file has names but no rows; it needs a row for each example")
    return sheet
