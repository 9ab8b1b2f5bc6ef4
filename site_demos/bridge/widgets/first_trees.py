"""Random trees, as a first population has them."""

from typing import TypedDict

import numpy as np

from lcs import gp
from site_demos.bridge import (
    SEED,
    Demo,
    controls,
)
from site_demos.bridge.gp.programs import ARITHMETIC
from site_demos.bridge.gp.tree_figure import Drawn


class Frame(TypedDict):
    trees: list[Drawn]


def first_trees(initial: str, deepest: int, seed: int) -> Frame:
    # `Trees` ramps the depth under every method, which would hide what makes "full" dull.
    shallowest = deepest if initial == "full" else 1
    encoding = gp.Trees(ARITHMETIC, initial=initial, shallowest=shallowest, deepest=deepest)
    count = max(6, 2 * deepest)  # Two trees at each depth of a ramp.
    return {"trees": list(encoding.random(np.random.default_rng(seed), count).flat)}


def report(result: Frame) -> None:
    print(*result["trees"], sep="\n")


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
    program = first_trees
    printer = report
