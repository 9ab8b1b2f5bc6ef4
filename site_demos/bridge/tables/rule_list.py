"""A model's rules as the lab sets them, and the one row that the reader tries on them."""

from collections.abc import Mapping
from typing import TypedDict

from lcs.data.conforming import conformed
from lcs.data.names import tidy
from lcs.data.table import Field
from lcs.errors import InputError
from lcs.tables import RuleModel, Sheet, TableRule
from lcs.tables.clauses import Clause, Interval, quoted
from site_demos.bridge.tables.preview import cell_text


class RuleRecord(TypedDict):
    clauses: list[tuple[str, str, str]]
    answer: str
    kind: int
    """The place of its answer among the classes."""
    support: int
    right: int
    precision: str


class Cell(TypedDict):
    name: str
    labels: list[str] | None
    text: str
    meaning: str
    """What the model takes the text, or what is typed in its place, to mean."""


class Probe(TypedDict):
    inputs: list[Cell]
    rule: int | None
    truth: str | None
    """The table's own answer, while the row is unchanged."""
    problem: str


def rule_record(rule: TableRule, model: RuleModel) -> RuleRecord:
    return {
        "clauses": [_cut(clause) for clause in rule.clauses],
        "answer": rule.answer,
        "kind": model.classes.index(rule.answer),
        "support": rule.support,
        "right": rule.right,
        # Rounded down, so that 100% means no error.
        "precision": f"{1000 * rule.right // rule.support / 10:g}%" if rule.support else "–",
    }


def _cut(clause: Clause) -> tuple[str, str, str]:
    """Cut a test's text around its column's name, which may itself look like any other part."""
    text, name = str(clause), quoted(clause.column)
    start = int(text.startswith("(") and text.endswith(" or missing)"))
    if isinstance(clause, Interval) and None not in (clause.above, clause.up_to):
        start = text.index(" < ") + len(" < ")
    after = text[start + len(name) :]
    for plain, sign in ((" <= ", " ≤ "), (" != ", " ≠ ")):
        if after.startswith(plain):
            after = sign + after.removeprefix(plain)
    return text[:start], name, after


def probe(model: RuleModel, sheet: Sheet, row: int, typed: Mapping[str, str]) -> Probe:
    """Find the rule that answers a row of the sheet, with the reader's changes to its cells."""
    # A table needs a column, even for rules that look at none.
    cells: dict[str, Field | list[None]] = {model.target: [None]}
    inputs, problem, changed = [], "", False
    for name, labels in model.columns.items():
        own = _understood(model, name, sheet.table[name][row : row + 1])
        text = _written(sheet, name, row) if labels is None else cell_text(own, 0)
        choices = list(dict.fromkeys(filter(None, (*labels, text)))) if labels else None
        cells[name], meaning = own, _meaning(own)
        if typed.get(name, text) != text:
            changed = True
            try:
                cells[name] = cell = _understood(model, name, [typed[name]])
                meaning = _meaning(cell)
            except InputError as error:
                problem, meaning = str(error).removeprefix("row 1: "), ""
        inputs.append(Cell(name=name, labels=choices, text=text, meaning=meaning))
    truth = "" if changed else _class_of(model, sheet, row)
    rule = None if problem else model.decide(cells)[0]
    return {"inputs": inputs, "rule": rule, "truth": truth or None, "problem": problem}


def _written(sheet: Sheet, name: str, row: int) -> str:
    return tidy(sheet.cells_at(sheet.places[name]).text(row))


def _understood(model: RuleModel, name: str, cell: Field | list[str]) -> Field:
    return conformed({name: cell}, model.schema, [name])[0][name]


def _meaning(cell: Field) -> str:
    text = cell_text(cell, 0)
    return f"{text} {cell.schema.unit or ''}".strip() if text else "missing"


def _class_of(model: RuleModel, sheet: Sheet, row: int) -> str:
    if (written := _written(sheet, model.target, row)) in model.classes:
        return written
    return cell_text(sheet.table[model.target][row : row + 1].as_categories(model.classes), 0)
