"""A GA on OneMax, with mutation, elitism, replacement and hill climbing to set."""

from typing import ClassVar

from site_demos.bridge import controls
from site_demos.bridge.ga.onemax_demo import OneMaxDemo


class Steering(OneMaxDemo):
    title = "A population of bit strings evolving"
    settings = controls(*OneMaxDemo.settings.values(), stagnation=None, convergence=None)
    shown = ("rate",)
    panels: ClassVar = {"Stopping": ("generations", "target")}
