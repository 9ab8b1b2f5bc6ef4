"""What the user may say of a file, in place of the reader's guesses."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from lcs.data.amounts import MARKS
from lcs.data.names import tidy
from lcs.data.schema import KINDS, Kind
from lcs.data.source import MOST_ROWS
from lcs.errors import SettingError, shorten, unknown

MOST_HEADER_ROWS = 10
HEADER_ROWS = f"from 1 to {MOST_HEADER_ROWS}, with a header"
PER_COLUMN = "{name: {option: value}}"


@dataclass(frozen=True)
class ColumnOptions:
    """What was said of one column. `None` leaves a thing to be guessed."""

    kind: Kind | None = None
    decimal: str | None = None
    unit: str | None = None
    missing: tuple[str, ...] | None = None
    keep_case: bool | None = None

    def __post_init__(self) -> None:
        _check("kind", self.kind, self.kind in KINDS, f"one of {', '.join(KINDS)}")
        _check("decimal", self.decimal, self.decimal in tuple(MARKS), "'.' or ','")
        _check("unit", self.unit, isinstance(self.unit, str), "text, such as 'kg'")
        _check("keep_case", self.keep_case, isinstance(self.keep_case, bool), "true or false")
        marks: Any = self.missing
        if marks is not None:
            marks = marks if isinstance(marks, Iterable) and not isinstance(marks, str) else [marks]
            object.__setattr__(self, "missing", tuple(tidy(str(mark)) for mark in marks))

    def changed(self, options: Mapping[str, Any]) -> "ColumnOptions":
        """Return these options, with those given for one column in their place."""
        _check("per_column", options, isinstance(options, Mapping), PER_COLUMN)
        names = [option.name for option in fields(self)]
        for name in options.keys() - set(names):
            raise unknown("option of a column", name, names)
        return replace(self, **options)


@dataclass(frozen=True)
class Options:
    """The options of `read`, which documents them."""

    encoding: str | None = None
    worksheet: str | int | None = None
    separator: str | None = None
    skip: int | None = None
    header: bool | None = None
    header_rows: int | None = None
    every_column: ColumnOptions = field(default_factory=ColumnOptions)
    per_column: Mapping[str | int, Mapping[str, Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        single = len(str(self.separator)) == 1 and str(self.separator) not in '"\r\n\0'
        _check("separator", self.separator, single, "one character other than a quote")
        lines = isinstance(self.skip, int) and 0 <= self.skip <= MOST_ROWS
        _check("skip", self.skip, lines, "a number of lines")
        rows = self.header_rows in range(1, MOST_HEADER_ROWS + 1) and self.header is not False
        _check("header_rows", self.header_rows, rows, HEADER_ROWS)
        _check("per_column", self.per_column, isinstance(self.per_column, Mapping), PER_COLUMN)
        for options in self.per_column.values():
            self.every_column.changed(options)


def _check(name: str, value: object, sound: bool, allowed: str) -> None:
    if value is not None and not sound:
        raise SettingError(f"{name} must be {allowed}, not {shorten(value)}", name)
