"""Making a tree smaller without changing what it computes."""

import math
from collections.abc import Collection

import numpy as np

from lcs.gp.trees.functions import BUILT_IN
from lcs.gp.trees.tree import ANY, Symbol, Tree, constant

ARITHMETIC = ("+", "-", "*", "/", "**", "square")
MOST_POWER = 64
LOGIC = ("and", "or", "not", "nand", "nor", "xor", "if")
Powers = dict[Tree, int]
"""A product: each factor, and how often it multiplies; or divides, if negative."""


class Simplifier:
    """Rewrites the functions that are named, whose meaning it knows."""

    def __init__(self, known: Collection[str]) -> None:
        self._known = known
        self._algebra = {"+", "*"} <= set(known)

    def simplified(self, tree: Tree) -> Tree:
        """Simplify from the leaves up."""
        children = []
        for child in tree.children:
            children.append(self.simplified(child))
        tree, name = Tree(tree.symbol, tuple(children)), tree.symbol.name
        if not children or name not in self._known:
            return tree
        if name in LOGIC:
            return self._logical(tree)
        numbers = [child.symbol.value for child in children]
        if None not in numbers and math.isfinite(value := BUILT_IN[name].function(*numbers)):
            return constant(float(value), tree.symbol.gives)
        if name in ARITHMETIC and self._algebra:
            collected = self._collected(tree)
            return collected if collected and collected.size <= tree.size else tree
        return tree

    def _logical(self, tree: Tree) -> Tree:
        name, (first, *others) = tree.symbol.name, tree.children
        if name == first.symbol.name == "not":
            return first.children[0]
        if name in ("and", "or"):
            absorbed = [one for one in ("and", "or") if one != name and one in self._known]
            for kept, other in ((first, others[0]), (others[0], first)):
                if kept == other or (other.symbol.name in absorbed and kept in other.children):
                    return kept
        if name == "if":
            # Inside a branch, the outcome of the same test is known.
            then, otherwise = (
                branch.children[side]
                if branch.symbol.name == "if" and branch.children[0] == first
                else branch
                for side, branch in enumerate(others, 1)
            )
            if first.symbol.name == "not" and "not" in self._known:
                first, then, otherwise = first.children[0], otherwise, then
            return then if then == otherwise else Tree(tree.symbol, (first, then, otherwise))
        return tree

    def _collected(self, tree: Tree) -> Tree | None:
        """Return a sum or product with its like terms and factors collected."""
        kind = tree.symbol.gives
        weights: dict[frozenset[tuple[Tree, int]], tuple[float, Powers]] = {}
        for sign, term in terms_of(tree, self._known):
            weight, powers = self._factors(term)
            before, powers = weights.get(key := frozenset(powers.items()), (0.0, powers))
            weights[key] = before + sign * weight, powers
        if not all(math.isfinite(weight) for weight, _ in weights.values()):
            return None
        products = [(weight, powers) for weight, powers in weights.values() if weight]
        return weighted_sum(products, kind, self._known)

    def _factors(self, term: Tree) -> tuple[float, Powers]:
        powers: Powers = {}
        weight, waiting = 1.0, [(term, 1)]
        while waiting:
            factor, power = waiting.pop()
            name, number = factor.symbol.name, factor.symbol.value
            if name in ("*", "/") and name in self._known:
                left, right = factor.children
                waiting += [(right, power if name == "*" else -power), (left, power)]
            elif (times := self._exponent(factor)) and abs(times * power) <= MOST_POWER:
                waiting.append((factor.children[0], times * power))
            elif number == 0 and power > 0:
                return 0.0, {}
            elif number:
                # A weight that is too small to hold must not pass for 0.
                weight = float(weight * np.float_power(number, power)) or math.nan
            else:
                powers[factor] = powers.get(factor, 0) + power
        return weight, {factor: power for factor, power in powers.items() if power}

    def _exponent(self, tree: Tree) -> int | None:
        """Return the whole power to which a tree raises its first child, if it does."""
        if (name := tree.symbol.name) not in ("square", "**") or name not in self._known:
            return None
        exponent = 2.0 if name == "square" else tree.children[1].symbol.value
        return int(exponent) if exponent and exponent > 0 and exponent.is_integer() else None


def terms_of(tree: Tree, known: Collection[str] = ARITHMETIC) -> list[tuple[int, Tree]]:
    """Return what a tree adds up, each with its sign."""
    terms, waiting = [], [(1, tree)]
    while waiting:
        sign, part = waiting.pop()
        if (name := part.symbol.name) in ("+", "-") and name in known:
            waiting += [
                (sign if name == "+" else -sign, part.children[1]),
                (sign, part.children[0]),
            ]
        else:
            terms.append((sign, part))
    return terms


def joined(name: str, left: Tree | None, right: Tree, kind: str = ANY) -> Tree:
    """Return `left name right`, or without a left side just the right."""
    return Tree(Symbol(name, kind, (kind, kind)), (left, right)) if left else right


def weighted_sum(
    products: list[tuple[float, Powers]], kind: str, known: Collection[str] = ARITHMETIC
) -> Tree:
    """Return the tree that adds up these multiples of products."""
    total = None
    for weight, powers in products:
        subtracted = "-" in known and weight < 0 and total is not None
        weight = -weight if subtracted else weight
        plain = weight == 1 and any(power > 0 for power in powers.values())
        term = None if plain else constant(weight, kind)
        for name, sign in (("*", 1), ("/", -1)):
            for factor, power in powers.items():
                if (times := sign * power) > 1 and "**" in known:
                    factor, times = joined("**", factor, constant(times, kind), kind), 1
                for _ in range(times):
                    term = joined(name, term, factor, kind)
        total = joined("-" if subtracted else "+", total, term or constant(1, kind), kind)
    return total or constant(0, kind)
