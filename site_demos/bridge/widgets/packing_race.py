"""Three methods race to pack generated items, typed ones, or those in the reader's file."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ClassVar

from lcs import InputError, hybrids
from lcs.settings import about
from site_demos.bridge import Record, controls, declare
from site_demos.bridge.hybrids import item_lists
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo
from site_demos.bridge.uploads import Upload, Uploader

MOST_ITEMS = 1_000
KINDS = {"uniform": "Uniform", "triplets": "Triplets", "typed": "As typed"}
FILE = Uploader("file", 1, "file_", extra=("capacity", "instance", "layout", "columns"))


@lru_cache(maxsize=1)
def _read(upload: Upload) -> hybrids.BinPacking:
    problem = upload.read(hybrids.read_bin_packing)
    if len(problem.sizes) > MOST_ITEMS:
        raise InputError(
            f"this page takes {MOST_ITEMS:,} items, not {len(problem.sizes):,}; "
            "the command lcs solve binpacking takes more"
        )
    return problem


class PackingRace(RaceDemo):
    title = "Three ways to pack bins"
    settings = controls(
        declare(
            "kind", "uniform", about("Where the sizes come from.", label="Sizes"), tuple(KINDS)
        ),
        declare("items", 120, about("How many to generate.", 3, MOST_ITEMS)),
        declare("list", 1, about("Each number generates other sizes.", 0, 10**6)),
        *item_lists.typed_settings("44 44 44 38 38 33 31 31 29 27 27 25 24 23 22 20", 100),
        declare("own", False, about("Offer typing, and reading a file.")),
        *FILE.settings,
        *RACE_SETTINGS,
    )
    shown = ("kind", "items", "seconds")
    hidden = ("sizes", "capacity", "own", *FILE.names)
    choice_labels: ClassVar = {"kind": KINDS}
    opening: ClassVar = {"hybrid": 3}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        if upload := FILE.given(values):
            self.items = _read(upload)
            reading = upload.code("hybrids.read_bin_packing")
            code = f"from pathlib import Path\n\nfrom lcs import hybrids\n\nproblem = {reading}"
        else:
            if values["kind"] == "typed":
                self.items = item_lists.typed(values["sizes"], values["capacity"], MOST_ITEMS)
            else:
                make = item_lists.uniform if values["kind"] == "uniform" else item_lists.triplets
                self.items = make(values["items"], values["list"])
            code = item_lists.problem_code(self.items)
        self._pictures: dict[str, tuple[float, Any]] = {}
        self.start(self.items, code)

    def picture(self, solver: hybrids.Solver) -> Any:
        # Checking a solution exactly is slow, and it changes only with its cost.
        method = solver.settings.method
        if method not in self._pictures or self._pictures[method][0] != solver.cost:
            self._pictures[method] = solver.cost, solver.solution
        return self._pictures[method][1]

    def frame(self) -> Record:
        file = self.file("file")
        return {
            **super().frame(),
            **item_lists.items_record(self.items),
            "file": file and file.name,
            "notes": list(self.items.notes),
        }
