"""Subsumption: an accurate, experienced rule takes the place of more specific ones."""

from collections.abc import Iterable

from lcs.systems.accuracy.classifier import Classifier
from lcs.systems.accuracy.population import Population
from lcs.systems.accuracy.settings import NicheSettings


class Subsumption:
    """Butz and Wilson's procedures of subsumption.

    A condition's bits are the values that it rejects, so a more general one has a subset of them.
    """

    def __init__(
        self, population: Population, settings: NicheSettings, accurate_below: float
    ) -> None:
        self._population = population
        self._threshold, self._experience = accurate_below, settings.subsumption_experience

    def could_subsume(self, rules: Iterable[Classifier]) -> list[Classifier]:
        """COULD SUBSUME: return the rules that are accurate, and have had the time to show it."""
        threshold, experience, able = self._threshold, self._experience, []
        for rule in rules:
            if rule.error < threshold and rule.experience > experience:
                able.append(rule)
        return able

    def subsume_set(self, niche: list[Classifier]) -> list[Classifier]:
        """DO ACTION SET SUBSUMPTION by the most general rule that could. Return what remains."""
        if not (able := self.could_subsume(niche)):
            return niche
        general = able[0]
        for rule in able:
            if rule.condition.bit_count() < general.condition.bit_count():
                general = rule
        condition, remaining = general.condition, []
        for rule in niche:
            if rule.condition & condition == condition and rule is not general:
                self._population.merge(rule, general)
            else:
                remaining.append(rule)
        return remaining


def does_subsume(general: Classifier, rule: Classifier) -> bool:
    """DOES SUBSUME, for a rule that could: it has the same action, and matches all the same."""
    covers = rule.condition & general.condition == general.condition
    return covers and rule.message == general.message
