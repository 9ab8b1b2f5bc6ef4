"""What the figures of curve fitting share: points in a plane, and a search for their formula."""

from collections.abc import Callable, Mapping
from typing import Any, TypedDict

import numpy as np

from lcs import gp
from lcs.records import Floats
from lcs.settings import about
from lcs.tables.evaluation import regression_score
from site_demos.bridge import (
    SEED,
    Gapped,
    Made,
    RunningDemo,
    Vector,
    controls,
    declare,
)

SAMPLES = 300
LEAST_POINTS = 3
SEARCH_SETTINGS = controls(
    gp.RegressionSettings,
    SEED,
    declare("nodes", 0, about("The most nodes of the formula on show; 0 lets the search pick.", 0)),
    size={"high": 1_000},
    generations={"high": 500},
    max_size={"high": 80},
).values()


class Points(TypedDict):
    x: Vector
    y: Vector


class FrontEntry(TypedDict):
    nodes: int
    text: str
    error: float | None


class Fits(TypedDict):
    front: list[FrontEntry]
    place: int
    """Of the formula on show."""
    curve: Gapped


def near(law: Callable[[Floats], Floats], x: Floats, noise: float, seed: int) -> Points:
    """Return points that miss a law by random amounts, to two decimal places."""
    errors = np.random.default_rng(seed).normal(0, noise, len(x))
    return {"x": x.round(2), "y": (law(x.round(2)) + errors).round(2)}


def across(low: float, high: float) -> Floats:
    """Return the places at which a curve is drawn."""
    return np.linspace(low, high, SAMPLES)


def error(formula: gp.Formula, table: Mapping[str, Any]) -> float:
    """Return the root of the mean squared error on a column of inputs and one of targets."""
    (name, x), (_, y) = table.items()
    return regression_score(formula.predict({name: x}), y).rmse


def start(table: Any, functions: str, seed: int, **settings: Any) -> gp.FormulaSearch:
    """Seek a formula for the second column of a table."""
    return gp.FormulaSearch(table, list(table)[1], functions, seed=seed, **settings)


def breed_and_report(search: gp.FormulaSearch, steps: int, nodes: int) -> None:
    for formula in search.run(steps).front():
        print(formula.size, formula)
    print(search.model(nodes or None))


class CurveDemo(RunningDemo):
    """A search for a formula through the two columns of a table."""

    unit = "generation"
    pace = 6
    live = ("nodes",)
    forwards = (gp.RegressionSettings,)
    program = start
    printer = breed_and_report
    search: gp.FormulaSearch | None = None

    def begin(self, table: Made[Any], functions: str) -> None:
        """Make the search, if there are points enough."""
        self.table, self._inputs = table.value, {"table": table, "functions": functions}
        self.names: list[str] = list(self.table)
        if len(np.unique(self.table[self.names[0]])) >= LEAST_POINTS:
            self.search = self.call(start)

    def inputs(self) -> dict[str, Any]:
        return super().inputs() | self._inputs | {"steps": self.steps}

    @property
    def steps(self) -> int:
        return self.search.search.steps if self.search else 0

    @property
    def done(self) -> str | None:
        if not self.search:
            return "too few points"
        return None if self.search.remaining > 0 else "finished"

    def step(self) -> None:
        if self.search:
            self.search.run(1)

    def fits(self, span: tuple[float, float]) -> Fits:
        """Return the front, and the curve of the formula on show."""
        if not self.search:
            return {"front": [], "place": 0, "curve": np.empty(0)}
        front, shown = self.search.front(), self.search.model(self.values["nodes"] or None)
        return {
            "front": [
                {"nodes": one.size, "text": str(one), "error": error(one, self.table)}
                for one in front
            ],
            "place": front.index(shown),
            "curve": shown.predict({self.names[0]: across(*span)}),
        }
