"""Trees as an encoding for the one GA loop."""

from collections.abc import Iterable
from random import Random
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from lcs import ga
from lcs.errors import InputError, SettingError, shorten
from lcs.fixed import fixed
from lcs.ga.draws import quick_draws
from lcs.ga.types import Genomes
from lcs.gp.trees.grammar import Grammar
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.tree import MOST_DEPTH, Tree, making_many
from lcs.records import Record, naming, require, structure
from lcs.rules.conditions import Draw
from lcs.settings import Settings, about

# Each call of a defined function goes as deep again.
MOST_NESTED_DEPTH = 100


class TreeSettings(Settings, kw_only=True):
    """The settings that `Trees` takes by keyword.

    {{ settings lcs.gp.TreeSettings }}

    Lesson: [Programs as trees](../learn/trees.md).

    Examples:
        >>> from lcs import gp
        >>> gp.TreeSettings().max_depth
        17
    """

    initial: Annotated[
        Literal["ramped", "full", "grow"],
        about("First trees: each leaf at the full depth, branches of any length, or half of each."),
    ] = "ramped"
    shallowest: Annotated[int, about("The least depth of a first tree.", 0, 16)] = 2
    deepest: Annotated[int, about("The greatest depth of a first tree.", 0, 16)] = 6
    max_depth: Annotated[int, about("No tree may be deeper.", 1, MOST_DEPTH)] = 17
    max_size: Annotated[int, about("No tree may have more nodes.", 1, 100_000)] = 250


@fixed("settings")
class Trees(ga.Encoding):
    """Programs, as an encoding for [`GA`][lcs.ga.GA]. The fitness function is given an (n,) array
    of [`Tree`][lcs.gp.Tree]s, and `best.phenotype` is one.

    It follows @koza1992. Ours: there is a limit on size as well as on depth; leaves are at most
    half of what `grow` chooses from; and first trees may repeat. The default variation is
    `subtree_crossover`, `subtree_mutation` and `point_mutation`.

    Lesson: [Programs as trees](../learn/trees.md).

    Args:
        primitives: What the programs are made of.
        **settings: Any of [`TreeSettings`][lcs.gp.TreeSettings].

    Raises:
        SettingError: If a setting is unknown or out of range, or no program fits the limits.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga, gp
        >>> primitives, x = gp.Primitives(["+", "-", "*"], inputs=["x"]), np.arange(-5, 6)
        >>> value = primitives.evaluator(x=x)
        >>> error = ga.each(lambda tree: np.abs(value(tree) - (x * x + x)).sum())
        >>> search = ga.GA(error, gp.Trees(primitives), minimize=True, target=0, seed=1)
        >>> search.run(50).best.fitness
        0.0
    """

    dtype = np.object_

    def __init__(self, primitives: Primitives | Record, **settings: Any) -> None:
        super().__init__(1)
        if not isinstance(primitives, Primitives | dict):
            raise InputError(f"a set of Primitives is needed, not {shorten(primitives)}")
        self.grammar = (
            Grammar.from_record(primitives) if isinstance(primitives, dict) else primitives.grammar
        )
        self.settings = limits = TreeSettings(**settings)
        if limits.shallowest > limits.deepest:
            raise SettingError(
                f"shallowest must be at most deepest, {limits.deepest}", "shallowest"
            )
        if any(":" in kind for kind in self.grammar.types) and limits.max_depth > MOST_NESTED_DEPTH:
            raise SettingError(
                f"max_depth must be at most {MOST_NESTED_DEPTH} with defined functions or loops",
                "max_depth",
            )
        self._first_tree(0, True, Random(0).random)

    @making_many()
    def random(self, rng: np.random.Generator, count: int) -> Genomes:
        random, settings = quick_draws(rng).random, self.settings
        depths = range(settings.shallowest, settings.deepest + 1)
        kinds = {"ramped": (True, False), "full": (True,), "grow": (False,)}[settings.initial]
        return genomes_of(
            self._first_tree(depths[row // 2 % len(depths)], kinds[row % len(kinds)], random)
            for row in range(count)
        )

    def _first_tree(self, depth: int, full: bool, random: Draw) -> Tree:
        """Grow a tree; one that is too large is grown again, shallower."""
        grammar = self.grammar
        for allowed in [*range(min(depth, self.settings.max_depth), 0, -1), *[0] * 20]:
            full_to = allowed if full else min(allowed, self.settings.shallowest)
            if self.allows(tree := grammar.grown(grammar.root, allowed, full_to, random)):
                return tree
        raise SettingError("max_size and max_depth leave no room for a program", "max_size")

    def allows(self, tree: Tree) -> bool:
        """Tell whether a tree is within the limits.

        Args:
            tree: Any tree.
        """
        return tree.size <= self.settings.max_size and tree.depth <= self.settings.max_depth

    def holds(self, genomes: Genomes) -> bool:
        return all(
            isinstance(tree, Tree) and tree.symbol.gives == self.grammar.root and self.allows(tree)
            for tree in genomes.flat
        )

    def decode(self, genomes: Genomes) -> Genomes:
        return genomes[:, 0]

    def accepted(self, genomes: ArrayLike, name: str) -> Genomes:
        trees = np.asarray(genomes, dtype=object).reshape(-1, 1)
        if not self.holds(trees):
            raise InputError(f"{name} must be trees of these primitives, within the limits")
        return trees

    def genomes_record(self, genomes: Genomes) -> list[Any]:
        return [tree.prefix() for tree in genomes.flat]

    def read_genomes(self, record: Record, name: str, count: int) -> Genomes:
        trees = structure(record[name], list[list[Any]], name)
        require(len(trees) == count, name, f"has {len(trees)} trees, not {count}")
        with naming(name):
            return self.accepted(genomes_of(map(self.grammar.built, trees)), "they")

    def arguments(self) -> Record:
        return {"primitives": self.grammar.to_record(), **vars(self.settings)}


def genomes_of(trees: Iterable[Tree]) -> Genomes:
    """Return trees as a population: one column, with a tree in each row."""
    return np.fromiter(trees, dtype=object)[:, None]
