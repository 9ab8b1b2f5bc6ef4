"""Crossover and mutation for trees. A child that passes a limit gives way to its parent."""

from collections.abc import Callable
from math import floor
from typing import Annotated

import numpy as np

from lcs.ga.draws import chosen, quick_draws
from lcs.ga.operators.operator import operator
from lcs.ga.types import GenomeChance, Genomes, PairChance, Scores
from lcs.gp.encoding import Trees, genomes_of
from lcs.gp.trees.tree import Path, Tree, grafted, making_many
from lcs.rules.conditions import Draw
from lcs.settings import about

Point = tuple[Path, Tree]
"""A node: the way to it, and the subtree that hangs there."""


def point(tree: Tree, fork_share: float | None, random: Draw) -> Point:
    """Choose a fork with this chance and otherwise a leaf; or with `None`, any node."""
    share = tree.forks / tree.size if fork_share is None else fork_share
    path: Path = []
    if tree.forks and random() < share:
        ahead = floor(random() * tree.forks)
        while ahead:
            ahead, branch = ahead - 1, 0
            while ahead >= (child := tree.children[branch]).forks:
                ahead, branch = ahead - child.forks, branch + 1
            path.append((tree, branch))
            tree = child
        return path, tree
    ahead = floor(random() * (tree.size - tree.forks))
    while tree.children:
        branch = 0
        while ahead >= (leaves := (child := tree.children[branch]).size - child.forks):
            ahead, branch = ahead - leaves, branch + 1
        path.append((tree, branch))
        tree = child
    return path, tree


def point_of_type(tree: Tree, kind: str, fork_share: float | None, random: Draw) -> Point | None:
    """Choose a node that gives a type, or give up if there seems to be none."""
    for _ in range(20):
        found = point(tree, fork_share, random)
        if found[1].symbol.gives == kind:
            return found
    return None


@operator("variation", Trees)
def subtree_crossover(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Trees,
    probability: PairChance = 0.9,
    forks: Annotated[float, about("The chance that a cut is above a function.", 0, 1)] = 0.9,
) -> Genomes:
    """Let each pair of parents trade a subtree of the same type.

    A [tree operator](gp-operators.md#calling-a-tree-operator) for `Trees`.

    Lesson: [Programs as trees](../learn/trees.md).

    {{ settings lcs.gp.subtree_crossover }}

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> rng, trees = np.random.default_rng(1), gp.Trees(gp.Primitives(["+"], ["x", "y"]))
        >>> parents = trees.random(rng, 2)
        >>> children = gp.subtree_crossover(rng, parents, encoding=trees)
        >>> sum(tree.size for tree in children.flat) == sum(tree.size for tree in parents.flat)
        True
    """
    trees, random, allows = genomes[:, 0].tolist(), quick_draws(rng).random, encoding.allows
    with making_many():
        for row in (2 * chosen(rng, len(trees) // 2, probability)).tolist():
            path, subtree = point(trees[row], forks, random)
            if match := point_of_type(trees[row + 1], subtree.symbol.gives, forks, random):
                if allows(child := grafted(path, match[1])):
                    trees[row] = child
                if allows(child := grafted(match[0], subtree)):
                    trees[row + 1] = child
    return genomes_of(trees)


def _mutated(
    rng: np.random.Generator,
    genomes: Genomes,
    encoding: Trees,
    probability: float,
    fork_share: float | None,
    replacement: Callable[[Tree, Draw], Tree],
) -> Genomes:
    """Replace one subtree in each of the trees that chance picks."""
    trees, random = genomes[:, 0].tolist(), quick_draws(rng).random
    for row in chosen(rng, len(trees), probability).tolist():
        path, subtree = point(trees[row], fork_share, random)
        if encoding.allows(child := grafted(path, replacement(subtree, random))):
            trees[row] = child
    return genomes_of(trees)


@operator("variation", Trees)
def subtree_mutation(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Trees,
    probability: GenomeChance = 0.1,
    depth: Annotated[int, about("The greatest depth of the new subtree.", 0, 10)] = 2,
) -> Genomes:
    """Replace a subtree with a newly grown one.

    A [tree operator](gp-operators.md#calling-a-tree-operator) for `Trees`.

    Lesson: [Programs as trees](../learn/trees.md).

    {{ settings lcs.gp.subtree_mutation }}

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> primitives = gp.Primitives(["+"], ["x"])
        >>> parents, trees = np.array([[primitives.parse("7")]]), gp.Trees(primitives)
        >>> mutate = gp.subtree_mutation(probability=1, depth=0)
        >>> mutate(np.random.default_rng(1), parents, encoding=trees)[0, 0]
        <Tree x>
    """

    def grown(subtree: Tree, random: Draw) -> Tree:
        return encoding.grammar.grown(subtree.symbol.gives, depth, 0, random)

    return _mutated(rng, genomes, encoding, probability, None, grown)


@operator("variation", Trees)
def point_mutation(
    rng: np.random.Generator, genomes: Genomes, *, encoding: Trees, probability: GenomeChance = 0.1
) -> Genomes:
    """Replace one node with another that takes and gives the same types, and keep its children.

    A [tree operator](gp-operators.md#calling-a-tree-operator) for `Trees`.

    Lesson: [Programs as trees](../learn/trees.md).

    {{ settings lcs.gp.point_mutation }}

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> rng, trees = np.random.default_rng(1), gp.Trees(gp.Primitives(["+", "*"], ["x", "y"]))
        >>> parents = trees.random(rng, 1)
        >>> child = gp.point_mutation(rng, parents, encoding=trees, probability=1)[0, 0]
        >>> child.size == parents[0, 0].size, child == parents[0, 0]
        (True, False)
    """
    return _mutated(rng, genomes, encoding, probability, None, encoding.grammar.renamed)


@operator("variation", Trees)
def hoist_mutation(
    rng: np.random.Generator, genomes: Genomes, *, encoding: Trees, probability: GenomeChance = 0.05
) -> Genomes:
    """Replace a subtree with one of its own subtrees, so that the tree never grows.

    A [tree operator](gp-operators.md#calling-a-tree-operator) for `Trees`.

    Lesson: [Bloat](../learn/bloat.md).

    {{ settings lcs.gp.hoist_mutation }}

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> primitives = gp.Primitives(["sin"], ["x"])
        >>> parents, trees = np.array([[primitives.parse("sin(x)")]]), gp.Trees(primitives)
        >>> hoist = gp.hoist_mutation(probability=1)
        >>> hoist(np.random.default_rng(1), parents, encoding=trees)[0, 0]
        <Tree x>
    """

    def hoisted(subtree: Tree, random: Draw) -> Tree:
        kind = subtree.symbol.gives
        below = [tree for tree in subtree.subtrees() if tree.symbol.gives == kind][1:]
        return below[floor(random() * len(below))] if below else subtree

    return _mutated(rng, genomes, encoding, probability, 1, hoisted)


@operator("variation", Trees)
def shrink_mutation(
    rng: np.random.Generator, genomes: Genomes, *, encoding: Trees, probability: GenomeChance = 0.05
) -> Genomes:
    """Replace a subtree with a random leaf, where its type has any.

    A [tree operator](gp-operators.md#calling-a-tree-operator) for `Trees`.

    Lesson: [Bloat](../learn/bloat.md).

    {{ settings lcs.gp.shrink_mutation }}

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> primitives = gp.Primitives(["+"], ["x"])
        >>> parents, trees = np.array([[primitives.parse("1 + 2")]]), gp.Trees(primitives)
        >>> shrink = gp.shrink_mutation(probability=1)
        >>> shrink(np.random.default_rng(1), parents, encoding=trees)[0, 0]
        <Tree x>
    """

    def leaf(subtree: Tree, random: Draw) -> Tree:
        grammar, kind = encoding.grammar, subtree.symbol.gives
        return subtree if grammar.least_depths[kind] else grammar.leaf(kind, random)

    return _mutated(rng, genomes, encoding, probability, 1, leaf)


@operator("scaling", Trees)
def parsimony(
    scores: Scores,
    genomes: Genomes,
    *,
    cost: Annotated[float, about("The fitness that each node costs; 0 only breaks ties.", 0)] = 0.0,
) -> Scores:
    """Let selection prefer smaller trees.

    It returns ranks, in which the smaller of two equally fit trees is higher, as in @luke2002.

    A [scaling operator](selection.md#calling-a-scaling-operator) for `Trees`.

    Lesson: [Bloat](../learn/bloat.md).

    {{ settings lcs.gp.parsimony }}

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> parse = gp.Primitives(["+"], ["x"]).parse
        >>> gp.parsimony(np.array([5.0, 5.0]), np.array([[parse("x")], [parse("x + 0")]])).tolist()
        [2.0, 1.0]
    """
    sizes = np.array([tree.size for tree in genomes[:, 0].tolist()], dtype=np.int64)
    levels = np.unique(scores - cost * sizes, return_inverse=True)[1].astype(np.int64)
    ranks = np.unique(levels * (sizes.max() + 1) - sizes, return_inverse=True)[1]
    return np.where(scores > -np.inf, ranks + 1.0, -np.inf)
