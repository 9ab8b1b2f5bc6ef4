"""First fit and best fit, an item at a time."""

from collections.abc import Mapping
from typing import Any, ClassVar

from lcs.hybrids.packing.fits import best_fit, decreasing, first_fit
from lcs.settings import about
from site_demos.bridge import Record, RunningDemo, controls, declare
from site_demos.bridge.hybrids import item_lists

MOST_ITEMS = 24


class PackingFits(RunningDemo):
    title = "First fit and best fit"
    unit = "item"
    pace = 1.5
    settings = controls(
        *item_lists.typed_settings("3 8 14 3 7 4", 20),
        declare("decreasing", True, about("Sort the items first.", label="Largest first")),
    )
    shown = ("sizes", "capacity", "decreasing")
    presets: ClassVar = {
        "Best fit wins": {"sizes": "3 8 14 3 7 4", "capacity": 20},
        "First fit wins": {"sizes": "2 7 14 3 8 2 4", "capacity": 20},
        "Both fail": {"sizes": "4 10 8 4 6 8", "capacity": 20},
    }

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.problem = item_lists.typed(values["sizes"], values["capacity"], MOST_ITEMS)
        items = range(len(self.problem.sizes))
        self.order = decreasing(items, self.problem.units) if values["decreasing"] else list(items)
        self.placed = 0

    @property
    def steps(self) -> int:
        return self.placed

    @property
    def done(self) -> str | None:
        return "every item is packed" if self.placed >= len(self.order) else None

    def step(self) -> None:
        self.placed += 1

    def _packings(self, items: list[int]) -> list[list[list[int]]]:
        sizes, room = self.problem.units, self.problem.capacity_units
        return [first_fit(items, sizes, room, []), best_fit(items, sizes, room)]

    def frame(self) -> Record:
        return {
            **item_lists.items_record(self.problem),
            "order": self.order,
            "placed": self.placed,
            "packings": self._packings(self.order[: self.placed]),
            "most": max(map(len, self._packings(self.order))),
            "bound": self.problem.bound,
        }

    def script(self) -> str:
        sizes = [self.problem.units[item] for item in self.order[: self.placed or None]]
        return (
            "from lcs.hybrids.packing.fits import best_fit, first_fit\n\n"
            "# In units of the last decimal place, if there is one.\n"
            f"sizes, capacity = {sizes}, {self.problem.capacity_units}\n"
            "items = range(len(sizes))\n"
            "for bins in first_fit(items, sizes, capacity, []), best_fit(items, sizes, capacity):\n"
            "    print([[sizes[item] for item in held] for held in bins])\n"
        )
