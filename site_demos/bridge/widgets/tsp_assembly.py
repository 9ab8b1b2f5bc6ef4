"""Edge assembly crossover of two good tours, stage by stage."""

from random import Random

from lcs.hybrids.tsp.edge_assembly import EdgeAssembly
from lcs.hybrids.tsp.maps import PointMap
from lcs.settings import about
from site_demos.bridge import Demo, Vector, controls, declare
from site_demos.bridge.hybrids.two_tours import PARENTS, POINTS, TwoToursFrame, family, report

SEED = 1
CROSSOVER = EdgeAssembly(PointMap(POINTS, "EUC_2D"), Random(SEED))
TRADES = list(CROSSOVER.trades(*PARENTS))[::-1]


class Frame(TwoToursFrame):
    cycle: list[int]
    loops: Vector
    """The number of each city's loop."""


def cross(cycle: int) -> Frame:
    cities, loops, child = TRADES[cycle - 1]
    return {**family(child), "cycle": cities, "loops": loops}


class TspAssembly(Demo):
    title = "Edge assembly crossover"
    settings = controls(
        declare("cycle", 1, about("Which AB-cycle to trade.", 1, len(TRADES), label="AB-cycle"))
    )
    shown = ("cycle",)
    program = cross
    printer = report
