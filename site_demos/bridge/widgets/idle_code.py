"""An evolved multiplexer with its idle code shown, and what simplification leaves of it."""

from collections.abc import Mapping
from typing import Any

import lcs
from site_demos.bridge import SEED, Demo, Record, controls
from site_demos.bridge.gp.programs import CIRCUIT_IMPORTS, best_tree, circuit_search, idle_nodes
from site_demos.bridge.gp.tree_figure import tree_figure

GENERATIONS = 40


class IdleCode(Demo):
    title = "An evolved program, and the same one simplified"
    settings = controls(SEED)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._task, search, self._code = circuit_search(
            lcs.Multiplexer(2),
            size=200,
            scaling=(),
            deepest=3,
            max_depth=7,
            max_size=45,
            seed=values["seed"],
        )
        self._tree = best_tree(search.run(GENERATIONS))

    def frame(self) -> Record:
        task = self._task
        programs = [
            {"tree": tree_figure(tree), "idle": idle_nodes(task, tree), "right": task.score(tree)}
            for tree in (self._tree, task.primitives.simplified(self._tree))
        ]
        return {"cases": task.maximum, "programs": programs}

    def script(self) -> str:
        return (
            f"{CIRCUIT_IMPORTS}\n{self._code}tree = search.run({GENERATIONS}).best.phenotype\n"
            "print(tree)\nprint(task.primitives.simplified(tree))\n"
        )
