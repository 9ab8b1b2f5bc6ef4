"""Evolving the factorial from six examples, and trying the result on numbers that it never saw."""

import math
from typing import Any, TypedDict

import numpy as np

from lcs import ga, gp
from lcs.settings import about
from site_demos.bridge import (
    SEED,
    EngineDemo,
    Gapped,
    Vector,
    controls,
    declare,
)
from site_demos.bridge.gp.programs import best_tree, report_best
from site_demos.bridge.gp.tree_figure import Drawn

SEEN = 6
NUMBERS = np.arange(1.0, 11)
FACTORIALS = np.cumprod(NUMBERS)


class Frame(TypedDict):
    tree: Drawn
    seen: int
    wanted: Vector
    answers: Gapped


def language(turns: int) -> gp.Primitives:
    return gp.Primitives(["+", "-", "*"], ["n"], constants=(1, 1), loop=turns)


def evolve(turns: int, size: int, generations: int, seed: int) -> ga.GA:
    primitives = language(turns)
    value, wanted = primitives.evaluator(n=NUMBERS[:SEEN]), FACTORIALS[:SEEN]

    @ga.each
    @np.errstate(all="ignore")
    def error(tree: Any) -> float:
        return math.fsum(np.fmin(abs(value(tree) - wanted) / wanted, 1))

    trees = gp.Trees(primitives, deepest=3, max_depth=6, max_size=20)
    return ga.GA(
        error, trees, minimize=True, target=0, size=size, generations=generations, seed=seed
    )


class LoopSearch(EngineDemo[ga.GA]):
    title = "Evolving the factorial"
    unit = "generation"
    pace = 5
    settings = controls(
        declare("turns", 10, about("The most turns of a loop; 0 for no loops.", 0, 30)),
        declare("size", 300, about("Programs in the population.", 10, 2_000)),
        declare("generations", 40, about("Stop after this many generations.", 1, 500)),
        SEED,
    )
    shown = ("turns", "seed")
    program = evolve
    printer = report_best

    def frame(self) -> Frame:
        primitives = self.call(language)
        # On a copy, since a tree remembers its values for one set of inputs.
        copy = primitives.grammar.built(best_tree(self.system).prefix())
        answers = np.broadcast_to(primitives.run(copy, n=NUMBERS), NUMBERS.shape)
        return {"tree": copy, "seen": SEEN, "wanted": FACTORIALS, "answers": answers}
