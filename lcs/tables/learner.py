"""Learning readable rules from a table: a classifier system evolves many, and a few are kept."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

from lcs.data.identifiers import features
from lcs.data.table import Categories, Field, Numbers, Table
from lcs.engine import Engine, chosen_seed
from lcs.errors import InputError, shorten
from lcs.fixed import fixed
from lcs.problems.dataset import MOST_CLASSES
from lcs.registry import SYSTEMS
from lcs.settings import UNSET, Settings, about
from lcs.systems import Michigan
from lcs.systems.michigan import MOST_COLUMNS, MOST_RULES
from lcs.tables.clauses import Clause
from lcs.tables.compaction import compact
from lcs.tables.deciding import first_matches
from lcs.tables.evolution import MOST_PAIRS, Candidates, CoarseTable
from lcs.tables.grid import Grid
from lcs.tables.model import RuleModel, TableRule
from lcs.tables.training_set import training_set

SUITED = "suits the table"


class LearnerSettings(Settings, kw_only=True):
    """The settings that `learn`, `Learner` and `RuleClassifier` take by keyword.

    {{ settings lcs.tables.LearnerSettings }}

    What suits a table of n rows is 250√n `trials`, or 100√n if it is blurred, and a `size` of n/10
    or ten for each class, from 500 to 2,000; past 500 classes it falls, as far as 1,000.
    `max_rules` is 20, or two for each class if that is more.

    Guide: [Rules from your own table](../guides/tables.md).

    Examples:
        >>> from lcs import tables
        >>> tables.LearnerSettings().system
        'ucs'
    """

    BESIDE = ("seed",)

    system: Annotated[
        Literal["ucs", "xcs", "ccs"], about("The classifier system that evolves the candidates.")
    ] = "ucs"
    max_rules: Annotated[
        int, about("The most rules in the list, with the final ELSE.", 1, 2_000, unset=SUITED)
    ] = UNSET
    trials: Annotated[int, about("Rows shown to the system.", 0, 10**9, unset=SUITED)] = UNSET
    size: Annotated[
        int, about("The cap on the system's population.", 10, MOST_RULES, unset=SUITED)
    ] = UNSET
    rare_classes: Annotated[
        Literal["favoured", "equal", "plain"],
        about("A row of a rare class counts for more; every class counts equally; or every row."),
    ] = "favoured"
    blur: Annotated[
        float,
        about("How far a small table's numbers are shaken, to keep bounds clear of rows.", 0, 4),
    ] = 0.8


@fixed(keywords=[LearnerSettings])
class Learner(Engine):
    """Learning in stages that can be watched. [`learn`][lcs.tables.learn] does all at once.

    Guide: [Rules from your own table](../guides/tables.md).

    Args:
        table: A [`Table`][lcs.tables.Table], or what makes one.
        target: The name of the column that holds the classes. Rules may use all the others,
            but for those that the table's schema calls ids or dates.
        seed: The same seed gives the same rules. Without one, a fresh one is drawn.
        **settings: Any of [`LearnerSettings`][lcs.tables.LearnerSettings].

    Attributes:
        settings: The settings in use.
        seed: The seed in use.
        system: The classifier system, or `None` if no column varies, so that nothing can be learnt.

    Raises:
        InputError: If the target is absent, has an empty cell, is continuous, or has only one class
            or over 1,000; or if there are over 2,000 other columns.
        SettingError: If a setting is unknown or out of range.

    Examples:
        >>> from lcs import tables
        >>> table = tables.Table({"size": [1, 2, 8, 9], "kind": ["mouse", "mouse", "cat", "cat"]})
        >>> learner = tables.Learner(table, "kind", seed=1)
        >>> learner.run(500).system.steps, len(learner.run().model().rules)
        (500, 2)
    """

    system: Michigan[Any] | None

    has_stop_rule = True

    def __init__(
        self, table: Any, target: str, *, seed: int | None = None, **settings: Any
    ) -> None:
        self._table = table if isinstance(table, Table) else Table(table)
        self._target = classes_of(self._table[str(target)])
        inputs = features(self._table, self._target.name)
        if not 0 < len(inputs) <= MOST_COLUMNS:
            raise InputError(
                f"rules need from 1 to {MOST_COLUMNS:,} columns beside the target, "
                f"and the table has {len(inputs):,}"
            )
        self.seed = chosen_seed(seed)
        chosen = LearnerSettings(**settings)

        bins = _bins(len(self._table), len(inputs))
        self._grid = Grid(list(map(_flag_as_labels, inputs)), bins)
        self.system = None
        if self._grid.fields:
            rng, answers = np.random.default_rng(self.seed), self._target.codes.astype(np.intp)
            self._training = training_set(self._grid, answers, chosen.blur, rng)
            chosen = _suited(chosen, self._target, self._training.blurred)
            self._coarse = CoarseTable(self._grid, self._training, self._target.labels)
            kind: Any = SYSTEMS[chosen.system.upper()]
            self.system = kind(self._coarse, seed=self.seed, size=chosen.size)
        self.settings = chosen

    @property
    def steps(self) -> int:
        return self.system.steps if self.system else 0

    @property
    def remaining(self) -> int:
        """The trials that are still to run."""
        return max(0, self.settings.trials - self.steps) if self.system else 0

    @property
    def stopped(self) -> str | None:
        return None if self.remaining else "ran all its trials"

    def step(self) -> object:
        return self.system.step() if self.system else None

    def advance(self) -> None:
        if self.system:
            self.system.advance()

    def run(
        self, steps: int | None = None, *, seconds: float | None = None, trials: int | None = None
    ) -> Self:
        """Return the learner, with its population evolved further. Slicing changes nothing.

        Args:
            steps: The most trials to run; by default all that remain.
            seconds: Return after about this long.
            trials: Another name for `steps`.
        """
        return super().run(trials if steps is None else steps, seconds=seconds)

    def model(self, stop: Callable[[], bool] = lambda: False) -> RuleModel:
        """Return the population, as it is now, compacted to a short list of rules.

        Args:
            stop: Asked many times a second. Once it answers true, the list so far is returned.
        """
        weights = _class_weights(self._target.counts, self.settings.rare_classes)
        if not self.system:
            return self._model([()], [int((self._target.counts * weights).argmax())], weights)
        candidates = Candidates(self._coarse, self.system, self._grid)
        most = self.settings.max_rules - 1
        compaction = compact(self._grid, self._training, candidates, weights, most, stop)
        conditions = [self._grid.clauses(entry.accepts) for entry in compaction.entries]
        answers = [entry.answer for entry in compaction.entries]
        return self._model([*conditions, ()], [*answers, compaction.default], weights)

    def _model(
        self, conditions: list[tuple[Clause, ...]], answers: list[int], weights: NDArray[np.float64]
    ) -> RuleModel:
        """Count what each rule does on the whole table."""
        classes = self._target.labels
        counts = np.zeros((len(conditions), len(classes)), dtype=np.int64)
        fields = {field.name: field for field in self._grid.fields}
        deciding = first_matches(conditions, fields, len(self._table))
        np.add.at(counts, (deciding, self._target.codes), 1)
        rules = [
            TableRule(clauses, classes[answer], int(row.sum()), int(row[answer]))
            for clauses, answer, row in zip(conditions, answers, counts, strict=True)
        ]
        # No class is ruled out, and a rule's own answer is always the likeliest.
        shares = counts * weights + 1 / len(classes)
        shares[np.arange(len(rules)), answers] = shares.max(axis=1) + 1 / len(classes)
        used = {clause.column for clauses in conditions for clause in clauses}
        columns = {
            field.name: marks if isinstance(field, Categories) else None
            for field, marks in zip(self._grid.fields, self._grid.marks, strict=True)
            if field.name in used
        }
        shares /= shares.sum(axis=1, keepdims=True)
        target, schema = self._target.name, self._table.schema
        return RuleModel(target, classes, columns, rules, shares, list(schema), schema=schema)


def learn(table: Any, target: str, *, seed: int | None = None, **settings: Any) -> RuleModel:
    """Learn a short list of rules that predict one column of a table from the others.

    A classifier system evolves hundreds of overlapping rules. The best are then taken one by one,
    as in the compaction of @wilson2001, into a list in which the first match answers
    [@rivest1987]. Ours: hill climbing fits each rule to its place, and a rule or a test is kept
    only if it gains more than luck would.

    Guide: [Rules from your own table](../guides/tables.md).

    Args:
        table: A [`Table`][lcs.tables.Table], or what makes one.
        target: The name of the column that holds the classes.
        seed: The same seed gives the same rules. Without one, a fresh one is drawn.
        **settings: Any of [`LearnerSettings`][lcs.tables.LearnerSettings].

    Returns:
        The rules, which predict exactly as they print.

    Raises:
        InputError: As for [`Learner`][lcs.tables.Learner].

    Examples:
        >>> from lcs import tables
        >>> table = {"size": [1, 2, 8, 9], "kind": ["mouse", "mouse", "cat", "cat"]}
        >>> print(tables.learn(table, "kind", seed=1))
        IF size <= 5 THEN mouse  (support 2, precision 100%)
        ELSE cat  (support 2, precision 100%)
    """
    return Learner(table, target, seed=seed, **settings).run().model()


def classes_of(field: Field) -> Categories:
    """Return a target column as classes that all occur, or raise `InputError`."""
    name = shorten(field.name)
    check_complete(field.name, field.missing)
    classes = field.as_categories()
    (present,) = classes.counts.nonzero()
    if isinstance(field, Numbers) and _is_continuous(field, len(present)):
        raise InputError(
            f"the target {name} is continuous, with {len(present):,} different numbers; "
            "group them into classes, or choose another column"
        )
    if len(present) < 2:
        only = f"only one class, {shorten(classes.labels[present[0]])}" if len(field) else "no rows"
        raise InputError(f"the target {name} has {only}; rules need two classes to tell apart")
    if len(present) > MOST_CLASSES:
        raise InputError(
            f"the target {name} has {len(present):,} classes, and may have {MOST_CLASSES:,}; "
            "choose another column"
        )
    labels = tuple(classes.labels[code] for code in present)
    codes = present.searchsorted(classes.codes).astype(np.int32)
    return replace(classes, labels=labels, codes=codes)


def check_complete(target: str, missing: NDArray[np.bool_]) -> None:
    """Raise `InputError` if a row has no target."""
    if missing.any():
        raise InputError(
            f"the target {shorten(target)} is missing in row {missing.argmax() + 1}; "
            "fill it in, or leave that row out"
        )


def _is_continuous(field: Numbers, distinct: int) -> bool:
    """Tell measurements from codes, such as grades of 1, 1.5 and 2, which are few and repeat."""
    most = 100 if (field.values == np.round(field.values)).all() else 12
    return distinct > most or (distinct > 12 and distinct > len(field) / 3)


def _flag_as_labels(field: Field) -> Field:
    """Treat a column of only 0 and 1 as labels, since `= 1` reads better than `> 0.5`."""
    is_flag = isinstance(field, Numbers) and np.isin(field.present, (0, 1)).all()
    return field.as_categories() if is_flag else field


def _bins(rows: int, columns: int) -> int:
    """Return as many bins as cost little beside the rows: for most tables, one for each value."""
    return min(max(128, 6_000 // columns, rows // 20), 4_000)


def _suited(settings: LearnerSettings, target: Categories, blurred: bool) -> LearnerSettings:
    rows, classes = len(target), len(target.labels)
    defaults = {
        "max_rules": max(20, 2 * classes),
        "trials": (100 if blurred else 250) * math.isqrt(max(100, rows)),
        "size": min(max(500, rows // 10, 10 * classes), 2_000, MOST_PAIRS // classes),
    }
    unset = [name for name in defaults if getattr(settings, name) is UNSET]
    return settings.changed(**{name: defaults[name] for name in unset})


def _class_weights(counts: NDArray[np.intp], rare_classes: str) -> NDArray[np.float64]:
    """Return what a row of each class counts for."""
    rarity: NDArray[np.float64] = counts.mean() / counts
    if rare_classes == "favoured":
        # A class is rare if it has less than half of an even share.
        return np.asarray(np.sqrt((rarity / 2).clip(min=1)))
    return rarity if rare_classes == "equal" else np.ones(len(counts))
