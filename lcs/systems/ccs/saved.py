"""What a saved run of CCS holds, besides its history and its generators."""

from dataclasses import dataclass
from typing import Self

from lcs.records import Amount, Count, Hex
from lcs.systems.ccs.classifier import Classifier, Internal
from lcs.systems.ccs.life_tax import before_tax


@dataclass
class SavedRule:
    """A rule, which posts either an action or the bits of an internal message."""

    number: Count
    condition: Hex
    action: Count | None
    internal: Hex | None
    strength: Amount
    """Under a life tax, this is still to be multiplied by `left_by_life_tax`."""

    @classmethod
    def of(cls, rule: Classifier) -> Self:
        """Describe a living rule."""
        if isinstance(rule.message, Internal):
            return cls(rule.number, rule.condition, None, rule.message.bits, before_tax(rule))
        return cls(rule.number, rule.condition, rule.message, None, before_tax(rule))


@dataclass
class SavedState:
    """The rules, and how far the run has come."""

    rules: list[SavedRule | None]
    """The population in order. `None` is a dead rule's vacancy, which the next born will fill."""
    births: Count
    cycles: Count
    next_ga: Count
    left_by_life_tax: Amount
