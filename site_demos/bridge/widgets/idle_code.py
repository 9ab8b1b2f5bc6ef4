"""An evolved multiplexer with its idle code shown, and what simplification leaves of it."""

from typing import Any, TypedDict

import lcs
from lcs import gp
from site_demos.bridge import (
    SEED,
    Demo,
    controls,
)
from site_demos.bridge.gp.programs import idle_nodes
from site_demos.bridge.gp.tree_figure import Drawn

TASK = gp.Circuit(lcs.Multiplexer(2))


class Frame(TypedDict):
    cases: int
    programs: list[tuple[Drawn, list[int], int]]
    """Each tree, its idle nodes, and its right answers."""


def evolve(seed: int) -> list[gp.Tree]:
    """Return an evolved program, and the same one simplified."""
    search = TASK.search(size=200, scaling=(), deepest=3, max_depth=7, max_size=45, seed=seed)
    tree: Any = search.run(40).best.phenotype
    return [tree, TASK.primitives.simplified(tree)]


def report(trees: list[gp.Tree]) -> None:
    print(*trees, sep="\n")


class IdleCode(Demo):
    title = "An evolved program, and the same one simplified"
    settings = controls(SEED)
    program = evolve
    printer = report

    def frame(self) -> Frame:
        programs = [(tree, idle_nodes(TASK, tree), TASK.score(tree)) for tree in self.call(evolve)]
        return {"cases": TASK.maximum, "programs": programs}
