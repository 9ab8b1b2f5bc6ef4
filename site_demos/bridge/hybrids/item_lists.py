"""Items for the bin packing widgets: generated, or typed by the reader."""

from typing import TypedDict

import numpy as np

from lcs import hybrids
from lcs.errors import InputError, SettingError
from lcs.settings import Setting, about
from site_demos.bridge import Made
from site_demos.bridge.controls import declare
from site_demos.bridge.number_lists import list_items


class Items(TypedDict):
    sizes: list[float]
    capacity: float


def uniform(count: int, number: int) -> hybrids.BinPacking:
    """Sizes from 20 to 100, in bins of 150, as in Falkenauer's first class of instances."""
    sizes = np.random.default_rng(number).integers(20, 101, count, dtype=np.int64)
    return hybrids.BinPacking(sizes.tolist(), 150)


def triplets(count: int, number: int) -> hybrids.BinPacking:
    """Full bins of 1,000 are each cut in three, so the fewest bins are known."""
    rng = np.random.default_rng(number)
    large = rng.integers(380, 491, count // 3, dtype=np.int64)
    small = rng.integers(250, (1000 - large) // 2 + 1, dtype=np.int64)
    sizes = rng.permutation(np.concatenate([large, small, 1000 - large - small]))
    return hybrids.BinPacking(sizes.tolist(), 1000)


def typed(sizes: str, capacity: float, most: int) -> Made[hybrids.BinPacking]:
    """Read the settings `sizes` and `capacity`. A fault is shown at the sizes."""
    words = list_items(sizes, "sizes")
    if not 0 < len(words) <= most:
        raise SettingError(f"type 1 to {most:,} sizes, not {len(words):,}", "sizes")
    made = Made(hybrids.BinPacking, words, int(capacity) if capacity.is_integer() else capacity)
    try:
        _ = made.value
    except InputError as error:
        raise SettingError(str(error), "sizes") from None
    return made


def items_record(problem: hybrids.BinPacking) -> Items:
    return {"sizes": list(map(float, problem.sizes)), "capacity": float(problem.capacity)}


def typed_settings(sizes: str, capacity: float) -> tuple[Setting, Setting]:
    return (
        declare("sizes", sizes, about("The items' sizes, with spaces between.")),
        declare("capacity", float(capacity), about("What one bin holds.", 0.001, 10**9)),
    )
