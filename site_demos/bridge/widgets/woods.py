"""CCS in the Woods1 maze: its policy, its latest walk, and its distance from the optimum."""

from collections.abc import Mapping
from typing import Any, ClassVar

import lcs
from site_demos.bridge.systems.maze_demo import MazeDemo, Walk
from site_demos.bridge.systems.training import PANELS, training_controls


class WoodsDemo(MazeDemo[lcs.CCS]):
    title = "CCS finding food in Woods1"
    pace = 400
    # A maze has no wrong answers, so it has no penalty.
    settings = training_controls(5_000, penalty=None)
    shown = ("discount", "trials")
    panels: ClassVar = {
        title: tuple(name for name in names if name != "penalty") for title, names in PANELS.items()
    }

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values, lcs.CCS, "woods1")

    def walk(self) -> Walk:
        trial = self.system.step()
        return trial.path, trial.actions
