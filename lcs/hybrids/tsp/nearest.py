"""Each point's nearest neighbours, without a table of all distances."""

import numpy as np
from numpy.typing import NDArray

from lcs.ga.types import Indices

Points = NDArray[np.float64]
BOX = 64


def nearest_points(points: Points, count: int) -> Indices:
    """Return the `count` nearest other points of each, nearest first, as (points, count)."""
    boxes = _boxes(points, np.arange(len(points)))
    lows = np.array([points[box].min(axis=0) for box in boxes])
    highs = np.array([points[box].max(axis=0) for box in boxes])
    nearest = np.empty((len(points), count), dtype=np.intp)
    for place, box in enumerate(boxes):
        # A box's own points show how far its neighbours can be, and so which boxes matter.
        reach = np.sort(_squared(points, box, box), axis=1)[:, count - 1].max()
        gaps = np.maximum(lows - highs[place], lows[place] - highs).clip(min=0)
        near = (gaps * gaps).sum(axis=1) < reach
        near[place] = True
        others = np.concatenate([boxes[other] for other in np.flatnonzero(near)])
        gaps = np.maximum(points[others] - highs[place], lows[place] - points[others]).clip(min=0)
        others = others[(gaps * gaps).sum(axis=1) <= reach]
        nearest[box] = others[_smallest(_squared(points, box, others), count)]
    return nearest


def _smallest(values: Points, count: int) -> Indices:
    """Return the first `count` columns of a stable `argsort`, without sorting whole rows."""
    rows, columns = (values <= np.partition(values, count - 1)[:, count - 1, None]).nonzero()
    ordered = columns[np.lexsort((values[rows, columns], rows))]
    starts = rows.searchsorted(np.arange(len(values)))
    return np.asarray(ordered[starts[:, None] + np.arange(count)])


def _boxes(points: Points, members: Indices) -> list[Indices]:
    """Halve a set across its longest side, again and again, as a k-d tree does."""
    if len(members) <= BOX:
        return [members]
    side = np.ptp(points[members], axis=0).argmax()
    ordered = members[points[members, side].argsort(kind="stable")]
    return [box for half in np.array_split(ordered, 2) for box in _boxes(points, half)]


def _squared(points: Points, some: Indices, others: Indices) -> Points:
    """Return the squared distances between two sets. A point is infinitely far from itself."""
    squares = sum(np.square(axis[some, None] - axis[others]) for axis in points.T)
    return np.where(some[:, None] == others, np.inf, squares)
