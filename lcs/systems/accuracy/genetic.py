"""The genetic algorithm, which breeds within a niche: an action set, or UCS's correct set."""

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
from lcs.systems.accuracy.subsumption import Subsumption, does_subsume
from lcs.systems.parts import Parts

# A child starts with this share of its parents' fitness, until it has proved itself.
FITNESS_REDUCTION = 0.1
FITNESS = attrgetter("fitness")


class GeneticAlgorithm:
    """Butz and Wilson's RUN GA, and the procedures that it calls."""

    def __init__(
        self,
        population: Population,
        subsumption: Subsumption,
        conditions: Conditions,
        key_map: KeyMap,
        settings: NicheSettings,
        actions: int,
        action_mutation_rate: float,
        parts: Parts,
        generator: Random,
    ) -> None:
        self._population, self._subsumption, self._settings = population, subsumption, settings
        self._conditions, self._key_map, self._generator = conditions, key_map, generator
        self._actions, self._parts = actions, parts
        self._action_mutation_rate = action_mutation_rate if actions > 1 else 0.0
        self._mutation_odds = conditions.mutation_odds(settings.mutation_rate)
        # The chance that none of n copies enters a tournament; `**` would differ across platforms.
        stays_out = repeat(1 - settings.tournament_share, settings.size + 2)
        self._absent = list(accumulate(stays_out, mul, initial=1.0))
        built_in = self._roulette if settings.selection == "roulette" else self._tournament
        self._select = self._users_selection if "selection" in parts.given else built_in
        self._mutate = self._users_mutation if "mutation" in parts.given else self._niche_mutation

    def run(self, niche: list[Classifier], sensed: Keys, time: int) -> None:
        """RUN GA: breed two children, and make room for them."""
        settings, population = self._settings, self._population
        for rule in niche:
            rule.last_ga = time
        niche.sort(key=FITNESS, reverse=True)
        parents = mother, father = self._select(niche), self._select(niche)
        children = _offspring(mother), _offspring(father)
        if self._generator.random() < settings.crossover_rate and mother is not father:
            self._cross(*children)
        subsumers = self._subsumption.could_subsume(parents) if settings.ga_subsumption else ()
        for child in children:
            self._mutate(child, sensed)
            for parent in subsumers:
                if does_subsume(parent, child):
                    population.add_copy(parent, parents)
                    break
            else:
                population.insert(child, parents)
        population.delete_excess()

    def _roulette(self, niche: list[Classifier]) -> Classifier:
        """SELECT OFFSPRING: choose a parent in proportion to its fitness."""
        wheel = list(accumulate([rule.fitness for rule in niche]))
        return niche[bisect(wheel, self._generator.random() * wheel[-1], hi=len(niche) - 1)]

    def _tournament(self, niche: list[Classifier]) -> Classifier:
        """SELECT OFFSPRING: each copy enters by chance, and the fittest entrant wins."""
        random, absent = self._generator.random, self._absent
        winner, best = None, -1.0
        while winner is None:
            for rule in niche:
                if rule.fitness <= best:  # The niche is sorted, so no later copy is fitter either.
                    break
                fitness = rule.fitness / rule.numerosity
                if fitness > best and random() >= absent[rule.numerosity]:
                    winner, best = rule, fitness
        return winner

    def _cross(self, first: Classifier, second: Classifier) -> None:
        """APPLY CROSSOVER to the conditions, and give both children the means of the estimates."""
        conditions, generator = self._conditions, self._generator
        if self._settings.crossover == "uniform":
            crossed = conditions.mix(first.condition, second.condition, generator.getrandbits)
        else:
            crossed = conditions.cross(first.condition, second.condition, generator.random)
        first.condition, second.condition = crossed
        first.prediction = second.prediction = (first.prediction + second.prediction) * 0.5
        first.error = second.error = (first.error + second.error) * 0.5
        first.fitness = second.fitness = (first.fitness + second.fitness) * 0.5

    def _niche_mutation(self, child: Classifier, sensed: Keys) -> None:
        """APPLY MUTATION: change some columns, so that it still matches, and perhaps the action."""
        generator = self._generator
        if (draw := generator.random()) >= self._mutation_odds[0]:
            columns, slots = bisect(self._mutation_odds, draw), self._key_map.filled(sensed)
            child.condition = self._conditions.mutate_around(
                child.condition, slots, columns, generator.random
            )
        if generator.random() < self._action_mutation_rate:
            step = 1 + floor(generator.random() * (self._actions - 1))
            child.message = (child.message + step) % self._actions

    def _users_selection(self, niche: list[Classifier]) -> Classifier:
        return niche[self._parts.choose("selection", niche)]

    def _users_mutation(self, child: Classifier, sensed: Keys) -> None:
        child.condition, child.message = self._parts.mutate(
            child.condition, child.message, self._is_action, self._key_map.row(sensed)
        )

    def _is_action(self, action: object) -> bool:
        return type(action) is int and 0 <= action < self._actions


def _offspring(parent: Classifier) -> Classifier:
    """Return one copy of a parent, with no experience and reduced fitness."""
    return Classifier(
        0,
        parent.condition,
        parent.message,
        parent.prediction,
        parent.error,
        FITNESS_REDUCTION * parent.fitness / parent.numerosity,
        parent.set_size,
        parent.last_ga,
    )
