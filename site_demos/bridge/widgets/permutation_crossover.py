"""The operators that keep a permutation whole, and what each keeps of the parents."""

from typing import ClassVar

import numpy as np

from lcs import ga
from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Record, controls, declare
from site_demos.bridge.ga.parents import parent_settings, read_cuts, read_parent, read_parents

METHODS = {
    "pmx": "Partially matched (PMX)",
    "order": "Order (OX)",
    "cycle": "Cycle (CX)",
    "edge": "Edge recombination (ER)",
    "inversion": "Inversion",
}
ON_A_SLICE = {"pmx": ga.pmx_at, "order": ga.order_at}
ON_THE_WHOLE = {"cycle": ga.cycle_crossover, "edge": ga.edge_recombination}


class PermutationCrossover(Demo):
    title = "Crossover of two tours"
    settings = controls(
        declare("method", "pmx", about("How the children are made."), tuple(METHODS)),
        *parent_settings("564912738", "213476589", cuts="3 6").values(),
        SEED,
    )
    hidden = ("cuts",)
    choice_labels: ClassVar = {"method": METHODS}

    def _parents(self) -> list[list[str]]:
        alone = self.values["method"] == "inversion"
        parents = [read_parent(self.values, "first")] if alone else read_parents(self.values)
        if len(set(parents[0])) < len(parents[0]):
            raise SettingError("first must name each city only once", "first")
        if set(parents[-1]) != set(parents[0]):
            raise SettingError("second must have the same cities as parent 1", "second")
        return parents

    def _slice(self, length: int) -> tuple[int, int]:
        cuts = read_cuts(self.values["cuts"], 0, length)
        start = min(cuts[0], length - 1)
        return start, max(cuts[-1], start + 1)

    def frame(self) -> Record:
        method, parents = self.values["method"], self._parents()
        cuts = self._slice(len(parents[0]))
        if method in ON_THE_WHOLE:
            cities = np.unique(parents)
            rng = np.random.default_rng(self.values["seed"])
            children = cities[
                ON_THE_WHOLE[method](rng, cities.searchsorted(parents), probability=1)
            ]
        elif method in ON_A_SLICE:
            children = ON_A_SLICE[method](parents, *cuts)
        else:
            children = ga.invert_at(np.array(parents[0]), *cuts)[None]
        return {
            "parents": parents,
            "children": children,
            "cuts": () if method in ON_THE_WHOLE else cuts,
        }

    def script(self) -> str:
        method, parents = self.values["method"], self._parents()
        start, end = self._slice(len(parents[0]))
        if method in ON_THE_WHOLE:
            work = (
                f"rng = np.random.default_rng({self.values['seed']})\n"
                "cities = np.unique(parents)\n"
                "numbered = cities.searchsorted(parents)\n"
                f"children = cities[ga.{ON_THE_WHOLE[method].function.__name__}"
                "(rng, numbered, probability=1)]"
            )
        elif method in ON_A_SLICE:
            work = f"children = ga.{ON_A_SLICE[method].__name__}(parents, {start}, {end})"
        else:
            work = f"children = [ga.invert_at(parents[0], {start}, {end})]"
        rows = ", ".join(f"list({''.join(parent)!r})" for parent in parents)
        return (
            f"import numpy as np\nfrom lcs import ga\n\nparents = np.array([{rows}])\n"
            f"{work}\nfor child in children:\n    print(*child)\n"
        )
