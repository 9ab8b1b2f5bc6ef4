"""A model's rules as the lab sets them, and the one row that the reader tries on them."""

from collections.abc import Mapping

from lcs.data.amounts import any_number
from lcs.errors import shorten
from lcs.tables import RuleModel, Sheet, TableRule
from lcs.tables.clauses import Clause, Interval, quoted
from site_demos.bridge.records import Record
from site_demos.bridge.tables.preview import cell_text


def rule_record(rule: TableRule, model: RuleModel) -> Record:
    return {
        "clauses": [_cut(clause) for clause in rule.clauses],
        "answer": rule.answer,
        "kind": model.classes.index(rule.answer),
        "support": rule.support,
        "right": rule.right,
        # Rounded down, so that 100% means no error.
        "precision": f"{1000 * rule.right // rule.support / 10:g}%" if rule.support else "–",
    }


def _cut(clause: Clause) -> Record:
    """Cut a test's text around its column's name, which may itself look like any other part."""
    text, name = str(clause), quoted(clause.column)
    start = int(text.startswith("(") and text.endswith(" or missing)"))
    if isinstance(clause, Interval) and None not in (clause.above, clause.up_to):
        start = text.index(" < ") + len(" < ")
    after = text[start + len(name) :]
    for plain, sign in ((" <= ", " ≤ "), (" != ", " ≠ ")):
        if after.startswith(plain):
            after = sign + after.removeprefix(plain)
    return {"before": text[:start], "column": name, "after": after}


def probe(model: RuleModel, sheet: Sheet, row: int, typed: Mapping[str, str]) -> Record:
    """Find the rule that answers a row of the sheet, with the reader's changes to its cells."""
    own = {name: cell_text(sheet.table[name], row) for name in model.columns}
    texts = {name: typed.get(name, text) for name, text in own.items()}
    # A table needs a column, even for rules that look at none.
    cells: dict[str, list[float | str | None]] = {model.target: [None]}
    inputs, problem = [], ""
    for name, labels in model.columns.items():
        text = texts[name]
        choices = labels and list(dict.fromkeys(filter(None, (*labels, own[name]))))
        inputs.append({"name": name, "labels": choices, "text": own[name]})
        if labels is not None:
            cells[name] = [text or None]
            continue
        cells[name] = [number := any_number(text)]
        if number is None and text.strip():
            problem = f"{shorten(name)} needs a number, not {shorten(text)}"
    truth = cell_text(sheet.table[model.target], row) if texts == own else ""
    rule = None if problem else model.decide(cells)[0]
    return {"inputs": inputs, "rule": rule, "truth": truth or None, "problem": problem}
