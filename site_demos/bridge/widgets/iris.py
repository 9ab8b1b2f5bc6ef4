"""CCS on two of iris's measurements, so that its whole decision can be drawn in a plane."""

from collections.abc import Mapping
from itertools import product
from typing import Any, ClassVar

import numpy as np

import lcs
from lcs.problems.dataset import Binning
from lcs.settings import about
from site_demos.bridge import Record, declare
from site_demos.bridge.systems.flowers import flowers
from site_demos.bridge.systems.training import PANELS, TrainingDemo, training_controls

LENGTHS = ("sepal_length", "sepal_width", "petal_length", "petal_width")
# Centimetres of plane around the outermost flowers.
MARGIN = 0.2

SETUP = """\
flowers = lcs.iris()
inputs = flowers.inputs[:, {places}]
seen = [row for row in range(150) if row % 3]
unseen = range(0, 150, 3)
problem = lcs.Dataset(
    inputs[seen],
    flowers.answers[seen],
    columns={names},
    classes=flowers.actions,
    bins={bins},
)
"""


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

    def __init__(self, values: Mapping[str, Any]) -> None:
        data = flowers()
        self._places = [LENGTHS.index(values[axis]) for axis in ("across", "up")]
        self._names = [data.columns[place].name for place in self._places]
        self._inputs, self._answers = data.inputs[:, self._places], data.answers
        self._seen = np.arange(len(data.answers)) % 3 > 0
        self.problem = lcs.Dataset(
            self._inputs[self._seen],
            self._answers[self._seen],
            columns=self._names,
            classes=data.actions,
            bins=values["bins"],
        )
        super().__init__(values, lcs.CCS, self.problem)

    def measure(self) -> Record:
        right = self.system.predict(self._inputs) == self._answers
        return {"seen": right[self._seen].mean(), "unseen": right[~self._seen].mean()}

    def frame(self) -> Record:
        across, up = (
            [lengths.min() - MARGIN, *column.edges, lengths.max() + MARGIN]
            for column, lengths in zip(self.problem.columns, self._inputs.T, strict=True)
        )
        # A bin includes its upper edge, and all of a bin gets one answer.
        regions = self.system.predict(list(product(across[1:], up[1:])))
        strongest = {rule.answer: rule.tests for rule in reversed(list(self.system.rules))}
        return {
            "curves": self.curves(),
            "names": self._names,
            "edges": [across, up],
            "regions": regions.reshape(len(across) - 1, -1),
            "species": [
                {"name": name, "tests": strongest.get(name)} for name in self.problem.actions
            ],
            "flowers": {
                "lengths": self._inputs,
                "species": self._answers,
                "seen": self._seen,
                "right": self.system.predict(self._inputs) == self._answers,
            },
        }

    def script(self) -> str:
        return self.training_script(
            "problem",
            '"seen", system.accuracy',
            '"unseen", (system.predict(inputs) == flowers.answers)[unseen].mean()',
            setup=SETUP.format(places=self._places, names=self._names, bins=self.values["bins"]),
        )
