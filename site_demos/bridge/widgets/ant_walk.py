"""An ant that follows the reader's program along the Santa Fe trail."""

from collections.abc import Iterator
from typing import TypedDict

from lcs import InputError, gp
from lcs.settings import about
from site_demos.bridge import (
    GeneratorDemo,
    controls,
    declare,
)
from site_demos.bridge.gp.ant_walks import BoardRecord, ant_board
from site_demos.bridge.gp.tree_figure import Drawn

MOST_NODES = 70
ANT = gp.Ant()


class Frame(TypedDict):
    board: BoardRecord
    tree: Drawn


def follow(program: str) -> Iterator[list[gp.Footstep]]:
    walk = ANT.walk(ANT.primitives.parse(program))
    for steps in range(len(walk) + 1):
        yield walk[:steps]


def report(walk: list[gp.Footstep]) -> None:
    print(walk[-1])


class AntWalk(GeneratorDemo[list[gp.Footstep]]):
    title = "An ant and its program"
    pace = 8
    settings = controls(declare("program", "if_food(move, right)", about("What the ant does.")))
    hidden = ("program",)
    program = follow
    printer = report

    def check(self) -> None:
        self._tree = ANT.primitives.parse(self.values["program"])
        if self._tree.size > MOST_NODES:
            raise InputError(f"a program here may have {MOST_NODES} nodes, not {self._tree.size}")

    @property
    def done(self) -> str | None:
        if self.latest and self.latest[-1].eaten == len(ANT.trail.food):
            return "ate every pellet"
        return "ran out of steps" if self.steps >= ANT.steps else None

    def frame(self) -> Frame:
        return {"board": ant_board(ANT.trail, self.latest), "tree": self._tree}
