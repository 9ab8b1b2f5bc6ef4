"""A new file's rows in the form that a model needs, and its predictions as CSV."""

import math
import re
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from lcs.data.cells import MISSING_TEXTS
from lcs.data.header import unique_names
from lcs.data.kinds import ARFF_MISSING, fault_of
from lcs.data.numerals import numerals
from lcs.data.sheet import Sheet
from lcs.data.spellings import respelt
from lcs.data.table import Field, Numbers, Table, number_text
from lcs.errors import InputError, counted, shorten
from lcs.spreadsheets import csv_text
from lcs.tables.matching import Model, match_columns
from lcs.tables.model import RuleModel


@dataclass(frozen=True, eq=False)
class LinedUp:
    """A file's rows, ready for one model. [`line_up`][lcs.tables.line_up] makes one.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Attributes:
        table: The columns that the model needs, with the model's names and spellings.
        sheet: The file, with the question of its header settled by the model's names.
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
    """Find the columns and labels that a model needs in a new file.

    With a header, columns are found by name, in any order and among any others. Without one, they
    must be in the order of `model.layout`; the target, the ignored columns or both may be absent.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Args:
        sheet: What [`read`][lcs.tables.read] returned.
        model: The rules, or a [`Formula`][lcs.gp.Formula].

    Returns:
        Every row of the file, as a `table` for the model's `predict` or `explain`.

    Raises:
        InputError: If a column is absent, or has text where the model needs a number.

    Examples:
        >>> from lcs import tables
        >>> model = tables.learn({"size": [1, 2, 8, 9], "kind": list("mmcc")}, "kind", seed=1)
        >>> rows = tables.line_up(tables.read(b"name,SIZE\\nTom,8.5\\nJerry,1\\n"), model)
        >>> model.predict(rows.table)
        ['c', 'm']
    """
    header, places, how = match_columns(sheet, model)
    if header != sheet.header:
        decimal = sheet.style.mark if sheet.style.stated else None
        sheet = Sheet(sheet.parsed, header, decimal, sheet.keep_case)
    if not len(sheet):
        raise InputError("the file has names but no rows; add a row for each prediction")
    rows = f"{counted(len(sheet), 'row')} with {'a' if header else 'no'} header"
    notes = [f"{rows}, matched {how}", *sheet.parsed.notes[1:]]
    # A table needs a column, even for a model that looks at none.
    columns: dict[str, Field] = {model.target: Numbers("", np.full(len(sheet), np.nan))}
    for name, labels in model.columns.items():
        cells = sheet.parsed.texts.column(places[name])[header:]
        if labels is None:
            found = numerals(cells, sheet.style)
            if fault := fault_of(name, cells, sheet.lines, found):
                raise InputError(fault)
            columns[name], remarks = Numbers(name, found.values), found.notes
        else:
            missing = ARFF_MISSING if sheet.parsed.declared else MISSING_TEXTS
            columns[name] = column = respelt(name, cells, labels, missing, sheet.keep_case)
            known = set(labels)
            new = np.array([label not in known for label in column.labels] + [False])
            remarks = _new_labels(cells, new[column.codes], sheet.lines)
        notes += [f"{shorten(name)}: {remark}" for remark in remarks]
    table = Table(columns)
    return LinedUp(table.without(model.target) if model.columns else table, sheet, notes)


def _new_labels(cells: list[str], new: NDArray[np.bool_], lines: NDArray[np.intp]) -> list[str]:
    if not new.any():
        return []
    rows, first = counted(int(new.sum()), "row"), new.argmax()
    return [f"{rows} with a new label, first {shorten(cells[first])} on line {lines[first]}"]


def predictions_csv(model: Model, rows: LinedUp, *, explain: bool = False) -> str:
    """Return the file's columns and each row's prediction as CSV.

    Text that a spreadsheet would compute gets a leading `'`. Where a formula gives no finite
    number, the cell is empty.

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
    sheet, heading = rows.sheet, f"predicted {model.target}"
    if isinstance(model, RuleModel):
        places = model.decide(rows.table).tolist()
        texts = [rule.text for rule in model.rules]
        added = {heading: [model.rules[place].answer for place in places]}
        added |= {"rule": [texts[place] for place in places]} if explain else {}
    else:
        numbers = model.predict(rows.table).tolist()
        texts = [number_text(one) if math.isfinite(one) else "" for one in numbers]
        comma = sheet.parsed.separator == ";" and sheet.style.mark == ","
        added = {heading: [text.replace(".", ",") for text in texts] if comma else texts}
    columns = [*map(sheet.cells, sheet.names), *added.values()]
    body = (map(_signed_number, row) for row in zip(*columns, strict=True))
    # Where files come with semicolons, spreadsheets expect them.
    separator = ";" if sheet.parsed.separator == ";" else ","
    return csv_text(chain([unique_names([*sheet.names, *added])], body), separator)


class _Number:
    """A number as it was written, which needs no guard although it starts with a sign."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def _signed_number(cell: str) -> object:
    cell = cell.strip()
    signed = cell.startswith(("-", "+")) and re.fullmatch(r".[0-9.,]+([eE][-+]?[0-9]+)?%?", cell)
    return _Number(cell) if signed else cell
