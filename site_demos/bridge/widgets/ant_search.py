"""Ants evolved on one trail, which the reader may draw or load, and tried on another."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, TypedDict

from lcs import InputError, ga, gp
from lcs.gp.ant.task import AntSettings
from lcs.settings import about
from site_demos.bridge import (
    SEED,
    EngineDemo,
    Made,
    controls,
    declare,
    declare_file,
    thin,
)
from site_demos.bridge.files import held
from site_demos.bridge.ga.search_demo import FitnessHistory
from site_demos.bridge.gp.ant_walks import BoardRecord, ant_board
from site_demos.bridge.gp.programs import best_tree, report_best
from site_demos.bridge.gp.tree_figure import Drawn

SIDE = 16
# Rows with - between them and o for a pellet, which a link holds with no escapes.
SPIRAL = (
    ".oooo.ooo.ooo-............o-............o-..ooo.ooo-..o.....o...o-..o.....o...o-"
    "............o-..o...ooo-..o.........o-..o.........o-............o-..ooo.oooo.oo"
)
NAMES = {"santa_fe": "Santa Fe", "mirror": "Santa Fe, mirrored", "dashes": "dashes"}


class Trial(TypedDict):
    name: str
    board: BoardRecord


class Frame(Trial):
    loaded: bool
    """The trail is a reader's file."""
    other: Trial | None
    tree: Drawn
    history: FitnessHistory


def mirror() -> gp.Trail:
    return gp.Trail(32, 32, [(-row % 32, column) for row, column in gp.Trail.santa_fe().food])


def dashes() -> gp.Trail:
    return gp.Trail(32, 32, [(column // 3 * 2, column) for column in range(30)])


TRAILS = {"santa_fe": Made(gp.Trail.santa_fe), "mirror": Made(mirror), "dashes": Made(dashes)}


def evolve(trail: gp.Trail, steps: int, size: int, generations: int, seed: int) -> ga.GA:
    return gp.Ant(trail, steps).search(size=size, generations=generations, seed=seed)


def report(search: ga.GA, other: gp.Trail | None) -> None:
    report_best(search)
    if other:
        tree: Any = search.best.phenotype
        print(gp.Ant(other).score(tree))


def read_drawing(text: str) -> Made[gp.Trail]:
    rows = text.split("-")
    if len(rows) > SIDE or not all(re.fullmatch(f"[.o]{{0,{SIDE}}}", row) for row in rows):
        raise InputError(f"a drawing has up to {SIDE} rows of {SIDE} cells, each o or a full stop")
    food = [(at, found.start()) for at, row in enumerate(rows) for found in re.finditer("o", row)]
    return Made(gp.Trail, SIDE, SIDE, food)


@cache
def examiner(name: str) -> gp.Ant:
    return gp.Ant(TRAILS[name].value)


class AntSearch(EngineDemo[ga.GA]):
    title = "Evolving an ant"
    unit = "generation"
    pace = 4
    settings = controls(
        declare(
            "trail",
            "santa_fe",
            about("The trail that gives the fitness.", label="Evolve on"),
            (*TRAILS, "own"),
        ),
        declare(
            "other",
            "none",
            about("A trail that the search never sees.", label="Try on"),
            ("none", *TRAILS),
        ),
        declare("size", 2_000, about("Programs in the population.", 2, 5_000)),
        declare("generations", 40, about("When to give up.", 1, 1_000, label="Generation limit")),
        AntSettings,
        SEED,
        declare("drawing", SPIRAL, about("The trail that you draw.")),
        declare_file("file", megabytes=1),
        steps={"high": 5_000},
    )
    shown = ("other",)
    hidden = ("drawing",)
    live = ("other",)
    choice_labels: ClassVar = {
        "trail": NAMES | {"own": "your own"},
        "other": {"none": "no other trail"} | NAMES,
    }
    program = evolve
    printer = report

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._file = held(values["file"]) if values["file"] and values["trail"] == "own" else None
        if self._file:
            self._trail = Made(gp.Trail.parse, self._file)
        else:
            self._trail = TRAILS.get(values["trail"]) or read_drawing(values["drawing"])
        self._ant = gp.Ant(self._trail.value, values["steps"])
        super().__init__(values)

    def inputs(self) -> dict[str, Any]:
        return super().inputs() | {"trail": self._trail, "other": TRAILS.get(self.values["other"])}

    def frame(self) -> Frame:
        best, other, file = best_tree(self.system), self.values["other"], self._file

        def trial(name: str, ant: gp.Ant) -> Trial:
            return {"name": name, "board": ant_board(ant.trail, ant.walk(best))}

        return {
            **trial(
                file.name if file else NAMES.get(self.values["trail"], "your trail"), self._ant
            ),
            "loaded": bool(file),
            "other": trial(NAMES[other], examiner(other)) if other in TRAILS else None,
            "tree": best,
            "history": thin(self.system.history),
        }
