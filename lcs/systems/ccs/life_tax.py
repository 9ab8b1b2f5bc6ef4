"""The life tax, taken from all rules by one multiplication."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from lcs.systems.ccs.classifier import Classifier

SMALLEST_SCALE = 1e-30


class LifeTax:
    """Keeps the share that the tax has left, by which its rules' strengths are scaled when read."""

    def __init__(self, rate: float) -> None:
        self.rate, self.scale = rate, 1.0
        self.classifier = partial(_Taxed, self) if rate else Classifier
        """Makes a rule that pays this tax."""

    def take(self, rules: Iterable[Classifier]) -> None:
        """Tax all rules once. They are visited only when the scale would underflow."""
        self.scale *= 1 - self.rate
        if self.scale < SMALLEST_SCALE:
            strengths = [(rule, rule.strength) for rule in rules]
            self.scale = 1.0
            for rule, strength in strengths:
                rule.strength = strength


def before_tax(rule: Classifier) -> float:
    """Return the strength before `scale` is applied. Only from this does a run resume exactly."""
    return rule.unscaled if isinstance(rule, _Taxed) else rule.strength


class _Taxed(Classifier):
    __slots__ = ("_tax", "unscaled")

    def __init__(self, tax: LifeTax, *fields: Any) -> None:
        self._tax = tax
        super().__init__(*fields)

    def __getstate__(self) -> Any:
        """Leave `strength` out of a copy, where setting it would round `unscaled`."""
        kept = *self.__slots__, *(name for name in Classifier.__slots__ if name != "strength")
        return None, {name: getattr(self, name) for name in kept}

    @property
    def strength(self) -> float:
        return self.unscaled * self._tax.scale

    @strength.setter
    def strength(self, strength: float) -> None:
        self.unscaled = strength / self._tax.scale
