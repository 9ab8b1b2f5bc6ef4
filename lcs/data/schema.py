"""A table's schema: what each column holds and how it is written."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, Self, get_args

from lcs.data.amounts import MARKS
from lcs.errors import InputError, shorten
from lcs.records import Record, structure, unstructure

Kind = Literal["number", "label", "date", "id"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Column:
    """One column of a [`Schema`][lcs.tables.Schema].

    Guide: [Reading a table](../guides/reading.md#the-schema).

    Attributes:
        name: Its name.
        kind: `number`, `label`, `date` or `id`. Nothing is learnt from dates and ids.
        decimal: The decimal mark by which it was read, or `None` if nothing showed one. Whole
            numbers have the file's mark, for later input that has fractions.
        unit: The unit or currency of its numbers. It is empty if they were written without one,
            and `None` if they did not come from a file.
        missing: The marks for no value that were found or given.
        spellings: Its labels. Among numbers, a dash that stands for zero.
        keep_case: Whether labels that differ in case are different.
        gaps: The share of its rows with no value, or `None` if it did not come from a file.
        span: The powers of ten around the sizes of its numbers, which tell 45.000 from 45.
        captions: Its cells in the header's further rows.

    Examples:
        >>> from lcs import tables
        >>> print(tables.read("price;kind\\n1,5 €;a\\n?;b\\n".encode()).schema["price"])
        price: number, decimal comma, in €, missing as '?'
    """

    name: str
    kind: Kind
    decimal: str | None = None
    unit: str | None = None
    missing: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()
    keep_case: bool = False
    gaps: float | None = None
    span: tuple[int, ...] = ()
    captions: tuple[str, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        texts = (self.name, self.unit or "", *self.missing, *self.spellings, *self.captions)
        sound = (
            self.kind in KINDS
            and self.decimal in (None, *MARKS)
            and all(isinstance(text, str) for text in texts)
            and 0 <= (self.gaps or 0) <= 1
            and len(self.span) in (0, 2)
            and all(power in range(-330, 330) for power in self.span)
        )
        if not sound:
            raise InputError(f"the schema of the column {shorten(self.name)} makes no sense")

    @property
    def details(self) -> str:
        """How its cells are written, in words; empty if there is nothing to say."""
        parts = [
            self.kind == "number" and self.decimal == "," and "decimal comma",
            self.unit and f"in {self.unit}",
            self.missing and f"missing as {', '.join(map(shorten, self.missing))}",
            self.kind == "number" and self.spellings and "a dash is 0",
            self.kind == "label" and self.keep_case and "case matters",
        ]
        return ", ".join(part for part in parts if isinstance(part, str) and part)

    def __str__(self) -> str:
        return f"{self.name}: {', '.join(filter(None, (self.kind, self.details)))}"


@dataclass
class _Saved:
    columns: list[Column]
    encoding: str | None


class Schema(Mapping[str, Column]):
    """The [`Column`][lcs.tables.Column] for each name of a table.

    It is inferred from the first file and saved in the model, which reads all later input by it.

    Guide: [Reading a table](../guides/reading.md#the-schema).

    Args:
        columns: The columns, in order.
        encoding: That of the file, for later files that are not UTF-8.

    Examples:
        >>> from lcs import tables
        >>> print(tables.read(b"id,weight,load\\n1,2 kg,light\\n2,40 kg,heavy\\n").schema)
        id: id
        weight: number, in kg
        load: label
    """

    def __init__(self, columns: Iterable[Column], encoding: str | None = None) -> None:
        self._columns, self.encoding = {column.name: column for column in columns}, encoding

    def __getitem__(self, name: str) -> Column:
        return self._columns[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)

    def __str__(self) -> str:
        return "\n".join(map(str, self.values()))

    def to_record(self) -> Record:
        """Return the schema as plain JSON values."""
        return unstructure(_Saved(list(self.values()), self.encoding))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the schema that `to_record` described.

        Args:
            record: Its result.
        """
        return cls(**vars(structure(record, _Saved)))
