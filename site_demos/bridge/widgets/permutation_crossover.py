"""The operators that keep a permutation whole, and what each keeps of the parents."""

from typing import Any, ClassVar

import numpy as np

from lcs import SettingError, ga
from lcs.settings import about
from site_demos.bridge import SEED, Demo, controls, declare
from site_demos.bridge.ga.parents import (
    Family,
    parent_settings,
    print_children,
    read_cuts,
    read_parent,
    read_parents,
)

METHODS = {
    "pmx": "Partially matched (PMX)",
    "order": "Order (OX)",
    "cycle": "Cycle (CX)",
    "edge": "Edge recombination (ER)",
    "inversion": "Inversion",
}


def cross(tours: list[str], method: str, start: int, end: int, seed: int) -> Family:
    parents, cuts = np.array([list(tour) for tour in tours]), [start, end]
    if method == "pmx":
        children = ga.pmx_at(parents, start, end)
    elif method == "order":
        children = ga.order_at(parents, start, end)
    elif method == "inversion":
        children = np.array([ga.invert_at(parents[0], start, end)])
    else:
        # These two need no cuts, and take cities by number.
        operator = ga.cycle_crossover if method == "cycle" else ga.edge_recombination
        rng, cities, cuts = np.random.default_rng(seed), np.unique(parents), []
        children = cities[operator(rng, cities.searchsorted(parents), probability=1)]
    return {"parents": parents, "children": children, "cuts": cuts}


class PermutationCrossover(Demo):
    title = "Crossover of two tours"
    settings = controls(
        declare("method", "pmx", about("How the children are made."), tuple(METHODS)),
        *parent_settings("564912738", "213476589", cuts="3 6").values(),
        SEED,
    )
    hidden = ("cuts",)
    choice_labels: ClassVar = {"method": METHODS}
    program = cross
    printer = print_children

    def inputs(self) -> dict[str, Any]:
        alone = self.values["method"] == "inversion"
        parents = [read_parent(self.values, "first")] if alone else read_parents(self.values)
        if len(set(parents[0])) < len(parents[0]):
            raise SettingError("first must name each city only once", "first")
        if set(parents[-1]) != set(parents[0]):
            raise SettingError("second must have the same cities as parent 1", "second")
        cuts = read_cuts(self.values["cuts"], 0, len(parents[0]))
        start = min(cuts[0], len(parents[0]) - 1)
        return self.values | {"tours": parents, "start": start, "end": max(cuts[-1], start + 1)}
