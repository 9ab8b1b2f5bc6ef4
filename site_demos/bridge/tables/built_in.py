"""The lab's own tables. They are CSV files, and take the same path as a reader's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from site_demos.bridge.files import ReaderFile
from site_demos.bridge.tables import recipes


def as_file(lines: list[str]) -> bytes:
    return "\n".join(lines).encode()


@dataclass(frozen=True)
class BuiltIn:
    title: str
    recipe: Callable[[], list[str]]
    about: str
    from_scikit_learn: bool = False

    @property
    def shipped(self) -> Path:
        """Where the build puts a table that the browser cannot make, having no scikit-learn."""
        return Path(__file__).with_name(f"{self.recipe.__name__}.csv")

    @cached_property
    def file(self) -> ReaderFile:
        if self.shipped.exists():
            return ReaderFile(self.shipped.name, self.shipped.read_bytes())
        return ReaderFile(self.shipped.name, as_file(self.recipe()))


BUILT_IN = {
    table.recipe.__name__: table
    for table in (
        BuiltIn(
            "Outings",
            recipes.outings,
            "Made-up days out, with gaps. On one day in 25 the outing is chosen at random.",
        ),
        BuiltIn(
            "Irises",
            recipes.irises,
            "Anderson's flowers, in centimetres, as published by Fisher. From scikit-learn.",
            from_scikit_learn=True,
        ),
        BuiltIn(
            "Wines",
            recipes.wines,
            "The chemistry of Italian wines, by Forina and others. From scikit-learn.",
            from_scikit_learn=True,
        ),
        BuiltIn(
            "Noughts and crosses", recipes.noughts_and_crosses, "Every way that a game can end."
        ),
        BuiltIn("MONK's robots", recipes.monks, "The first MONK's problem, by Thrun and others."),
        BuiltIn(
            "Multiplexer", recipes.multiplexer, "Three address bits choose one of eight data bits."
        ),
    )
}
