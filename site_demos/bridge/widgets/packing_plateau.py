"""Every swap of two items in one order, judged by two fitness functions."""

from itertools import combinations

import numpy as np

from lcs.hybrids.packing.fits import first_fit
from lcs.hybrids.packing.grouping import Grouping
from lcs.hybrids.packing.problem import genome_of
from site_demos.bridge import SEED, Demo, controls
from site_demos.bridge.hybrids.item_lists import Items, items_record, uniform

ITEMS = 30
# Sums that differ by less than this differ only in their rounding.
ROUNDING = 1e-9


class Frame(Items):
    bins: list[list[int]]
    bound: int
    tallies: list[list[int]]
    """For each fitness, the swaps that are better, the same and worse."""


def try_swaps(seed: int) -> Frame:
    problem = uniform(ITEMS, seed)
    orders = [list(range(ITEMS))]
    for one, other in combinations(range(ITEMS), 2):
        orders.append(order := list(range(ITEMS)))
        order[one], order[other] = other, one
    packings = [first_fit(order, problem.units, problem.capacity_units, []) for order in orders]
    counts = np.array(list(map(len, packings)))
    fitness = Grouping(problem).fitness(np.array(list(map(genome_of, packings))))
    tallies = [
        [sum(change < -ROUNDING), sum(abs(change) <= ROUNDING), sum(change > ROUNDING)]
        for change in (counts[1:] - counts[0], fitness[1:] - fitness[0])
    ]
    return {
        **items_record(problem),
        "bins": packings[0],
        "bound": problem.bound,
        "tallies": tallies,
    }


def report(result: Frame) -> None:
    for better, same, worse in result["tallies"]:
        print(better, "better,", same, "the same,", worse, "worse")


class PackingPlateau(Demo):
    title = "What a small change does to fitness"
    settings = controls(SEED, seed={"default": 2})
    program = try_swaps
    printer = report
