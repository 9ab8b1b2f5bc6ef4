"""The base of widgets that run one `ga.GA`, and the code that makes such a search."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from lcs import ga
from site_demos.bridge.demo import EngineDemo
from site_demos.bridge.ga.population_grid import population_grid
from site_demos.bridge.records import Record, thin
from site_demos.bridge.scripts import call, differing

IMPORTS = "from lcs import ga, problems\n"


def code(value: Any) -> str:
    """Write an operator, an encoding, a function of `lcs.problems` or a `partial` of one."""
    if isinstance(value, list):
        return f"[{', '.join(map(code, value))}]"
    if isinstance(value, ga.Operator | ga.Encoding):
        return f"ga.{value!r}".removesuffix("()")
    if isinstance(value, partial):
        keywords = "".join(f", {name}={item!r}" for name, item in value.keywords.items())
        return f"lambda genomes: {code(value.func)}(genomes{keywords})"
    return f"problems.{value.__name__}" if callable(value) else repr(value)


def search_code(engine: str, /, *arguments: Any, **options: Any) -> str:
    """Write the call that makes `ga.GA` or `ga.Islands` from these very arguments."""
    keywords = (f"{name}={code(value)}" for name, value in options.items())
    return call(f"ga.{engine}", *map(code, arguments), *keywords)


class SearchDemo(EngineDemo[ga.GA]):
    """Its `__init__` calls `start`, so the run and its script come from the same arguments."""

    unit = "generation"
    pace = 15
    report: ClassVar[str] = "print(search.steps, search.evaluations, search.best.fitness)"
    """The script's last lines."""

    def start(self, fitness: Callable[..., Any], encoding: ga.Encoding, **options: Any) -> None:
        """Make the search from these, the seed, and the widget's values of `GASettings`."""
        options = differing(ga.GASettings, self.values) | options | {"seed": self.values["seed"]}
        self.system = ga.GA(fitness, encoding, **options)
        self._code = search_code("GA", fitness, encoding, **options)

    def frame(self) -> Record:
        """Return the history and the grid. Override it if the genomes are not bits."""
        return {"history": thin(self.system.history), "grid": population_grid(self.system)}

    def script(self) -> str:
        steps = self.steps or self.system.settings.generations or 1_000
        return f"{IMPORTS}\nsearch = {self._code}\nsearch.run({steps})\n{self.report}\n"
