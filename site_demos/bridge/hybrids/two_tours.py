"""The parents of the figures on crossing tours: two local optima of one small map."""

from typing import Annotated, TypedDict

import numpy as np

from site_demos.bridge import Pairs, Vector
from site_demos.bridge.hybrids.city_maps import drawn

PROBLEM = drawn(
    "70.510_180.430_210.310_280.230_340.150_490.200_450.290_360.350_270.540_440.520_"
    "450.420_560.400_580.520_700.530_770.400_910.490_990.280_990.60_850.170_800.60_"
    "740.150_710.260_580.270_650.110_530.20_190.20_180.140_30.30_50.180_20.380"
)
POINTS = np.array(PROBLEM.points)
# Both start at one city and go the same way round, which is the kindest case for order crossover.
PARENTS = np.array(
    [
        range(len(POINTS)),
        np.r_[0, 1, 8:11, 12, 13, 11, 22, 21, 14:21, 23, 24, 5:8, 2:5, 26, 25, 27:30],
    ]
)


class TwoToursFrame(TypedDict):
    """Two parents and their child."""

    points: Pairs
    tours: Annotated[np.ndarray, tuple[list[int], list[int], list[int]]]
    lengths: Annotated[np.ndarray, tuple[float, float, float]]


def family(child: Vector) -> TwoToursFrame:
    tours = np.array([*PARENTS, child])
    return {"points": POINTS, "tours": tours, "lengths": PROBLEM.lengths(tours)}


def report(result: TwoToursFrame) -> None:
    print(f"{result['lengths'][2]:g}")
