"""XCS in Woods1 or Maze4."""

from typing import Any, ClassVar

import lcs
from lcs.settings import about
from site_demos.bridge import declare
from site_demos.bridge.systems.accuracy_demo import (
    ON_THE_MULTIPLEXER,
    accuracy_controls,
    print_estimates,
)
from site_demos.bridge.systems.maze_demo import MazeDemo, Walk
from site_demos.bridge.systems.training import run_length

IN_A_MAZE = ON_THE_MULTIPLEXER | {
    "size": 1_600,
    "wildcard_rate": 0.1,
    "error_threshold": 0.005,
    "ga_period": 100,
    "mutation_rate": 0.01,
    "set_subsumption": False,
    "subsumption_experience": 50,
    "exploration": 1.0,
    "discount": 0.71,
}


def in_maze(maze: str, seed: int, **settings: Any) -> lcs.XCS:
    problem = lcs.woods1() if maze == "woods1" else lcs.maze4()
    return lcs.XCS(problem, seed=seed, **settings)


def report(system: lcs.XCS) -> None:
    print("mean moves", system.mean_moves)
    print_estimates(system)


class XCSMazeDemo(MazeDemo[lcs.XCS]):
    title = "XCS finding food in a maze"
    pace = 60
    settings = accuracy_controls(
        declare("maze", "woods1", about("The maze to learn."), ("woods1", "maze4")),
        run_length(200),
        **IN_A_MAZE,
    )
    shown = ("discount", "trials")
    presets: ClassVar = {
        "Woods1": {"maze": "woods1", "trials": 200},
        "Maze4": {"maze": "maze4", "trials": 1_000, "seed": 5},
    }
    choice_labels: ClassVar = {"maze": {"woods1": "Woods1", "maze4": "Maze4"}}
    forwards = (lcs.XCSSettings,)
    program = in_maze
    printer = report

    def walk(self) -> Walk:
        episode = self.system.step()
        return episode.path, [decision.action for decision in episode.decisions]
