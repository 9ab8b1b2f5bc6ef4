"""XCS, after Butz and Wilson, "An algorithmic description of XCS" (2001)."""

from math import floor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.errors import SettingError
from lcs.fixed import fixed
from lcs.problems import Problem
from lcs.rules.columns import BinRows
from lcs.rules.index import Keys
from lcs.systems.accuracy.classifier import Classifier, Recorder, size_and_last_ga
from lcs.systems.accuracy.deletion import LEAST_FITNESS
from lcs.systems.accuracy.records import Update
from lcs.systems.accuracy.settings import XCSSettings
from lcs.systems.accuracy.system import AccuracyBased, raised
from lcs.systems.environment import Examples
from lcs.systems.michigan import best_actions

# A covering rule's first prediction, as a share of the reward.
NEW_PREDICTION = 0.01


@fixed(keywords=[XCSSettings])
class XCS(AccuracyBased):
    """The accuracy-based classifier system of @wilson1995, for problems of one move or of many.

    Each rule predicts the payoff of its action. Its fitness is how *accurate* that prediction is,
    and the GA breeds only among rules that have just acted together. So XCS builds a full map,
    which includes rules that are reliably wrong; `condensed` leaves those out.

    It follows the algorithmic description of @butz2001. For its roulette and two-point crossover,
    give `selection="roulette"` and `crossover="two_point"`: the defaults are tournaments and
    uniform crossover. It departs in these details:

    - A rule's error is measured against its prediction before the update, not after it. The first
      update leaves the error as it was.
    - A child's action mutates at a rate of its own, `action_mutation_rate`. Giving
      `mutation_rate` alone sets both, as in the text.
    - A child's fitness comes from one copy of each parent, not from all of its copies.
    - Deletion follows both children, not each in turn.
    - An accurate, experienced parent absorbs a child that equals it, as well as one that it covers.
    - The GA's timing is judged before set subsumption, not after it.
    - Of equally general rules in set subsumption the first wins, not one chosen by a coin.
    - Covering always goes on until every action is offered, so θ_mna is no setting.
    - `error_threshold` is a share of the reward, not an amount of payoff.

    Lesson: [From strength to accuracy](../learn/accuracy.md).

    Args:
        problem: Any [`Problem`][lcs.Problem] with actions, of up to 2,000 columns.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        **settings: Any of [`XCSSettings`][lcs.XCSSettings]; and `selection`, `deletion`,
            `mutation` or `covering` as [functions of your own](xcs.md#replace-a-part).

    Attributes:
        settings: The settings in use.

    Raises:
        SettingError: If a setting is unknown or out of range.
        InputError: If the problem has no actions.

    Examples:
        >>> import lcs
        >>> system = lcs.XCS(lcs.Multiplexer(address_bits=2), seed=1).run(5_000)
        >>> system.accuracy
        1.0
        >>> print(system.condensed()[:2])
        00 0### : 0
        00 1### : 1
    """

    purpose = "Breeds rules that predict their reward."
    settings_type = XCSSettings
    settings: XCSSettings

    def __init__(self, problem: Problem, *, seed: int | None = None, **settings: Any) -> None:
        super().__init__(problem, seed)
        chosen = XCSSettings(**self._parts.take(settings)).suited_to(problem)
        self._multi_step = not isinstance(self._environment, Examples)
        self._actions = list(range(len(problem.actions)))
        if chosen.size < 2 * len(self._actions):
            least = 2 * len(self._actions)
            raise SettingError(f"size must be at least {least}, two rules an action", "size")
        self._accurate_below = chosen.error_threshold * chosen.reward
        self._set_up(chosen, self._accurate_below, chosen.action_mutation_rate)

    def _trial(self, recorder: Recorder | None) -> int:
        """RUN EXPERIMENT, from a problem's first input to its end."""
        settings, environment, generator = self.settings, self._environment, self._generator
        start, previous_reward = self._time, 0.0
        previous_set: list[Classifier] = []

        previous_input = sensed = environment.reset()
        while True:
            self._time += 1
            match_set = self._match_set(sensed)
            explore = generator.random() < settings.exploration
            # A random first move needs no prediction array, which saves half of a trial's time.
            if previous_set or recorder or not explore:
                predictions = self._prediction_array(match_set)
                best = max(predictions)
            if explore:
                action = floor(generator.random() * len(match_set))
            else:
                action = predictions.index(best)
            action_set = self._index.members(match_set[action])
            if recorder:
                self._note(recorder, sensed, predictions, explore, action)

            if previous_set:
                payoff = previous_reward + settings.discount * best
                self._learn(previous_set, previous_input, payoff, recorder)
            move = environment.step(action)
            reward = settings.reward * move.reward
            if move.terminated:
                self._learn(action_set, sensed, reward, recorder)
                break
            if move.sensed is None:  # Cut short, with no input by which to judge the last move.
                break
            if move.truncated:
                best = max(self._prediction_array(self._match_set(move.sensed)))
                self._learn(action_set, sensed, reward + settings.discount * best, recorder)
                break
            previous_set, previous_input, previous_reward = action_set, sensed, reward
            sensed = move.sensed
        return self._time - start

    def _match_set(self, sensed: Keys) -> list[int]:
        """GENERATE MATCH SET, split by action, and cover each action that it lacks."""
        covered = []
        while 0 in (match_set := self._index.matching_each(sensed, self._actions)):
            lacking = [action for action, rules in enumerate(match_set) if not rules]
            action = lacking[floor(self._generator.random() * len(lacking))]
            covered.append(self._cover(sensed, action, NEW_PREDICTION * self.settings.reward))
            self._population.delete_excess(covered)
        return match_set

    def _prediction_array(self, match_set: list[int]) -> list[float]:
        """GENERATE PREDICTION ARRAY: each action's mean prediction, weighted by fitness."""
        predictions = []
        for rules in match_set:
            weighted = fitness = 0.0
            for rule in self._index.members(rules):
                weighted += rule.prediction * rule.fitness
                fitness += rule.fitness
            predictions.append(weighted / fitness if fitness else 0.0)
        return predictions

    def _learn(
        self, action_set: list[Classifier], sensed: Keys, payoff: float, recorder: Recorder | None
    ) -> None:
        """Update an action set towards its payoff, and then let it evolve."""
        if self._multi_step:
            # Since the set was formed, the next move may have deleted some of its rules.
            action_set = [rule for rule in action_set if rule.numerosity]
            if not action_set:
                return
        before = recorder.states(action_set) if recorder else ()
        size, mean_last_ga = size_and_last_ga(action_set)
        total_accuracy = self._update_set(action_set, payoff, size)
        self._update_fitness(action_set, total_accuracy, size)
        if recorder:
            recorder.updates.append(Update(payoff, before, recorder.states(action_set)))
        self._evolve(action_set, sensed, mean_last_ga)

    def _update_set(self, action_set: list[Classifier], payoff: float, size: float) -> float:
        """UPDATE SET: each rule's estimates, and then its accuracy κ. Return the total accuracy."""
        settings, beta, young, total = self.settings, self._beta, self._young, 0.0
        threshold, falloff, power = self._accurate_below, settings.falloff, settings.power
        for rule in action_set:
            rule.experience = experience = rule.experience + 1
            rate = 1 / experience if experience < young else beta
            miss, error = payoff - rule.prediction, rule.error
            # A child is not blamed for the prediction that it was born with.
            if experience > 1:
                rule.error = error = error + rate * ((miss if miss > 0.0 else -miss) - error)
            rule.prediction += rate * miss
            rule.set_size += rate * (size - rule.set_size)

            if error < threshold:
                accuracy = 1.0
            elif power == 5:  # The usual power is written out, to spare a call for each rule.
                ratio = threshold / error
                square = ratio * ratio
                accuracy = falloff * square * square * ratio
            else:
                accuracy = falloff * raised(threshold / error, power)
            rule.accuracy = accuracy = accuracy * rule.numerosity
            total += accuracy
        return total

    def _policy(self, rows: BinRows) -> NDArray[np.int64]:
        weights = [rule.fitness + LEAST_FITNESS for rule in self._index]
        payoffs = [rule.prediction * (rule.fitness + LEAST_FITNESS) for rule in self._index]
        weighted, fitness = self._tallies(rows, [payoffs, weights])
        return best_actions(weighted / np.where(fitness > 0, fitness, 1), fitness > 0)
