"""Crossover at cuts that the reader drags, or by the toss of a coin for each gene."""

from typing import Any, ClassVar

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Matrix, controls, declare
from site_demos.bridge.ga.parents import (
    Family,
    parent_settings,
    print_children,
    read_cuts,
    read_parents,
)


class Frame(Family):
    sources: Matrix
    """The parent that gave each gene of each child."""
    missing: list[list[str]] | None
    """What each child lacks, if the parents are permutations."""


def cross(texts: list[str], method: str, cuts: list[int], seed: int) -> Frame:
    parents = np.array([list(text) for text in texts])
    owners = np.indices(parents.shape)[0]  # Each gene is its parent's number.
    if method == "uniform":
        # Uniform crossover is the same as a cut wherever the coin changes sides.
        tosses = ga.uniform(np.random.default_rng(seed), owners, probability=1)[0]
        cuts = np.flatnonzero(np.diff(tosses, prepend=0)).tolist()
    children = ga.cross_at(parents, cuts)
    genes = set(texts[0])
    permutations = len(genes) == len(texts[0]) and genes == set(texts[1])
    return {
        "parents": parents,
        "cuts": cuts,
        "children": children,
        "sources": ga.cross_at(owners, cuts),
        "missing": [sorted(genes - set(child)) for child in children] if permutations else None,
    }


class CutCrossover(Demo):
    title = "Two parents and their children"
    settings = controls(
        declare("method", "cuts", about("How the parents trade genes."), ("cuts", "uniform")),
        *parent_settings("12345", "abcde", cuts="3").values(),
        SEED,
    )
    hidden = ("cuts",)
    choice_labels: ClassVar = {"method": {"cuts": "At cuts", "uniform": "Uniform"}}
    program = cross
    printer = print_children

    def inputs(self) -> dict[str, Any]:
        texts, dragged = read_parents(self.values), self.values["method"] == "cuts"
        cuts = read_cuts(self.values["cuts"], 1, len(texts[0]) - 1) if dragged else []
        return self.values | {"texts": texts, "cuts": cuts}
