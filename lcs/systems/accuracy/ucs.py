"""UCS, after Bernadó-Mansilla and Garrell-Guiu (2003), with fitness sharing."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.errors import InputError
from lcs.problems import Problem
from lcs.problems.classification import Classification
from lcs.rules.columns import BinRows
from lcs.rules.index import Keys
from lcs.systems.accuracy.classifier import Classifier, Recorder
from lcs.systems.accuracy.records import Update
from lcs.systems.accuracy.settings import UCSSettings
from lcs.systems.accuracy.system import AccuracyBased, raised
from lcs.systems.michigan import best_actions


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
        **settings: Any of [`UCSSettings`][lcs.UCSSettings].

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
        chosen = UCSSettings(**settings).suited_to(problem)
        self._classes = len(problem.actions)
        self._set_up(chosen, action_mutation_rate=0.0)

    def _trial(self, recorder: Recorder | None) -> int:
        index, environment = self._index, self._environment
        sensed, answer = environment.reset(), environment.answer
        self._time += 1
        matched = index.matching(sensed)

        # Its own answer is only for the record: what it learns does not depend on it.
        votes = [0.0] * self._classes
        match_set = index.members(matched)
        for rule in match_set:
            votes[rule.message] += rule.fitness * rule.prediction
        action = votes.index(max(votes)) if match_set else -1
        environment.step(action)

        while not matched & index.posting.get(answer, 0):
            self._cover(sensed, answer, prediction=1.0)
            match_set = index.members(matched := index.matching(sensed))
        if recorder:
            self._note(recorder, sensed, votes, False, action)

        self._learn(match_set, sensed, answer, recorder)
        return 1

    def _learn(
        self, match_set: list[Classifier], sensed: Keys, answer: int, recorder: Recorder | None
    ) -> None:
        """Update the match set, and then let the rules that were right evolve."""
        before = recorder.states(match_set) if recorder else ()

        settings, niches = self.settings, self._niches
        beta, young = settings.learning_rate, math.ceil(1 / settings.learning_rate)
        threshold, falloff, power = settings.error_threshold, settings.falloff, settings.power
        copies, stamps, total, correct_set, trusted = 0, 0, 0.0, [], []
        for rule in match_set:
            rule.experience = experience = rule.experience + 1
            right = rule.message == answer
            share = rule.prediction + ((1.0 if right else 0.0) - rule.prediction) / experience
            rule.prediction, rule.error = share, 1.0 - share
            if not right:
                rule.rate = rule.accuracy = 0.0
                continue

            correct_set.append(rule)
            rule.rate = 1 / experience if experience < young else beta
            rule.accuracy = rule.numerosity
            if rule.error > threshold:
                rule.accuracy *= falloff * raised(share / (1.0 - threshold), power)
            elif rule.error < threshold and experience > settings.subsumption_experience:
                trusted.append(rule)
            copies += rule.numerosity
            stamps += rule.numerosity * rule.last_ga
            total += rule.accuracy
        niches.share(match_set, total, float(copies))

        if recorder:
            recorder.updates.append(Update(answer, before, recorder.states(match_set)))
        niches.renew(correct_set, trusted, sensed, self._time, stamps / copies)

    def _policy(self, rows: BinRows) -> NDArray[np.int64]:
        weights = [rule.fitness * rule.prediction for rule in self._index]
        votes, voters = self._tallies(rows, [weights, [1.0] * len(weights)])
        return best_actions(votes, voters > 0)
