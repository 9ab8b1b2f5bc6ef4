"""Backtracking or min-conflicts, a plain GA and a hybrid on one board."""

from collections.abc import Mapping
from typing import Any, ClassVar

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge import Made, Vector, controls, declare
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo, Standings

RIVALS = {"traditional": "Min-conflicts", "backtracking": "Backtracking"}


class Frame(Standings):
    pictures: list[tuple[list[int], Vector]]
    """Each queen's row, and the attacks on her."""


class QueensRace(RaceDemo[hybrids.Queens]):
    title = "Three methods race to place the queens"
    settings = controls(
        declare("queens", 200, about("Queens, and squares along a side.", 4, 1_000)),
        declare(
            "rival",
            "traditional",
            about("The method that the GAs race against.", label="Traditional method"),
            tuple(RIVALS),
        ),
        *RACE_SETTINGS,
    )
    shown = ("queens", "rival")
    choice_labels: ClassVar = {"rival": RIVALS}

    def __init__(self, values: Mapping[str, Any]) -> None:
        genetic = {method: RaceDemo.names[method] for method in ("plain", "hybrid")}
        self.names = {values["rival"]: RIVALS[values["rival"]], **genetic}
        super().__init__(values)

    def puzzle(self) -> Made[hybrids.Queens]:
        return Made(hybrids.Queens, self.values["queens"])

    def picture(self, solver: hybrids.Solver) -> tuple[list[int], Vector]:
        return solver.solution, self.problem.threats(solver.solution, solver.solution)

    def frame(self) -> Frame:
        return {**self.standings(), "pictures": self.pictures()}
