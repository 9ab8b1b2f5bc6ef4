"""The grouping GA's crossover, stage by stage, with one bin passed on."""

from copy import deepcopy

import numpy as np

from lcs import hybrids
from lcs.hybrids.packing.fits import decreasing, first_fit
from lcs.hybrids.packing.grouping import Grouping, injected, whole_bins
from lcs.hybrids.packing.problem import genome_of
from lcs.settings import about
from site_demos.bridge import Demo, controls, declare
from site_demos.bridge.hybrids.item_lists import Items

SIZES, CAPACITY = [9, 8, 4, 10, 6, 9, 9, 3, 4, 7, 5, 6, 4, 6, 10], 20
OWN = [[14, 11, 7], [0, 3], [5, 10, 13], [6, 8, 4], [1, 9, 12], [2]]
MATE = [[7, 2, 0, 12], [11, 1, 13], [5, 6], [3, 10, 8], [9, 14], [4]]


class Frame(Items):
    gift: list[int]
    stages: list[tuple[list[list[int]], list[int] | None]]
    """The bins and any loose items: of both parents, and after each stage."""


def cross(gift: int) -> Frame:
    given = np.isin(range(len(SIZES)), MATE[gift - 1])
    genome, displaced = injected(genome_of(OWN), genome_of(MATE), given)
    bins, loose = whole_bins(genome, displaced), np.flatnonzero(displaced).tolist()
    stages = [(OWN, None), (MATE, None), (deepcopy(bins), loose)]
    loose = Grouping(hybrids.BinPacking(SIZES, CAPACITY)).refill(bins, loose)
    stages.append((deepcopy(bins), loose))
    stages.append((first_fit(decreasing(loose, SIZES), SIZES, CAPACITY, bins), None))
    return {"sizes": [*SIZES], "capacity": CAPACITY, "gift": MATE[gift - 1], "stages": stages}


def report(result: Frame) -> None:
    child, _ = result["stages"][-1]
    print([[SIZES[item] for item in held] for held in child])


class PackingCrossover(Demo):
    title = "Crossover of whole bins"
    settings = controls(
        declare("gift", 1, about("Counted from the left.", 1, len(MATE), label="Bin that B gives"))
    )
    shown = ("gift",)
    program = cross
    printer = report
