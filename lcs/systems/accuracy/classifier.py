"""A rule as XCS and UCS hold it, and the notebook in which a step writes down what they do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from lcs.systems.accuracy.records import Change, ChangeKind, Decision, RuleState, Update


@dataclass(slots=True, eq=False)
class Classifier:
    """A macro-classifier: one rule that stands for all of its copies. See `RuleState`."""

    number: int
    condition: int
    message: int
    prediction: float
    error: float
    fitness: float
    set_size: float
    last_ga: int
    experience: int = 0
    numerosity: int = 1
    place: int = 0
    """Its position in the population, which the match index gives it."""
    accuracy: float = field(init=False, default=0.0)
    """κ for all of its copies together. Each update works it out afresh."""


def size_and_last_ga(niche: list[Classifier]) -> tuple[float, float]:
    """Return the number of copies in a niche, and their mean time stamp."""
    copies, stamps = len(niche), 0
    for rule in niche:
        stamps += rule.last_ga
        if rule.numerosity > 1:
            copies += rule.numerosity - 1
            stamps += (rule.numerosity - 1) * rule.last_ga
    return float(copies), stamps / copies


@dataclass
class Recorder:
    """Collects the parts of an `Episode`."""

    write_rule: Callable[[Classifier], Any]
    decisions: list[Decision] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)

    def states(self, rules: Iterable[Classifier]) -> tuple[RuleState, ...]:
        """Return the rules as they are now."""
        return tuple(
            RuleState(
                rule.number,
                self.write_rule(rule),
                rule.prediction,
                rule.error,
                rule.fitness,
                rule.numerosity,
                rule.experience,
                rule.set_size,
                rule.last_ga,
            )
            for rule in rules
        )

    def change(self, kind: ChangeKind, rule: Classifier, *related: Classifier) -> None:
        """Note a change to the population."""
        numbers = tuple(other.number for other in related)
        self.changes.append(Change(kind, self.states([rule])[0], numbers))
