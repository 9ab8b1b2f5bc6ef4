"""Maps of cities for the travelling salesman's widgets: generated, or drawn by the reader."""

import re

import numpy as np

from lcs import hybrids
from lcs.errors import SettingError, shorten

SIDE = 1000
MOST_CITIES = 500
TOWNS = 7


def generated(layout: str, count: int, number: int) -> hybrids.TSP:
    """Scatter cities in the square. Distances are rounded, to be the same on every machine."""
    rng = np.random.default_rng(number)
    if layout == "towns":
        centres = rng.uniform(0.15, 0.85, (TOWNS, 2))
        points = centres[np.arange(count) % TOWNS] + rng.normal(0, 0.055, (count, 2))
    elif layout == "ring":
        ways = rng.normal(size=(count, 2))
        points = 0.5 + 0.47 * ways / np.sqrt(np.square(ways).sum(axis=1, keepdims=True))
    else:
        points = rng.random((count, 2))
    return hybrids.TSP((points.clip(0, 1) * SIDE).round(), "EUC_2D")


def drawn(text: str) -> hybrids.TSP:
    """Read a map, in which `10.20_30.40` is two cities."""
    return hybrids.TSP(np.array([city.split(".") for city in text.split("_")], float), "EUC_2D")


def check_drawn(text: str) -> None:
    if text == "none":
        raise SettingError("the map has no cities; add some, or choose another layout")
    words = text.split("_")
    if len(words) > MOST_CITIES:
        raise SettingError(f"a drawn map may have {MOST_CITIES} cities, not {len(words):,}")
    for word in words:
        if not re.fullmatch(r"([0-9]{1,3}|1000)\.([0-9]{1,3}|1000)", word):
            raise SettingError(f"a city is X.Y, each from 0 to {SIDE}, not {shorten(word)}")
