"""The base of widgets that run one `ga.GA`, and the code that makes such a search."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, ClassVar, TypedDict

from lcs import ga
from site_demos.bridge.demo import EngineDemo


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


class FitnessColumns(TypedDict):
    step: list[int]
    best: list[float | None]
    mean: list[float | None]
    worst: list[float | None]


FitnessHistory = Annotated[dict[str, list[Any]], FitnessColumns]


def report(search: ga.GA) -> None:
    print(search.steps, search.evaluations, search.best.fitness)


class SearchDemo(EngineDemo[ga.GA]):
    """Its program returns a `ga.GA`, and takes the widget's `GASettings` as `**settings`."""

    unit = "generation"
    pace = 15
    printer: ClassVar[Callable[..., None]] = report
    forwards = (ga.GASettings,)

    @property
    def planned_steps(self) -> int:
        return self.system.settings.generations or 1_000
