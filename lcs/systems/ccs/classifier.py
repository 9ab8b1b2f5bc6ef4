"""A rule as CCS holds it, and the messages that it posts."""

from dataclasses import dataclass
from functools import total_ordering


@total_ordering
@dataclass(frozen=True, slots=True)
class Internal:
    """A message for other rules to match, which the effectors ignore."""

    bits: int

    def __lt__(self, other: "Message") -> bool:
        """Order the messages for the auction's ties: internal ones, high to low, then actions."""
        return not isinstance(other, Internal) or self.bits > other.bits


Message = int | Internal
"""An action's number, or an internal message."""


@dataclass(slots=True, eq=False)
class Classifier:
    """A rule with its strength."""

    number: int
    condition: int
    message: Message
    strength: float
    weight: float
    """What a unit of its bid counts for in the auction, given its specificity."""
    place: int = 0
