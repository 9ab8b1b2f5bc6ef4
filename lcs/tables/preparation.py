"""Choosing the rows and columns of a sheet that are fit to learn from."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from lcs.data.codes import are_class_codes, spelling_predicts
from lcs.data.conforming import model_schema
from lcs.data.identifiers import is_free_text, is_serial_number
from lcs.data.inference import Reading
from lcs.data.schema import Schema
from lcs.data.sheet import Sheet
from lcs.data.spellings import labels_of
from lcs.data.table import Field, Numbers, Table, reported_schema
from lcs.errors import InputError, counted, shorten
from lcs.tables.matching import Model

Learnt = TypeVar("Learnt", bound=Model)


class ColumnError(InputError):
    """A column cannot be used as it is, and may be ignored or kept as labels."""


@dataclass(frozen=True)
class ColumnSummary:
    """What was understood of one column."""

    name: str
    kind: str
    distinct: int
    missing: int
    ignored: str
    details: str


@dataclass(frozen=True, eq=False)
class Prepared:
    """A table to learn from, and what was left out. [`prepare`][lcs.tables.prepare] makes one.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Attributes:
        table: The target and the columns in use, for the rows in use.
        target: The target's name.
        columns: For every column of the sheet, its `name`; its `kind`, which is `numbers`,
            `labels`, `dates` or `empty`; its counts of `distinct` and `missing` values; why it
            is `ignored`, which is empty text if it is not; and the `details` of its schema.
        lines: Each row's line in the file.
        notes: The rows and columns that were left out, in words.
        schema: That of the whole sheet, with the columns in use as they are used.

    Examples:
        >>> from lcs import tables
        >>> sheet = tables.read(b"id,size,kind\\n1,2,mouse\\n2,9,cat\\n")
        >>> prepared = tables.prepare(sheet, "kind")
        >>> prepared.complete(tables.learn(prepared.table, prepared.target, seed=1)).layout
        ('id', 'size', 'kind')
    """

    table: Table
    target: str
    columns: tuple[ColumnSummary, ...]
    lines: NDArray[np.intp]
    notes: list[str]
    schema: Schema

    def complete(self, model: Learnt) -> Learnt:
        """Return a model that knows the whole file: its encoding, and the ignored columns' places.

        Args:
            model: Rules or a formula, learnt from `table`.
        """
        model = copy(model)
        model.layout = tuple(column.name for column in self.columns)
        model.ignored = tuple(column.name for column in self.columns if column.ignored)
        model.schema = model_schema(self.schema, model.columns)
        return model


def prepare(
    sheet: Sheet,
    target: str | int,
    *,
    ignore: Iterable[str | int] = (),
    keep: Iterable[str | int] = (),
    numeric: bool = False,
) -> Prepared:
    """Leave out the rows that lack a target, and the columns of ids or dates.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Args:
        sheet: What [`read`][lcs.tables.read] returned.
        target: The column to predict, of labels or numbers: a name, `first`, `last` or a position.
        ignore: Further columns to leave out.
        keep: Columns to use although they seem to be ids or dates, or numbers with stray text.
            The last two are then labels.
        numeric: Leave only what a [formula](../guides/formulas.md#what-is-left-out) can use:
            columns of numbers that vary, and rows that lack none of them. While that would lose
            over half of the rows, the emptiest column goes instead, unless it is kept.

    Returns:
        The table to learn from, with a summary of each column.

    Raises:
        InputError: If a column is unknown, if one in use has stray text among its numbers, or if
            no row or no column is left. With `numeric`, also if one that must stay is text.

    Examples:
        >>> from lcs import tables
        >>> sheet = tables.read(b"id,size,kind\\n1,2,mouse\\n2,5,?\\n3,9,cat\\n")
        >>> prepared = tables.prepare(sheet, "last")
        >>> prepared.table.names, prepared.lines.tolist()
        (('size', 'kind'), [2, 4])
    """
    if len(sheet) < 2:
        raise InputError("the file has only one row; it needs a row for each example")
    target = sheet.column(target)
    unwanted, kept = _named(sheet, ignore), _named(sheet, keep)
    needed = kept | {target}
    for name in sorted(unwanted & needed):
        role = "the target" if name == target else "kept"
        raise InputError(f"the column {shorten(name)} cannot be both {role} and ignored")
    readings = {
        name: _in_role(reading, name in needed, sheet.table[target], numeric)
        for name, reading in sheet.readings.items()
    }
    table = Table({name: reading.column for name, reading in readings.items()})
    notes = [
        f"{shorten(name)}: read as labels, since its numerals are codes"
        for name, column in table.items()
        if isinstance(sheet.table[name], Numbers) and not isinstance(column, Numbers)
    ]
    schema, lacking = Schema(table.schema.values(), sheet.schema.encoding), table[target].missing
    if lacking.all():
        raise InputError(f"the target {shorten(target)} is empty; choose another column")
    if lacking.any():
        table, marks = table.take(~lacking), list(schema[target].missing)
        rows = f"{counted(int(lacking.sum()), 'row')} with no target"
        rows += f" ({shorten(marks)[1:-1]})" if marks else ""
        notes.append(f"left out {rows}, first on line {sheet.lines[lacking][0]}")
    if numeric:
        _check_numbers(readings, needed, unwanted)
    elif target not in kept and not readings[target].fault and is_free_text(table[target]):
        raise InputError(
            f"the target {shorten(target)} has labels that hardly recur, so it has no classes; "
            "choose another column"
        )

    reasons = {}
    for name, reading in readings.items():
        if reading.fault and name not in unwanted | kept:
            raise ColumnError(f"{reading.fault}; or ignore the column, or keep it as labels")
        if name in unwanted:
            reasons[name] = "as asked"
        else:
            reasons[name] = "" if name in needed else _why_unfit(reading, table, target, numeric)
    if numeric:
        reasons |= _too_empty([one for one in table if not reasons[one.name]], needed)
    columns = tuple(_summary(one, readings[one.name].kind, reasons[one.name]) for one in table)
    ignored = [name for name, reason in reasons.items() if reason]
    left_out = [f"ignored {shorten(name)} ({reasons[name]})" for name in ignored]
    if len(ignored) == len(columns) - 1:
        advice = f"keep one of {shorten(ignored)}" if ignored else "check the file's separator"
        advice = ", ".join(left_out[:3]) if numeric and ignored else advice
        raise InputError(f"there is no column to learn from beside the target; {advice}")
    lines, notes = sheet.lines[~lacking], notes + left_out
    prepared = Prepared(table.without(*ignored), target, columns, lines, notes, schema)
    return _whole_rows(prepared) if numeric else prepared


def _in_role(reading: Reading, needed: bool, target: Field, numeric: bool) -> Reading:
    """Return a column as the kind that its use calls for, where its cells allow two."""
    column, used = reading.column, needed or not reading.unfit
    if numeric and used and reading.numbers is not None:
        return Reading(reading.numbers)
    cells = column.cells if used and not (numeric or reading.stated) else None
    if cells and isinstance(column, Numbers):
        if column is target:
            codes = are_class_codes(column, cells)
        else:
            codes = spelling_predicts(column, cells, target)
        if codes:
            return Reading(labels_of(column.name, cells)[0])
    if needed and reading.unfit:
        return reading.as_kind("number" if isinstance(column, Numbers) else "label")
    return reading


def _check_numbers(readings: dict[str, Reading], needed: set[str], unwanted: set[str]) -> None:
    for name, reading in readings.items():
        if reading.fault and name not in unwanted:
            advice = "" if name in needed else "; or ignore the column"
            raise InputError(reading.fault + advice)
        if name in needed:
            reading.column.as_numbers()


def _why_unfit(reading: Reading, table: Table, target: str, numeric: bool) -> str:
    """Say why a column is left out, or nothing if it is fit to learn from."""
    column = table[reading.column.name]
    reason = "it has no values" if column.missing.all() else reading.unfit
    if not (reason or reading.stated) and is_serial_number(column, table, table[target]):
        reason = "an id: long numbers that nearly all differ"
    if not numeric:
        return reason
    if reading.kind == "numbers":
        return reason or ("it never varies" if _distinct(column) == 1 else "")
    return {"labels": "text, not numbers", "dates": "dates, not numbers"}.get(reading.kind, reason)


def _too_empty(columns: list[Field], needed: set[str]) -> dict[str, str]:
    """Return the emptiest columns, without which half of the rows are whole, with the reasons."""
    gaps = np.sum([column.missing for column in columns], axis=0)
    spare = [column for column in columns if column.name not in needed]
    spare.sort(key=lambda column: -column.missing.sum())
    reasons = {}
    # One column must stay beside the target.
    for column in spare[: max(0, len(columns) - 2)]:
        if np.count_nonzero(gaps) <= len(gaps) / 2 or not column.missing.any():
            break
        gaps -= column.missing
        reasons[column.name] = f"missing in {column.missing.sum():,} of {counted(len(gaps), 'row')}"
    return reasons


def _whole_rows(prepared: Prepared) -> Prepared:
    table = Table({column.name: column.as_numbers() for column in prepared.table})
    lacking, notes = np.any([column.missing for column in table], axis=0), prepared.notes
    if lacking.any():
        names = shorten([column.name for column in table if column.missing.any()], 100)
        if (~lacking).sum() < 2:
            raise InputError(f"a formula needs two rows with no value missing in {names}")
        rows, first = counted(int(lacking.sum()), "row"), prepared.lines[lacking][0]
        notes = [*notes, f"left out {rows} with a value missing in {names}, first on line {first}"]
    table, lines = table.take(~lacking), prepared.lines[~lacking]
    return replace(prepared, table=table, lines=lines, notes=notes)


def _summary(column: Field, kind: str, ignored: str) -> ColumnSummary:
    counts = _distinct(column), int(column.missing.sum())
    return ColumnSummary(column.name, kind, *counts, ignored, reported_schema(column).details)


def _named(sheet: Sheet, texts: Iterable[str | int]) -> set[str]:
    return {sheet.column(text) for text in ([texts] if isinstance(texts, str) else texts)}


def _distinct(column: Field) -> int:
    return len(np.unique(column.present))
