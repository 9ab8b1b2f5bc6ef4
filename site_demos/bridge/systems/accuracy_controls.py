"""The settings of XCS that its widgets offer, with the values that the lesson describes."""

from typing import Any

import lcs
from lcs.settings import Setting, describe
from site_demos.bridge.controls import SEED, controls

MOST_RULES = 3_000

# Spelt out, so that tuning the engine's defaults cannot make the lesson's text untrue.
ON_THE_MULTIPLEXER = {
    "size": 400,
    "wildcard_rate": 0.4,
    "learning_rate": 0.2,
    "error_threshold": 0.01,
    "ga_period": 25,
    "selection": "tournament",
    "crossover": "uniform",
    "crossover_rate": 0.8,
    "mutation_rate": 0.04,
    "ga_subsumption": True,
    "set_subsumption": True,
    "subsumption_experience": 20,
}


def accuracy_controls(*own: Setting, **pinned: Any) -> dict[str, Setting]:
    """Return a widget's own settings and the seed, and of XCS's only those given a value."""
    known = describe(lcs.XCSSettings)
    changes = {name: {"default": value} for name, value in pinned.items()}
    changes["size"]["high"] = MOST_RULES
    return controls(*own, *(known[name] for name in pinned), SEED, seed={"default": 7}, **changes)
