"""Functions of two variables, as the `LandscapeMap` component draws them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lcs import ga, problems
from lcs.settings import about, describe
from site_demos.bridge.controls import SEED, declare
from site_demos.bridge.records import Pairs

SAMPLES = 51
SIGMA = declare(
    "sigma", 0.03, about("A step's spread, as a share of the range.", 0, 1, label="Mutation step")
)
_LOOP = describe(ga.GASettings)
SEARCH_SETTINGS = (_LOOP["size"], _LOOP["generations"], SIGMA, SEED)


class TerrainRecord(TypedDict):
    heights: str
    """A square grid of bytes in hexadecimal, row by row from the bottom."""
    low: float
    high: float
    summits: Pairs


@dataclass(frozen=True)
class Terrain:
    """A function on a square. Places on its map run from 0 to 1."""

    function: Callable[..., np.ndarray]
    low: float
    high: float
    minimize: bool = False

    @cached_property
    def _heights(self) -> np.ndarray:
        """A row for each y. Higher is fitter."""
        axis = np.linspace(self.low, self.high, SAMPLES)
        values = self.function(np.stack(np.meshgrid(axis, axis), axis=-1))
        return -values if self.minimize else values

    @cached_property
    def summits(self) -> np.ndarray:
        """The places that are higher than all around them, highest first."""
        around = sliding_window_view(np.pad(self._heights, 1, mode="edge"), (3, 3)).max(axis=(2, 3))
        tops = self._heights == around
        ranked = np.argsort(-self._heights[tops], kind="stable")
        return np.asarray(np.argwhere(tops)[ranked, ::-1] / (SAMPLES - 1))

    @cached_property
    def record(self) -> TerrainRecord:
        """The map. It travels with every frame, so a height is one byte, in hexadecimal."""
        levels = 255 * (self._heights - self._heights.min()) / np.ptp(self._heights)
        return {
            "heights": levels.round().astype(np.uint8).tobytes().hex(),
            "low": self.low,
            "high": self.high,
            # A mass of labels would hide the map.
            "summits": self.summits if len(self.summits) <= 5 else self.summits[:0],
        }

    def places(self, search: ga.GA) -> np.ndarray:
        """Return where each individual is, fittest first."""
        ranked = np.argsort(search.fitness if self.minimize else -search.fitness, kind="stable")
        return np.round((search.population[ranked] - self.low) / (self.high - self.low), 3)


PEAKS = Terrain(problems.peaks, 0.0, 1.0)
RASTRIGIN = Terrain(problems.rastrigin, -2.5, 2.5, minimize=True)
