"""WalkSAT, a plain GA and a hybrid on a random formula, or on the reader's."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge import ReaderFile, Record, controls, declare, declare_file
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo

MOST_CELLS = 1_000
NAMES = {**RaceDemo.names, "traditional": "WalkSAT"}
PRESETS: dict[str, dict[str, Any]] = {
    "Satisfiable": {"variables": 200, "ratio": 4.26, "formula": 1},
    "Never solved": {"formula": 6},
    "Large and loose": {"variables": 2_000, "ratio": 3.5},
}


@lru_cache(maxsize=1)
def _read(file: ReaderFile) -> hybrids.SAT:
    return hybrids.read_sat(file.content)


class SATRace(RaceDemo):
    title = "Three methods race to satisfy a formula"
    names = NAMES
    settings = controls(
        declare("variables", 200, about("Variables in the random formula.", 3, 2_000)),
        declare("ratio", 4.26, about("Clauses for each variable.", 1, 10)),
        declare("formula", 1, about("Each number gives another formula.", 0, 10**6)),
        declare_file("dimacs", megabytes=1),
        *RACE_SETTINGS,
    )
    shown = ("variables", "ratio", "formula")
    presets = PRESETS

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        if file := self.file("dimacs"):
            self._formula = _read(file)
            imports, made = "from pathlib import Path\n\n", f"read_sat({file.code})"
        else:
            variables = values["variables"]
            draw = variables, round(variables * values["ratio"]), values["formula"]
            self._formula = hybrids.SAT.random(*draw)
            imports, made = "", f"SAT.random{draw}"
        self._share = max(1, -(-len(self._formula.clauses) // MOST_CELLS))
        self._pictures: dict[str, tuple[float, list[int]]] = {}
        self.start(self._formula, f"{imports}from lcs import hybrids\n\nproblem = hybrids.{made}")

    def picture(self, solver: hybrids.Solver) -> list[int]:
        """Return the cells that hold a false clause. A solution changes only with its cost."""
        method = solver.settings.method
        if method not in self._pictures or self._pictures[method][0] != solver.cost:
            cells = {place // self._share for place in self._formula.unmet(solver.solution)}
            self._pictures[method] = solver.cost, sorted(cells)
        return self._pictures[method][1]

    def frame(self) -> Record:
        file = self.file("dimacs")
        return {
            **super().frame(),
            "file": file and file.name,
            "variables": self._formula.variables,
            "clauses": len(self._formula.clauses),
            "share": self._share,
        }
