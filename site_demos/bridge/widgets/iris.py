"""CCS on two of iris's measurements, so that its whole decision can be drawn in a plane."""

from collections.abc import Sequence
from itertools import product
from typing import Annotated, Any, ClassVar, Literal, TypedDict

import numpy as np

import lcs
from lcs.problems.dataset import Binning
from lcs.settings import about
from site_demos.bridge import Made, Matrix, Pairs, Record, Vector, declare
from site_demos.bridge.systems.flowers import flowers
from site_demos.bridge.systems.training import (
    PANELS,
    TrainingDemo,
    print_strengths,
    training_controls,
)

LENGTHS = ("sepal_length", "sepal_width", "petal_length", "petal_width")
# Centimetres of plane around the outermost flowers.
MARGIN = 0.2
SEEN = np.arange(150) % 3 > 0
Flags = Annotated[np.ndarray, list[bool]]


def on_two_lengths(
    iris: lcs.Dataset, columns: list[int], bins: int, seed: int, **settings: Any
) -> lcs.CCS:
    problem = lcs.Dataset(
        iris.inputs[SEEN][:, columns],
        iris.answers[SEEN],
        columns=[iris.columns[place].name for place in columns],
        classes=iris.actions,
        bins=bins,
    )
    return lcs.CCS(problem, seed=seed, **settings)


def right_answers(system: lcs.CCS, iris: lcs.Dataset, columns: list[int]) -> Flags:
    return np.equal(system.predict(iris.inputs[:, columns]), iris.answers)


def report(system: lcs.CCS, iris: lcs.Dataset, columns: list[int]) -> None:
    right = right_answers(system, iris, columns)
    print("seen", right[SEEN].mean(), "unseen", right[~SEEN].mean())
    print_strengths(system)


class Frame(TypedDict):
    curves: dict[Literal["step", "seen", "unseen"], list[float]]
    names: list[str]
    edges: tuple[list[float], list[float]]
    regions: Matrix
    """The answer in each cell, by its bin across and then its bin up; -1 for none."""
    strongest: list[tuple[str, Sequence[str] | None]]
    lengths: Pairs
    species: Vector
    seen: Flags
    right: Flags


class IrisDemo(TrainingDemo[lcs.CCS]):
    title = "CCS telling irises apart"
    pace = 500
    settings = training_controls(
        5_000,
        declare("across", "petal_length", about("The first measurement."), LENGTHS),
        declare("up", "petal_width", about("The second measurement."), LENGTHS),
        declare(
            "bins", Binning.bins, about("The most bins that a measurement is cut into.", 2, 24)
        ),
        discount=None,
    )
    shown = ("across", "up", "bins")
    panels: ClassVar = PANELS
    program = on_two_lengths
    printer = report

    @property
    def _columns(self) -> list[int]:
        return [LENGTHS.index(self.values[axis]) for axis in ("across", "up")]

    def inputs(self) -> dict[str, Any]:
        iris = Made(lcs.iris)
        iris.value = flowers()
        return self.values | {"iris": iris, "columns": self._columns}

    def measure(self) -> Record:
        right = right_answers(self.system, flowers(), self._columns)
        return {"seen": right[SEEN].mean(), "unseen": right[~SEEN].mean()}

    def frame(self) -> Frame:
        problem, inputs = self.system.problem, flowers().inputs[:, self._columns]
        assert isinstance(problem, lcs.Dataset)
        across, up = (
            [lengths.min() - MARGIN, *column.edges, lengths.max() + MARGIN]
            for column, lengths in zip(problem.columns, inputs.T, strict=True)
        )
        # A bin includes its upper edge, and all of a bin gets one answer.
        regions = self.system.predict(list(product(across[1:], up[1:])))
        strongest = {rule.answer: rule.tests for rule in reversed(list(self.system.rules))}
        return {
            "curves": self.curves(),
            "names": [flowers().columns[place].name for place in self._columns],
            "edges": (across, up),
            "regions": regions.reshape(len(across) - 1, -1),
            "strongest": [(name, strongest.get(name)) for name in problem.actions],
            "lengths": inputs,
            "species": flowers().answers,
            "seen": SEEN,
            "right": right_answers(self.system, flowers(), self._columns),
        }
