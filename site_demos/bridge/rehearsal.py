"""Work done while the reader reads, so that no widget on a later page is slow to start.

Importing a package takes the browser a tenth of a second, and so does its first use of a part of
NumPy. Each step is about that long, so a reader who comes back to a widget hardly waits.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module

from site_demos.bridge.catalogue import find
from site_demos.bridge.controls import read
from site_demos.bridge.demo import Demo

PACKAGES = ("lcs.systems", "lcs.tables", "lcs.gp", "lcs.experiments", "numpy.ma", "lcs.hybrids")
SLOW_AT_FIRST = ("curve", "table")

_made: dict[str, Demo] = {}


def _steps() -> Iterator[object]:
    yield from map(import_module, PACKAGES)
    for name in SLOW_AT_FIRST:
        kind = find(name)
        _made[name] = kind(read(kind.settings, {}))
        yield name


_remaining = _steps()


def rehearse() -> bool:
    """Take the next step, and say whether there was one."""
    return next(_remaining, None) is not None


def rehearsed(widget: str, texts: Mapping[str, str]) -> Demo | None:
    """Hand over a demo that was made ahead, if it has these settings."""
    demo = _made.pop(widget, None)
    return demo if demo and demo.values == read(demo.settings, texts) else None
