"""How near each of the four stop rules is to ending a run."""

from typing import Literal

import numpy as np

from lcs import ga
from site_demos.bridge import controls
from site_demos.bridge.ga.onemax_demo import LENGTH, OneMaxDemo, OneMaxFrame


def report(search: ga.GA) -> None:
    print(search.steps, search.best.fitness, search.stopped)


class Frame(OneMaxFrame):
    readings: dict[Literal["generations", "target", "stagnation", "convergence"], float]


class StopRules(OneMaxDemo):
    title = "Four rules for stopping a GA"
    pace = 6
    settings = controls(
        *OneMaxDemo.settings.values(),
        elite={"default": 1},
        target={"default": float(LENGTH)},
        stagnation={"default": 5},
        convergence={"default": 0.5},
    )
    shown = ("generations", "target", "stagnation", "convergence")
    printer = report

    def frame(self) -> Frame:
        search = self.system
        return {
            **super().frame(),
            "readings": {
                "generations": search.steps,
                "target": search.best.fitness,
                "stagnation": search.steps - int(np.argmax(search.history["best"])),
                "convergence": search.convergence,
            },
        }
