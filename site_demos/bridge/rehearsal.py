"""Work done while the reader reads, so that no widget on a later page is slow to start.

Importing a package takes the browser a tenth of a second, and so does its first use of a part of
NumPy. Each step is about that long, so a reader who comes back to a widget hardly waits.
"""

from collections.abc import Iterator
from importlib import import_module

from site_demos.bridge.catalogue import find
from site_demos.bridge.controls import read

PACKAGES = ("lcs.tables", "lcs.gp", "lcs.experiments", "numpy.ma", "lcs.hybrids")
SLOW_AT_FIRST = ("curve", "table")


def _steps() -> Iterator[object]:
    yield from map(import_module, PACKAGES)
    for kind in map(find, SLOW_AT_FIRST):
        yield kind(read(kind.settings, {}))


_remaining = _steps()


def rehearse() -> bool:
    """Take the next step, and say whether there was one."""
    return next(_remaining, None) is not None
