"""The four mutations of one tree, side by side."""

from typing import TypedDict

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import (
    SEED,
    Demo,
    controls,
    declare,
)
from site_demos.bridge.gp.programs import ARITHMETIC, read_tree
from site_demos.bridge.gp.tree_figure import Drawn

MUTATIONS = {
    "subtree": gp.subtree_mutation,
    "point": gp.point_mutation,
    "hoist": gp.hoist_mutation,
    "shrink": gp.shrink_mutation,
}


class Frame(TypedDict):
    parent: Drawn
    mutants: list[tuple[str, Drawn, int | None]]
    """Each mutation's name, its child, and the place of the change."""


def mutate(parent: str, seed: int) -> dict[str, gp.Tree]:
    genomes = np.array([[ARITHMETIC.parse(parent)]])
    rng, trees = np.random.default_rng(seed), gp.Trees(ARITHMETIC, max_depth=99)
    return {
        name: mutation(rng, genomes, encoding=trees, probability=1)[0, 0]
        for name, mutation in MUTATIONS.items()
    }


def report(children: dict[str, gp.Tree]) -> None:
    print(*children.values(), sep="\n")


class TreeMutation(Demo):
    title = "Four mutations of a tree"
    settings = controls(
        declare("parent", "(x + 1) * (x - 2 * x)", about("A formula in x.")),
        SEED,
    )
    program = mutate
    printer = report

    def check(self) -> None:
        read_tree(ARITHMETIC, self.values, "parent")

    def frame(self) -> Frame:
        parent = ARITHMETIC.parse(self.values["parent"])
        mutants = [(name, tree, _change(parent, tree)) for name, tree in self.call(mutate).items()]
        return {"parent": parent, "mutants": mutants}


def _change(parent: gp.Tree, child: gp.Tree) -> int | None:
    """Return the place of the smallest subtree that holds every difference, if there is any."""
    if parent == child:
        return None
    place = 0
    while parent.symbol == child.symbol:
        pairs = enumerate(zip(parent.children, child.children, strict=True))
        branch, *others = [branch for branch, (old, new) in pairs if old != new]
        if others:
            break
        place += 1 + sum(tree.size for tree in child.children[:branch])
        parent, child = parent.children[branch], child.children[branch]
    return place
