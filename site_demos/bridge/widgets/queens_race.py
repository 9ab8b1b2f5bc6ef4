"""Backtracking or min-conflicts, a plain GA and a hybrid on one board."""

from collections.abc import Mapping
from typing import Any

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge import Record, controls, declare
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo

RIVALS = {"traditional": "Min-conflicts", "backtracking": "Backtracking"}
CHOICE_LABELS = {"rival": RIVALS}


class QueensRace(RaceDemo):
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
    choice_labels = CHOICE_LABELS

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        genetic = {method: RaceDemo.names[method] for method in ("plain", "hybrid")}
        self.names = {values["rival"]: RIVALS[values["rival"]], **genetic}
        self._board = hybrids.Queens(values["queens"])
        code = f"from lcs import hybrids\n\nproblem = hybrids.Queens({values['queens']})"
        self.start(self._board, code)

    def picture(self, solver: hybrids.Solver) -> Record:
        rows = solver.solution
        return {"rows": rows, "threats": self._board.threats(rows, rows)}
