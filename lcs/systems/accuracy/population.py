"""The population of XCS or UCS: adding copies of rules, and deleting them by vote."""

from collections.abc import Container
from itertools import filterfalse
from random import Random

from lcs.rules.index import MatchIndex
from lcs.systems.accuracy.classifier import Classifier, Recorder
from lcs.systems.accuracy.deletion import DeletionSampler
from lcs.systems.accuracy.settings import NicheSettings
from lcs.systems.parts import Parts


class Population:
    """Rules with their copies, kept within the cap."""

    def __init__(
        self,
        index: MatchIndex[Classifier],
        settings: NicheSettings,
        parts: Parts,
        generator: Random,
    ) -> None:
        self._index, self._settings, self._generator = index, settings, generator
        self._parts = parts
        self.recorder: Recorder | None = None
        self.births = 0
        self._distinct: dict[tuple[int, int], Classifier] = {}
        self.sampler = DeletionSampler([], settings, generator)

    def insert(self, rule: Classifier, parents: tuple[Classifier, ...] = ()) -> None:
        """INSERT IN POPULATION: add a rule, or a copy of it if it is there already."""
        same = self._distinct.setdefault((rule.condition, rule.message), rule)
        if same is not rule:
            self.add_copy(same, parents)
            return
        self.births = rule.number = self.births + 1
        self._index.add(rule)
        self.sampler.add(rule)
        if self.recorder:
            self.recorder.change("bred" if parents else "covered", rule, *parents)

    def add_copy(self, rule: Classifier, parents: tuple[Classifier, ...]) -> None:
        """Add one to a rule's numerosity."""
        rule.numerosity += 1
        self.sampler.add_copy(rule)
        if self.recorder:
            self.recorder.change("copied", rule, *parents)

    def merge(self, rule: Classifier, general: Classifier) -> None:
        """Pass all of a rule's copies to a more general one."""
        if self.recorder:
            self.recorder.change("subsumed", rule, general)
        while rule.numerosity:
            self._remove_copy(rule)
            general.numerosity += 1
            self.sampler.add_copy(general)

    def delete_excess(self, covered: Container[Classifier] = ()) -> None:
        """DELETE FROM POPULATION: take away copies, drawn by their votes, until the cap is met.

        A user's `deletion` is not offered the rules just `covered`, or covering might never end.
        """
        while len(self.sampler.copies) > self._settings.size:
            if "deletion" in self._parts.given:
                rules = list(filterfalse(covered.__contains__, self._index))
                rule = rules[self._parts.choose("deletion", rules)]
            else:
                rule = self.sampler.draw()
            self._remove_copy(rule)
            if self.recorder:
                self.recorder.change("deleted", rule)

    def _remove_copy(self, rule: Classifier) -> None:
        rule.numerosity -= 1
        self.sampler.remove_copy(rule)
        if not rule.numerosity:
            del self._distinct[rule.condition, rule.message]
            self._index.remove(rule)

    def restore(self, births: int) -> None:
        """Go on from the rules that the index holds, after this many births."""
        rules, self.births = list(self._index), births
        self._distinct = {(rule.condition, rule.message): rule for rule in rules}
        self.sampler = DeletionSampler(rules, self._settings, self._generator)
