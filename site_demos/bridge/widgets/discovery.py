"""A small CCS population on the 4-to-1 multiplexer, with its births and deaths."""

from collections import deque
from collections.abc import Mapping
from typing import Any, ClassVar

import lcs
from lcs.systems.ccs.ledger import Event, Trial
from site_demos.bridge import Record
from site_demos.bridge.systems.census import Census
from site_demos.bridge.systems.input_map import input_map
from site_demos.bridge.systems.training import PANELS, TrainingDemo, training_controls

# The news reaches back this many trials, so only they need a ledger.
REMEMBERED_TRIALS = 10
MOST_NEWS = 6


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

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.problem = lcs.Multiplexer(2)
        super().__init__(values, lcs.CCS, self.problem)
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

    def frame(self) -> Record:
        rows, answers = self.problem.tests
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
            "map": input_map(2, self.system.predict(rows), answers),
            "rules": sorted(entries, key=lambda entry: entry.strength, reverse=True),
            "newborn": [str(living.rule) for living in population if living.number in born],
            "ideal": [str(rule) for rule in self.problem.ideal_rules()],
            "trial": last and _outcome(last),
            "news": news[:MOST_NEWS],
        }

    def script(self) -> str:
        problem = "lcs.Multiplexer(address_bits=2)"
        return self.training_script(problem, '"accuracy", system.accuracy')


def _outcome(trial: Trial) -> Record:
    """Say what was asked and answered. A trial in which no rule matched has no cycle to tell."""
    asked = trial.cycles[0].messages[0] if trial.cycles else None
    return {"input": asked, "answer": trial.actions[0], "solved": trial.solved}


def _news(trial: Trial, event: Event) -> Record:
    assert event.rule is not None  # Only the life tax names no rule.
    return {
        "step": trial.step,
        "kind": event.kind,
        "rule": str(trial.rules[event.rule]),
        "related": [str(trial.rules[number]) for number in event.related],
        "input": _outcome(trial)["input"],
    }
