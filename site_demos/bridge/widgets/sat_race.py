"""WalkSAT, a plain GA and a hybrid on a random formula, or on the reader's."""

from functools import lru_cache
from typing import Any

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge import Inactive, Made, ReaderFile, controls, declare, declare_file
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo, Standings

MOST_CELLS = 1_000
NAMES = {**RaceDemo.names, "traditional": "WalkSAT"}
PRESETS: dict[str, dict[str, Any]] = {
    "Satisfiable": {"variables": 200, "ratio": 4.26, "formula": 1},
    "Never solved": {"formula": 6},
    "Large and loose": {"variables": 2_000, "ratio": 3.5},
}


class Frame(Standings):
    pictures: list[list[int]]
    """The cells that hold a false clause."""
    variables: int
    clauses: int
    share: int
    """Clauses to a cell."""


@lru_cache(maxsize=1)
def _read(file: ReaderFile) -> Made[hybrids.SAT]:
    return Made(hybrids.read_sat, file)


class SATRace(RaceDemo[hybrids.SAT]):
    title = "Three methods race to satisfy a formula"
    names = NAMES
    settings = controls(
        declare("variables", 200, about("Variables in the random formula.", 3, 2_000)),
        declare("ratio", 4.26, about("Clauses for each variable.", 1, 10)),
        declare("formula", 1, about("Each number gives another formula.", 0, 10**6)),
        declare_file("dimacs", megabytes=1),
        *RACE_SETTINGS,
    )
    shown = ("variables", "ratio")
    inactive = (
        Inactive((*shown, "formula"), "Your file gives the formula.", unless={"dimacs": ""}),
    )
    presets = PRESETS

    def puzzle(self) -> Made[hybrids.SAT]:
        if file := self.file("dimacs"):
            return _read(file)
        variables, ratio, formula = (
            self.values[name] for name in ("variables", "ratio", "formula")
        )
        return Made(hybrids.SAT.random, variables, round(variables * ratio), seed=formula)

    @property
    def _share(self) -> int:
        return max(1, -(-len(self.problem.clauses) // MOST_CELLS))

    def picture(self, solver: hybrids.Solver) -> list[int]:
        return sorted({place // self._share for place in self.problem.unmet(solver.solution)})

    def frame(self) -> Frame:
        return {
            **self.standings(self.file("dimacs")),
            "pictures": self.pictures(),
            "variables": self.problem.variables,
            "clauses": len(self.problem.clauses),
            "share": self._share,
        }
