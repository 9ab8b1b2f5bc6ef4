"""Random trees, as a first population has them."""

import numpy as np

from lcs import gp
from site_demos.bridge import SEED, Demo, Record, call, controls
from site_demos.bridge.gp.programs import ARITHMETIC, ARITHMETIC_CODE
from site_demos.bridge.gp.tree_figure import tree_figure


class FirstTrees(Demo):
    title = "Random first trees"
    settings = controls(
        gp.TreeSettings,
        SEED,
        initial={"label": "Method", "default": "full"},
        shallowest=None,
        deepest={"label": "Depth", "default": 3, "low": 1, "high": 6},
        max_depth=None,
        max_size=None,
    )
    shown = ("initial", "deepest", "seed")

    def _limits(self) -> Record:
        limits = self.values_for(gp.TreeSettings)
        # `Trees` ramps the depth under every method, which would hide what makes "full" dull.
        return limits | {"shallowest": limits["deepest"] if limits["initial"] == "full" else 1}

    @property
    def _count(self) -> int:
        # Two trees at each depth of a ramp.
        return max(6, 2 * int(self.values["deepest"]))

    def frame(self) -> Record:
        rng = np.random.default_rng(self.values["seed"])
        trees = gp.Trees(ARITHMETIC, **self._limits()).random(rng, self._count)
        return {"trees": [tree_figure(tree) for tree in trees.flat]}

    def script(self) -> str:
        return f"""import numpy as np
from lcs import gp

primitives = {ARITHMETIC_CODE}
trees = {call("gp.Trees", "primitives", **self._limits())}
for tree in trees.random(np.random.default_rng({self.values["seed"]}), {self._count}).flat:
    print(tree)
"""
