"""UCS, after Bernadó-Mansilla and Garrell-Guiu (2003), with fitness sharing."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.errors import InputError
from lcs.fixed import fixed
from lcs.problems import Problem
from lcs.problems.classification import Classification
from lcs.rules.columns import BinRows
from lcs.systems.accuracy.classifier import Classifier, Recorder, size_and_last_ga
from lcs.systems.accuracy.records import Update
from lcs.systems.accuracy.settings import UCSSettings
from lcs.systems.accuracy.system import AccuracyBased, raised
from lcs.systems.michigan import best_actions


@fixed(keywords=[UCSSettings])
class UCS(AccuracyBased):
    """The supervised classifier system: XCS for problems in which the right answer is shown.

    Every matching rule learns from every example, and the GA breeds among those that were right.
    So UCS keeps only right rules, and needs no exploration.

    It follows @bernado2003, with the fitness sharing of @orriols2008, which is always on. A rule
    votes with its fitness times its accuracy. These parts are ours:

    - A child keeps its parents' class.
    - The set size is estimated as in XCS, and set subsumption is offered.
    - Breeding and deletion are those of [`XCS`][lcs.XCS], so the defaults are tournaments and
      uniform crossover.

    Lesson: [From strength to accuracy](../learn/accuracy.md#when-the-answer-is-shown-ucs).

    Args:
        problem: A problem of one move, of up to 2,000 columns.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        **settings: Any of [`UCSSettings`][lcs.UCSSettings]; and `selection`, `deletion`,
            `mutation` or `covering` as [functions of your own](xcs.md#replace-a-part).

    Attributes:
        settings: The settings in use.

    Raises:
        SettingError: If a setting is unknown or out of range.
        InputError: If the problem is a maze, which shows no right answers.

    Examples:
        >>> import lcs
        >>> system = lcs.UCS(lcs.Multiplexer(address_bits=2), seed=1).run(10_000)
        >>> system.accuracy, len(system.condensed())
        (1.0, 8)
    """

    purpose = "Like XCS, but is told the answer."
    settings_type, problem_type = UCSSettings, Classification
    settings: UCSSettings

    def __init__(self, problem: Problem, *, seed: int | None = None, **settings: Any) -> None:
        super().__init__(problem, seed)
        if not isinstance(problem, Classification):
            raise InputError(f"UCS must be shown right answers, which the {problem} does not have")
        chosen = UCSSettings(**self._parts.take(settings)).suited_to(problem)
        self._classes = len(problem.actions)
        self._set_up(chosen, chosen.error_threshold, action_mutation_rate=0.0)

    def _trial(self, recorder: Recorder | None) -> int:
        index, environment = self._index, self._environment
        sensed, answer = environment.reset(), environment.answer
        self._time += 1
        match_set = index.members(index.matching(sensed))

        # Its own answer is only for the record: what it learns does not depend on it.
        votes = [0.0] * self._classes
        for rule in match_set:
            votes[rule.message] += rule.fitness * rule.prediction
        action = votes.index(max(votes)) if match_set else -1
        environment.step(action)

        while not (correct_set := [rule for rule in match_set if rule.message == answer]):
            covered = self._cover(sensed, answer, prediction=1.0)
            self._population.delete_excess([covered])
            match_set = index.members(index.matching(sensed))
        if recorder:
            self._note(recorder, sensed, votes, False, action)

        before = recorder.states(match_set) if recorder else ()
        size, mean_last_ga = size_and_last_ga(correct_set)
        self._update_set(match_set, answer, size)
        self._update_fitness(match_set, self._update_accuracy(match_set, answer), size)
        if recorder:
            recorder.updates.append(Update(answer, before, recorder.states(match_set)))
        self._evolve(correct_set, sensed, mean_last_ga)
        return 1

    def _update_set(self, match_set: list[Classifier], answer: int, size: float) -> None:
        """Update each rule's share of right answers, and the set size of those that are right."""
        beta, young = self._beta, self._young
        for rule in match_set:
            rule.experience += 1
            if rule.message == answer:
                rule.prediction += (1.0 - rule.prediction) / rule.experience
                rate = 1 / rule.experience if rule.experience < young else beta
                rule.set_size += rate * (size - rule.set_size)
            else:
                rule.prediction -= rule.prediction / rule.experience
            rule.error = 1.0 - rule.prediction

    def _update_accuracy(self, match_set: list[Classifier], answer: int) -> float:
        """Work out each rule's accuracy κ, which is 0 if it is wrong, and return the total."""
        settings, total = self.settings, 0.0
        threshold, falloff, power = settings.error_threshold, settings.falloff, settings.power
        for rule in match_set:
            if rule.message != answer:
                rule.accuracy = 0.0
                continue
            rule.accuracy = rule.numerosity
            if rule.error > threshold:
                rule.accuracy *= falloff * raised(rule.prediction / (1.0 - threshold), power)
            total += rule.accuracy
        return total

    def _policy(self, rows: BinRows) -> NDArray[np.int64]:
        weights = [rule.fitness * rule.prediction for rule in self._index]
        votes, voters = self._tallies(rows, [weights, [1.0] * len(weights)])
        return best_actions(votes, voters > 0)
