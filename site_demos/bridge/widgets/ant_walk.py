"""An ant that follows the reader's program along the Santa Fe trail."""

from collections.abc import Mapping
from typing import Any

from lcs import InputError, gp
from lcs.settings import about
from site_demos.bridge import Record, RunningDemo, call, controls, declare
from site_demos.bridge.gp.ant_walks import ant_board
from site_demos.bridge.gp.tree_figure import tree_figure

MOST_NODES = 70


class AntWalk(RunningDemo):
    title = "An ant and its program"
    pace = 8
    settings = controls(declare("program", "if_food(move, right)", about("What the ant does.")))
    hidden = ("program",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._ant = gp.Ant()
        self._tree = self._ant.primitives.parse(values["program"])
        if self._tree.size > MOST_NODES:
            raise InputError(f"a program here may have {MOST_NODES} nodes, not {self._tree.size}")
        self._walk, self._steps = self._ant.walk(self._tree), 0

    @property
    def steps(self) -> int:
        return self._steps

    @property
    def done(self) -> str | None:
        if self._steps < len(self._walk):
            return None
        full = self._walk[-1].eaten == len(self._ant.trail.food)
        return "ate every pellet" if full else "ran out of steps"

    def step(self) -> None:
        self._steps = min(self._steps + 1, len(self._walk))

    def frame(self) -> Record:
        return {
            "board": ant_board(self._ant.trail, self._walk[: self._steps]),
            "tree": tree_figure(self._tree),
        }

    def script(self) -> str:
        return (
            "from lcs import gp\n\nant = gp.Ant()\n"
            f"program = {call('ant.primitives.parse', repr(str(self._tree)))}\n"
            f"print(ant.walk(program)[{self._steps - 1}])\n"
        )
