"""Evolving the factorial from six examples, and trying the result on numbers that it never saw."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs import ga, gp
from lcs.settings import about
from site_demos.bridge import SEED, EngineDemo, Record, controls, declare
from site_demos.bridge.gp.programs import best_tree, error_search
from site_demos.bridge.gp.tree_figure import tree_figure

SEEN = 6
NUMBERS = np.arange(1.0, 11)
FACTORIALS = np.cumprod(NUMBERS)


class LoopSearch(EngineDemo[ga.GA]):
    title = "Evolving the factorial"
    unit = "generation"
    pace = 5
    settings = controls(
        declare("turns", 10, about("The most turns of a loop; 0 for no loops.", 0, 30)),
        declare("size", 300, about("Programs in the population.", 10, 2_000)),
        declare("generations", 40, about("Stop after this many generations.", 1, 500)),
        SEED,
    )
    shown = ("turns", "seed")

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._primitives = gp.Primitives(
            ["+", "-", "*"], ["n"], constants=(1, 1), loop=values["turns"]
        )
        value, wanted = self._primitives.evaluator(n=NUMBERS[:SEEN]), FACTORIALS[:SEEN]

        @np.errstate(all="ignore")
        def error(tree: gp.Tree) -> float:
            return math.fsum(np.fmin(abs(value(tree) - wanted) / wanted, 1))

        options = {name: values[name] for name in ("size", "generations", "seed")}
        self.system, self._code = error_search(
            error, self._primitives, deepest=3, max_depth=6, max_size=20, **options
        )

    def frame(self) -> Record:
        # On a copy, since a tree remembers its values for one set of inputs.
        copy = self._primitives.grammar.built(best_tree(self.system).prefix())
        return {
            "tree": tree_figure(copy),
            "seen": SEEN,
            "wanted": FACTORIALS,
            "answers": np.broadcast_to(self._primitives.run(copy, n=NUMBERS), NUMBERS.shape),
        }

    def script(self) -> str:
        return f"""import math
import numpy as np
from lcs import ga, gp

primitives = gp.Primitives(["+", "-", "*"], ["n"], constants=(1, 1), loop={self.values["turns"]})
n = np.arange(1.0, {SEEN + 1})
value, wanted = primitives.evaluator(n=n), np.cumprod(n)


@np.errstate(all="ignore")
def error(tree):
    return math.fsum(np.fmin(abs(value(tree) - wanted) / wanted, 1))


{self._code}print(search.run({self.steps or self.values["generations"]}).best.phenotype)
"""
