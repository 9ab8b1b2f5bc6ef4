"""A short list of rules over a table's columns, in which the first match answers."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lcs.data.conforming import Labels, conformed, model_schema
from lcs.data.schema import Schema
from lcs.errors import InputError
from lcs.records import (
    Amount,
    Count,
    Floats,
    Integers,
    Record,
    require,
    shaped,
    structure,
    unstructure,
)
from lcs.rules import RuleList
from lcs.tables.clauses import Absent, Choice, Clause, quoted
from lcs.tables.deciding import first_matches

FEW_CLASSES, MOST_SHARES = 20, 50_000_000


@dataclass(frozen=True)
class TableRule:
    """One rule of a [`RuleModel`][lcs.tables.RuleModel].

    Guide: [Rules from your own table](../guides/tables.md).

    Attributes:
        clauses: Its tests, one for each column that it looks at. The last rule has none.
        answer: The class that it gives.
        support: The training rows that it answers: those that it matches and no earlier rule does.
        right: How many of those it gets right.

    Examples:
        >>> from lcs import tables
        >>> table = tables.Table({"size": [1, 2, 8, 9], "kind": ["mouse", "mouse", "cat", "cat"]})
        >>> rule = tables.learn(table, "kind", seed=1).rules[0]
        >>> rule.support, rule.precision
        (2, 1.0)
    """

    clauses: tuple[Clause, ...]
    answer: str
    support: Count
    right: Count

    @property
    def precision(self) -> float:
        """The share of its support that it gets right; NaN if it has none."""
        return self.right / self.support if self.support else math.nan

    @property
    def text(self) -> str:
        """The rule without its figures."""
        if not self.clauses:
            return f"ELSE {quoted(self.answer)}"
        return f"IF {' AND '.join(map(str, self.clauses))} THEN {quoted(self.answer)}"

    def __str__(self) -> str:
        if not self.support:
            return f"{self.text}  (support 0)"
        # Rounded down, so that 100% means no error.
        percent = 1000 * self.right // self.support / 10
        return f"{self.text}  (support {self.support}, precision {percent:g}%)"


@dataclass(frozen=True)
class _SavedRule(TableRule):
    """A rule meets few of many classes. `of` then lists those, and all others have `least`."""

    shares: Floats
    of: Integers | None
    least: Amount


@dataclass
class _Saved:
    target: str
    classes: tuple[str, ...]
    layout: tuple[str, ...]
    ignored: tuple[str, ...]
    columns: dict[str, tuple[str, ...] | None]
    schema: Schema | None
    rules: list[_SavedRule]


class RuleModel:
    """Rules in order. The first that matches a row answers it, and the last matches every row.

    [`learn`][lcs.tables.learn] makes one, and `lcs.save` and `lcs.load` keep it as JSON.

    Guide: [Rules from your own table](../guides/tables.md).

    Args:
        target: The name of the column that it predicts.
        classes: The names of the classes.
        columns: For each column that the rules look at, its labels, or `None` if it is numeric.
        rules: The rules.
        shares: For each rule, the chance of each class, as (rules, classes).
        layout: The names of all columns of the table that it learnt from, in order.
        ignored: Those of them that were left out, such as ids.
        schema: How that table was written. All later input is read by it.

    Raises:
        InputError: If the parts do not fit together.

    Examples:
        >>> from lcs import tables
        >>> table = tables.Table({"size": [1, 2, 8, 9], "kind": ["mouse", "mouse", "cat", "cat"]})
        >>> model = tables.learn(table, "kind", seed=1)
        >>> model.predict({"size": [1.5, 20]})
        ['mouse', 'cat']
    """

    def __init__(
        self,
        target: str,
        classes: Sequence[str],
        columns: Mapping[str, Labels],
        rules: Sequence[TableRule],
        shares: Any,
        layout: Sequence[str],
        ignored: Sequence[str] = (),
        schema: Schema | None = None,
    ) -> None:
        self.target, self.classes, self.layout = target, tuple(classes), tuple(layout)
        self.columns, self.ignored = dict(columns), tuple(ignored)
        self.rules = RuleList(rules)
        self.shares = np.array(shares, dtype=np.float64)
        self._check()
        self.schema = model_schema(schema, self.columns)

    def decide(self, rows: Any) -> NDArray[np.intp]:
        """Return the place of the rule that answers each row, as (rows,).

        Args:
            rows: A [`Table`][lcs.tables.Table], or what makes one. Columns are found by name, and
                only those that the rules look at are needed. Text is read by the model's `schema`.

        Raises:
            InputError: If a column is absent, or contradicts the schema.
        """
        fields, count = conformed(rows, self.schema, self.columns)
        return first_matches([rule.clauses for rule in self.rules], fields, count)

    def predict(self, rows: Any) -> list[str]:
        """Return each row's class.

        Args:
            rows: As for `decide`.
        """
        answers = [rule.answer for rule in self.rules]
        return [answers[place] for place in self.decide(rows).tolist()]

    def explain(self, rows: Any) -> list[TableRule]:
        """Return the rule that answers each row.

        Args:
            rows: As for `decide`.
        """
        rules = list(self.rules)
        return [rules[place] for place in self.decide(rows).tolist()]

    def __str__(self) -> str:
        return str(self.rules)

    def _check(self) -> None:
        texts = [self.target, *self.classes, *self.layout]
        texts += [label for labels in self.columns.values() for label in labels or ()]
        sound = (
            all(isinstance(text, str) for text in texts)
            and {self.target, *self.columns} <= set(self.layout) - set(self.ignored)
            and set(self.ignored) <= set(self.layout)
            and len(set(self.layout)) == len(self.layout)
            and self.shares.shape == (len(self.rules), len(self.classes))
            and np.allclose(self.shares.clip(0, 2).sum(axis=1), 1)
            and [not rule.clauses for rule in self.rules] == [False] * len(self.rules[1:]) + [True]
            and all(rule.answer in self.classes for rule in self.rules)
            and all(rule.right <= rule.support for rule in self.rules)
            and all(self._fits(clause) for rule in self.rules for clause in rule.clauses)
        )
        if not sound:
            raise InputError("its rules, classes and columns do not agree")

    def _fits(self, clause: Clause) -> bool:
        if clause.column not in self.columns or isinstance(clause, Absent):
            return clause.column in self.columns
        labels = self.columns[clause.column]
        if isinstance(clause, Choice):
            return labels is not None and set(clause.labels) <= set(labels)
        bounds = [bound for bound in (clause.above, clause.up_to) if bound is not None]
        return labels is None and all(map(math.isfinite, bounds))

    def to_record(self) -> Record:
        """Return the model as plain JSON values; `lcs.save` writes them."""
        names = self.target, self.classes, self.layout, self.ignored
        rules = list(map(_saved_rule, self.rules, self.shares))
        return unstructure(_Saved(*names, self.columns, self.schema, rules))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the model that `to_record` described.

        Args:
            record: Its result.
        """
        saved = structure(record, _Saved)
        if len(saved.rules) * len(saved.classes) > MOST_SHARES:
            raise InputError(f"its rules times its classes are over {MOST_SHARES:,}")
        rules = [TableRule(one.clauses, one.answer, one.support, one.right) for one in saved.rules]
        shares = [_shares(rule, len(saved.classes)) for rule in saved.rules]
        table = saved.layout, saved.ignored, saved.schema
        return cls(saved.target, saved.classes, saved.columns, rules, shares, *table)


def _saved_rule(rule: TableRule, shares: Floats) -> _SavedRule:
    if len(shares) <= FEW_CLASSES:
        return _SavedRule(**vars(rule), shares=shares, of=None, least=0)
    met = np.flatnonzero(shares > shares.min())
    return _SavedRule(**vars(rule), shares=shares[met], of=met, least=shares.min())


def _shares(rule: _SavedRule, classes: int) -> Floats:
    shares, met = np.full(classes, rule.least), np.arange(classes) if rule.of is None else rule.of
    require(((met >= 0) & (met < classes)).all(), "of", "must hold places of classes")
    shares[met] = shaped(rule.shares, "shares", len(met))
    return shares
