"""One parent mutated many times, per gene and by count."""

from typing import Any, TypedDict

import numpy as np

from lcs import ga
from site_demos.bridge import SEED, Demo, Matrix, Vector, controls
from site_demos.bridge.ga.onemax_demo import RATE

PARENT = [0, 0, 1, 1, 0, 0, 0, 1, 0, 1]
CHILDREN = 1_000
CHILDREN_SHOWN = 7


class Brood(TypedDict):
    parent: list[int]
    children: Matrix
    counts: Vector
    """How many children had 0, 1, 2, ... bits changed."""
    mean: float


def brood(mutate: ga.Operator[Any], rate: float, seed: int) -> Brood:
    rng, parents = np.random.default_rng(seed), np.tile(PARENT, (CHILDREN, 1))
    children = mutate(rng, parents, encoding=ga.Bits(len(PARENT)), rate=rate)
    flips = (children != parents).sum(axis=1)
    return {
        "parent": PARENT,
        "children": children[:CHILDREN_SHOWN],
        "counts": np.bincount(flips),
        "mean": flips.mean(),
    }


def both_broods(rate: float, seed: int) -> dict[str, Brood]:
    return {
        "Per gene": brood(ga.flip, rate, seed),
        "By count": brood(ga.count_mutation, rate, seed),
    }


def report(broods: dict[str, Brood]) -> None:
    for name, children in broods.items():
        print(name, children["counts"])


class MutationCounts(Demo):
    title = "Mutation per gene and by count"
    settings = controls(RATE, SEED, rate={"default": 0.1})
    shown = ("rate", "seed")
    program = both_broods
    printer = report
