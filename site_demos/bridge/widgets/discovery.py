"""A small CCS population on the 4-to-1 multiplexer, with its births and deaths."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, TypedDict

import lcs
from lcs.systems.ccs.ledger import Event, Trial
from site_demos.bridge import Record
from site_demos.bridge.systems.census import Census, Entry
from site_demos.bridge.systems.input_map import InputMapRecord, answer_map
from site_demos.bridge.systems.training import (
    PANELS,
    Counts,
    TrainingDemo,
    print_accuracy,
    training_controls,
)

# The news reaches back this many trials, so only they need a ledger.
REMEMBERED_TRIALS = 10
MOST_NEWS = 6


def discoverer(seed: int, **settings: Any) -> lcs.CCS:
    return lcs.CCS(lcs.Multiplexer(address_bits=2), seed=seed, **settings)


@dataclass
class Outcome:
    input: str | None
    answer: int
    solved: bool


@dataclass
class News:
    step: int
    kind: str
    rule: str
    related: list[str]
    input: str | None


class Frame(TypedDict):
    curves: Counts
    map: InputMapRecord
    rules: list[Entry]
    newborn: list[str]
    ideal: list[str]
    trial: Outcome | None
    news: list[News]


class DiscoveryDemo(TrainingDemo[lcs.CCS]):
    title = "CCS discovering rules"
    pace = 500
    settings = training_controls(
        10_000,
        size={"high": 200, "default": 60, "unset": ""},
        initial_rules={"high": 200, "default": 0, "unset": ""},
        wildcard_rate={"default": 0.4, "unset": ""},
        ga_period={"default": 7, "unset": ""},
        discount=None,
    )
    shown = ("covering", "ga", "crowding")
    panels: ClassVar = PANELS
    presets: ClassVar = {
        "No discovery": {"initial_rules": 60, "covering": False, "ga": False, "crowding": 1},
        "Covering": {"initial_rules": 0, "covering": True, "ga": False, "crowding": 1},
        "With the GA": {"initial_rules": 0, "covering": True, "ga": True, "crowding": 1},
        "With crowding": {"initial_rules": 0, "covering": True, "ga": True, "crowding": 3},
    }
    problem = lcs.Multiplexer(2)
    program = discoverer
    printer = print_accuracy

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._census = Census(self.problem)
        self._recent: deque[Trial] = deque(maxlen=REMEMBERED_TRIALS)

    def train(self, count: int) -> None:
        recorded = min(count, REMEMBERED_TRIALS)
        self.system.run(count - recorded)
        self._recent.extend(self.system.step() for _ in range(recorded))

    def measure(self) -> Record:
        return {
            "accuracy": self.system.accuracy,
            "rules": len(self.system.population),
            "distinct": len(self.system.rules),
        }

    def frame(self) -> Frame:
        last = self._recent[-1] if self._recent else None
        born = {event.rule for event in last.births} if last else set()
        population = self.system.population
        entries = self._census.take(population)
        news = [
            _news(trial, event)
            for trial in reversed(self._recent)
            for event in trial.births + trial.deaths
        ]
        return {
            "curves": self.curves(),
            "map": answer_map(self.system),
            "rules": sorted(entries, key=lambda entry: entry.strength, reverse=True),
            "newborn": [str(living.rule) for living in population if living.number in born],
            "ideal": [str(rule) for rule in self.problem.ideal_rules()],
            "trial": Outcome(_asked(last), last.actions[0], last.solved) if last else None,
            "news": news[:MOST_NEWS],
        }


def _asked(trial: Trial) -> str | None:
    """A trial in which no rule matched has no cycle to tell its input."""
    return trial.cycles[0].messages[0] if trial.cycles else None


def _news(trial: Trial, event: Event) -> News:
    assert event.rule is not None  # Only the life tax names no rule.
    rule, *related = (str(trial.rules[number]) for number in (event.rule, *event.related))
    return News(trial.step, event.kind, rule, related, _asked(trial))
