"""The records that the `AntBoard` component draws."""

from typing import TypedDict

from lcs import gp


class BoardRecord(TypedDict):
    height: int
    width: int
    food: list[tuple[int, int]]
    walk: list[tuple[int, int, int, int, int]]
    """Each step's row, column, quarter turns, node, and pellets eaten."""


def ant_board(trail: gp.Trail, walk: list[gp.Footstep]) -> BoardRecord:
    return {
        "height": trail.height,
        "width": trail.width,
        "food": sorted(trail.food),
        "walk": [
            (step.row, step.column, "ESWN".index(step.heading), step.node, step.eaten)
            for step in walk
        ],
    }
