"""The systems by name: for `lcs run`, experiments, the lab and saved files."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lcs.systems.base import System

HOMES: dict[str, "str | type[System]"] = {
    "SCS": "lcs.systems.scs",
    "CCS": "lcs.systems.ccs",
    "XCS": "lcs.systems.accuracy",
    "UCS": "lcs.systems.accuracy",
    "GP": "lcs.gp.boolean.system",
}
"""Each system's module, or the class itself if `lcs.register` added it."""


class Systems(Mapping[str, "type[System]"]):
    """The classes by name. Each is imported when it is first asked for."""

    def __getitem__(self, name: str) -> "type[System]":
        home = HOMES[name]
        return getattr(import_module(home), name) if isinstance(home, str) else home

    def __contains__(self, name: object) -> bool:
        return name in HOMES

    def __iter__(self) -> Iterator[str]:
        return iter(HOMES)

    def __len__(self) -> int:
        return len(HOMES)


SYSTEMS = Systems()
