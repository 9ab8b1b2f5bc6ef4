"""Deletion votes, and a way to draw a rule by its vote without adding up all the others."""

from bisect import bisect_left, insort
from collections.abc import Iterable
from math import floor, frexp, fsum, ldexp
from operator import attrgetter
from random import Random
from typing import Any

from lcs.systems.accuracy.classifier import Classifier
from lcs.systems.accuracy.settings import NicheSettings

# Fitness decays without end, so this is added wherever it divides.
LEAST_FITNESS = 1e-100
# The total fitness is rounded to this unit, so that a running sum's last digits decide nothing.
UNIT = 2.0**-20


def deletion_vote(rule: Classifier, mean_fitness: float, settings: NicheSettings) -> float:
    """DELETION VOTE: higher in crowded niches, and for experienced rules of low fitness."""
    vote, fitness = rule.set_size * rule.numerosity, rule.fitness / rule.numerosity
    experienced = rule.experience > settings.deletion_experience
    if experienced and fitness < settings.deletion_share * mean_fitness:
        vote *= mean_fitness / (fitness + LEAST_FITNESS)
    return vote


class DeletionSampler:
    """Draws a rule in proportion to `deletion_vote`, by rejection sampling.

    A candidate is drawn by an upper bound on its vote, and accepted with the chance vote / bound,
    which gives exactly the same distribution. Most copies share one bound, the largest set size.
    The few *unfit* rules, whose votes may be raised, are grouped by the exponent of their own.

    No draw depends on how the rules came to be as they are: lists are sorted by place, and
    sums and bounds are rounded to fixed steps. So a sampler that is made afresh from a saved
    run's rules draws what the old one would have.
    """

    def __init__(self, rules: list[Classifier], settings: NicheSettings, generator: Random) -> None:
        self._settings, self._generator = settings, generator
        self._experience = settings.deletion_experience
        self.copies = [rule.place for rule in rules for _ in range(rule.numerosity)]
        """Each rule's place, once for each of its copies."""
        # These two have an entry for each place. The GA passes the cap by two before it deletes.
        self._rules: list[Any] = [None] * (settings.size + 2)
        self._exponents = [0] * len(self._rules)
        self._unfit: dict[int, list[int]] = {}
        """For each exponent k, the places of the rules whose vote is below 2**k mean fitnesses."""
        self._unfit_weight = 0
        self._total_fitness, self._low_fitness = fsum([rule.fitness for rule in rules]), 0.0
        self._mean_floor = self._mean_bound = self._size_floor = self._size_bound = 0.0
        self._most_crowded: Any = None
        for rule in rules:
            self._rules[rule.place] = rule
            if rule.set_size >= self._size_bound:
                self._bound_set_size(rule)

    def add(self, rule: Classifier) -> None:
        """Take in a new rule, which has one copy and no experience."""
        self._rules[rule.place] = rule
        self._total_fitness += rule.fitness
        insort(self.copies, rule.place)
        if rule.set_size >= self._size_bound:
            self._bound_set_size(rule)

    def add_copy(self, rule: Classifier) -> None:
        """Follow a rise by one in a rule's numerosity."""
        insort(self.copies, rule.place)
        if rule.fitness < self._low_fitness * rule.numerosity:
            self._regroup(rule)

    def remove_copy(self, rule: Classifier) -> None:
        """Follow a fall by one in a rule's numerosity."""
        place = rule.place
        del self.copies[bisect_left(self.copies, place)]
        if self._exponents[place]:
            self._regroup(rule)
        if not rule.numerosity:
            self._total_fitness -= rule.fitness
            self._rules[place] = None

    def update(self, rules: list[Classifier], size: float, fitness_gained: float) -> None:
        """Follow an update of these rules, whose set sizes have moved towards `size`."""
        self._total_fitness += fitness_gained
        if size >= self._size_bound:
            for rule in rules:
                if rule.set_size >= self._size_bound:
                    self._bound_set_size(rule)
        experience, exponents, low = self._experience, self._exponents, self._low_fitness
        for rule in rules:
            if rule.experience > experience and (
                exponents[rule.place] or rule.fitness < low * rule.numerosity
            ):
                self._regroup(rule)

    def draw(self) -> Classifier:
        """Return a rule, with a chance in proportion to its vote."""
        copies, count = self.copies, float(len(self.copies))
        units = self._total_fitness / UNIT + 0.5
        if not 0.001 < units % 1.0 < 0.999:  # So near to a tie, only the exact sum will do.
            self._total_fitness = fsum([rule.fitness for rule in self._living()])
            units = self._total_fitness / UNIT + 0.5
        mean = floor(units) * UNIT / count + LEAST_FITNESS
        if not self._mean_floor <= mean < self._mean_bound:
            self._bound_mean(mean)
        if not self._most_crowded.numerosity or self._most_crowded.set_size < self._size_floor:
            self._bound_set_size(max(self._living(), key=attrgetter("set_size")))

        # On a line, each copy is one unit wide, and the unfit rules lie beyond the copies.
        random, largest = self._generator.random, self._size_bound
        length = count + self._mean_bound / largest * self._unfit_weight
        while True:
            if (point := random() * length) < count:
                rule: Classifier = self._rules[copies[floor(point)]]
                if random() * largest < rule.set_size and not self._exponents[rule.place]:
                    return rule
            else:
                rule = self._unfit_at(random())
                bound = ldexp(self._mean_bound, self._exponents[rule.place])
                if random() * bound < deletion_vote(rule, mean, self._settings):
                    return rule

    def _unfit_at(self, share: float) -> Classifier:
        """Return the unfit rule that lies at this share of their weight."""
        point = floor(share * self._unfit_weight) % self._unfit_weight
        for exponent in sorted(self._unfit, reverse=True):
            places = self._unfit[exponent]
            if point >> exponent < len(places):
                break
            point -= len(places) << exponent
        rule: Classifier = self._rules[places[point >> exponent]]
        return rule

    def _regroup(self, rule: Classifier) -> None:
        """Move a rule into, out of or between the groups of the unfit. Exponent 0 is none."""
        place, copies, old, new = rule.place, rule.numerosity, self._exponents[rule.place], 0
        if rule.experience > self._experience and rule.fitness < self._low_fitness * copies:
            new = frexp(rule.set_size * copies / (rule.fitness / copies + LEAST_FITNESS) + 1.0)[1]
        if new == old:
            return
        self._exponents[place] = new
        if old:
            places = self._unfit[old]
            del places[bisect_left(places, place)]
            self._unfit_weight -= 1 << old
            if not places:
                del self._unfit[old]
        if new:
            insort(self._unfit.setdefault(new, []), place)
            self._unfit_weight += 1 << new

    def _bound_mean(self, mean: float) -> None:
        self._mean_floor, self._mean_bound = _step_around(mean)
        earlier = self._low_fitness
        self._low_fitness = self._settings.deletion_share * self._mean_bound
        low = max(earlier, self._low_fitness)
        for rule in self._living():
            if rule.experience > self._experience and rule.fitness < low * rule.numerosity:
                self._regroup(rule)

    def _bound_set_size(self, most_crowded: Classifier) -> None:
        self._most_crowded = most_crowded
        self._size_floor, self._size_bound = _step_around(most_crowded.set_size)

    def _living(self) -> Iterable[Classifier]:
        return filter(None, self._rules)


def _step_around(number: float) -> tuple[float, float]:
    """Return the ends of the step that holds a number. There are four steps to each doubling."""
    step = ldexp(0.125, frexp(number)[1])
    start = floor(number / step) * step
    return start, start + step
