"""One parent mutated many times, per gene and by count."""

import numpy as np

from lcs import ga
from site_demos.bridge import SEED, Demo, Record, controls
from site_demos.bridge.ga.onemax_demo import RATE

PARENT = [0, 0, 1, 1, 0, 0, 0, 1, 0, 1]
CHILDREN = 1_000
CHILDREN_SHOWN = 7


class MutationCounts(Demo):
    title = "Mutation per gene and by count"
    settings = controls(RATE, SEED, rate={"default": 0.1})
    shown = ("rate", "seed")

    def frame(self) -> Record:
        return {
            "parent": "".join(map(str, PARENT)),
            "per_gene": self._brood(ga.flip),
            "by_count": self._brood(ga.count_mutation),
        }

    def _brood(self, mutate: ga.Operator[np.ndarray]) -> Record:
        rng, parents = np.random.default_rng(self.values["seed"]), np.tile(PARENT, (CHILDREN, 1))
        children = mutate(rng, parents, encoding=ga.Bits(len(PARENT)), rate=self.values["rate"])
        changed = children != parents
        return {
            "children": [
                {"bits": "".join(map(str, child)), "changed": np.flatnonzero(loci)}
                for child, loci in zip(children[:CHILDREN_SHOWN], changed, strict=False)
            ],
            "counts": np.bincount(changed.sum(axis=1)),
            "mean": changed.sum() / CHILDREN,
        }

    def script(self) -> str:
        return (
            "import numpy as np\nfrom lcs import ga\n\n"
            f"parents = np.tile({PARENT}, ({CHILDREN}, 1))\n"
            "for mutate in ga.flip, ga.count_mutation:\n"
            f"    rng = np.random.default_rng({self.values['seed']})\n"
            f"    children = mutate(rng, parents, encoding=ga.Bits({len(PARENT)}), "
            f"rate={self.values['rate']})\n"
            "    print(np.bincount((children != parents).sum(axis=1)).tolist())\n"
        )
