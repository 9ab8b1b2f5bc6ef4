"""A population moving over a function of two variables."""

from typing import Any, ClassVar, TypedDict

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge import Pairs, Vector, controls, declare, thin
from site_demos.bridge.ga.search_demo import FitnessHistory, SearchDemo
from site_demos.bridge.ga.terrain import PEAKS, RASTRIGIN, SEARCH_SETTINGS, TerrainRecord

TERRAINS = {"peaks": PEAKS, "rastrigin": RASTRIGIN}


def landscape_search(function: str, sigma: float, seed: int, **settings: Any) -> ga.GA:
    settings |= {"replacement": "total", "variation": [ga.blend, ga.gaussian(sigma=sigma)]}
    if function == "peaks":
        return ga.GA(problems.peaks, ga.Reals(2, 0.0, 1.0), seed=seed, **settings)
    return ga.GA(problems.rastrigin, ga.Reals(2, -2.5, 2.5), minimize=True, seed=seed, **settings)


def report(search: ga.GA) -> None:
    print(search.best.genome.round(2), round(search.best.fitness, 3))


class Frame(TypedDict):
    terrain: TerrainRecord
    places: Pairs
    history: FitnessHistory
    genome: Vector
    fitness: float
    minimize: bool


class Landscape(SearchDemo):
    title = "A population on a fitness landscape"
    pace = 4
    settings = controls(
        declare("function", "peaks", about("The landscape to search."), tuple(TERRAINS)),
        *SEARCH_SETTINGS,
        size={"default": 40, "high": 500},
        generations={"default": 30},
    )
    shown = ("size", "seed", "function")
    choice_labels: ClassVar = {"function": {"peaks": "five hills", "rastrigin": "Rastrigin"}}
    program = landscape_search
    printer = report

    def frame(self) -> Frame:
        terrain = TERRAINS[self.values["function"]]
        return {
            "terrain": terrain.record,
            "places": terrain.places(self.system),
            "history": thin(self.system.history),
            "genome": self.system.best.genome,
            "fitness": self.system.best.fitness,
            "minimize": terrain.minimize,
        }
