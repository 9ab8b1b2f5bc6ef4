"""Four small populations on the five hills, with migration between them."""

from collections.abc import Mapping
from typing import Any

from lcs import ga
from site_demos.bridge import EngineDemo, Record, controls, thin
from site_demos.bridge.ga.search_demo import IMPORTS, search_code
from site_demos.bridge.ga.terrain import PEAKS, SEARCH_SETTINGS, variation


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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._options: dict[str, Any] = {
            "islands": 4,
            "size": values["size"],
            **self.values_for(ga.Migration),
            "replacement": "total",
            "variation": variation(values),
            "generations": values["generations"],
            "seed": values["seed"],
        }
        self.system = ga.Islands(PEAKS.function, PEAKS.encoding, **self._options)

    def frame(self) -> Record:
        return {
            "terrain": PEAKS.record,
            "generations": self.values["generations"],
            "islands": [
                {"places": PEAKS.places(island), "history": thin(island.history)}
                for island in self.system.islands
            ],
        }

    def script(self) -> str:
        world = search_code("Islands", PEAKS.function, PEAKS.encoding, **self._options)
        return (
            f"{IMPORTS}\nworld = {world}\nworld.run({self.steps or self.values['generations']})\n"
            'for island in world.islands:\n    print(round(island.history["best"][-1], 2))\n'
        )
