"""Four small populations on the five hills, with migration between them."""

from typing import Any, TypedDict

from lcs import ga, problems
from site_demos.bridge import EngineDemo, Pairs, controls, thin
from site_demos.bridge.ga.search_demo import FitnessHistory
from site_demos.bridge.ga.terrain import PEAKS, SEARCH_SETTINGS, TerrainRecord


def island_search(sigma: float, seed: int, **settings: Any) -> ga.Islands:
    settings |= {"replacement": "total", "variation": [ga.blend, ga.gaussian(sigma=sigma)]}
    return ga.Islands(problems.peaks, ga.Reals(2, 0.0, 1.0), islands=4, seed=seed, **settings)


def report(world: ga.Islands) -> None:
    for island in world.islands:
        print(round(island.history["best"][-1], 2))


class Frame(TypedDict):
    terrain: TerrainRecord
    islands: list[tuple[Pairs, FitnessHistory]]


class IslandsDemo(EngineDemo[ga.Islands]):
    title = "Four islands with migration"
    unit = "generation"
    pace = 6
    settings = controls(
        ga.Migration,
        *SEARCH_SETTINGS,
        islands=None,
        generations={"default": 70, "unset": ""},
        period={"default": 15},
        size={"default": 12, "high": 100, "label": "Island size"},
    )
    shown = ("migrants", "period", "topology")
    program = island_search
    printer = report
    forwards = (ga.Migration, ga.GASettings)

    def frame(self) -> Frame:
        islands = [(PEAKS.places(island), thin(island.history)) for island in self.system.islands]
        return {"terrain": PEAKS.record, "islands": islands}
