"""Every swap of two items in one order, judged by two fitness functions."""

from itertools import combinations

import numpy as np

from lcs.hybrids.packing.fits import first_fit
from lcs.hybrids.packing.grouping import Grouping
from lcs.hybrids.packing.problem import genome_of
from site_demos.bridge import SEED, Demo, Record, controls
from site_demos.bridge.hybrids import item_lists

ITEMS = 30
# Sums that differ by less than this differ only in their rounding.
ROUNDING = 1e-9


class PackingPlateau(Demo):
    title = "What a small change does to fitness"
    settings = controls(SEED, seed={"default": 2})

    def __init__(self, values: Record) -> None:
        super().__init__(values)
        self.problem = item_lists.uniform(ITEMS, values["seed"])

    def frame(self) -> Record:
        orders = [list(range(ITEMS))]
        for one, other in combinations(range(ITEMS), 2):
            orders.append(order := list(range(ITEMS)))
            order[one], order[other] = other, one
        packings = [
            first_fit(o, self.problem.units, self.problem.capacity_units, []) for o in orders
        ]
        counts = np.array(list(map(len, packings)))
        fitness = Grouping(self.problem).fitness(np.array(list(map(genome_of, packings))))
        changes = [scores[1:] - scores[0] for scores in (counts, fitness)]
        return {
            **item_lists.items_record(self.problem),
            "bins": packings[0],
            "bound": self.problem.bound,
            "verdicts": [
                np.sign(change).astype(int) * (abs(change) > ROUNDING) for change in changes
            ],
        }

    def script(self) -> str:
        room = self.problem.capacity
        return (
            "from collections import Counter\nfrom itertools import combinations\n\n"
            "from lcs.hybrids.packing.fits import first_fit\n"
            f"{item_lists.problem_code(self.problem)}\n\n"
            "def scores(order):\n"
            f"    bins = first_fit(order, sizes, {room}, [])\n"
            f"    fills = [sum(sizes[item] for item in held) / {room} for held in bins]\n"
            "    squared = sum(fill * fill for fill in fills) / len(bins)\n"
            "    return len(bins), round(len(bins) - squared, 9)\n\n\n"
            f"before, tallies = scores(range({ITEMS})), (Counter(), Counter())\n"
            f"for one, other in combinations(range({ITEMS}), 2):\n"
            f"    order = list(range({ITEMS}))\n"
            "    order[one], order[other] = other, one\n"
            "    for tally, old, new in zip(tallies, before, scores(order)):\n"
            "        tally[(new > old) - (new < old)] += 1\n"
            "for tally in tallies:\n"
            '    print(tally[-1], "better,", tally[0], "the same,", tally[1], "worse")\n'
        )
