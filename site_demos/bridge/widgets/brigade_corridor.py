"""Strength spreads back along a corridor that has one rule for each cell."""

from typing import Any

import lcs
from site_demos.bridge import call, controls
from site_demos.bridge.systems.given_rules import plain_controls
from site_demos.bridge.systems.strength_demo import StrengthDemo

CORRIDOR = lcs.Corridor(6)
RULES = "\n".join(f"{cell:03b} : 1" for cell in range(CORRIDOR.length))


class BrigadeCorridor(StrengthDemo):
    title = "Strength spreading back along a corridor"
    pace = 15
    trials = 150
    settings = controls(*plain_controls("bid_rate", "discount", "reward", strength=100.0))
    shown = ("bid_rate", "discount")

    def problem(self) -> tuple[lcs.Problem, str]:
        return CORRIDOR, call("lcs.Corridor", length=CORRIDOR.length)

    @property
    def engine_values(self) -> dict[str, Any]:
        return self.values | {"rules": RULES}
