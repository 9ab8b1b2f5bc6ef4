"""What the widgets of XCS share, with the settings that the lesson describes."""

from typing import Any

import lcs
from lcs.settings import Setting, about, describe
from site_demos.bridge.controls import SEED, controls, declare
from site_demos.bridge.systems.training import TrainingDemo, run_length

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


def on_multiplexer(system: str, seed: int, **settings: Any) -> lcs.AccuracyBased:
    problem = lcs.Multiplexer(address_bits=2)
    if system == "UCS":
        return lcs.UCS(problem, seed=seed, **settings)
    return lcs.XCS(problem, seed=seed, **settings)


def print_estimates(system: lcs.AccuracyBased) -> None:
    for state in system.population:
        print(state.rule, f"x{state.numerosity}", f"predicts {state.prediction:z.2f}")


class MultiplexerDemo(TrainingDemo[lcs.AccuracyBased]):
    """Its widgets have the same settings, so they show one run from different sides."""

    pace = 1_500
    settings = accuracy_controls(
        declare("system", "XCS", about("The system to train."), ("XCS", "UCS")),
        run_length(10_000),
        **ON_THE_MULTIPLEXER,
    )
    program = on_multiplexer

    @property
    def forwards(self) -> tuple[Any, ...]:  # type: ignore[override]
        return (lcs.UCSSettings if self.values["system"] == "UCS" else lcs.XCSSettings,)
