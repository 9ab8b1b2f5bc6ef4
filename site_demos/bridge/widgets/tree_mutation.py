"""The four mutations of one tree, side by side."""

import numpy as np

from lcs import gp
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Record, controls, declare
from site_demos.bridge.gp.programs import ARITHMETIC, ARITHMETIC_CODE, read_tree
from site_demos.bridge.gp.tree_figure import tree_figure

MUTATIONS = {
    "subtree": gp.subtree_mutation,
    "point": gp.point_mutation,
    "hoist": gp.hoist_mutation,
    "shrink": gp.shrink_mutation,
}


class TreeMutation(Demo):
    title = "Four mutations of a tree"
    settings = controls(
        declare("parent", "(x + 1) * (x - 2 * x)", about("A formula in x.")),
        SEED,
    )

    def frame(self) -> Record:
        parent = read_tree(ARITHMETIC, self.values, "parent")
        rng, trees = np.random.default_rng(self.values["seed"]), gp.Trees(ARITHMETIC, max_depth=99)
        mutants = []
        for name, mutate in MUTATIONS.items():
            child = mutate(rng, np.array([[parent]]), encoding=trees, probability=1)[0, 0]
            mutants.append({"name": name, "tree": tree_figure(child), "at": _change(parent, child)})
        return {"parent": tree_figure(parent), "mutants": mutants}

    def script(self) -> str:
        return f"""import numpy as np
from lcs import gp

primitives = {ARITHMETIC_CODE}
parent = np.array([[primitives.parse({self.values["parent"]!r})]])
rng, trees = np.random.default_rng({self.values["seed"]}), gp.Trees(primitives, max_depth=99)
for mutate in gp.subtree_mutation, gp.point_mutation, gp.hoist_mutation, gp.shrink_mutation:
    print(mutate(rng, parent, encoding=trees, probability=1)[0, 0])
"""


def _change(parent: gp.Tree, child: gp.Tree) -> int | None:
    """Return the place of the smallest subtree that holds every difference, if there is any."""
    if parent == child:
        return None
    place = 0
    while parent.symbol == child.symbol:
        pairs = enumerate(zip(parent.children, child.children, strict=True))
        branch, *others = [branch for branch, (old, new) in pairs if old != new]
        if others:
            break
        place += 1 + sum(tree.size for tree in child.children[:branch])
        parent, child = parent.children[branch], child.children[branch]
    return place
