"""Learning from a table of examples."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike

from lcs.arrays import as_array
from lcs.errors import InputError, counted
from lcs.problems.classification import Classification, Labelled
from lcs.records import Record
from lcs.rules.columns import MOST_BINS, Column, Columns, number_rows
from lcs.settings import Settings, about

MOST_CLASSES = 1_000
Bins = Annotated[int, about("Bins into which a numeric column is cut.", 2, MOST_BINS)]


class Binning(Settings):
    """How numeric columns are cut."""

    bins: Bins = 12


class Dataset(Classification):
    """Rows of numbers, each with a class. Accuracy is measured on these same rows.

    Lesson: [CCS at work](../learn/ccs.md#measurements-iris).

    Args:
        inputs: An (n, columns) array of finite numbers.
        answers: An (n,) array with each row's class, as a whole number from 0.
        columns: For each column a name, which makes it a number to be binned, or a
            [`Column`][lcs.Column]. By default they are numbers named `x0`, `x1` and so on.
        classes: The names of the classes, of which there may be 1,000. By default, their numbers.
        bins: The most bins into which a number is cut. Bins hold about equal counts of rows.
        name: What reports call it.

    Attributes:
        inputs: The rows, as given.
        answers: Their classes.

    Raises:
        InputError: If the shapes do not fit, or a value is not finite or not a known class.
        SettingError: If `bins` is not a whole number from 2 to 256.

    Examples:
        >>> import lcs
        >>> sizes = [[1.0], [1.5], [4.0], [4.5]]
        >>> data = lcs.Dataset(sizes, [0, 0, 1, 1], columns=["size"], classes=["small", "large"])
        >>> lcs.CCS(data, seed=1).run(500).predict([[1.2], [9.0]]).tolist()
        [0, 1]
    """

    def __init__(
        self,
        inputs: ArrayLike,
        answers: ArrayLike,
        *,
        columns: Sequence[str | Column | Mapping[str, Any]] | None = None,
        classes: Sequence[str] | None = None,
        bins: int = Binning.bins,
        name: str = "data set",
    ) -> None:
        self.name = str(name)
        self.inputs = number_rows(inputs, None if columns is None else len(columns))
        if not self.inputs.size:
            raise InputError("a data set needs at least one row and one column")
        given = np.array(as_array(answers).tolist())
        if given.shape not in ((len(self.inputs),), (len(self.inputs), 1)):
            raise InputError(f"{len(self.inputs)} rows need as many answers, not {given.shape}")
        count = MOST_CLASSES if classes is None else min(len(classes), MOST_CLASSES)
        if given.dtype.kind not in "biuf" or not np.isin(given, range(count)).all():
            raise InputError(f"the answers must be whole numbers from 0 to {count - 1}")
        self.answers = given.astype(np.int64).ravel()
        named = range(max(2, self.answers.max() + 1)) if classes is None else classes
        self._classes = tuple(map(str, named))

        if columns is None:
            columns = [f"x{place}" for place in range(self.inputs.shape[1])]
        self._columns = Columns(
            _column(column, numbers, Binning(bins).bins)
            for column, numbers in zip(columns, self.inputs.T, strict=True)
        )
        self._rows = self._columns.bin_rows(self.inputs)

    @property
    def columns(self) -> Columns:
        return self._columns

    @property
    def actions(self) -> tuple[str, ...]:
        return self._classes

    def examples(self, rng: np.random.Generator, count: int) -> Labelled:
        chosen = rng.integers(len(self.answers), size=count)
        return self._rows[chosen], self.answers[chosen]

    def _tests(self) -> Labelled:
        return self._rows, self.answers

    def arguments(self) -> Record:
        return {
            "inputs": self.inputs.tolist(),
            "answers": self.answers.tolist(),
            "columns": [asdict(column) for column in self.columns],
            "classes": self.actions,
            "name": self.name,
        }

    def __str__(self) -> str:
        return f"{self.name} ({counted(len(self.answers), 'row')})"


def _column(given: str | Column | Mapping[str, Any], numbers: ArrayLike, bins: int) -> Column:
    if isinstance(given, Column):
        return given
    return Column(**given) if isinstance(given, Mapping) else Column.binned(given, numbers, bins)
