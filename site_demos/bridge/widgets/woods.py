"""CCS in the Woods1 maze: its policy, its latest walk, and its distance from the optimum."""

from typing import Any, ClassVar

import lcs
from site_demos.bridge.systems.maze_demo import MazeDemo, Walk
from site_demos.bridge.systems.training import PANELS, print_strengths, training_controls


def in_woods(seed: int, **settings: Any) -> lcs.CCS:
    return lcs.CCS(lcs.woods1(), seed=seed, **settings)


def report(system: lcs.CCS) -> None:
    print("mean moves", system.mean_moves)
    print_strengths(system)


class WoodsDemo(MazeDemo[lcs.CCS]):
    title = "CCS finding food in Woods1"
    pace = 400
    # A maze has no wrong answers, so it has no penalty.
    settings = training_controls(5_000, penalty=None)
    shown = ("discount", "trials")
    panels: ClassVar = {
        title: tuple(name for name in names if name != "penalty") for title, names in PANELS.items()
    }
    program = in_woods
    printer = report

    def walk(self) -> Walk:
        trial = self.system.step()
        return trial.path, trial.actions
