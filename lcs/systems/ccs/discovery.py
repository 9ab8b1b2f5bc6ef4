"""Where new rules come from: covering, and a genetic algorithm with crowding."""

import heapq
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import floor
from operator import attrgetter
from random import Random
from typing import TypeGuard

from lcs.systems.ccs.classifier import Classifier, Internal, Message
from lcs.systems.ccs.population import Population
from lcs.systems.parts import Parts

STRENGTH = attrgetter("strength")
# A "weak rule", for crowding, is the weakest of this many drawn at random.
WEAK_AMONG = 3
# The share of its strength that a parent hands to its child, as in Wilson's ZCS.
INHERITANCE = 0.5


class Discovery:
    """Makes rules, and keeps their number within the cap."""

    def __init__(self, population: Population, actions: int, parts: Parts, rng: Random) -> None:
        self._population, self._actions, self._parts, self._rng = population, actions, parts, rng
        self._conditions, self._settings = population.conditions, population.settings
        self._width = len(self._conditions.columns)

    def cover(self, row: Sequence[int]) -> None:
        """Add a rule that matches the row and posts a random message."""
        settings, rng = self._settings, self._rng
        if "covering" in self._parts.given:
            condition = self._parts.cover(row)
        else:
            condition = self._conditions.cover(row, settings.wildcard_rate, rng.random)
        message: Message
        if not self._actions or rng.random() < settings.internal_rate:
            message = Internal(rng.getrandbits(self._width))
        else:
            message = floor(rng.random() * self._actions)
        self._population.add("covered", condition, message, settings.strength)

    def trim(self) -> None:
        """Delete rules, if covering has gone past the cap."""
        while len(self._population.index) > self._settings.size:
            rules = list(self._population.index)
            self._population.delete("replaced", rules[self._choose_deleted(rules, None)])

    def breed(self) -> None:
        """Run the GA once: strong rules have children, which replace weak rules like them."""
        settings, population, rng = self._settings, self._population, self._rng
        rules = list(population.index)
        if not any(map(STRENGTH, rules)):
            return
        elite = set(heapq.nlargest(settings.elite, rules, key=STRENGTH))
        replaceable = [rule for rule in rules if rule not in elite]
        room = settings.size - len(rules)
        wanted = 2 if settings.replacement == "steady_state" else settings.gap * settings.size
        count = min(max(2, round(wanted)), room + len(replaceable), 2 * len(rules))

        children: list[Classifier] = []
        parents = self._select(rules)
        while len(children) < count:
            mother, father = next(parents), next(parents)
            first, second = mother.condition, father.condition
            if rng.random() < settings.crossover_rate:
                first, second = self._conditions.cross(first, second, rng.random)
            children.append(self._child(first, mother, father))
            if len(children) < count:
                children.append(self._child(second, father, mother))

        for child in children[room:]:
            position = self._choose_deleted(replaceable, child)
            replaceable[position], replaceable[-1] = replaceable[-1], replaceable[position]
            population.delete("replaced", replaceable.pop(), child)

    def _child(self, condition: int, parent: Classifier, mate: Classifier) -> Classifier:
        condition, message = self._mutate(condition, parent.message)
        strength = parent.strength * INHERITANCE
        self._population.charge("inheritance", [parent], INHERITANCE)
        return self._population.add("bred", condition, message, strength, parent, mate)

    def _select(self, rules: list[Classifier]) -> Iterator[Classifier]:
        if "selection" in self._parts.given:
            return iter(lambda: rules[self._parts.choose("selection", rules)], None)
        return roulette(self._rng, rules)

    def _choose_deleted(self, rules: list[Classifier], child: Classifier | None) -> int:
        """Return the position of the rule that makes room for a child, or for a covering rule."""
        if "deletion" in self._parts.given:
            return self._parts.choose("deletion", rules, child)
        if child is None:
            return rules.index(min(rules, key=STRENGTH))
        return crowding(self._rng, rules, child, self._settings.crowding)

    def _mutate(self, condition: int, message: Message) -> tuple[int, Message]:
        """Change symbols of the condition and of an internal message, or an action to another."""
        if "mutation" in self._parts.given:
            return self._parts.mutate(condition, message, self.is_message)
        rate, random = self._settings.mutation_rate, self._rng.random
        condition = self._conditions.mutate(condition, rate, random)
        if isinstance(message, Internal):
            flips = sum(1 << bit for bit in range(self._width) if random() < rate)
            message = Internal(message.bits ^ flips)
        elif random() < rate:
            message = (message + 1 + floor(random() * (self._actions - 1))) % self._actions
        return condition, message

    def is_message(self, message: object) -> TypeGuard[Message]:
        """Whether a rule may post this."""
        if isinstance(message, Internal) and self._conditions.columns.groups:
            return type(message.bits) is int and 0 <= message.bits < 1 << self._width
        return type(message) is int and 0 <= message < self._actions


def roulette(rng: Random, rules: list[Classifier]) -> Iterator[Classifier]:
    """Keep drawing rules in proportion to the strengths that they had at the first draw."""
    wheel = list(accumulate(map(STRENGTH, rules)))
    while True:
        yield rules[bisect(wheel, rng.random() * wheel[-1], hi=len(rules) - 1)]


def crowding(rng: Random, rules: list[Classifier], child: Classifier, factor: int) -> int:
    """Return the position of the one of a few weak rules that is most like the child."""
    random, count = rng.random, len(rules)
    nearest, chosen = None, 0
    for _ in range(factor):
        weakest = floor(random() * count)
        for _ in range(WEAK_AMONG - 1):
            rival = floor(random() * count)
            if rules[rival].strength < rules[weakest].strength:
                weakest = rival
        rule = rules[weakest]
        distance = (rule.condition ^ child.condition).bit_count() + (rule.message != child.message)
        if nearest is None or distance < nearest:
            nearest, chosen = distance, weakest
    return chosen
