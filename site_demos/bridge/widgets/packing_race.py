"""Three methods race to pack generated items, typed ones, or those in the reader's file."""

from functools import lru_cache
from typing import Any, ClassVar

from lcs import InputError, hybrids
from lcs.settings import about
from site_demos.bridge import Inactive, Made, controls, declare
from site_demos.bridge.hybrids import item_lists
from site_demos.bridge.hybrids.race_demo import RACE_SETTINGS, RaceDemo, Standings
from site_demos.bridge.uploads import Upload, Uploader

MOST_ITEMS = 1_000
KINDS = {"uniform": "Uniform", "triplets": "Triplets", "typed": "As typed"}
FILE = Uploader("file", 1, "file_", extra=("capacity", "instance", "layout", "columns"))


class Frame(Standings, item_lists.Items):
    pictures: list[list[list[int]]]
    notes: list[str]


@lru_cache(maxsize=1)
def _read(upload: Upload) -> Made[hybrids.BinPacking]:
    problem = upload.made(hybrids.read_bin_packing)
    if (count := len(problem.value.sizes)) > MOST_ITEMS:
        raise InputError(
            f"this page takes {MOST_ITEMS:,} items, not {count:,}; "
            "the command lcs solve binpacking takes more"
        )
    return problem


class PackingRace(RaceDemo[hybrids.BinPacking]):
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
    shown = ("kind", "items")
    hidden = ("sizes", "capacity", "own", *FILE.names)
    inactive = (
        Inactive(("kind", "items", "list"), "Your file gives the sizes.", unless={"file": ""}),
        Inactive(("items", "list"), "You type the sizes.", when={"kind": "typed"}),
    )
    choice_labels: ClassVar = {"kind": KINDS}
    opening: ClassVar = {"hybrid": 3}

    def puzzle(self) -> Made[hybrids.BinPacking]:
        values = self.values
        if upload := FILE.given(values):
            return _read(upload)
        if values["kind"] == "typed":
            return item_lists.typed(values["sizes"], values["capacity"], MOST_ITEMS)
        make = item_lists.uniform if values["kind"] == "uniform" else item_lists.triplets
        return Made(make, values["items"], values["list"])

    def picture(self, solver: hybrids.Solver) -> Any:
        return solver.solution

    def frame(self) -> Frame:
        return {
            **self.standings(self.file("file")),
            **item_lists.items_record(self.problem),
            "pictures": self.pictures(),
            "notes": list(self.problem.notes),
        }
