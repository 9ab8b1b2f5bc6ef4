"""The base of widgets that run one `ga.GA`."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, TypedDict

from lcs import ga
from site_demos.bridge.demo import EngineDemo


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
