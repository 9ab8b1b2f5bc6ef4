"""Where the children of two points land, under three crossovers."""

from typing import TypedDict

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Pairs, controls, declare

PAIRS = 200


class Frame(TypedDict):
    parents: Pairs
    children: dict[str, Pairs]


def cross(distance: float, alpha: float, eta: float, seed: int) -> Frame:
    rng, square = np.random.default_rng(seed), ga.Reals(2)
    parents = [[round(0.5 + side * distance / 2, 6)] * 2 for side in (-1, 1)]
    pairs = np.array(parents * PAIRS)
    children = {
        "Uniform": ga.uniform(rng, pairs, probability=1).round(3),
        "Blend": ga.blend(rng, pairs, encoding=square, alpha=alpha, probability=1).round(3),
        "SBX": ga.sbx(rng, pairs, encoding=square, eta=eta, probability=1).round(3),
    }
    return {"parents": pairs[:2], "children": children}


def report(result: Frame) -> None:
    for name, children in result["children"].items():
        print(name, "from", children.min(axis=0), "to", children.max(axis=0))


class RealCrossover(Demo):
    title = "The children of two points"
    settings = controls(
        declare("distance", 0.4, about("How far apart the parents are, in each gene.", 0, 1)),
        ga.blend.function,
        ga.sbx.function,
        SEED,
        probability=None,
        alpha={"high": 1, "label": "Blend's alpha"},
        eta={"high": 50, "label": "SBX's eta"},
    )
    shown = ("distance", "alpha", "eta")
    program = cross
    printer = report
