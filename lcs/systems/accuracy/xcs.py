"""XCS, after Butz and Wilson, "An algorithmic description of XCS" (2001)."""

from math import ceil, floor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs.errors import SettingError
from lcs.problems import Problem
from lcs.rules.columns import BinRows
from lcs.rules.index import Keys
from lcs.systems.accuracy.classifier import Classifier, Recorder
from lcs.systems.accuracy.population import LEAST_FITNESS
from lcs.systems.accuracy.records import Update
from lcs.systems.accuracy.settings import XCSSettings
from lcs.systems.accuracy.system import AccuracyBased, raised
from lcs.systems.environment import Examples
from lcs.systems.michigan import best_actions

# A covering rule's first prediction, as a share of the reward.
NEW_PREDICTION = 0.01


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
    - A trusted parent absorbs a child that equals it, as well as one that it covers.
    - The GA's timing is judged before set subsumption, not after it.
    - Of equally general rules in set subsumption the first wins, not one chosen by a coin.
    - Covering always goes on until every action is offered, so θ_mna is no setting.
    - `error_threshold` is a share of the reward, not an amount of payoff.

    Lesson: [From strength to accuracy](../learn/accuracy.md).

    Args:
        problem: Any [`Problem`][lcs.Problem] with actions, of up to 2,000 columns.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        **settings: Any of [`XCSSettings`][lcs.XCSSettings].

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
        chosen = XCSSettings(**settings).suited_to(problem)
        self._multi_step = not isinstance(self._environment, Examples)
        self._actions = list(range(len(problem.actions)))
        if chosen.size < 2 * len(self._actions):
            least = 2 * len(self._actions)
            raise SettingError(f"size must be at least {least}, two rules an action", "size")
        self._set_up(chosen, chosen.action_mutation_rate)
        beta, threshold = chosen.learning_rate, chosen.error_threshold * chosen.reward
        # Until 1/n falls to the learning rate, an estimate is the plain mean of its n values.
        first_rates = [1 / max(1, count) for count in range(ceil(1 / beta))]
        # The usual power of 5 is written out in `_learn`, where accuracy is then scale / error⁵.
        scale = chosen.falloff * raised(threshold, 5) if chosen.power == 5 else None
        self._constants = first_rates, len(first_rates), beta, threshold, scale

    def _trial(self, recorder: Recorder | None) -> int:
        settings, environment, generator = self.settings, self._environment, self._generator
        start = self._time
        earlier_set: list[Classifier] = []
        earlier_reward = 0.0

        earlier_input = sensed = environment.reset()
        while True:
            self._time += 1
            offers = self._match(sensed)
            explore = generator.random() < settings.exploration
            # A random first move needs no prediction array, which saves half of a trial's time.
            if earlier_set or recorder or not explore:
                sets = list(map(self._index.members, offers))
                predictions = list(map(_weighted_prediction, sets))
                best = max(predictions)
                action = (
                    floor(generator.random() * len(offers)) if explore else predictions.index(best)
                )
                action_set = sets[action]
            else:
                action = floor(generator.random() * len(offers))
                action_set = self._index.members(offers[action])
            if recorder:
                self._note(recorder, sensed, predictions, explore, action)

            if earlier_set:
                payoff = earlier_reward + settings.discount * best
                self._learn(earlier_set, earlier_input, payoff, recorder)
            move = environment.step(action)
            reward = settings.reward * move.reward
            if move.terminated:
                self._learn(action_set, sensed, reward, recorder)
                break
            if move.sensed is None:  # Cut short, with no input by which to judge the last move.
                break
            if move.truncated:
                sets = list(map(self._index.members, self._match(move.sensed)))
                payoff = reward + settings.discount * max(map(_weighted_prediction, sets))
                self._learn(action_set, sensed, payoff, recorder)
                break
            earlier_set, earlier_input, earlier_reward = action_set, sensed, reward
            sensed = move.sensed
        return self._time - start

    def _match(self, sensed: Keys) -> list[int]:
        """Return the match set, split by action, after covering any action that it lacks."""
        index = self._index
        while True:
            matched, offers = index.matching(sensed), []
            for action in self._actions:
                offers.append(matched & index.posting.get(action, 0))
            if 0 not in offers:
                return offers
            lacking = [action for action, offer in enumerate(offers) if not offer]
            action = lacking[floor(self._generator.random() * len(lacking))]
            self._cover(sensed, action, NEW_PREDICTION * self.settings.reward)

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

        # Python's arithmetic is quickest when both sides are floats, hence `0.0` and `float`.
        settings, niches = self.settings, self._niches
        first_rates, young, beta, threshold, scale = self._constants
        copies, stamps, total, trusted = len(action_set), 0, 0.0, []
        for rule in action_set:
            rule.experience = experience = rule.experience + 1
            rule.rate = rate = first_rates[experience] if experience < young else beta
            miss, error = payoff - rule.prediction, rule.error
            rule.prediction = rule.prediction + rate * miss
            # A child is not blamed for the prediction that it was born with.
            if experience > 1:
                rule.error = error = error + rate * ((miss if miss > 0.0 else -miss) - error)

            if error < threshold:
                accuracy = 1.0
                if experience > settings.subsumption_experience:
                    trusted.append(rule)
            elif scale is None:
                accuracy = settings.falloff * raised(threshold / error, settings.power)
            else:
                square = error * error
                accuracy = scale / (square * square * error)

            if rule.numerosity > 1:
                accuracy *= rule.numerosity
                copies += rule.numerosity - 1
                stamps += rule.numerosity * rule.last_ga
            else:
                stamps += rule.last_ga
            rule.accuracy = accuracy
            total += accuracy
        niches.share(action_set, total, float(copies))

        if recorder:
            recorder.updates.append(Update(payoff, before, recorder.states(action_set)))
        niches.renew(action_set, trusted, sensed, self._time, stamps / copies)

    def _policy(self, rows: BinRows) -> NDArray[np.int64]:
        weights = [rule.fitness + LEAST_FITNESS for rule in self._index]
        payoffs = [rule.prediction * (rule.fitness + LEAST_FITNESS) for rule in self._index]
        weighted, fitness = self._tallies(rows, [payoffs, weights])
        return best_actions(weighted / np.where(fitness > 0, fitness, 1), fitness > 0)


def _weighted_prediction(rules: list[Classifier]) -> float:
    """Return an entry of the prediction array: the mean prediction, weighted by fitness."""
    weighted = fitness = 0.0
    for rule in rules:
        weighted += rule.prediction * rule.fitness
        fitness += rule.fitness
    return weighted / fitness if fitness else 0.0
