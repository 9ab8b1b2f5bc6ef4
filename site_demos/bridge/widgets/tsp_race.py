"""Three methods race on a generated map, a drawn one, or the reader's file."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np

from lcs import InputError, hybrids
from lcs.hybrids.tsp.metrics import ON_THE_GLOBE
from lcs.hybrids.tsp.tsplib import tour_text
from lcs.settings import about
from site_demos.bridge import Inactive, Made, Pairs, Record, action, controls, declare
from site_demos.bridge.hybrids import city_maps
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo, Standings
from site_demos.bridge.uploads import Upload, Uploader

MOST_IN_FILE = 3_000
LAYOUTS = {"scattered": "Scattered", "towns": "In towns", "ring": "On a ring", "drawn": "As drawn"}
FILE = Uploader("file", 2, "file_", extra=("layout", "columns", "metric"))


class Frame(Standings):
    pictures: list[list[int]]
    points: Pairs
    notes: list[str]
    placed: bool
    """False for a table of distances, whose cities are drawn on a circle."""
    most: int


@lru_cache(maxsize=1)
def _read(upload: Upload) -> Made[hybrids.TSP]:
    problem = upload.made(hybrids.read_tsp)
    if problem.value.size > MOST_IN_FILE:
        raise InputError(
            f"this page takes {MOST_IN_FILE:,} cities, not {problem.value.size:,}; "
            "the command lcs solve tsp takes more"
        )
    return problem


def _places(problem: hybrids.TSP) -> Any:
    """Return where to draw each city, within the square of the generated maps."""
    if problem.points is None:
        angles = np.linspace(0, 2 * np.pi, problem.size, endpoint=False)
        points = np.column_stack([np.sin(angles), np.cos(angles)])
    elif problem.metric in ON_THE_GLOBE:
        north, east = problem.points.T
        points = np.column_stack([east * np.cos(np.radians(north.mean())), north])
    else:
        points = problem.points[:, :2]
    spans = np.ptp(points, axis=0)
    shares = (points - points.min(axis=0) - spans / 2) / (spans.max() or 1) + 0.5
    return (shares * city_maps.SIDE).round().astype(int)


class TspRace(RaceDemo[hybrids.TSP]):
    title = "Three searches for a short tour"
    settings = controls(
        declare("layout", "scattered", about("How the cities lie."), tuple(LAYOUTS)),
        declare("cities", 200, about("How many to generate.", 4, city_maps.MOST_CITIES)),
        declare("map", 1, about("Each number generates another map.", 0, 10**6)),
        declare("drawn", "", about("The cities that you have drawn.")),
        declare("own", False, about("Offer drawing, and reading a file.")),
        *FILE.settings,
        *RACE_SETTINGS,
    )
    shown = ("layout", "cities")
    hidden = ("drawn", "own", *FILE.names)
    inactive = (
        Inactive(("layout", "cities", "map"), "Your file gives the cities.", unless={"file": ""}),
        Inactive(
            ("cities", "map"),
            "You draw the cities.",
            when={"layout": "drawn"},
            unless={"drawn": ""},
        ),
    )
    choice_labels: ClassVar = {"layout": LAYOUTS}
    opening: ClassVar = {"traditional": 2, "plain": 2, "hybrid": 2}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.places = _places(self.problem) if values["file"] else np.array(self.problem.points)
        self._place_of = {number: place for place, number in enumerate(self.problem.numbers)}

    def puzzle(self) -> Made[hybrids.TSP]:
        values = self.values
        if upload := FILE.given(values):
            return _read(upload)
        if values["layout"] == "drawn" and values["drawn"]:
            city_maps.check_drawn(values["drawn"])
            return Made(city_maps.drawn, values["drawn"])
        return Made(city_maps.generated, values["layout"], values["cities"], values["map"])

    def picture(self, solver: hybrids.Solver) -> list[int]:
        return [self._place_of[number] for number in solver.solution]

    def frame(self) -> Frame:
        return {
            **self.standings(self.file("file")),
            "pictures": self.pictures(),
            "points": self.places,
            "notes": list(self.problem.notes),
            "placed": self.problem.points is not None,
            "most": city_maps.MOST_CITIES,
        }

    @action
    def shortest(self) -> Record:
        """Return the race's best tour as a TSPLIB file."""
        best = min(self.solvers.values(), key=lambda solver: solver.cost)
        # TSPLIB counts from 1. A file's cities keep the numbers that it gave them.
        numbered = self.problem
        if not self.file("file"):
            numbered = hybrids.TSP(self.places, "EUC_2D", numbers=range(1, len(self.places) + 1))
        return {"text": tour_text(numbered, [numbered.numbers[at] for at in self.picture(best)])}
