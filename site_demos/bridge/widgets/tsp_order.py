"""Order crossover of two good tours."""

from functools import cache
from itertools import combinations

import numpy as np

from lcs import ga
from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.hybrids.two_tours import CODE, PARENTS, POINTS, PROBLEM

SIZE = len(POINTS)


def _parents(backwards: bool) -> np.ndarray:
    return np.array([PARENTS[0], PARENTS[1][::-1] if backwards else PARENTS[1]])


@cache
def _every_slice(backwards: bool) -> Record:
    slices = combinations(range(SIZE + 1), 2)
    lengths = PROBLEM.lengths(np.array([ga.order_at(_parents(backwards), *at)[0] for at in slices]))
    parents = PROBLEM.lengths(PARENTS)
    return {
        "count": len(lengths),
        "shorter": (lengths < parents.min()).sum(),
        "longer": (lengths > parents.max()).sum(),
    }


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

    def __init__(self, values: Record) -> None:
        super().__init__(values)
        if values["end"] <= values["start"]:
            raise SettingError("the slice must end after it starts", "end")

    def frame(self) -> Record:
        start, end, backwards = (self.values[name] for name in self.shown)
        tours = np.array([*PARENTS, ga.order_at(_parents(backwards), start, end)[0]])
        return {
            "points": POINTS,
            "tours": tours,
            "lengths": PROBLEM.lengths(tours),
            "kept": PARENTS[0][start:end],
            "slices": _every_slice(backwards),
        }

    def script(self) -> str:
        start, end = self.values["start"], self.values["end"]
        second = "second[::-1]" if self.values["backwards"] else "second"
        return (
            f"{CODE.replace('import hybrids', 'import ga, hybrids')}\n"
            f"child = ga.order_at([first, {second}], {start}, {end})[0]\n"
            "print(problem.check(child.tolist()))\n"
        )
