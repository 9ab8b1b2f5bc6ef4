"""A fair tour, made in one pass."""

import numpy as np

from lcs.ga.types import Indices
from lcs.hybrids.puzzle import Genome
from lcs.hybrids.tsp.maps import Floats, PointMap
from lcs.hybrids.tsp.paths import Paths


def greedy_tour(cities: PointMap, fixed: Indices) -> Genome:
    """Take the shortest edges that neither branch nor close a loop, after Bentley (1992)."""
    paths = Paths(cities.size)
    for one, other in fixed.tolist():
        paths.join(one, other)
    # Only near neighbours are tried. Each round looks for them among the ends that are left.
    while paths.count > 1:
        ends = np.array(paths.ends())
        among = cities if len(ends) == cities.size else cities.among(ends)
        others = among.neighbours.ravel()
        some = np.arange(among.size).repeat(among.neighbours.shape[1])
        order = among.between(some, others).argsort(kind="stable")
        for one, other in zip(ends[some[order]].data, ends[others[order]].data, strict=True):
            paths.join(one, other)
    return np.array(paths.walk(paths.ends()[0]))


def nearest_neighbour_tour(matrix: Floats) -> Genome:
    """From the first city, always go on to the nearest new one."""
    tour, visited = [0], np.zeros(len(matrix))
    while len(tour) < len(matrix):
        visited[tour[-1]] = np.inf
        tour.append(int((matrix[tour[-1]] + visited).argmin()))
    return np.array(tour)
