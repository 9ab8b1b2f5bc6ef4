"""What a file holds of XCS or UCS, besides what every Michigan system saves."""

from dataclasses import dataclass, fields
from typing import Annotated, Self

from lcs.records import Amount, AtLeast, Count, Hex
from lcs.systems.accuracy.classifier import Classifier


@dataclass
class SavedRule:
    """A rule with its estimates. The fields are `Classifier`'s."""

    number: Count
    condition: Hex
    message: Count
    prediction: float
    error: Amount
    fitness: Amount
    set_size: Annotated[float, AtLeast(1)]
    last_ga: Count
    experience: Count
    numerosity: Annotated[int, AtLeast(1)]

    @classmethod
    def of(cls, rule: Classifier) -> Self:
        """Describe a living rule."""
        return cls(*[getattr(rule, field.name) for field in fields(cls)])


@dataclass
class SavedState:
    """The rules, and how far the run has come."""

    rules: list[SavedRule | None]
    """The population in order. `None` is a dead rule's vacancy, which the next born will fill."""
    time: Count
    births: Count
