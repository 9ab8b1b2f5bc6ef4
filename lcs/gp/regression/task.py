"""Symbolic regression as a task: a formula is judged by its error and by its size."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from lcs import ga
from lcs.arrays import as_array
from lcs.errors import InputError
from lcs.ga.draws import chosen
from lcs.ga.types import Genomes
from lcs.gp.operators import (
    hoist_mutation,
    point_mutation,
    subtree_crossover,
    subtree_mutation,
)
from lcs.gp.regression.fitting import Fit, Fitter
from lcs.gp.task import Task
from lcs.gp.trees.functions import Primitive
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.tree import Tree
from lcs.records import Floats, Record

FUNCTIONS = ("+", "-", "*", "/", "square", "sqrt", "log", "exp", "sin", "cos")
# An error that is this share of the target's variance counts as none.
EXACT = 1e-10
# What it costs to leave the targets' range by far between the rows, as a pole does.
WILDNESS = 1.5
PROBES, TUNED_SHARE = 200, 0.02


class Regression(Task):
    """Finding a formula for some numbers. [`regress`][lcs.gp.regress] is the easier way to use it.

    Fitness, which is minimised, is the logarithm of the mean squared error as a share of the
    targets' variance, plus `price` for each node. A formula that shoots far past the targets' range
    between the rows pays as if its error were 4.5 times as large, and so in proportion does one
    whose terms mostly cancel each other. Linear scaling follows @keijzer2003. Ours: each added
    term may have a weight of its own.

    By default a search has 300 trees of at most 40 nodes. In each generation, 2% of the children
    have their constants tuned.

    Lesson: [Fitting a curve](../learn/regression.md).

    Args:
        inputs: For each input's name, its (n,) finite numbers.
        targets: The (n,) numbers to give.
        functions: Names of built-in functions, and `Primitive`s of your own.
        scaling: `"terms"`, `"whole"` or `"none"`: what is multiplied by a fitted weight.
        price: By default ln(n) / 4n, but at least 0.001. A plain added input then costs what the
            Bayesian information criterion asks.
        constants: The range of random constants, or `None` for none.

    Attributes:
        front: For each size so far, the fittest tree's fitness without its price, and the tree.
        variation: The default operators, which `lcs.load` must be given again.

    Raises:
        InputError: If the lengths differ, or a number is not finite.

    Examples:
        >>> import numpy as np
        >>> from lcs import gp
        >>> x = np.linspace(-1, 1, 20)
        >>> task = gp.Regression({"x": x}, 3 * x * x + 5)
        >>> round(task.error(task.primitives.parse("x * x")), 9)
        0.0
    """

    def __init__(
        self,
        inputs: Mapping[str, Any],
        targets: Any,
        functions: Sequence[str | Primitive] = FUNCTIONS,
        *,
        scaling: str = "terms",
        price: float | None = None,
        constants: tuple[float, float] | None = (-3, 3),
    ) -> None:
        targets = as_array(targets, dtype=np.float64)
        columns = [as_array(column, dtype=np.float64) for column in inputs.values()]
        sound = all(one.shape == (targets.size,) for one in [targets, *columns]) and targets.size
        if not sound or not np.isfinite([targets, *columns]).all():
            raise InputError("the targets and each input must be equally many finite numbers")
        if scaling not in ("terms", "whole", "none"):
            raise InputError(f"scaling must be terms, whole or none, not {scaling!r}")
        self._rows = rows = len(targets)
        self.price = max(math.log(rows) / 4 / rows, 0.001) if price is None else price
        self.primitives = Primitives(functions, list(inputs), constants=constants)
        self.variation = [
            subtree_crossover(probability=0.7),
            subtree_mutation(probability=0.3),
            point_mutation(probability=0.2),
            hoist_mutation,
            self._tune_constants,
        ]
        self.front: dict[int, tuple[float, Tree]] = {}

        cases = _with_probes(columns, PROBES * (scaling != "none"))
        value = self.primitives.evaluator(**dict(zip(inputs, cases, strict=True)))
        self.fitter = Fitter(value, len(cases[0]) if columns else rows, targets, scaling)
        self.variance = float(targets.var()) or 1.0
        self._middle = float(targets.max() + targets.min()) / 2
        self._reach = 2.5 * float(np.ptp(targets)) or np.inf

    def error(self, tree: Tree) -> float:
        """Return the share of the targets' variance that a scaled tree leaves unexplained.

        Args:
            tree: A tree of the task's primitives.
        """
        with np.errstate(all="ignore"):
            return self.fitter.fit(tree).error / self.variance

    def tuned(self, tree: Tree) -> Tree:
        """Return a tree whose constants have been moved downhill, to a smaller error.

        Args:
            tree: A tree of the task's primitives. Its first 12 constants are tuned.
        """
        with np.errstate(all="ignore"):
            return self.fitter.tuned(tree, 12)

    def fitness(self, trees: Genomes) -> list[float]:
        with np.errstate(all="ignore"):
            return super().fitness(trees)

    def score(self, tree: Tree) -> float:
        fit = self.fitter.fit(tree)
        loss = math.log(fit.error / self.variance + EXACT) + self.instability_penalty(fit)
        # Each fitted weight adds a number and a sign to the formula.
        size = tree.size + 2 * len(fit.terms)
        if loss < self.front.get(size, (np.inf,))[0]:
            self.front[size] = loss, tree
        return loss + self.price * size

    def instability_penalty(self, fit: Fit) -> float:
        """Return what a fit pays for the signs that it will fail on new rows.

        Args:
            fit: A tree with its fitted weights.
        """
        probes = fit.values[self._rows :]
        wild = len(probes) > 0 and not np.abs(probes - self._middle).max() <= self._reach
        cancelling = fit.swing / self.variance
        return WILDNESS * wild + (math.log(cancelling / 4) if cancelling > 4 else 0)

    def baselines(self) -> list[Tree]:
        """Return the line and the polynomials that anyone would try first."""
        names = {primitive.name for primitive in self.primitives.functions}
        if not {"+", "*"} <= names:
            return []
        parse = self.primitives.parse
        best = sorted(self.primitives.inputs, key=lambda name: self.error(parse(name)))[:8]
        square = "(x)**2" if "square" in names else "(x * x)"
        powers = ["x", square, f"x * {square}"]
        powers += [square.replace("x", square), "x * " + square.replace("x", square)]
        powers += [square.replace("x", powers[2])]
        sums = [best[:count] for count in (2, 4, 8)]
        sums += [[power.replace("x", best[0]) for power in powers[:count]] for count in range(2, 7)]
        return [parse(" + ".join(terms)) for terms in sums]

    def _tune_constants(self, rng: np.random.Generator, genomes: Genomes) -> Genomes:
        tuned = genomes.copy()
        with np.errstate(all="ignore"):
            for row in chosen(rng, len(genomes), TUNED_SHARE):
                tuned[row, 0] = self.fitter.tuned(genomes[row, 0], 3)
        return tuned

    def _defaults(self) -> Record:
        return {
            "size": 300,
            "minimize": True,
            "selection": ga.tournament(size=4),
            "variation": self.variation,
            "shallowest": 1,
            "deepest": 4,
            "max_size": 40,
        }


def _with_probes(columns: list[Floats], count: int) -> list[Floats]:
    """Return the columns, followed by points between pairs of rows.

    In each point, one column in turn takes any value of its range or just beyond, or 0 if that is
    among them, since poles like to lie there.
    """
    rng, extended = np.random.default_rng(0), []
    first, second, along, across = rng.random((4, count))
    for place, column in enumerate(columns):
        one, other = (column[(end * len(column)).astype(np.intp)] for end in (first, second))
        probes, margin = one + along * (other - one), np.ptp(column) / 10
        low, high = column.min() - margin, column.max() + margin
        turns = slice(place, None, len(columns))
        probes[turns] = low + across[turns] * (high - low)
        probes[turns][:1] = np.clip(0, low, high)
        extended.append(np.concatenate([column, probes]))
    return extended
