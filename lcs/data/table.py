"""A table in memory: named columns, each of numbers or of categories."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from decimal import Decimal
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lcs.data.amounts import as_float, number_text
from lcs.data.cells import Cells, Rows
from lcs.data.frames import frame_columns, plain_values, unmasked
from lcs.data.names import tidy
from lcs.data.schema import Column, Schema
from lcs.errors import InputError, shorten

MISSING = -1
TRUTHS = {"false": 0.0, "true": 1.0}


@dataclass(frozen=True, eq=False)
class _Field:
    name: str
    _: KW_ONLY
    written: Column | None = None
    """How it was read, if it came from text."""
    cells: Cells | None = None
    """That text, which a model may read again by its own schema."""

    @property
    def missing(self) -> NDArray[np.bool_]:
        raise NotImplementedError

    def read_as(self, column: Column, cells: Cells | None) -> Self:
        """Return the column with the schema by which these cells were read."""
        gaps = float(f"{self.missing.mean():.3g}") if column.gaps is None else column.gaps
        return replace(self, written=replace(column, gaps=gaps), cells=cells)

    def _cells(self, rows: Rows) -> Cells | None:
        return None if self.cells is None else self.cells[rows]


@dataclass(frozen=True, eq=False)
class Numbers(_Field):
    """A column of numbers, in which NaN is a missing value."""

    values: NDArray[np.float64]

    def __post_init__(self) -> None:
        if (infinite := np.isinf(self.values)).any():
            raise InputError(
                f"the column {shorten(self.name)} has an infinity in row {infinite.argmax() + 1}"
            )

    @property
    def schema(self) -> Column:
        """What the column holds, and how it was written."""
        return self.written or Column(self.name, "number")

    @property
    def missing(self) -> NDArray[np.bool_]:
        """Which rows have no value."""
        return np.isnan(self.values)

    @property
    def present(self) -> NDArray[np.float64]:
        """The numbers of the rows that have one."""
        return self.values[~self.missing]

    def as_numbers(self) -> "Numbers":
        """Return the column itself."""
        return self

    def as_categories(self, spellings: Sequence[str] = ()) -> "Categories":
        """Treat each number as a category, named as in `spellings`, or else as it was typed."""
        (rows,) = (~self.missing).nonzero()
        codes = np.full(len(self), MISSING, dtype=np.int32)
        distinct, first, codes[rows] = np.unique(self.values[rows], True, True)
        numbers, named = distinct.tolist(), _by_value(spellings)
        typed = map(number_text, numbers) if self.cells is None else self.cells[rows[first]].texts()
        labels = map(named.get, numbers, map(tidy, typed))
        return Categories(self.name, tuple(labels), codes, written=self.written)

    def __getitem__(self, rows: Rows) -> Self:
        return replace(self, values=self.values[rows], cells=self._cells(rows))

    def __len__(self) -> int:
        return len(self.values)


@dataclass(frozen=True, eq=False)
class Categories(_Field):
    """A column of labels. Each row's code is the place of its label, or -1 if it is missing."""

    labels: tuple[str, ...]
    codes: NDArray[np.int32]

    @classmethod
    def of(cls, name: str, texts: Sequence[str | None]) -> Self:
        """Make a column from each row's label, or `None`. The labels are sorted."""
        labels = sorted(text for text in set(texts) if text is not None)
        places = {None: MISSING} | {label: place for place, label in enumerate(labels)}
        return cls(name, tuple(labels), np.array([places[text] for text in texts], dtype=np.int32))

    @property
    def schema(self) -> Column:
        """What the column holds, and how it was written."""
        return self.written or Column(self.name, "label", spellings=self.labels)

    @property
    def missing(self) -> NDArray[np.bool_]:
        """Which rows have no value."""
        return np.asarray(self.codes == MISSING)

    @property
    def counts(self) -> NDArray[np.intp]:
        """How many rows have each label."""
        return np.bincount(self.present, minlength=len(self.labels))

    @property
    def present(self) -> NDArray[np.int32]:
        """The codes of the rows that have a value."""
        return self.codes[~self.missing]

    def where(self, chosen: Iterable[bool]) -> NDArray[np.bool_]:
        """Return the rows of some labels, given for each label whether it is chosen."""
        return np.array([*chosen, False])[self.codes]

    def as_numbers(self) -> Numbers:
        """Read each label as a number, or raise `InputError` at the first that is none."""
        numbers = list(map(as_float, self.labels))
        unreadable = self.where(number is None for number in numbers)
        if unreadable.any():
            row = unreadable.argmax()
            raise InputError(
                f"the column {shorten(self.name)} must hold numbers, "
                f"but row {row + 1} has {shorten(self.labels[self.codes[row]])}"
            )
        return Numbers(self.name, np.array([*numbers, None], dtype=np.float64)[self.codes])

    def as_categories(self, spellings: Sequence[str] = ()) -> "Categories":
        """Return the column itself, or booleans as `spellings` has them, such as 1 or TRUE."""
        if not set(self.labels) <= {"False", "True"} - set(spellings):
            return self
        named = _by_value(spellings)
        labels = tuple(named.get(TRUTHS[label.lower()], label) for label in self.labels)
        return replace(self, labels=labels)

    def __getitem__(self, rows: Rows) -> Self:
        return replace(self, codes=self.codes[rows], cells=self._cells(rows))

    def __len__(self) -> int:
        return len(self.codes)


Field = Numbers | Categories


class Table:
    """Columns of equal length, each with a name of its own.

    Guide: [Rules from your own table](../guides/tables.md).

    Args:
        columns: A mapping from names to values, a pandas or polars DataFrame, or rows of
            shape (rows, columns), whose columns are then called `x0`, `x1` and so on. A column
            that holds only numbers is numeric; text, booleans and a frame's categorical types are
            labels, except for numerals in a NumPy array of text. `None`, NaN and `pandas.NA` are
            missing. Nothing is learnt from a frame's dates.

    Raises:
        InputError: If the columns differ in length or share a name, or a number is infinite.

    Examples:
        >>> from lcs.tables import Table
        >>> table = Table({"length": [1.5, None, 4.0], "colour": ["red", "blue", "red"]})
        >>> len(table), table.names, table["colour"].labels
        (3, ('length', 'colour'), ('blue', 'red'))
    """

    def __init__(self, columns: Any) -> None:
        fields = [field_of(name, values) for name, values in named_columns(columns).items()]
        self._fields = {field.name: field for field in fields}
        if not fields:
            raise InputError("a table needs at least one column")
        if len(lengths := sorted({len(field) for field in fields})) > 1:
            raise InputError(f"the columns have from {lengths[0]} to {lengths[-1]} rows")

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the columns, in order."""
        return tuple(self._fields)

    @property
    def schema(self) -> Schema:
        """What each column holds, and how it was written."""
        return Schema(replace(field.schema, name=field.name) for field in self)

    def items(self) -> Iterable[tuple[str, Field]]:
        """Return each column with its name."""
        return self._fields.items()

    def take(self, rows: Rows) -> "Table":
        """Return a table of some of the rows.

        Args:
            rows: Their positions, a mask or a slice.
        """
        return Table({name: field[rows] for name, field in self.items()})

    def without(self, *names: str) -> "Table":
        """Return a table of the other columns.

        Args:
            *names: The columns to leave out.
        """
        return Table({name: field for name, field in self.items() if name not in names})

    def __getitem__(self, name: str) -> Field:
        if name not in self._fields:
            raise InputError(
                f"there is no column {shorten(name)} among {shorten(list(self.names), 200)}"
            )
        return self._fields[name]

    def __iter__(self) -> Iterator[Field]:
        return iter(self._fields.values())

    def __len__(self) -> int:
        return len(next(iter(self)))


def named_columns(data: Any) -> dict[str, Any]:
    """Return the columns of what makes a table, as they are."""
    pairs = data.items() if isinstance(data, Mapping | Table) else frame_columns(data)
    if pairs is not None:
        columns = [(str(name), values) for name, values in pairs]
        for name, count in Counter(name for name, _ in columns).items():
            if count > 1:
                raise InputError(f"two columns are called {shorten(name)}")
        return dict(columns)
    data = unmasked(data)
    # As objects, a list's numbers stay numbers beside its text.
    rows = data if isinstance(data, np.ndarray) else np.array(data, dtype=object)
    if rows.ndim == 0:
        raise InputError(
            f"a table is named columns or a list of rows, not {shorten(data)}; "
            "for a file, use tables.read(path).table"
        )
    if rows.ndim != 2:
        raise InputError(f"a table has the shape (rows, columns), not {rows.shape}")
    return {f"x{place}": values for place, values in enumerate(np.asarray(rows).T)}


def field_of(name: str, values: Any) -> Field:
    """Make a column of a list, an array or a data frame's series."""
    if isinstance(values, Numbers | Categories):
        return values if values.name == name else replace(values, name=name)
    values, declared = plain_values(name, unmasked(values))
    kind = values.dtype.kind
    if values.ndim != 1:
        raise InputError(f"the column {shorten(name)} has the shape {values.shape}, not (rows,)")
    if kind in "iuf":
        return Numbers(name, values.astype(np.float64))
    cells = [None if is_missing(cell) else cell for cell in values.tolist()]
    types = set(map(type, cells)) - {type(None)}
    numeric = bool not in types and all(issubclass(each, Real | Decimal) for each in types)
    if numeric and not declared:
        try:
            return Numbers(name, np.array(cells, dtype=np.float64))
        except OverflowError:
            raise InputError(f"the column {shorten(name)} has a number above 1e308") from None
    labelled = Categories.of(name, [None if cell is None else _label(cell) for cell in cells])
    if declared == "date":
        return replace(labelled, written=Column(name, "date"))
    # An array of text cannot hold numbers in any other way.
    if kind == "U" and None not in map(as_float, labelled.labels):
        return labelled.as_numbers()
    return labelled


def reported_schema(field: Field) -> Column:
    """Return a column's schema for a report, in which whole numbers have no decimal mark."""
    whole = isinstance(field, Numbers) and (field.present == field.present.round()).all()
    return replace(field.schema, decimal=None) if whole else field.schema


def is_missing(cell: object) -> bool:
    """Tell whether a cell is `None`, NaN, or one of pandas's own marks for no value."""
    if isinstance(cell, Real | Decimal):
        return cell != cell  # NaN alone differs from itself.
    return type(cell).__name__ in ("NoneType", "NAType", "NaTType")


def _label(cell: object) -> str:
    return number_text(float(cell)) if isinstance(cell, float) else str(cell)


def _by_value(spellings: Sequence[str]) -> dict[float | None, str]:
    """Return the spelling of each number. Where no numeral is 0 or 1, false or true will do."""
    truths = {TRUTHS.get(spelling.lower()): spelling for spelling in spellings}
    return truths | {as_float(spelling): spelling for spelling in spellings}
