"""XCS or UCS on the 4-to-1 multiplexer: its accuracy, and the size of its population."""

from typing import TypedDict

import lcs
from site_demos.bridge import Record
from site_demos.bridge.systems.accuracy_demo import MultiplexerDemo, print_estimates
from site_demos.bridge.systems.training import Counts


def report(system: lcs.AccuracyBased) -> None:
    print("accuracy", system.accuracy)
    print_estimates(system)


class Frame(TypedDict):
    curves: Counts
    size: int


class XCSDemo(MultiplexerDemo):
    title = "XCS learning the multiplexer"
    shown = ("system", "trials")
    printer = report

    def measure(self) -> Record:
        population = self.system.population
        return {
            "accuracy": self.system.accuracy,
            "rules": sum(state.numerosity for state in population),
            "distinct": len(population),
        }

    def frame(self) -> Frame:
        return {"curves": self.curves(), "size": self.system.settings.size}
