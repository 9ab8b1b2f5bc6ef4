"""Where new rules come from: covering, and a genetic algorithm with crowding."""

import heapq
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import floor
from operator import attrgetter
from random import Random

from lcs.rules.conditions import Conditions
from lcs.rules.index import MatchIndex
from lcs.systems.ccs.bank import Bank
from lcs.systems.ccs.classifier import Classifier
from lcs.systems.ccs.settings import CCSSettings

CAPITAL = attrgetter("capital")
# A "weak rule", for crowding, is the weakest of this many drawn at random.
WEAK_AMONG = 3
# The share of its strength that a parent hands to its child, as in Wilson's ZCS.
INHERITANCE = 0.5


class Discovery:
    """Makes rules, and keeps their number within the cap."""

    def __init__(
        self,
        index: MatchIndex[Classifier],
        conditions: Conditions,
        bank: Bank,
        settings: CCSSettings,
        actions: int,
        generator: Random,
    ) -> None:
        self._index, self._conditions, self._bank = index, conditions, bank
        self._settings, self._actions, self._generator = settings, actions, generator
        self._width = len(conditions.columns)

    def cover(self, row: Sequence[int]) -> None:
        """Add a rule that matches the row and posts a random message."""
        settings, random = self._settings, self._generator.random
        condition = self._conditions.cover(row, settings.wildcard_rate, random)
        if not self._actions or random() < settings.internal_rate:
            message = ~self._generator.getrandbits(self._width)
        else:
            message = floor(random() * self._actions)
        self._bank.open("covered", condition, message, settings.strength / self._bank.scale)

    def trim(self) -> None:
        """Delete the weakest rules, if covering has gone past the cap."""
        excess = len(self._index) - self._settings.size
        for rule in heapq.nsmallest(excess, self._index, key=CAPITAL) if excess > 0 else ():
            self._bank.close("replaced", rule)

    def breed(self) -> None:
        """Run the GA once: strong rules have children, which replace weak rules like them."""
        settings, bank, random = self._settings, self._bank, self._generator.random
        rules = list(self._index)
        wheel = list(accumulate(map(CAPITAL, rules)))
        if not rules or not wheel[-1]:
            return
        elite = set(heapq.nlargest(settings.elite, rules, key=CAPITAL))
        room = settings.size - len(rules)
        replaceable = [rule for rule in rules if rule not in elite]
        brood = 2 if settings.replacement == "steady_state" else settings.gap * settings.size
        brood = min(max(2, round(brood)), room + len(replaceable), 2 * len(rules))

        children: list[Classifier] = []
        while len(children) < brood:
            mother = rules[bisect(wheel, random() * wheel[-1], hi=len(rules) - 1)]
            father = rules[bisect(wheel, random() * wheel[-1], hi=len(rules) - 1)]
            conditions = mother.condition, father.condition
            if random() < settings.crossover_rate:
                conditions = self._conditions.cross(*conditions, random)
            parents = (mother, father), (father, mother)
            for condition, (parent, other) in zip(conditions[: brood - len(children)], parents):  # noqa: B905
                condition = self._conditions.mutate(condition, settings.mutation_rate, random)
                capital = parent.capital * INHERITANCE
                bank.charge("inheritance", [parent], INHERITANCE)
                message = self._mutated(parent.message)
                children.append(bank.open("bred", condition, message, capital, parent, other))

        for child in children[room:]:
            bank.close("replaced", self._crowded_out(child, replaceable), child)

    def _mutated(self, message: int) -> int:
        """Flip bits of an internal message, or change an action to another."""
        rate, random = self._settings.mutation_rate, self._generator.random
        if message < 0:
            return message ^ sum(1 << bit for bit in range(self._width) if random() < rate)
        if random() < rate:
            return (message + 1 + floor(random() * (self._actions - 1))) % self._actions
        return message

    def _crowded_out(self, child: Classifier, rules: list[Classifier]) -> Classifier:
        """Take from the list the one of a few weak rules that is most like the child."""
        random, count = self._generator.random, len(rules)
        nearest, chosen = None, 0
        for _ in range(self._settings.crowding):
            weakest = floor(random() * count)
            for _ in range(WEAK_AMONG - 1):
                rival = floor(random() * count)
                if rules[rival].capital < rules[weakest].capital:
                    weakest = rival
            rule = rules[weakest]
            unlike = (rule.condition ^ child.condition).bit_count() + (
                rule.message != child.message
            )
            if nearest is None or unlike < nearest:
                nearest, chosen = unlike, weakest
        rules[chosen], rules[-1] = rules[-1], rules[chosen]
        return rules.pop()
