"""The GA loop on trees: it looks for a formula that fits some points, or for a multiplexer."""

import math
from typing import Any, ClassVar, TypedDict

import numpy as np

import lcs
from lcs import ga, gp
from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import (
    SEED,
    EngineDemo,
    Inactive,
    Vector,
    controls,
    declare,
    thin,
)
from site_demos.bridge.ga.search_demo import FitnessHistory
from site_demos.bridge.gp.curves import Points
from site_demos.bridge.gp.programs import best_tree, read_tree, report_best
from site_demos.bridge.gp.tree_figure import Drawn

# Eighths are exact in binary, so a right formula has an error of exactly 0.
POINTS = np.arange(-8, 9) / 8
PRIMITIVES = gp.Primitives(["+", "-", "*"], ["x"], constants=(1, 1))
MULTIPLEXER = gp.Circuit(lcs.Multiplexer(2))
LIMITS: dict[str, Any] = {"deepest": 3, "max_depth": 7, "max_size": 35}


class Frame(TypedDict):
    tree: Drawn
    fitness: float
    history: FitnessHistory
    cases: int
    curves: tuple[Points, Points] | None
    """The wanted values and the best formula's. A multiplexer has none, and has cases."""


def curve(formula: str, x: Vector) -> Points:
    return {"x": x, "y": np.broadcast_to(PRIMITIVES.run(PRIMITIVES.parse(formula), x=x), x.shape)}


def evolve(problem: str, secret: str, size: int, generations: int, seed: int) -> ga.GA:
    settings: dict[str, Any] = {"size": size, "generations": generations, "seed": seed}
    if problem == "multiplexer":
        return MULTIPLEXER.search(**LIMITS, **settings)
    value, wanted = PRIMITIVES.evaluator(x=POINTS), curve(secret, POINTS)["y"]

    @ga.each
    def error(tree: Any) -> float:
        return math.fsum(abs(value(tree) - wanted))

    return ga.GA(error, gp.Trees(PRIMITIVES, **LIMITS), minimize=True, target=0, **settings)


class TreeSearch(EngineDemo[ga.GA]):
    title = "Evolving a program"
    unit = "generation"
    pace = 4
    settings = controls(
        declare("problem", "formula", about("What to evolve."), ("formula", "multiplexer")),
        declare("secret", "x*x*x*x + x*x*x + x*x + x", about("The formula behind the points.")),
        declare("size", 200, about("Programs in the population.", 10, 2_000)),
        declare("generations", 60, about("Stop after this many generations.", 1, 500)),
        SEED,
    )
    shown = ("problem", "size", "seed")
    inactive = (
        Inactive(["secret"], "The multiplexer has no formula.", when={"problem": "multiplexer"}),
    )
    choice_labels: ClassVar = {"problem": {"formula": "a formula", "multiplexer": "a multiplexer"}}
    program = evolve
    printer = report_best

    def check(self) -> None:
        if self.values["problem"] == "formula":
            read_tree(PRIMITIVES, self.values, "secret")
            if not np.all(np.abs(curve(self.values["secret"], POINTS)["y"]) < 1e9):
                raise SettingError("secret must stay below a billion from x = -1 to 1", "secret")

    def frame(self) -> Frame:
        tree, curves = best_tree(self.system), None
        if self.values["problem"] == "formula":
            curves = curve(self.values["secret"], POINTS), curve(str(tree), np.arange(-40, 41) / 40)
        return {
            "tree": tree,
            "fitness": self.system.best.fitness,
            "history": thin(self.system.history),
            "cases": 0 if curves else MULTIPLEXER.maximum,
            "curves": curves,
        }
