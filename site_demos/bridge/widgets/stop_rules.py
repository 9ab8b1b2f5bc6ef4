"""How near each of the four stop rules is to ending a run."""

import numpy as np

from site_demos.bridge import Record, controls
from site_demos.bridge.ga.onemax_demo import LENGTH, OneMaxDemo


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
    report = "print(search.steps, search.best.fitness, search.stopped)"

    def frame(self) -> Record:
        search = self.system
        readings = {
            "generations": search.steps,
            "target": search.best.fitness,
            "stagnation": search.steps - np.argmax(search.history["best"]),
            "convergence": search.convergence,
        }
        return {**super().frame(), "readings": readings}
