"""What the figures of curve fitting share: points in a plane, and a search for their formula."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lcs import gp
from lcs.gp.regression.fitting import Floats
from lcs.settings import about
from lcs.tables.evaluation import regression_score
from site_demos.bridge import SEED, Record, RunningDemo, call, controls, declare, differing

SAMPLES, MOST_DOTS = 300, 400
LEAST_POINTS = 3
SEARCH_SETTINGS = controls(
    gp.RegressionSettings,
    SEED,
    declare("nodes", 0, about("The most nodes of the formula on show; 0 lets the search pick.", 0)),
    size={"high": 1_000},
    generations={"high": 500},
    max_size={"high": 80},
).values()

SCRIPT = """\
{setup}

search = {search}.run({steps})
for formula in search.front():
    print(formula.size, formula)
print(search.model({nodes}))"""


@dataclass(frozen=True)
class Points:
    x: Floats
    y: Floats

    @classmethod
    def near(cls, law: Callable[[Floats], Floats], x: Floats, noise: float, seed: int) -> "Points":
        """Return points that miss a law by random amounts, to two decimal places."""
        errors = np.random.default_rng(seed).normal(0, noise, len(x))
        return cls(x.round(2), (law(x.round(2)) + errors).round(2))

    @property
    def record(self) -> Record:
        """The points to draw: all, or an even sample of many."""
        stride = len(self.x) // MOST_DOTS + 1
        return {"x": self.x[::stride], "y": self.y[::stride]}

    @property
    def code(self) -> str:
        """Lines that define `x` and `y`."""
        return f"x = {self.x.tolist()}\ny = {self.y.tolist()}"

    def error(self, values: Floats) -> float:
        """Return the root of the mean squared error of a value for each point."""
        return regression_score(values, self.y).rmse


def across(low: float, high: float) -> Floats:
    """Return the places at which a curve is drawn."""
    return np.linspace(low, high, SAMPLES)


class CurveDemo(RunningDemo):
    """A search for a formula through points. `__init__` sets `points`, and calls `start`."""

    unit = "generation"
    pace = 6
    live = ("nodes",)
    points: Points
    names = ("x", "y")
    search: gp.FormulaSearch | None = None

    def start(self, functions: str) -> None:
        """Make the search, if there are points enough."""
        self._arguments: dict[str, Any] = {"functions": functions, "seed": self.values["seed"]}
        self._arguments |= differing(gp.RegressionSettings, self.values)
        if len(np.unique(self.points.x)) >= LEAST_POINTS:
            table = dict(zip(self.names, (self.points.x, self.points.y), strict=True))
            self.search = gp.FormulaSearch(table, self.names[1], **self._arguments)

    @property
    def steps(self) -> int:
        return self.search.steps if self.search else 0

    @property
    def done(self) -> str | None:
        return self.search.stopped if self.search else "too few points"

    def step(self) -> None:
        if self.search:
            self.search.run(1)

    def predict(self, formula: gp.Formula, x: Floats) -> Floats:
        """Return a formula's values."""
        return formula.predict({self.names[0]: x})

    def fits(self, span: tuple[float, float], **tests: Points) -> Record:
        """Return the front with its errors on these sets of points, and the formula on show."""
        if not self.search:
            return {"front": [], "place": 0, "curve": []}
        front, shown = self.search.front(), self.search.model(self.values["nodes"] or None)
        entries = [
            {"nodes": formula.size, "text": str(formula)}
            | {name: test.error(self.predict(formula, test.x)) for name, test in tests.items()}
            for formula in front
        ]
        curve = self.predict(shown, across(*span))
        return {"front": entries, "place": front.index(shown), "curve": curve}

    def script(self) -> str:
        return self.script_for(f"from lcs import gp\n\n{self.points.code}", '{"x": x, "y": y}')

    def script_for(self, setup: str, table: str) -> str:
        """Return the script, given the lines that come first and the code for the table."""
        search = call("gp.FormulaSearch", table, repr(self.names[1]), **self._arguments)
        nodes = self.values["nodes"] or ""
        return SCRIPT.format(setup=setup, search=search, steps=self.steps, nodes=nodes)
