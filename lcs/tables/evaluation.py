"""Testing a model on rows that it has not seen."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lcs.data.table import Table
from lcs.engine import chosen_seed
from lcs.errors import SettingError, shorten
from lcs.tables.learner import classes_of
from lcs.tables.model import RuleModel


@dataclass(frozen=True)
class Split:
    """A table in two parts. [`hold_out`][lcs.tables.hold_out] makes one.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Attributes:
        training: The rows to learn from. They have every class.
        held_out: The rows to test on. A tiny table may have none.

    Examples:
        >>> from lcs import tables
        >>> table = tables.Table({"size": range(8), "kind": ["mouse"] * 4 + ["cat"] * 4})
        >>> split = tables.hold_out(table, "kind", seed=1)
        >>> len(split.training), len(split.held_out)
        (6, 2)
    """

    training: Table
    held_out: Table


@dataclass(frozen=True, eq=False)
class Score:
    """How a model did on held-out rows. [`score`][lcs.tables.score] makes one.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Attributes:
        classes: The names of the classes.
        confusion: The count of rows for each true class and each answer, as (classes, classes).
        majority: The commonest class of the training rows.

    Examples:
        >>> import numpy as np
        >>> from lcs import tables
        >>> score = tables.Score(("cat", "mouse"), np.array([[5, 1], [0, 2]]), "cat")
        >>> score.rows, score.accuracy, score.baseline
        (8, 0.875, 0.75)
    """

    classes: tuple[str, ...]
    confusion: NDArray[np.int64]
    majority: str

    @property
    def rows(self) -> int:
        """How many rows were held out."""
        return int(self.confusion.sum())

    @property
    def accuracy(self) -> float:
        """The share of them that the model got right; NaN if there are none."""
        return self._share(self.confusion.trace())

    @property
    def baseline(self) -> float:
        """The accuracy of always answering `majority`."""
        return self._share(self.confusion[self.classes.index(self.majority)].sum())

    def _share(self, count: int) -> float:
        return int(count) / self.rows if self.rows else math.nan


def hold_out(
    table: Table,
    target: str,
    *,
    seed: int | None = None,
    share: float = 0.25,
    stratified: bool = True,
) -> Split:
    """Set a random share of each class aside. Every class keeps a row to learn from.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Args:
        table: The whole table.
        target: The name of the column to predict.
        seed: The same seed sets the same rows aside. Without one, a fresh one is drawn.
        share: The share to set aside, from 0 to 0.9.
        stratified: Turn it off for a target that is a measurement, and so has no classes.

    Returns:
        The two parts, each in the table's order.

    Raises:
        InputError: If a stratified target is continuous, has an empty cell or has only one class.

    Examples:
        >>> from lcs import tables
        >>> table = tables.Table({"size": range(9), "kind": ["mouse"] * 8 + ["cat"]})
        >>> tables.hold_out(table, "kind", seed=1).held_out["kind"].counts.tolist()
        [0, 2]
    """
    if not 0 <= share <= 0.9:
        raise SettingError(f"share must be a number from 0 to 0.9, not {shorten(share)}", "share")
    target = str(target)
    groups = np.zeros(len(table), dtype=np.int32)
    if stratified:
        # Settled on the whole table, since in a part of it numbered classes may look continuous.
        classes = classes_of(table[target])
        table, groups = Table(dict(table.items()) | {target: classes}), classes.codes
    order = np.random.default_rng(chosen_seed(seed)).permutation(len(table))
    held = np.zeros(len(table), dtype=bool)
    by_class = order[np.argsort(groups[order], kind="stable")]
    for rows in np.split(by_class, np.bincount(groups).cumsum()[:-1]):
        held[rows[: min(int(share * len(rows) + 0.5), len(rows) - 1)]] = True
    return Split(table.take(~held), table.take(held))


def score(model: RuleModel, split: Split) -> Score:
    """Test a model on the held-out rows.

    Guide: [Rules from your own table](../guides/tables.md#in-python).

    Args:
        model: One that was learnt from `split.training`.
        split: What [`hold_out`][lcs.tables.hold_out] returned.

    Returns:
        Its accuracy, the baseline and the confusion matrix.

    Examples:
        >>> from lcs import tables
        >>> table = tables.Table({"size": [1, 2, 8, 9] * 4, "kind": list("mmcc") * 4})
        >>> split = tables.hold_out(table, "kind", seed=1)
        >>> score = tables.score(tables.learn(split.training, "kind", seed=1), split)
        >>> score.accuracy, score.baseline
        (1.0, 0.5)
    """
    truth = split.held_out[model.target].as_categories(model.classes)
    classes = tuple(dict.fromkeys((*model.classes, *truth.labels)))
    places = {label: place for place, label in enumerate(classes)}
    actual = np.array([places[label] for label in truth.labels], dtype=np.intp)
    answers = np.array([places[rule.answer] for rule in model.rules], dtype=np.intp)
    confusion = np.zeros((len(classes), len(classes)), dtype=np.int64)
    np.add.at(confusion, (actual[truth.codes], answers[model.decide(split.held_out)]), 1)
    training = split.training[model.target].as_categories(model.classes)
    return Score(classes, confusion, training.labels[training.counts.argmax()])


@dataclass(frozen=True)
class RegressionScore:
    """How near some predicted numbers came to the true ones."""

    r2: float
    """One less the squared error as a share of the truth's variance; NaN if that is 0."""
    rmse: float
    """The root of the mean squared error."""


def regression_score(
    predicted: NDArray[np.float64] | float, truth: NDArray[np.float64]
) -> RegressionScore:
    """Compare predictions with the truth. Neither score is finite if a prediction is not."""
    with np.errstate(all="ignore"):
        # Unlike a sum of squares, this neither overflows nor vanishes.
        error = np.hypot.reduce(predicted - truth, initial=0)
        spread = np.hypot.reduce(truth - truth.mean(), initial=0) if np.ptp(truth) else np.nan
        r2 = float(1 - (error / spread) ** 2)
    return RegressionScore(r2, float(error) / math.sqrt(len(truth)))
