"""XCS or UCS on the 4-to-1 multiplexer: its accuracy, and the size of its population."""

from site_demos.bridge import Record
from site_demos.bridge.systems.accuracy_demo import PROBLEM, MultiplexerDemo


class XCSDemo(MultiplexerDemo):
    title = "XCS learning the multiplexer"
    shown = ("system", "trials")

    def measure(self) -> Record:
        population = self.system.population
        return {
            "accuracy": self.system.accuracy,
            "rules": sum(state.numerosity for state in population),
            "distinct": len(population),
        }

    def frame(self) -> Record:
        return {"curves": self.curves(), "size": self.system.settings.size}

    def script(self) -> str:
        return self.training_script(PROBLEM, '"accuracy", system.accuracy')
