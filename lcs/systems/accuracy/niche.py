"""What happens inside a niche: sharing out fitness, subsumption, and the genetic algorithm."""

from bisect import bisect
from itertools import accumulate, repeat
from math import floor
from operator import attrgetter, mul
from random import Random

from lcs.rules.conditions import Conditions
from lcs.rules.index import KeyMap, Keys
from lcs.systems.accuracy.classifier import Classifier
from lcs.systems.accuracy.population import Population
from lcs.systems.accuracy.settings import NicheSettings

# A child starts with this share of its parents' fitness, until it has proved itself.
FITNESS_REDUCTION = 0.1
MERIT = attrgetter("merit")


class Niches:
    """A niche is the rules that match an input and post one action.

    Its *trusted* rules are those accurate and experienced enough to absorb others.
    """

    def __init__(
        self,
        population: Population,
        conditions: Conditions,
        key_map: KeyMap,
        settings: NicheSettings,
        actions: int,
        action_mutation_rate: float,
        generator: Random,
    ) -> None:
        self._population, self._conditions, self._settings = population, conditions, settings
        self._actions = actions
        self._action_mutation_rate = action_mutation_rate if actions > 1 else 0.0
        self._generator, self._proven = generator, settings.deletion_experience
        self._key_map = key_map
        self._mutations = conditions.mutation_odds(settings.mutation_rate)
        # The chance that none of n copies enters a tournament; `**` would differ across platforms.
        most = settings.size + actions + 2
        self._absent = list(accumulate(repeat(1 - settings.tournament_share, most), mul, initial=1))

    def share(self, rules: list[Classifier], total: float, size: float) -> None:
        """Move each rule's estimates towards the niche's size, and its share of the accuracy."""
        population, rate, proven = self._population, self._settings.learning_rate, self._proven
        low, held, kept, unit = population.low_fitness, 0.0, 1.0 - rate, rate / total
        for rule in rules:
            rule.set_size = rule.set_size + rule.rate * (size - rule.set_size)
            held += rule.fitness
            rule.fitness = merit = kept * rule.fitness + unit * rule.accuracy
            if rule.numerosity > 1:
                merit /= rule.numerosity
            rule.merit = merit
            if rule.experience > proven and (merit < low or rule.level):
                population.reassess(rule)
        population.total_fitness += rate * (1.0 - held)
        if size > population.largest_set:
            population.largest_set = size

    def renew(
        self,
        niche: list[Classifier],
        trusted: list[Classifier],
        sensed: Keys,
        time: int,
        mean_last_ga: float,
    ) -> None:
        """After an update: subsume, and run the GA if the niche has waited long enough."""
        if trusted and self._settings.set_subsumption:
            niche = self.subsume(niche, trusted)
        if time - mean_last_ga > self._settings.ga_period:
            self.evolve(niche, trusted, sensed, time)

    def subsume(self, niche: list[Classifier], trusted: list[Classifier]) -> list[Classifier]:
        """Let the most general trusted rule absorb all that it covers. Return those that remain."""
        general = trusted[0]
        for rule in trusted:
            if rule.condition.bit_count() < general.condition.bit_count():
                general = rule
        condition = general.condition
        remaining = []
        for rule in niche:
            if rule.condition & condition == condition and rule is not general:
                self._population.subsume(general, rule)
            else:
                remaining.append(rule)
        return remaining

    def evolve(
        self, niche: list[Classifier], trusted: list[Classifier], sensed: Keys, time: int
    ) -> None:
        """Breed two children, which match the input, and make room for them."""
        settings, conditions, random = self._settings, self._conditions, self._generator.random
        population = self._population
        for rule in niche:
            rule.last_ga = time
        parents = mother, father = self.parents(niche)

        first, second = mother.condition, father.condition
        crossed = random() < settings.crossover_rate and mother is not father
        if crossed and settings.crossover == "uniform":
            first, second = conditions.mix(first, second, self._generator.getrandbits)
        elif crossed:
            first, second = conditions.cross(first, second, random)

        # Read first, since adding a copy changes a parent's merit.
        mother_merit, father_merit = mother.merit, father.merit
        may_absorb = settings.ga_subsumption and (mother in trusted or father in trusted)
        slots = 0
        for parent, condition, fitness in (
            (mother, first, mother_merit),
            (father, second, father_merit),
        ):
            if (draw := random()) >= self._mutations[0]:
                slots, count = slots or self._key_map.filled(sensed), bisect(self._mutations, draw)
                condition = conditions.mutate_around(condition, slots, count, random)
            action = parent.message
            if random() < self._action_mutation_rate:
                action = (action + 1 + floor(random() * (self._actions - 1))) % self._actions

            twin = may_absorb and _absorber(parents, trusted, condition, action)
            if twin := twin or population.known[action].get(condition):
                population.copy(twin, parents)
                continue
            prediction, error = parent.prediction, parent.error
            if crossed:
                prediction = (mother.prediction + father.prediction) * 0.5
                error = (mother.error + father.error) * 0.5
                fitness = (mother_merit + father_merit) * 0.5
            fitness *= FITNESS_REDUCTION
            population.insert(
                Classifier(0, condition, action, prediction, error, fitness, parent.set_size, time),
                parents,
            )
        population.trim()

    def parents(self, niche: list[Classifier]) -> tuple[Classifier, Classifier]:
        """Choose two parents by fitness, each on its own. Tournaments sort the niche."""
        generator = self._generator
        if self._settings.selection == "roulette":
            wheel, last = list(accumulate([rule.fitness for rule in niche])), len(niche) - 1
            mother = niche[bisect(wheel, generator.random() * wheel[-1], hi=last)]
            return mother, niche[bisect(wheel, generator.random() * wheel[-1], hi=last)]
        # Each copy enters by chance, and the fittest entrant wins.
        niche.sort(key=MERIT, reverse=True)
        absent, winner = self._absent, None
        while True:
            for rule in niche:
                if generator.random() >= absent[rule.numerosity]:
                    if winner is not None:
                        return winner, rule
                    winner = rule
                    break


def _absorber(
    parents: tuple[Classifier, ...], trusted: list[Classifier], condition: int, action: int
) -> Classifier | None:
    """Return a trusted parent that does all that the child would."""
    for parent in parents:
        covers = parent.message == action and parent.condition & condition == parent.condition
        if covers and parent in trusted:
            return parent
    return None
