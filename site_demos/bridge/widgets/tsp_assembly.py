"""Edge assembly crossover of two good tours, stage by stage."""

from random import Random

from lcs.hybrids.tsp.edge_assembly import EdgeAssembly
from lcs.hybrids.tsp.maps import PointMap
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.hybrids.two_tours import CODE, PARENTS, POINTS, PROBLEM

SEED = 1
CROSSOVER = EdgeAssembly(PointMap(POINTS.astype(float), "EUC_2D"), Random(SEED))
TRADES = list(CROSSOVER.trades(*PARENTS))[::-1]


class TspAssembly(Demo):
    title = "Edge assembly crossover"
    settings = controls(
        declare("cycle", 1, about("Which AB-cycle to trade.", 1, len(TRADES), label="AB-cycle"))
    )
    shown = ("cycle",)

    def frame(self) -> Record:
        cycle, loops, child = TRADES[self.values["cycle"] - 1]
        tours = [*PARENTS, child]
        return {
            "points": POINTS,
            "tours": tours,
            "lengths": [PROBLEM.check(tour.tolist()) for tour in tours],
            "cycle": cycle,
            "loops": loops,
        }

    def script(self) -> str:
        place = -self.values["cycle"]
        return (
            "from random import Random\n\n"
            "from lcs.hybrids.tsp.edge_assembly import EdgeAssembly\n"
            "from lcs.hybrids.tsp.maps import PointMap\n"
            f"{CODE}\n"
            f'crossover = EdgeAssembly(PointMap(problem.points, "EUC_2D"), Random({SEED}))\n'
            f"cycle, loops, child = list(crossover.trades(first, second))[{place}]\n"
            "print(problem.check(child.tolist()))\n"
        )
