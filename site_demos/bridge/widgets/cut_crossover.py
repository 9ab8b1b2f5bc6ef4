"""Crossover at cuts that the reader drags, or by the toss of a coin for each gene."""

from typing import ClassVar

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Record, controls, declare
from site_demos.bridge.ga.parents import parent_settings, read_cuts, read_parents


class CutCrossover(Demo):
    title = "Two parents and their children"
    settings = controls(
        declare("method", "cuts", about("How the parents trade genes."), ("cuts", "uniform")),
        *parent_settings("12345", "abcde", cuts="3").values(),
        SEED,
    )
    hidden = ("cuts",)
    choice_labels: ClassVar = {"method": {"cuts": "At cuts", "uniform": "Uniform"}}

    def _cuts(self, length: int) -> list[int]:
        if self.values["method"] == "cuts":
            return read_cuts(self.values["cuts"], 1, length - 1)
        rng = np.random.default_rng(self.values["seed"])
        traded = ga.uniform(rng, _owners(length), probability=1)[0]
        # Uniform crossover is the same as a cut wherever the coin changes sides.
        return [int(cut) for cut in np.flatnonzero(np.diff(traded, prepend=0))]

    def frame(self) -> Record:
        parents = read_parents(self.values)
        length = len(parents[0])
        cuts = self._cuts(length)
        children = ga.cross_at(parents, cuts).tolist()
        genes = set(parents[0])
        permutations = len(genes) == length and genes == set(parents[1])
        return {
            "parents": parents,
            "cuts": cuts,
            "children": children,
            "sources": ga.cross_at(_owners(length), cuts),
            "missing": [sorted(genes - set(child)) for child in children] if permutations else None,
        }

    def script(self) -> str:
        first, second = parents = ["".join(parent) for parent in read_parents(self.values)]
        if self.values["method"] == "cuts":
            children = f"ga.cross_at(parents, {self._cuts(len(parents[0]))})"
        else:
            rng = f"np.random.default_rng({self.values['seed']})"
            children = f"ga.uniform({rng}, parents, probability=1)"
        return f"""import numpy as np
from lcs import ga

parents = np.array([list({first!r}), list({second!r})])
for child in {children}:
    print(*child)
"""


def _owners(length: int) -> np.ndarray:
    """Two parents whose every gene is its owner's number, to trace where genes go."""
    return np.array([[0] * length, [1] * length])
