"""A new file's rows in the form that a model needs, and its predictions as CSV."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lcs.data.amounts import number_text
from lcs.data.conforming import check_filled, read_cells
from lcs.data.names import unique_names
from lcs.data.sheet import Sheet
from lcs.data.table import Field, Numbers, Table
from lcs.errors import InputError, counted, shorten
from lcs.spreadsheets import csv_text
from lcs.tables.matching import Model, match_columns, split_for
from lcs.tables.model import RuleModel

BLOCK_CELLS = 200_000
# Without it, Excel takes UTF-8 for a Windows code page, and garbles accents.
BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True, eq=False)
class LinedUp:
    """A file's rows, ready for one model. [`line_up`][lcs.tables.line_up] makes one.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Attributes:
        table: The columns that the model needs, with the model's names and spellings.
        sheet: The file, split as the model's schema says.
        notes: How the columns were found, and what was unexpected in them.

    Examples:
        >>> from lcs import tables
        >>> model = tables.learn({"size": [1, 2, 8, 9], "kind": list("mmcc")}, "kind", seed=1)
        >>> tables.line_up(tables.read(b"7.5"), model).notes
        ['1 row with no header, matched by position']
    """

    table: Table
    sheet: Sheet
    notes: list[str]


def line_up(sheet: Sheet, model: Model) -> LinedUp:
    """Read the columns that a model needs from a new file, by the model's schema.

    With a header, columns are found by name, in any order and among any others. Without one, they
    must be in the order of `model.layout`; the target, the ignored columns or both may be absent.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Args:
        sheet: What [`read`][lcs.tables.read] returned.
        model: The rules, or a [`Formula`][lcs.gp.Formula].

    Returns:
        Every row of the file, as a `table` for the model's `predict` or `explain`.

    Raises:
        InputError: If a column is absent or empty, or contradicts the schema.

    Examples:
        >>> from lcs import tables
        >>> model = tables.learn({"size": [1, 2, 8, 9], "kind": list("mmcc")}, "kind", seed=1)
        >>> rows = tables.line_up(tables.read(b"name,SIZE\\nTom,8.5\\nJerry,1\\n"), model)
        >>> model.predict(rows.table)
        ['c', 'm']
    """
    sheet = split_for(sheet, model)
    places, how = match_columns(sheet, model)
    if not len(sheet):
        raise InputError("the file has names but no rows; add a row for each prediction")
    rows = f"{counted(len(sheet), 'row')} with {'a' if sheet.header else 'no'} header"
    skipped = [note for note in sheet.split.notes if note.startswith("skipped")]
    notes = [f"{rows}, matched {how}", *skipped]
    # A table needs a column, even for a model that looks at none.
    columns: dict[str, Field] = {model.target: Numbers("", np.full(len(sheet), np.nan))}
    for name in model.columns:
        cells = sheet.cells_at(places[name])
        columns[name], remarks = read_cells(cells, model.schema[name])
        check_filled(columns[name], model.schema[name], cells)
        notes += [f"{shorten(name)}: {remark}" for remark in remarks]
    table = Table(columns)
    return LinedUp(table.without(model.target) if model.columns else table, sheet, notes)


def predictions_csv(model: Model, rows: LinedUp, *, explain: bool = False) -> str:
    """Return the file's columns and each row's prediction as CSV.

    Text that a spreadsheet would compute gets a leading `'`. Where a formula gives no finite
    number, the cell is empty. Save it as `utf-8-sig`, so that Excel shows its accents.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Args:
        model: The rules, or a [`Formula`][lcs.gp.Formula].
        rows: What [`line_up`][lcs.tables.line_up] returned.
        explain: Add the rule that answered, if the model has rules.

    Examples:
        >>> from lcs import tables
        >>> model = tables.learn({"size": [1, 2, 8, 9], "kind": list("mmcc")}, "kind", seed=1)
        >>> rows = tables.line_up(tables.read(b"name,size\\n=Tom,8.5\\n"), model)
        >>> print(tables.predictions_csv(model, rows), end="")
        name,size,predicted kind
        '=Tom,8.5,c
    """
    return "".join(_blocks(model, rows, explain))


def predictions_file(model: Model, rows: LinedUp, *, explain: bool = False) -> Iterator[str]:
    """Yield the same in pieces, for saving as UTF-8 that Excel recognises."""
    added = [model.target, *getattr(model, "classes", ()), str(model) if explain else ""]
    plain = rows.sheet.content.isascii() and "".join(added).isascii()
    yield "" if plain else BYTE_ORDER_MARK
    yield from _blocks(model, rows, explain)


def _blocks(model: Model, rows: LinedUp, explain: bool) -> Iterator[str]:
    sheet, style = rows.sheet, rows.sheet.split.style
    # Where files come with semicolons, spreadsheets expect them.
    separator = ";" if style.separator == ";" else ","
    marks = [sheet.options.every_column.decimal, style.mark]
    marks += [model.schema[name].decimal for name in model.columns]
    comma = separator == ";" and next(filter(None, marks), ".") == ","
    explain = explain and isinstance(model, RuleModel)
    names = [*sheet.names, f"predicted {model.target}", *["rule"] * explain]
    yield csv_text([unique_names(names)], separator)

    cells, size = list(map(sheet.cells_at, sheet.places.values())), 1 + BLOCK_CELLS // len(names)
    for block in (slice(start, start + size) for start in range(0, len(sheet), size)):
        columns, table = [column[block].texts() for column in cells], rows.table.take(block)
        if isinstance(model, RuleModel):
            places, texts = model.decide(table).tolist(), [rule.text for rule in model.rules]
            answers = [rule.answer for rule in model.rules]
            columns.append([answers[place] for place in places])
            columns += [[texts[place] for place in places]] if explain else []
        else:
            numbers = model.predict(table).tolist()
            texts = [number_text(one) if math.isfinite(one) else "" for one in numbers]
            columns.append([text.replace(".", ",") for text in texts] if comma else texts)
        stripped = (map(str.strip, column) for column in columns)
        yield csv_text(zip(*stripped, strict=True), separator, signed_numbers=True)
