"""A table as it was read from a file."""

import os
from difflib import get_close_matches
from functools import cached_property

from lcs.data.arff import is_arff, parse_arff
from lcs.data.cells import folded, name_key, tidy
from lcs.data.delimited import parse_delimited
from lcs.data.header import unique_names
from lcs.data.kinds import Reading, read_column
from lcs.data.numerals import MARKS, Style
from lcs.data.source import read_text
from lcs.data.table import Table
from lcs.data.texts import Parsed
from lcs.errors import InputError, SettingError, shorten


class Sheet:
    """A file's table, with what was understood of it. [`read`][lcs.tables.read] makes one.

    Guide: [Rules from your own table](../guides/tables.md#what-files-are-read).

    Args:
        parsed: The file's cells.
        header: Whether the first row holds names, or `None` to take the guess.
        decimal: The decimal mark, or `None` to take the guess.
        keep_case: Whether labels that differ in case are always different.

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

    def __init__(
        self, parsed: Parsed, header: bool | None, decimal: str | None, keep_case: bool
    ) -> None:
        self.parsed, self.keep_case = parsed, keep_case
        self.guessed = header is None and not parsed.declared
        self.header = parsed.header if header is None or parsed.declared else header
        self.style = Style(
            parsed.separator, decimal or parsed.mark, bool(decimal or parsed.declared)
        )
        self.lines = parsed.texts.lines[self.header :]
        places, first = parsed.texts.filled(), parsed.texts.first_row()
        self._written = [tidy(first[place]) if self.header else "" for place in places]
        self.names = tuple(unique_names(self._written))
        self.places = dict(zip(self.names, places, strict=True))

    @cached_property
    def table(self) -> Table:
        """The columns, as numbers or as labels."""
        return Table({name: reading.column for name, reading in self.readings.items()})

    @cached_property
    def readings(self) -> dict[str, Reading]:
        """For each column, its `kind`, its `notes`, and any `fault` among its numbers."""
        declared = self.parsed.declared or [""] * self.parsed.texts.width
        return {
            name: read_column(
                name, self.cells(name), self.lines, self.style, self.keep_case, declared[place]
            )
            for name, place in self.places.items()
        }

    @property
    def notes(self) -> list[str]:
        """What was understood, in words: the format, the header, and what was skipped or merged."""
        notes = self.parsed.notes.copy()
        if not self.parsed.declared:
            first = self.parsed.texts.lines[0]
            notes.append(f"line {first} is the header" if self.header else "there is no header")
        if self.style.mark == ",":
            notes.append("the decimal mark is a comma")
        if empty := self.parsed.texts.width - len(self.names):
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
        if name in self.places:
            return name
        for key in (tidy, folded, name_key):
            found = [own for own in self.names if key(own) == key(name)]
            if len(found) > 1:
                raise InputError(
                    f"{shorten(name)} may be any of {shorten(found)}; spell it exactly"
                )
            if found:
                return found[0]
        return None

    def cells(self, name: str) -> list[str]:
        """Return a column's cells as they were written.

        Args:
            name: One of `names`.
        """
        return self.parsed.texts.column(self.places[name])[self.header :]

    def __len__(self) -> int:
        return len(self.lines)


def read(
    source: str | os.PathLike[str] | bytes,
    *,
    header: bool | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    keep_case: bool = False,
) -> Sheet:
    """Read a table from CSV, TSV, space-separated text or ARFF. What is not given is guessed.

    Guide: [Rules from your own table](../guides/tables.md#what-files-are-read).

    Args:
        source: A file's path, or its content as bytes.
        header: Whether the first row holds names.
        separator: The character between cells. A space stands for any run of spaces and tabs.
        decimal: The decimal mark, `"."` or `","`.
        keep_case: Never merge labels that differ only in case.

    Returns:
        The table, with notes on what was understood.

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
    """
    if decimal is not None and decimal not in MARKS:
        raise SettingError(f"decimal must be '.' or ',', not {shorten(decimal)}", "decimal")
    if separator is not None and (len(separator) != 1 or separator in '"\r\n\0'):
        raise SettingError(
            f"separator must be one character other than a quote, not {shorten(separator)}",
            "separator",
        )
    text = read_text(source)
    parsed = parse_arff(text) if is_arff(text) else parse_delimited(text, header, separator)
    sheet = Sheet(parsed, header, decimal, keep_case)
    if not len(sheet):
        raise InputError("the file has names but no rows; it needs a row for each example")
    return sheet
