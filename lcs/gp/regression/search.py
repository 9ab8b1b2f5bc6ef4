"""Finding a readable formula for one column of a table."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any, Self

import numpy as np

from lcs.data.identifiers import features
from lcs.data.table import Field, Table
from lcs.engine import Engine, chosen_seed
from lcs.errors import InputError, SettingError, shorten
from lcs.fixed import fixed
from lcs.ga import Generation
from lcs.gp.regression import finishing
from lcs.gp.regression.fitting import Fitter
from lcs.gp.regression.formula import NUMERIC, Formula, primitives_for
from lcs.gp.regression.task import EXACT, FUNCTIONS, Regression
from lcs.gp.trees.functions import Primitive, is_reserved
from lcs.gp.trees.tree import Tree
from lcs.records import Floats
from lcs.settings import Settings, about

MOST_INPUTS = 2_000
# The search sees a sample of this many rows, and the final fit of this many.
SEARCHED_ROWS, FITTED_ROWS = 1_000, 20_000
# After an exact fit, this many generations look for a shorter one.
SHORTENING_GENERATIONS = 5


class RegressionSettings(Settings, kw_only=True):
    """The settings that `regress`, `FormulaSearch` and `SymbolicRegressor` take by keyword.

    {{ settings lcs.gp.RegressionSettings }}

    Lesson: [Fitting a curve](../learn/regression.md).

    Examples:
        >>> from lcs import gp
        >>> gp.RegressionSettings().size
        300
    """

    BESIDE = ("seed", "functions")

    size: Annotated[int, about("Formulas in the population.", 2, 100_000)] = 300
    generations: Annotated[int, about("The most generations to breed.", 0)] = 40
    max_size: Annotated[int, about("The most nodes in a tree, before it is scaled.", 3, 250)] = 40
    price: Annotated[
        float | None,
        about("The share by which a node must cut the error.", 0, 10, unset="suits the rows"),
    ] = None


@fixed(keywords=[RegressionSettings])
class FormulaSearch(Engine):
    """Symbolic regression in stages that can be watched. [`regress`][lcs.gp.regress] does it all.

    Inputs and targets of any scale are brought near 1 for the search, which sees at most 1,000
    rows. Formulas are then fitted to as many as 20,000, in the table's own units. The first
    population includes the best straight line and polynomials up to the sixth power.

    Lesson: [Fitting a curve](../learn/regression.md).

    Args:
        table: A [`Table`][lcs.tables.Table] of numbers, or what makes one.
        target: The name of the column to predict. Formulas may use all the others, but for ids.
        functions: Names of built-in functions, and [`Primitive`][lcs.gp.Primitive]s of your own. By
            default `+ - * / square sqrt log exp sin cos`.
        seed: The same seed gives the same formula on one machine.
        **settings: Any of [`RegressionSettings`][lcs.gp.RegressionSettings].

    Attributes:
        search: The GA.
        task: Its [`Regression`][lcs.gp.Regression].
        seed: The seed in use.

    Raises:
        InputError: If the target is absent, a cell is missing or is text, or there is no other
            column or are over 2,000.
        SettingError: If a setting or a function is unknown.

    Examples:
        >>> from lcs import gp
        >>> x = [1, 2, 3, 4, 5, 6]
        >>> found = gp.FormulaSearch({"x": x, "y": [n * n for n in x]}, "y", seed=1).run()
        >>> print(found.model())
        x**2
    """

    has_stop_rule = True

    def __init__(
        self,
        table: Any,
        target: str,
        functions: Sequence[str | Primitive] = FUNCTIONS,
        *,
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        self.settings, self.seed = RegressionSettings(**settings), chosen_seed(seed)
        table = table if isinstance(table, Table) else Table(table)
        functions = functions.replace(",", " ").split() if isinstance(functions, str) else functions
        if strays := [one for one in functions if isinstance(one, str) and one not in NUMERIC]:
            message = f"functions must be among {' '.join(NUMERIC)}, unlike {shorten(strays[0])}"
            raise SettingError(message, "functions")
        if not len(functions):
            raise SettingError("functions must name at least one function", "functions")
        self._own = [one for one in functions if isinstance(one, Primitive)]
        self._target, self._schema = table[target].name, table.schema
        others = [column.name for column in features(table, target)]
        if not 0 < len(others) <= MOST_INPUTS or not len(table):
            raise InputError(f"a formula needs rows, and 1 to {MOST_INPUTS:,} columns to work from")
        self._names = _words(others, {*NUMERIC, "self", *(one.name for one in self._own)})

        rows = np.random.default_rng(self.seed).permutation(len(table))[:FITTED_ROWS]
        self._targets = _complete(table[target])[rows]
        self._inputs = {word: _complete(table[name])[rows] for word, name in self._names.items()}
        self._units = {
            word: finishing.Unit(finishing.without_outliers(values))
            for word, values in self._inputs.items()
        }
        self._target_unit = finishing.Unit(self._targets)
        self.task = self._scaled_task(functions, SEARCHED_ROWS)
        self._whole = self._scaled_task(functions, FITTED_ROWS)
        size, most = self.settings.size, self.settings.max_size
        first = [tree for tree in self.task.baselines() if tree.size <= most][: size // 2]
        self.search = self.task.search(seed=self.seed, size=size, max_size=most, population=first)
        self._exact_since: int | None = None
        self._known: dict[Tree, tuple[Formula, float]] = {}
        self._known_front: tuple[int, list[tuple[Formula, float]]] = -1, []

    def _scaled_task(self, functions: Sequence[str | Primitive], rows: int) -> Regression:
        inputs = {word: self._units[word].applied(one[:rows]) for word, one in self._inputs.items()}
        targets = self._target_unit.applied(self._targets[:rows])
        return Regression(inputs, targets, functions, price=self.settings.price)

    @property
    def remaining(self) -> int:
        """The generations that are still to be bred."""
        last = self.settings.generations
        if self._exact_since is not None:
            last = min(last, self._exact_since + SHORTENING_GENERATIONS)
        return max(0, last - self.steps)

    @property
    def steps(self) -> int:
        return self.search.steps

    @property
    def stopped(self) -> str | None:
        return None if self.remaining else "finished"

    def step(self) -> Generation:
        generation = self.search.step()
        if self._exact_since is None and self.task.error(self.search.best.genome[0]) < EXACT:
            self._exact_since = self.steps
        return generation

    def run(
        self,
        steps: int | None = None,
        *,
        seconds: float | None = None,
        generations: int | None = None,
    ) -> Self:
        """Return the search, after breeding further. Slicing changes nothing.

        Args:
            steps: The most generations to breed; by default all that remain.
            seconds: Return after the generation during which this much time has passed.
            generations: Another name for `steps`.
        """
        return super().run(generations if steps is None else steps, seconds=seconds)

    def front(self) -> list[Formula]:
        """Return the best formulas so far, each longer and more accurate than the one before."""
        return [formula for formula, _ in self._front()]

    def model(self, nodes: int | None = None) -> Formula:
        """Return the formula of the front that best repays its size.

        Unless a `price` was given, a node must here cut the error by ln(n) / n, for n rows. That is
        four times its price in the search. With enough numbers, any formula passes through a few
        rows, so it also has at most one fitted number for every two rows, or else two.

        Args:
            nodes: If given, return instead the most accurate one with at most this many nodes.
        """
        if nodes is not None:
            constant, *others = self.front()
            return [constant, *(one for one in others if one.size <= nodes)][-1]
        rows, price = len(self._targets), self.settings.price
        if price is None:
            # Among the thousands of formulas that were tried, some fit the noise by luck.
            price = max(self._whole.price, math.log(rows) / rows)
        most = max(2, (rows + 1) // 2)
        allowed = [entry for entry in self._front() if _numbers_in(entry[0].tree) <= most]
        return min(allowed, key=lambda entry: entry[1] + price * entry[0].size)[0]

    def _front(self) -> list[tuple[Formula, float]]:
        if self._known_front[0] != self.steps:
            self._known_front = self.steps, self._fresh_front()
        return self._known_front[1]

    def _fresh_front(self) -> list[tuple[Formula, float]]:
        trees, least = [self.task.primitives.parse("0")], math.inf
        for _, (loss, tree) in sorted(self.task.front.items()):
            if loss < least - self.task.price / 2:
                trees.append(tree)
                least = loss
        with np.errstate(all="ignore"):
            # Few trees of the front change in a generation, and finishing one is slow.
            self._known = {tree: self._known.get(tree) or self._finished(tree) for tree in trees}
        finished = self._known.values()
        front: list[tuple[Formula, float]] = []
        least = math.inf
        for formula, loss in sorted(finished, key=lambda entry: (entry[0].size, entry[1])):
            if loss < least and (not front or formula.error < front[-1][0].error):
                front.append((formula, least := loss))
        return front

    def _finished(self, tree: Tree) -> tuple[Formula, float]:
        """Return a tree as a formula in the table's units, with its loss."""
        whole, primitives = self._whole, primitives_for(self._names, self._own)
        fit = finishing.pruned(tree, whole)
        tree = primitives.simplified(finishing.in_own_units(fit, self._units, self._target_unit))

        # Errors are squared in the search's units, where they cannot overflow.
        value, unit = primitives.evaluator(**self._inputs), self._target_unit
        targets = unit.applied(self._targets)
        exact = Fitter(lambda one: unit.applied(value(one)), len(targets), targets, "none")
        tree = primitives.simplified(finishing.rounded(tree, exact, whole.variance))
        error = exact.fit(tree).error / whole.variance
        formula = Formula(
            tree, self._names, self._target, list(self._schema), error, self._own, self._schema
        )
        return formula, math.log(error + 10 * EXACT) + whole.instability_penalty(fit)


def regress(
    table: Any,
    target: str,
    functions: Sequence[str | Primitive] = FUNCTIONS,
    *,
    seed: int | None = None,
    **settings: Any,
) -> Formula:
    """Return a short formula that predicts one column of a table from the others.

    Lesson: [Fitting a curve](../learn/regression.md).

    Args:
        table: A [`Table`][lcs.tables.Table] of numbers, or what makes one.
        target: The name of the column to predict.
        functions: As for [`FormulaSearch`][lcs.gp.FormulaSearch].
        seed: The same seed gives the same formula on one machine.
        **settings: Any of [`RegressionSettings`][lcs.gp.RegressionSettings].

    Raises:
        InputError: As for `FormulaSearch`.

    Examples:
        >>> from lcs import gp
        >>> table = {"side": [1, 2, 3, 4, 5, 6], "area": [6, 24, 54, 96, 150, 216]}
        >>> print(gp.regress(table, "area", seed=1))
        6 * side**2
    """
    return FormulaSearch(table, target, functions, seed=seed, **settings).run().model()


def _numbers_in(tree: Tree) -> int:
    """Count the constants, but for exponents."""
    return sum(
        (node.symbol.value is not None) - (node.symbol.name == "**") for node in tree.subtrees()
    )


def _complete(field: Field) -> Floats:
    numbers = field.as_numbers()
    if numbers.missing.any():
        raise InputError(
            f"{shorten(field.name)} is missing (NaN) in row {numbers.missing.argmax() + 1}; "
            "fill it in, or leave that row out"
        )
    return numbers.values


def _words(columns: list[str], taken: set[str]) -> dict[str, str]:
    """Return a different word for each column, as near to its name as Python allows."""
    words: dict[str, str] = {}
    # A name that is a word already must not go to another column.
    for column in sorted(columns, key=lambda name: not name.isidentifier()):
        plain = unicodedata.normalize("NFKC", column)
        word = "".join(one if f"_{one}".isidentifier() else " " for one in plain)
        word = re.sub(" +", "_", word.strip())
        word = word if word.isidentifier() else f"x{word}"
        while word in words or word in taken or is_reserved(word):
            word += "_"
        words[word] = column
    word_of = {column: word for word, column in words.items()}
    return {word_of[column]: column for column in columns}
