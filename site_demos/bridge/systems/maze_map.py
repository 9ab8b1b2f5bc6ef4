"""The record that the `MazeFigure` component draws."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

import lcs
from lcs.problems.mazes import COMPASS, GOAL
from site_demos.bridge.records import Record

HEADINGS = tuple(COMPASS.values())


def maze_map(
    maze: lcs.Maze,
    policy: NDArray[np.int64],
    path: Sequence[int] = (),
    actions: Sequence[int] = (),
) -> Record:
    """Describe a maze, the action chosen in each place, and one walk with its actions."""

    def distance(place: int) -> int:
        return 0 if place == GOAL else maze.distances[place]

    return {
        "grid": maze.grid,
        "places": [
            {
                "cell": maze.cells[place],
                "heading": HEADINGS[action] if action >= 0 else None,
                "shortest": action >= 0 and distance(maze.moves[place][action]) < distance(place),
            }
            for place, action in enumerate(policy.tolist())
        ],
        "start": maze.cells[path[0]] if path else None,
        # A move into an obstacle goes nowhere, so there is nothing to draw for it.
        "walk": [
            {"cell": maze.cells[place], "heading": HEADINGS[action]}
            for place, onward, action in zip(path, path[1:], actions, strict=False)
            if onward != place
        ],
    }
