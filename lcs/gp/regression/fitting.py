"""Giving a tree the best numbers for some data, so that evolution need only find its shape."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lcs.gp.trees.simplifying import terms_of
from lcs.gp.trees.tree import Tree, constant
from lcs.records import Floats

MOST_CONSTANTS = 12


@dataclass(frozen=True)
class Fit:
    """A tree's terms with their weights, and what their weighted sum gives."""

    terms: list[Tree]
    weights: Floats
    offset: float
    values: Floats
    """One for each row, and then for each probe."""
    residuals: Floats
    swing: float = 0.0
    """The sum of the weighted terms' variances, which is large where they cancel each other."""

    @property
    def error(self) -> float:
        """The mean squared residual; infinite if there is no such number."""
        error = float(self.residuals @ self.residuals) / len(self.residuals)
        return error if error < np.inf else np.inf


class Fitter:
    """Fits trees to the targets, which belong to the first of the cases that `value` computes."""

    def __init__(self, value: Callable[[Tree], Any], cases: int, targets: Floats, scaling: str):
        self._value, self._cases, self._targets, self._scaling = value, cases, targets, scaling
        self._mean = float(targets.mean())
        self._centred = targets - self._mean

    def fit(self, tree: Tree) -> Fit:
        """Scale a tree as a whole, as Keijzer (2003) does, or each of its terms, or not at all."""
        if self._scaling == "none":
            values = np.broadcast_to(self._value(tree), self._cases)
            return Fit(
                [tree], np.ones(1), 0.0, values, self._targets - values[: len(self._targets)]
            )
        split = self._scaling == "terms"
        return self.fit_terms([term for _, term in terms_of(tree)] if split else [tree])

    def fit_terms(self, terms: list[Tree]) -> Fit:
        """Weigh terms by least squares."""
        rows = len(self._targets)
        table = np.empty((len(terms), self._cases))
        for row, term in zip(table, terms, strict=True):
            row[:] = self._value(term)
        means = table[:, :rows].sum(axis=1) / rows
        table -= means[:, None]
        known = table[:, :rows]
        products = known @ known.T
        # This settles repeated terms, and silences those that vary only by rounding.
        products.flat[:: len(terms) + 1] += 1e-13 * (products.diagonal() + 1e-5 * means * means)
        products.flat[:: len(terms) + 1] += 1e-20
        try:
            weights: Any = np.linalg.solve(products, known @ self._centred)
        except np.linalg.LinAlgError:
            weights = np.full(len(terms), np.nan)
        values = weights @ table + self._mean
        swing = float(weights * weights @ products.diagonal()) / rows
        offset = self._mean - float(weights @ means)
        return Fit(terms, weights, offset, values, self._targets - values[:rows], swing)

    def tuned(self, tree: Tree, rounds: int) -> Tree:
        """Return a tree with better constants, by the method of Levenberg and Marquardt."""
        numbered = enumerate(node.symbol.value for node in tree.subtrees())
        found = [(place, value) for place, value in numbered if value is not None][:MOST_CONSTANTS]
        fit, damping = self.fit(tree), 1e-3
        places, numbers = [place for place, _ in found], np.array([value for _, value in found])
        for _ in range(rounds if found and fit.error < np.inf else 0):
            nudges = 1e-6 * (np.abs(numbers) + 1e-3)
            nudged = (
                with_numbers(tree, [at], [new])
                for at, new in zip(places, numbers + nudges, strict=True)
            )
            slopes = np.array([fit.residuals - self.fit(one).residuals for one in nudged])
            slopes /= nudges[:, None]
            if not np.isfinite(curvature := slopes @ slopes.T).all():
                break
            for _ in range(4):
                damped = curvature + np.diag(damping * curvature.diagonal() + 1e-9)
                moved = numbers + np.linalg.lstsq(damped, slopes @ fit.residuals)[0]
                trial = with_numbers(tree, places, moved) if np.isfinite(moved).all() else tree
                if (trial_fit := self.fit(trial)).error < fit.error * (1 - 1e-6):
                    tree, fit, numbers, damping = trial, trial_fit, moved, damping / 10
                    break
                damping *= 20
            else:
                break
        return tree


def with_numbers(tree: Tree, places: list[int], numbers: Any) -> Tree:
    """Return a tree with these constants at these places."""
    for place, number in zip(places, numbers, strict=True):
        tree = tree.replaced(place, constant(float(number)))
    return tree
