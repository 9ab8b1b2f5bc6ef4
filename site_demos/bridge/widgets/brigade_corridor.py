"""Strength spreads back along a corridor that has one rule for each cell."""

from typing import ClassVar

import lcs
from site_demos.bridge import Made, controls
from site_demos.bridge.systems.given_rules import plain_controls
from site_demos.bridge.systems.strength_demo import StrengthDemo

CELLS = 6


class BrigadeCorridor(StrengthDemo):
    title = "Strength spreading back along a corridor"
    pace = 15
    settings = controls(*plain_controls("bid_rate", "discount", "reward", strength=100.0))
    shown = ("bid_rate", "discount")
    problem = Made(lcs.Corridor, length=CELLS)
    fixed: ClassVar = {"rules": "\n".join(f"{cell:03b} : 1" for cell in range(CELLS))}
