"""First fit and best fit, an item at a time."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from lcs import hybrids
from lcs.hybrids.packing.fits import best_fit, decreasing, first_fit
from lcs.settings import about
from site_demos.bridge import GeneratorDemo, controls, declare
from site_demos.bridge.hybrids.item_lists import Items, items_record, typed, typed_settings

MOST_ITEMS = 24
Packings = list[list[list[int]]]


class Frame(Items):
    order: list[int]
    placed: int
    packings: Packings
    most: int
    bound: int


def pack(problem: hybrids.BinPacking, order: list[int]) -> Iterator[Packings]:
    sizes, room = problem.units, problem.capacity_units
    for count in range(len(order) + 1):
        yield [first_fit(order[:count], sizes, room, []), best_fit(order[:count], sizes, room)]


def report(packings: Packings, problem: hybrids.BinPacking) -> None:
    for bins in packings:
        print([[float(problem.sizes[item]) for item in held] for held in bins])


class PackingFits(GeneratorDemo[Packings]):
    title = "First fit and best fit"
    unit = "item"
    pace = 1.5
    settings = controls(
        *typed_settings("3 8 14 3 7 4", 20),
        declare("decreasing", True, about("Sort the items first.", label="Largest first")),
    )
    shown = ("sizes", "decreasing")
    presets: ClassVar = {
        "Best fit wins": {"sizes": "3 8 14 3 7 4", "capacity": 20},
        "First fit wins": {"sizes": "2 7 14 3 8 2 4", "capacity": 20},
        "Both fail": {"sizes": "4 10 8 4 6 8", "capacity": 20},
    }
    program = pack
    printer = report

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._made = typed(values["sizes"], values["capacity"], MOST_ITEMS)
        self.problem = self._made.value
        items = range(len(self.problem.sizes))
        self.order = decreasing(items, self.problem.units) if values["decreasing"] else list(items)
        super().__init__(values)
        *_, self._finished = self.call(pack)

    def inputs(self) -> dict[str, Any]:
        return {"problem": self._made, "order": self.order}

    @property
    def done(self) -> str | None:
        return "every item is packed" if self.steps >= len(self.order) else None

    def frame(self) -> Frame:
        return {
            **items_record(self.problem),
            "order": self.order,
            "placed": self.steps,
            "packings": self.latest,
            "most": max(map(len, self._finished)),
            "bound": self.problem.bound,
        }
