"""From an evolved tree to a formula that people can read: scaled, simplified and rounded."""

import math
from collections.abc import Mapping

import numpy as np

from lcs.gp.regression.fitting import Fit, Fitter, with_numbers
from lcs.gp.regression.task import EXACT, Regression
from lcs.gp.trees.simplifying import joined, weighted_sum
from lcs.gp.trees.tree import ANY, Tree, constant
from lcs.records import Floats

# Rounding one number may add this share to the error.
ROUNDING_LOSS = 1e-3


class Unit:
    """A change of units that brings a column's numbers near 1, where random constants lie."""

    def __init__(self, values: Floats) -> None:
        low, high = float(values.min()), float(values.max())
        size, spread = max(-low, high), high / 2 - low / 2
        # Years and the like lie far from 0 for how little they vary.
        far = 0 < spread < size / 50
        self.origin = round(low / 2 + high / 2, -math.floor(math.log10(spread))) if far else 0.0
        size = spread if far else size
        self.scale = 1.0 if not size or 0.3 < size <= 20 else _power_of_ten(size)

    def applied(self, values: Floats) -> Floats:
        """Return numbers in the new units."""
        return (values - self.origin) / self.scale

    def written(self, leaf: Tree) -> Tree:
        """Return the tree that does the same to an input."""
        if self.origin:
            leaf = joined("-", leaf, constant(self.origin))
        return leaf if self.scale == 1 else joined("/", leaf, constant(self.scale))


def without_outliers(values: Floats) -> Floats:
    """Return all but the few numbers that dwarf the rest, and so would shrink them to nothing."""
    sizes = np.abs(values)
    usual = np.sort(sizes)[int(0.9 * (len(sizes) - 1))]
    return values[sizes / 50 <= usual] if usual else values


def _power_of_ten(size: float) -> float:
    return float(f"1e{max(-300, math.floor(math.log10(size)))}")


def pruned(tree: Tree, task: Regression) -> Fit:
    """Tune a tree's constants, and drop each term that explains less than it costs."""
    fitter, price, floor = task.fitter, task.price, EXACT * task.variance
    fit = fitter.fit(task.tuned(tree))
    for place in reversed(range(len(fit.terms))):
        without = fitter.fit_terms(fit.terms[:place] + fit.terms[place + 1 :])
        allowance = math.exp(min(price * (fit.terms[place].size + 3), 50))
        if without.error + floor <= (fit.error + floor) * allowance:
            fit = without
    return fit


def in_own_units(fit: Fit, units: Mapping[str, Unit], target: Unit) -> Tree:
    """Return a fit as one tree, from the table's own numbers to its own targets."""

    def restored(tree: Tree) -> Tree:
        if not tree.children:
            return units[tree.symbol.name].written(tree) if tree.symbol.name in units else tree
        children = tuple(map(restored, tree.children))
        if tree.symbol.name == "square":
            return joined("**", children[0], constant(2))
        return Tree(tree.symbol, children)

    weights = (fit.weights * target.scale).tolist()
    products = [
        (weight, {restored(term): 1}) for weight, term in zip(weights, fit.terms, strict=True)
    ]
    return weighted_sum([*products, (fit.offset * target.scale + target.origin, {})], ANY)


def rounded(tree: Tree, fitter: Fitter, variance: float) -> Tree:
    """Give each number the fewest digits that cost next to nothing."""
    most = fitter.fit(tree).error * (1 + ROUNDING_LOSS) + EXACT * variance
    numbers = [(place, node.symbol.value) for place, node in enumerate(tree.subtrees())]
    for place, number in numbers:
        for digits in range(17) if number else ():
            trial = with_numbers(tree, [place], [f"{number:.{digits}g}" if digits else 0])
            if (error := fitter.fit(trial).error) <= most:
                tree, most = trial, max(most, error * (1 + ROUNDING_LOSS))
                break
    return tree
