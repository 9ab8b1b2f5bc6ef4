"""Reading later input by a model's schema: a second file, a data frame, or a typed row."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from lcs.data.amounts import MISSING_TEXTS, any_number, number_text
from lcs.data.cells import Cells, pack
from lcs.data.frames import is_pandas
from lcs.data.names import find_name, tidy
from lcs.data.numerals import is_thousandfold_off, may_be_fractions, numerals, without_marks
from lcs.data.schema import Column, Schema
from lcs.data.spellings import respelt
from lcs.data.table import Categories, Field, Numbers, Table, field_of, named_columns
from lcs.errors import InputError, counted, shorten

Labels = tuple[str, ...] | None
"""The labels of a categorical column, or `None` for a numeric one."""
# A column that was this unlikely to be empty has probably been lost on the way.
IMPLAUSIBLE = 1e-3
PANDAS_MISSING = MISSING_TEXTS - {"?", "NAN", "\\N"} | {"None"}


def model_schema(schema: Schema | None, columns: Mapping[str, Labels]) -> Schema:
    """Return a table's schema as a model keeps it, with the labels of these columns alone.

    The others may be people's names. Without a schema, nothing is known but these columns.
    """
    kept = {
        name: column if column.kind == "number" else replace(column, spellings=())
        for name, column in (schema or {}).items()
    }
    for name, labels in columns.items():
        column = kept.get(name, Column(name, "number"))
        if labels is not None:
            kept[name] = replace(column, kind="label", spellings=tuple(labels))
        else:
            kept[name] = column if column.kind == "number" else Column(name, "number")
    return Schema(kept.values(), schema.encoding if schema else None)


def found_columns(
    needed: Collection[str], given: Collection[str], layout: Collection[str]
) -> dict[str, str]:
    """Return the given name for each that is needed."""
    found = {name: find_name(name, given) for name in needed}
    # A column that has another of the model's names exactly is that one.
    absent = [name for name, own in found.items() if own is None or (own != name and own in layout)]
    if absent:
        raise InputError(
            f"the model needs the columns {shorten(absent, 200)}, which are not among "
            f"{shorten(list(given), 200)}; add or rename them"
        )
    return {name: own for name, own in found.items() if own is not None}


def conformed(rows: Any, schema: Schema, needed: Collection[str]) -> tuple[dict[str, Field], int]:
    """Return the needed columns of what makes a table, read by a schema, and the count of rows."""
    given = named_columns(rows)
    names = found_columns(needed, given, schema)
    # The other columns may hold what no table can, such as dates.
    fields = {name: _conformed(given[own], schema[name]) for name, own in names.items()}
    first = next(iter(given.values()), ())
    return fields, len(Table(fields)) if fields else len(first)


def read_cells(cells: Cells, column: Column) -> tuple[Field, list[str]]:
    """Return a column of text as the schema's, with notes, or refuse it."""
    stated = cells.style.stated
    field: Field
    if column.kind == "number":
        found = numerals(cells, column)
        if fault := found.fault(column.name):
            raise InputError(fault)
        field, notes = Numbers(column.name, found.values), found.notes
    else:
        marks = (*column.missing, *(stated.missing or ()))
        own = replace(column, missing=marks, keep_case=stated.keep_case or column.keep_case)
        texts, places = cells.distinct()
        field = Categories.of(column.name, respelt(texts, own))[places]
        notes = _new_labels(field, cells, column)
    return replace(field, written=column), notes


def check_filled(field: Field, column: Column, cells: Cells | None = None) -> None:
    """Refuse a column with no value at all, unless its cells say so or it was often empty."""
    if column.gaps is None or len(field) < 2 or column.gaps ** len(field) > IMPLAUSIBLE:
        return
    if field.missing.all() and (cells is None or set(map(tidy, cells.distinct()[0])) != {"?"}):
        raise InputError(
            f"the column {shorten(column.name)} is empty in all {len(field):,} rows, and the model "
            "needs it; fill it in, or write ? in its cells if their values are unknown"
        )


def _conformed(values: Any, column: Column) -> Field:
    field = field_of(column.name, values)
    if field.written == column:
        return field
    cells = field.cells
    if cells is None and isinstance(field, Categories):
        cells = Cells(pack([*field.labels, ""])[field.codes])
    if cells is None:
        result = _from_numbers(field.as_numbers(), column)
    else:
        result = read_cells(cells, column)[0]
    if isinstance(result, Categories) and not field.written and result.missing.any():
        result = _restored(result, column) if is_pandas(values) else result
    # Some rows of a table that had values may well have none.
    if field.written is None or field.written.gaps == 1:
        check_filled(result, column, cells)
    return result


def _from_numbers(field: Numbers, column: Column) -> Field:
    field = Numbers(field.name, without_marks(field.values, list(column.missing)))
    if column.kind == "number":
        if may_be_fractions(field.values, column):
            raise InputError(
                f"the column {shorten(column.name)} may hold fractions, and the model's numbers "
                "are in '%'; give them as text, such as '90%'"
            )
        if column.decimal == "," and is_thousandfold_off(field.values, column):
            raise InputError(
                f"the column {shorten(column.name)} seems a thousandfold off; the model's file had "
                "decimal commas, so read this one with them, or give the column as text"
            )
        return field
    spellings = defaultdict(list)
    for label in column.spellings:
        spellings[any_number(label)].append(label)
    labelled = field.as_categories(column.spellings)
    for label in labelled.labels:
        if (number := any_number(label)) is not None and len(spellings[number]) > 1:
            raise InputError(
                f"{number_text(number)} in the column {shorten(column.name)} may be any of "
                f"{shorten(spellings[number])}; give the column as text"
            )
    return Categories.of(field.name, [*respelt(labelled.labels, column), None])[labelled.codes]


def _restored(field: Categories, column: Column) -> Categories:
    """Put back the label, such as NA or None, that pandas took for no value when it read a file."""
    lost = sorted(PANDAS_MISSING.intersection(column.spellings))
    if column.gaps is None or not lost or not set(lost).isdisjoint(field.labels):
        return field
    if column.gaps or len(lost) > 1:
        raise InputError(
            f"the column {shorten(column.name)} has missing values, and pandas reads its label "
            f"{shorten(lost[0])} as one; read the file with keep_default_na=False"
        )
    return Categories.of(field.name, [*field.labels, lost[0]])[field.codes]


def _new_labels(field: Categories, cells: Cells, column: Column) -> list[str]:
    known = set(column.spellings)
    new = field.where(label not in known for label in field.labels)
    if not new.any():
        return []
    rows, first = counted(int(new.sum()), "row"), int(new.argmax())
    return [f"{rows} with a new label, first {shorten(cells.text(first))} on {cells.place(first)}"]
