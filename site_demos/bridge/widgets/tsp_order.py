"""Order crossover of two good tours."""

from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

from lcs import ga
from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import Demo, Vector, controls, declare
from site_demos.bridge.hybrids.two_tours import PARENTS, PROBLEM, TwoToursFrame, family, report

SIZE = PROBLEM.size


class Frame(TwoToursFrame):
    kept: Vector
    slices: tuple[int, int, int]
    """How many slices there are, and their children shorter and longer than both parents."""


def child(start: int, end: int, backwards: bool) -> Any:
    first, second = PARENTS
    return ga.order_at(np.array([first, second[::-1] if backwards else second]), start, end)[0]


@cache
def every_slice(backwards: bool) -> tuple[int, int, int]:
    children = [child(start, end, backwards) for start, end in combinations(range(SIZE + 1), 2)]
    lengths, parents = PROBLEM.lengths(np.array(children)), PROBLEM.lengths(PARENTS)
    return len(lengths), sum(lengths < parents.min()), sum(lengths > parents.max())


def cross(start: int, end: int, backwards: bool) -> Frame:
    tours = family(child(start, end, backwards))
    return {**tours, "kept": PARENTS[0][start:end], "slices": every_slice(backwards)}


class TspOrder(Demo):
    title = "Order crossover of two good tours"
    settings = controls(
        declare("start", 4, about("The slice's first place.", 0, SIZE - 1, label="Slice from")),
        declare("end", 14, about("The place just past its last.", 1, SIZE, label="Slice to")),
        declare(
            "backwards",
            False,
            about("List the same tour from its other end.", label="Write B backwards"),
        ),
    )
    shown = ("start", "end", "backwards")
    program = cross
    printer = report

    def check(self) -> None:
        if self.values["end"] <= self.values["start"]:
            raise SettingError("the slice must end after it starts", "end")
