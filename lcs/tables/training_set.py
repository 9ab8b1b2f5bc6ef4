"""The rows on which rules are chosen: a table's own, or as many as are useful."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lcs.data.table import Field, Numbers
from lcs.tables.grid import Accepts, Bins, Grid, matches

# A small table is filled up with blurred copies to about this many rows, or cells if it is wide.
FILLED_ROWS, FILLED_CELLS = 6_000, 400_000
# A large one is sampled down to this many cells, but never below those rows.
MOST_CELLS = 2_000_000
# Each class needs a rule, and each rule is fitted to all rows, so their product is limited too.
MOST_ROWS_BY_CLASSES = 40_000_000
# Numbers with no more distinct values than this are codes, which are never blurred.
FEW_VALUES = 8
# With two classes, luck takes the G statistic past this about once in 2,000 times.
CRITICAL_G = 12


@dataclass(frozen=True)
class TrainingSet:
    """Binned rows with their classes. The table's own rows come first."""

    bins: Bins
    answers: NDArray[np.intp]
    weights: NDArray[np.float64]
    """For each class, how many of the table's rows one row here stands for."""
    real: int
    """How many rows are the table's own."""

    @property
    def blurred(self) -> bool:
        """Whether there are copies."""
        return self.real < len(self.answers)

    def without_copies(self) -> "TrainingSet":
        """Return the training set of the table's own rows."""
        own, copies = slice(self.real), len(self.answers) // self.real
        return TrainingSet(self.bins[:, own], self.answers[own], self.weights * copies, self.real)

    def is_significant(self, test: Accepts) -> bool:
        """Return whether a test sets some class apart more than luck would, by the G-test."""
        passes, classes = matches(test, self.bins), len(self.weights)
        inside = np.bincount(2 * self.answers + passes, minlength=2 * classes).reshape(classes, 2)
        # For each class, its rows and all others, that fail and that pass.
        seen = np.stack([inside, inside.sum(axis=0) - inside], axis=1)
        expected = seen.sum(axis=2, keepdims=True) * inside.sum(axis=0) / len(passes)
        ratios = np.divide(seen, expected, out=np.ones(seen.shape), where=seen > 0)
        statistics = 2 * (seen * np.log(ratios)).sum(axis=(1, 2))
        # Each further class is another chance for luck.
        return bool(statistics.max() > CRITICAL_G + 2 * np.log(classes - 1))


def training_set(
    grid: Grid, answers: NDArray[np.intp], blur: float, rng: np.random.Generator
) -> TrainingSet:
    """Sample a large table, or add blurred copies to a small one.

    Many rules fit a few rows equally well. The copies favour those that pass far from any row,
    and such rules are right more often on new rows.
    """
    counts = np.bincount(answers)
    most = min(MOST_CELLS // len(grid.fields), MOST_ROWS_BY_CLASSES // len(counts))
    kept = _sample(answers, max(FILLED_ROWS, most), rng)
    fields, answers = [field[kept] for field in grid.fields], answers[kept]

    smooth = [_is_smooth(field) for field in fields]
    copies = min(FILLED_ROWS, FILLED_CELLS // len(fields)) // len(kept) if blur else 1
    rows = np.tile(np.arange(len(kept)), max(1, copies) if any(smooth) else 1)
    # A copy moves along the line between two rows of its class, so columns keep their relations.
    first, second = (rows_of_classes(answers, answers[rows], rng) for _ in range(2))
    # The more rows there are, the less each needs to be spread.
    reach = blur * np.sqrt(np.sqrt(150 / len(kept))) * rng.random(len(rows))
    reach[: len(kept)] = 0

    blurred: list[Field] = []
    for field, moves in zip(fields, smooth, strict=True):
        if isinstance(field, Numbers) and moves:
            with np.errstate(over="ignore", invalid="ignore"):
                shift = np.nan_to_num(reach * (field.values[first] - field.values[second]))
                moved = np.nan_to_num(field.values[rows] + shift, nan=np.nan)
            blurred.append(Numbers(field.name, moved))
        else:
            blurred.append(field[rows])
    weights = counts / np.bincount(answers[rows]).clip(min=1)
    return TrainingSet(grid.bins(blurred), answers[rows], weights, len(kept))


def _is_smooth(field: Field) -> bool:
    return isinstance(field, Numbers) and len(np.unique(field.values)) > FEW_VALUES


def _sample(answers: NDArray[np.intp], most: int, rng: np.random.Generator) -> NDArray[np.intp]:
    """Return about `most` rows, with the rare classes whole."""
    if len(answers) <= most:
        return np.arange(len(answers))
    counts = np.bincount(answers)
    wanted = np.maximum(counts * (most / len(answers)), most / len(counts) / 4)
    return np.flatnonzero(rng.random(len(answers)) * counts[answers] < wanted[answers])


def rows_of_classes(
    answers: NDArray[np.intp], classes: NDArray[np.intp], rng: np.random.Generator
) -> NDArray[np.intp]:
    """Draw a row for each of these classes."""
    counts = np.bincount(answers)
    offsets = (rng.random(len(classes)) * counts[classes]).astype(np.intp)
    starts: NDArray[np.intp] = counts.cumsum() - counts
    return np.argsort(answers, kind="stable").take(starts[classes] + offsets)
