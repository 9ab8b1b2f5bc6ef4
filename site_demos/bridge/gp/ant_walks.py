"""The records that the `AntBoard` component draws."""

from lcs import gp
from site_demos.bridge.records import Record


def ant_board(trail: gp.Trail, walk: list[gp.Footstep]) -> Record:
    """Return a trail, and each step of a walk as [row, column, quarter turns, node, eaten]."""
    return {
        "height": trail.height,
        "width": trail.width,
        "food": sorted(trail.food),
        "walk": [
            [step.row, step.column, "ESWN".index(step.heading), step.node, step.eaten]
            for step in walk
        ],
    }
