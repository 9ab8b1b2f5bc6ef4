"""The base of widgets that train a Michigan system for some trials and chart its progress."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal, TypeVar

import lcs
from lcs.settings import Setting, about
from site_demos.bridge.controls import SEED, controls, declare
from site_demos.bridge.demo import EngineDemo
from site_demos.bridge.records import Record

CURVE_POINTS = 50
Counts = dict[Literal["step", "accuracy", "rules", "distinct"], list[float]]
# Small enough that measuring the population keeps Pause prompt.
MOST_RULES = 1_000

Learner = TypeVar("Learner", bound=lcs.Michigan[Any])

PANELS = {
    "Initial values": ("size", "initial_rules", "strength", "wildcard_rate"),
    "Bids and rewards": ("bid_rate", "specificity_weight", "noise", "reward", "penalty"),
    "Taxes": ("bid_tax", "life_tax", "tax_period", "bankruptcy"),
    "Discovery": (
        *("covering", "ga", "ga_period", "ga_timing", "replacement", "gap"),
        *("crossover_rate", "mutation_rate", "elite", "crowding"),
    ),
}


def print_strengths(system: lcs.CCS) -> None:
    for living in system.population:
        print(f"{living.strength:z9.2f}  {living.rule}")


def print_accuracy(system: lcs.CCS) -> None:
    print("accuracy", system.accuracy)
    print_strengths(system)


def run_length(trials: int) -> Setting:
    """Return the setting `trials`, which every `TrainingDemo` needs."""
    return declare("trials", trials, about("The length of the run.", 1, 1_000_000))


def training_controls(
    trials: int, *own: Setting, **changes: Mapping[str, Any] | None
) -> dict[str, Setting]:
    """Return a widget's own settings and those of CCS that matter without internal messages."""
    usual: dict[str, Mapping[str, Any] | None] = {
        "size": {"high": MOST_RULES},
        "initial_rules": {"high": MOST_RULES},
        **dict.fromkeys(("internal_rate", "message_limit", "cycle_limit", "target")),
    }
    return controls(*own, run_length(trials), lcs.CCSSettings, SEED, **(usual | changes))


class TrainingDemo(EngineDemo[Learner]):
    """Takes measurements at fixed trials, so its curves do not depend on how a run is sliced."""

    unit = "trial"
    forwards: ClassVar[tuple[Callable[..., Any], ...]] = (lcs.CCSSettings,)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._period = max(1, values["trials"] // CURVE_POINTS)
        self._points: list[Record] = []
        self._latest: Record = {}

    def measure(self) -> Record:
        """Return the numbers to chart, as they stand now."""
        return {}

    def train(self, count: int) -> None:
        """Run this many trials. Override it to keep the ledgers of the last ones."""
        self.system.run(count)

    @property
    def planned_steps(self) -> int:
        return int(self.values["trials"])

    @property
    def done(self) -> str | None:
        return "ran all its trials" if self.steps >= self.planned_steps else None

    def advance(self, count: int) -> None:
        end = min(self.steps + count, self.values["trials"])
        while self.steps < end:
            if not self.steps % self._period:
                self._points.append(self._now())
            self.train(min(end - self.steps, self._period - self.steps % self._period))

    def curves(self) -> dict[Any, list[float]]:
        """Return a column for `step` and for each measurement, up to the present trial."""
        points = [*self._points, self._now()]
        return {name: [point[name] for point in points] for name in points[0]}

    def _now(self) -> Record:
        if self._latest.get("step") != self.steps:
            self._latest = {"step": self.steps, **self.measure()}
        return self._latest
