"""The grouping GA's crossover, stage by stage, with one bin passed on."""

import numpy as np

from lcs import hybrids
from lcs.hybrids.packing.fits import decreasing, first_fit
from lcs.hybrids.packing.grouping import Grouping, injected, whole_bins
from lcs.hybrids.packing.problem import genome_of
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.hybrids import item_lists

SIZES, CAPACITY = [9, 8, 4, 10, 6, 9, 9, 3, 4, 7, 5, 6, 4, 6, 10], 20
PROBLEM = hybrids.BinPacking(SIZES, CAPACITY)
OWN = [[14, 11, 7], [0, 3], [5, 10, 13], [6, 8, 4], [1, 9, 12], [2]]
MATE = [[7, 2, 0, 12], [11, 1, 13], [5, 6], [3, 10, 8], [9, 14], [4]]


class PackingCrossover(Demo):
    title = "Crossover of whole bins"
    settings = controls(
        declare("gift", 1, about("Counted from the left.", 1, len(MATE), label="Bin that B gives"))
    )
    shown = ("gift",)

    def frame(self) -> Record:
        gift = MATE[self.values["gift"] - 1]
        given = np.isin(range(len(SIZES)), gift)
        genome, loose = injected(genome_of(OWN), genome_of(MATE), given)
        bins, free = whole_bins(genome, loose), np.flatnonzero(loose).tolist()
        stages = [{"bins": [*map(list, bins)], "loose": free}]
        free = Grouping(PROBLEM).refill(bins, free)
        stages.append({"bins": [*map(list, bins)], "loose": free})
        return {
            **item_lists.items_record(PROBLEM),
            "parents": [OWN, MATE],
            "gift": gift,
            "stages": stages,
            "child": first_fit(decreasing(free, SIZES), SIZES, CAPACITY, bins),
        }

    def script(self) -> str:
        stage = self.frame()["stages"][0]
        return (
            "from lcs.hybrids.packing.fits import decreasing, first_fit\n"
            "from lcs.hybrids.packing.grouping import Grouping\n"
            f"{item_lists.problem_code(PROBLEM)}\n"
            "# The items' positions, once the gift is in.\n"
            f"bins, loose = {stage['bins']}, {stage['loose']}\n"
            "loose = Grouping(problem).refill(bins, loose)\n"
            f"child = first_fit(decreasing(loose, sizes), sizes, {CAPACITY}, bins)\n"
            "print([[sizes[item] for item in held] for held in child])\n"
        )
