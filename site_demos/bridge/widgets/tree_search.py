"""The GA loop on trees: it looks for a formula that fits some points, or for a multiplexer."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

import lcs
from lcs import ga, gp
from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import SEED, EngineDemo, Record, controls, declare, thin
from site_demos.bridge.gp.programs import (
    CIRCUIT_IMPORTS,
    best_tree,
    circuit_search,
    error_search,
    read_tree,
)
from site_demos.bridge.gp.tree_figure import tree_figure

# Eighths are exact in binary, so a right formula has an error of exactly 0.
POINTS = np.arange(-8, 9) / 8
PRIMITIVES = gp.Primitives(["+", "-", "*"], ["x"], constants=(1, 1))
LIMITS = {"deepest": 3, "max_depth": 7, "max_size": 35}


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
    choice_labels: ClassVar = {"problem": {"formula": "a formula", "multiplexer": "a multiplexer"}}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        options = LIMITS | {name: values[name] for name in ("size", "generations", "seed")}
        self._task = None
        if values["problem"] == "multiplexer":
            self._task, self.system, code = circuit_search(lcs.Multiplexer(2), **options)
            self._code = f"{CIRCUIT_IMPORTS}\n{code}"
            return
        secret = read_tree(PRIMITIVES, values, "secret")
        self._wanted = wanted = np.broadcast_to(PRIMITIVES.run(secret, x=POINTS), POINTS.shape)
        if not np.all(np.abs(wanted) < 1e9):
            raise SettingError("secret must stay below a billion from x = -1 to 1", "secret")
        value = PRIMITIVES.evaluator(x=POINTS)
        self.system, code = error_search(
            lambda tree: math.fsum(abs(value(tree) - wanted)), PRIMITIVES, **options
        )
        self._code = f"""import math
import numpy as np
from lcs import ga, gp

primitives = gp.Primitives(["+", "-", "*"], ["x"], constants=(1, 1))
x = np.arange(-8, 9) / 8
value = primitives.evaluator(x=x)
y = np.broadcast_to(value(primitives.parse({str(secret)!r})), x.shape)


def error(tree):
    return math.fsum(abs(value(tree) - y))


{code}"""

    def frame(self) -> Record:
        tree = best_tree(self.system)
        record = {
            "tree": tree_figure(tree),
            "fitness": self.system.best.fitness,
            "history": thin(self.system.history),
        }
        if self._task:
            return record | {"cases": self._task.maximum}
        x = np.arange(-40, 41) / 40
        # On a copy, since a tree remembers its values for one set of inputs.
        y = PRIMITIVES.run(PRIMITIVES.parse(str(tree)), x=x)
        curve = {"x": x, "y": np.broadcast_to(y, x.shape)}
        return record | {"curve": curve, "points": {"x": POINTS, "y": self._wanted}}

    def script(self) -> str:
        steps = self.steps or self.values["generations"]
        return f"{self._code}print(search.run({steps}).best.phenotype)\n"
