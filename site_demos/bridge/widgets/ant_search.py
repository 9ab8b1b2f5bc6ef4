"""Ants evolved on one trail, which the reader may draw or load, and tried on another."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, cast

from lcs import InputError, ga, gp
from lcs.gp.ant.task import AntSettings
from lcs.settings import about
from site_demos.bridge import SEED, EngineDemo, Record, call, controls, declare, declare_file, thin
from site_demos.bridge.gp.ant_walks import ant_board
from site_demos.bridge.gp.tree_figure import tree_figure

SIDE = 16
# Rows with - between them and o for a pellet, which a link holds with no escapes.
SPIRAL = (
    ".oooo.ooo.ooo-............o-............o-..ooo.ooo-..o.....o...o-..o.....o...o-"
    "............o-..o...ooo-..o.........o-..o.........o-............o-..ooo.oooo.oo"
)
SANTA_FE = gp.Trail.santa_fe()
# Each trail, and the code that makes it.
TRAILS = {
    "santa_fe": (SANTA_FE, "gp.Trail.santa_fe()"),
    "mirror": (
        gp.Trail(32, 32, [(-row % 32, column) for row, column in SANTA_FE.food]),
        "gp.Trail(32, 32, [(-row % 32, column) for row, column in gp.Trail.santa_fe().food])",
    ),
    "dashes": (
        gp.Trail(32, 32, [(column // 3 * 2, column) for column in range(30)]),
        "gp.Trail(32, 32, [(column // 3 * 2, column) for column in range(30)])",
    ),
}
NAMES = {"santa_fe": "Santa Fe", "mirror": "Santa Fe, mirrored", "dashes": "dashes"}


def read_drawing(text: str) -> gp.Trail:
    rows = text.split("-")
    if len(rows) > SIDE or not all(re.fullmatch(f"[.o]{{0,{SIDE}}}", row) for row in rows):
        raise InputError(f"a drawing has up to {SIDE} rows of {SIDE} cells, each o or a full stop")
    food = [(at, found.start()) for at, row in enumerate(rows) for found in re.finditer("o", row)]
    return gp.Trail(SIDE, SIDE, food)


@cache
def examiner(name: str) -> gp.Ant:
    return gp.Ant(TRAILS[name][0])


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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._file = self.file("file") if values["trail"] == "own" else None
        if self._file:
            trail = gp.Trail.parse(self._file.content)
            self._trail_code = f"gp.Trail.parse({self._file.code})"
        elif values["trail"] == "own":
            trail = read_drawing(values["drawing"])
            self._trail_code = f"gp.Trail({SIDE}, {SIDE}, {sorted(trail.food)})"
        else:
            trail, self._trail_code = TRAILS[values["trail"]]
        self._ant = gp.Ant(trail, values["steps"])
        self._options = {name: values[name] for name in ("size", "generations", "seed")}
        self.system = self._ant.search(**self._options)

    def frame(self) -> Record:
        best, other = cast(gp.Tree, self.system.best.phenotype), None
        if (name := self.values["other"]) in TRAILS:
            ant = examiner(name)
            other = {"name": NAMES[name], "board": ant_board(ant.trail, ant.walk(best))}
        return {
            "name": self._file.name
            if self._file
            else NAMES.get(self.values["trail"], "your trail"),
            "loaded": bool(self._file),
            "board": ant_board(self._ant.trail, self._ant.walk(best)),
            "other": other,
            "tree": tree_figure(best),
            "history": thin(self.system.history),
        }

    def script(self) -> str:
        lines = [
            "from pathlib import Path\n\n" * bool(self._file) + "from lcs import gp\n",
            f"trail = {self._trail_code}",
            f"ant = gp.Ant(trail, steps={self._ant.steps})",
            f"search = {call('ant.search', **self._options)}",
            f"best = search.run({self.steps or self.values['generations']}).best",
            "print(best.fitness, best.phenotype)",
        ]
        if (name := self.values["other"]) in TRAILS:
            lines += [f"other = {TRAILS[name][1]}", "print(gp.Ant(other).score(best.phenotype))"]
        return "\n".join(lines) + "\n"
