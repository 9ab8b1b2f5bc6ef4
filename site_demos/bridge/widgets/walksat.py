"""WalkSAT on a small formula, one flip at a time."""

from collections.abc import Iterator
from random import Random

from lcs.hybrids.sat.assignment import Assignment
from lcs.hybrids.sat.methods import walk_choice
from site_demos.bridge import SEED, GeneratorDemo, controls
from site_demos.bridge.hybrids.small_formula import (
    BITS,
    FormulaRecord,
    assignment,
    check_bits,
    formula_record,
)

Flip = tuple[int, int, bool]
"""A clause, its variable to flip, and whether that was left to chance."""
Walk = tuple[Assignment, Flip | None, list[int]]


class Frame(FormulaRecord):
    next: Flip | None
    counts: list[int]


def walksat(bits: str, seed: int) -> Iterator[Walk]:
    """Yield the assignment, the flip to come, and the count of false clauses at each step."""
    state, random = assignment(bits), Random(seed).random
    counts = [len(state.false)]
    while state.false:
        choice = walk_choice(state, random)
        yield state, choice, counts
        state.flip(choice[1])
        counts.append(len(state.false))
    yield state, None, counts


def report(walk: Walk) -> None:
    print("false clauses:", *walk[2])


class WalkSAT(GeneratorDemo[Walk]):
    title = "WalkSAT, a flip at a time"
    unit = "flip"
    pace = 1
    settings = controls(BITS, SEED)
    hidden = ("bits",)
    program = walksat
    printer = report

    def check(self) -> None:
        check_bits(self.values["bits"])

    @property
    def done(self) -> str | None:
        return None if self.latest[1] else "every clause is true"

    def frame(self) -> Frame:
        state, flip, counts = self.latest
        return {**formula_record(state), "next": flip, "counts": counts}
