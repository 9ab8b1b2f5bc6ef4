"""A fitted formula over a table's columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from lcs.data.conforming import conformed, model_schema
from lcs.data.schema import Schema
from lcs.errors import InputError
from lcs.gp.trees.functions import BUILT_IN, Primitive
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.simplifying import LOGIC
from lcs.gp.trees.tree import Tree
from lcs.records import Amount, Floats, Record, naming, require, structure, unstructure

NUMERIC = [name for name in BUILT_IN if name not in LOGIC]


@dataclass
class _Saved:
    target: str
    layout: tuple[str, ...]
    ignored: tuple[str, ...]
    columns: dict[str, str]
    schema: Schema | None
    tree: list[Any]
    error: Amount


class Formula:
    """What [`regress`][lcs.gp.regress] finds. `predict` computes exactly what `print` shows.

    The text is a Python expression, given NumPy's functions. `lcs.save` and `lcs.load` keep it as
    JSON, if it uses only built-in functions.

    Lesson: [Fitting a curve](../learn/regression.md).

    Args:
        tree: The formula.
        columns: For each name that it uses, the table's column. They differ where a column's name
            is not a word: `petal length` becomes `petal_length`.
        target: The name of the column that it predicts.
        layout: The names of all columns of the table that it learnt from, in order.
        error: The share of the targets' variance that it left unexplained there: 1 − R².
        own: Any primitives of your own that it uses.
        schema: How that table was written. All later input is read by it.

    Attributes:
        names: For each name in the formula, the table's column.
        ignored: The columns of `layout` that were left out, which a file with no header may lack.

    Examples:
        >>> from lcs import gp
        >>> formula = gp.regress({"x": [1, 2, 3, 4, 5], "y": [3, 5, 7, 9, 11]}, "y", seed=1)
        >>> str(formula), formula.predict({"x": [10]}).tolist()
        ('2 * x + 1', [21.0])
    """

    def __init__(
        self,
        tree: Tree,
        columns: Mapping[str, str],
        target: str,
        layout: Sequence[str],
        error: float,
        own: Sequence[Primitive] = (),
        schema: Schema | None = None,
    ) -> None:
        used = {node.symbol.name for node in tree.subtrees()}
        self.tree, self.target, self.layout, self.error = tree, target, tuple(layout), error
        self.ignored: tuple[str, ...] = ()
        self.names = {name: column for name, column in columns.items() if name in used}
        self._own = [primitive for primitive in own if primitive.name in used]
        self.schema = model_schema(schema, self.columns)

    @property
    def columns(self) -> dict[str, None]:
        """The columns that it needs, as the keys of a mapping."""
        return dict.fromkeys(self.names.values())

    @property
    def size(self) -> int:
        """The number of nodes."""
        return self.tree.size

    def predict(self, rows: Any) -> Floats:
        """Return the formula's value for each row, as (rows,). A missing input gives NaN.

        Args:
            rows: A [`Table`][lcs.tables.Table], or what makes one. Columns are found by name, and
                text is read by the formula's `schema`.

        Raises:
            InputError: If a column is absent, or contradicts the schema.
        """
        table, count = conformed(rows, self.schema, self.columns)
        inputs = {name: table[column].as_numbers().values for name, column in self.names.items()}
        values = primitives_for(self.names, self._own).run(self.tree, **inputs)
        return np.broadcast_to(values, count).astype(np.float64)

    def __str__(self) -> str:
        return str(self.tree)

    def __repr__(self) -> str:
        return f"<Formula {self}>"

    def to_record(self) -> Record:
        """Return the formula as plain JSON values; `lcs.save` writes them."""
        if self._own:
            name = self._own[0].name
            raise InputError(
                f"files hold no code, so a formula with your own {name} cannot be saved"
            )
        table = self.target, self.layout, self.ignored, self.names, self.schema
        return unstructure(_Saved(*table, self.tree.prefix(), self.error))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the formula that `to_record` described.

        Args:
            record: Its result.
        """
        saved = structure(record, _Saved)
        named = {saved.target, *saved.columns.values(), *saved.ignored}
        require(named <= set(saved.layout), "layout", "lacks a column that the formula names")
        grammar = primitives_for(saved.columns, ()).grammar
        with naming("tree"):
            tree = grammar.built(saved.tree)
        formula = cls(
            tree, saved.columns, saved.target, saved.layout, saved.error, (), saved.schema
        )
        formula.ignored = saved.ignored
        return formula


def primitives_for(names: Mapping[str, str], own: Sequence[Primitive]) -> Primitives:
    """Return all that a finished formula may hold."""
    built_in = [name for name in NUMERIC if name not in {primitive.name for primitive in own}]
    return Primitives([*built_in, *own], list(names), constants=(0, 1))
