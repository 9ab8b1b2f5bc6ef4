"""A table as a classifier system sees it, and that system's rules as candidates for a list."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.problems import Dataset
from lcs.problems.classification import Labelled
from lcs.rules.bits import Words
from lcs.rules.columns import Column
from lcs.rules.conditions import Conditions
from lcs.systems.michigan import Michigan
from lcs.tables.grid import ABSENT, OTHER, Accepts, Bins, Grid
from lcs.tables.training_set import TrainingSet, rows_of_classes

# Evolution finds the region of a rule, and refining its exact bounds, so a few bins will do.
NUMBER_BINS, LABEL_BINS = 8, 32
# Every candidate is scored for every class, so with many classes only the fittest are taken.
MOST_PAIRS = 1_000_000


class CoarseTable(Dataset):
    """A training set with fewer bins, which shows every class equally often."""

    def __init__(self, grid: Grid, training: TrainingSet, classes: Sequence[str]) -> None:
        merged = [_merged(grid, place, bins) for place, bins in enumerate(training.bins)]
        self.coarse_bins = np.array(merged, dtype=np.uint8)
        """For each of the grid's bins, the one that the system sees."""
        columns = [
            Column(column.name, edges=tuple(np.arange(bins.max()) + 0.5))
            if numeric
            else Column(column.name, values=tuple(map(str, range(bins.max() + 1))))
            for column, numeric, bins in zip(grid.fields, grid.numeric, merged, strict=True)
        ]
        rows = np.take_along_axis(self.coarse_bins, training.bins, axis=1).T
        super().__init__(rows, training.answers, columns=columns, classes=classes, name="table")

    def examples(self, rng: np.random.Generator, count: int) -> Labelled:
        classes = rng.integers(len(self.actions), size=count).astype(np.intp)
        chosen = rows_of_classes(self.answers.astype(np.intp), classes, rng)
        return self._rows[chosen], self.answers[chosen]


def _merged(grid: Grid, place: int, bins: Bins) -> NDArray[np.intp]:
    """Return a coarse bin for each fine one. A column that varies keeps at least two."""
    size, counts = int(grid.sizes[place]), np.bincount(bins, minlength=grid.width)
    if not grid.numeric[place]:
        # The commonest values keep a bin each, and the others share the last.
        ranks = np.argsort(np.argsort(-counts, kind="stable"), kind="stable")
        return ranks.clip(max=np.clip(np.count_nonzero(counts), 2, LABEL_BINS) - 1)
    coarse = min(size, NUMBER_BINS)
    merged: NDArray[np.intp] = np.arange(grid.width).clip(max=size - 1) * coarse // size
    # A missing number counts as the lowest, in a bin of its own.
    if counts[ABSENT] or coarse == 1:
        merged[: OTHER + 1] += 1
    merged[ABSENT] = 0
    return merged


class Candidates:
    """The conditions of a system's rules."""

    def __init__(self, table: CoarseTable, system: Michigan[Any], grid: Grid) -> None:
        self._table, self._conditions, self._grid = table, Conditions(table.columns), grid
        self.columns = len(table.columns)
        most = MOST_PAIRS // len(table.actions)
        self._found = list(dict.fromkeys(system.condition_bits))[:most]

    def __len__(self) -> int:
        return len(self._found)

    def matched(self, rows: NDArray[np.intp]) -> Words:
        """Return which of these rows of the training set each candidate matches."""
        return self._conditions.match(self._found, self._table.tests[0][rows])

    def accepts(self, place: int) -> Accepts:
        """Return a candidate in the grid's own bins."""
        grid, coarse = self._grid, np.zeros((len(self._table.columns), 256), dtype=bool)
        for column, accepted in enumerate(self._conditions.accepted(self._found[place])):
            coarse[column, accepted] = True
        accepts = np.take_along_axis(coarse, self._table.coarse_bins, axis=1)
        # Bins that no column has of its own follow the bin for other values.
        accepts[:, :ABSENT] = np.where(grid.own, accepts, accepts[:, OTHER, None])[:, :ABSENT]
        return accepts
