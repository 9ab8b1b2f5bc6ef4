"""The base of widgets that train a system in a maze, which `MazeTraining` draws."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import lcs
from lcs.problems.mazes import GOAL
from site_demos.bridge.records import Record
from site_demos.bridge.systems.maze_map import maze_map
from site_demos.bridge.systems.training import Learner, TrainingDemo

MAZES = {"woods1": lcs.woods1, "maze4": lcs.maze4}

Walk = tuple[Sequence[int], Sequence[int]]
"""The places that a trial visited, and its actions."""


class MazeDemo(TrainingDemo[Learner]):
    """Shows the policy, the latest walk, and the distance from the optimum."""

    def __init__(self, values: Mapping[str, Any], engine: type[Learner], maze: str) -> None:
        self.maze, self._name = MAZES[maze](), maze
        super().__init__(values, engine, self.maze)
        self._walk: Walk = (), ()

    @abstractmethod
    def walk(self) -> Walk:
        """Run one trial."""

    def train(self, count: int) -> None:
        self.system.run(count - 1)
        self._walk = self.walk()

    def measure(self) -> Record:
        return {"moves": self.system.mean_moves}

    def frame(self) -> Record:
        path, actions = self._walk
        return {
            "curves": self.curves(),
            "optimum": self.maze.optimum,
            "maze": maze_map(self.maze, self.system.predict(self.maze.senses), path, actions),
            "walk": {"moves": len(actions), "solved": path[-1] == GOAL} if path else None,
        }

    def script(self) -> str:
        return self.training_script(f"lcs.{self._name}()", '"mean moves", system.mean_moves')
