"""The base of widgets that train a system in a maze, which `MazeTraining` draws."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Literal, TypedDict

import lcs
from lcs.problems.mazes import COMPASS, GOAL
from site_demos.bridge.records import Record
from site_demos.bridge.systems.training import Learner, TrainingDemo

HEADINGS = tuple(COMPASS.values())
Pair = tuple[int, int]
"""A row and a column, or a change in them."""
Walk = tuple[Sequence[int], Sequence[int]]
"""The places that a trial visited, and its actions."""


class Place(TypedDict):
    cell: Pair
    heading: Pair | None
    shortest: bool


class MazeRecord(TypedDict):
    curves: dict[Literal["step", "moves"], list[float]]
    optimum: float
    grid: Sequence[str]
    places: list[Place]
    start: Pair | None
    trail: list[tuple[Pair, Pair]]
    """The cell and the heading of each move."""
    moves: int | None
    solved: bool


class MazeDemo(TrainingDemo[Learner]):
    """Shows the policy, the latest walk, and the distance from the optimum."""

    _walk: Walk = (), ()

    @abstractmethod
    def walk(self) -> Walk:
        """Run one trial."""

    def train(self, count: int) -> None:
        self.system.run(count - 1)
        self._walk = self.walk()

    def measure(self) -> Record:
        return {"moves": self.system.mean_moves}

    def frame(self) -> MazeRecord:
        maze, (path, actions) = self.system.problem, self._walk
        assert isinstance(maze, lcs.Maze)
        distance = dict(enumerate(maze.distances)) | {GOAL: 0}
        return {
            "curves": self.curves(),
            "optimum": maze.optimum,
            "grid": maze.grid,
            "places": [
                {
                    "cell": maze.cells[place],
                    "heading": HEADINGS[move] if move >= 0 else None,
                    "shortest": move >= 0 and distance[maze.moves[place][move]] < distance[place],
                }
                for place, move in enumerate(self.system.predict(maze.senses).tolist())
            ],
            "start": maze.cells[path[0]] if path else None,
            # A move into an obstacle goes nowhere, so there is nothing to draw for it.
            "trail": [
                (maze.cells[place], HEADINGS[move])
                for place, onward, move in zip(path, path[1:], actions, strict=False)
                if onward != place
            ],
            "moves": len(actions) if path else None,
            "solved": GOAL in path,
        }
