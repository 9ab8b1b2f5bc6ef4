"""A population moving over a function of two variables."""

from collections.abc import Mapping
from typing import Any, ClassVar

from lcs.settings import about
from site_demos.bridge import Record, controls, declare, thin
from site_demos.bridge.ga.search_demo import SearchDemo
from site_demos.bridge.ga.terrain import PEAKS, RASTRIGIN, SEARCH_SETTINGS, variation

TERRAINS = {"peaks": PEAKS, "rastrigin": RASTRIGIN}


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
    report = "print(search.best.genome.round(2), round(search.best.fitness, 3))"

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._terrain = terrain = TERRAINS[values["function"]]
        self.start(
            terrain.function,
            terrain.encoding,
            minimize=terrain.minimize,
            replacement="total",
            variation=variation(values),
        )

    def frame(self) -> Record:
        return {
            "terrain": self._terrain.record,
            "places": self._terrain.places(self.system),
            "history": thin(self.system.history),
            "best": self.system.best,
            "minimize": self._terrain.minimize,
        }
