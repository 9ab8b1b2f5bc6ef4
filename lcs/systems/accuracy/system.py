"""What XCS and UCS share."""

import math
from typing import Any

from lcs.errors import InputError
from lcs.interruption import interruption_held
from lcs.problems import Problem, World
from lcs.records import Record, read_count
from lcs.rules.index import Keys
from lcs.systems.accuracy.classifier import Classifier, Recorder
from lcs.systems.accuracy.niche import Niches
from lcs.systems.accuracy.population import Population
from lcs.systems.accuracy.records import Decision, Episode, RuleState
from lcs.systems.accuracy.settings import NicheSettings
from lcs.systems.base import Rows
from lcs.systems.michigan import Michigan, abridged

NEW_FITNESS = 0.01


class AccuracyBased(Michigan[Classifier]):
    """The base of `XCS` and `UCS`.

    Lesson: [From strength to accuracy](../learn/accuracy.md).

    Args:
        problem: Any [`Problem`][lcs.Problem] of up to 2,000 columns.
        seed: The same seed gives the same run. With `None`, a fresh one is drawn.

    Examples:
        >>> import lcs
        >>> system = lcs.UCS(lcs.Multiplexer(2), seed=1).run(3_000)
        >>> isinstance(system, lcs.AccuracyBased), sum(r.numerosity for r in system.population)
        (True, 400)
    """

    _member = Classifier

    def _set_up(self, settings: NicheSettings, action_mutation_rate: float) -> None:
        problem: Problem = self.problem
        if not problem.actions:
            raise InputError(f"the {problem} has no actions, so only CCS can run on it")
        self._use(settings)
        self._time = 0
        actions = len(problem.actions)
        self._population = Population(self._index, settings, actions, self._generator)
        self._niches = Niches(
            self._population,
            self._conditions,
            self._key_map,
            settings,
            actions,
            action_mutation_rate,
            self._generator,
        )

    @interruption_held()
    def step(self) -> Episode:
        """Run one trial, whatever the stop rule says.

        Returns:
            All that happened in it.
        """
        recorder = self._population.recorder = Recorder(self._rule)
        try:
            self.advance(recorder)
        finally:
            self._population.recorder = None
        parts = tuple(recorder.decisions), tuple(recorder.updates), tuple(recorder.changes)
        return Episode(self.steps, *parts, tuple(self._environment.path), self._environment.solved)

    @property
    def population(self) -> tuple[RuleState, ...]:
        """Every rule with its estimates, the most numerous first."""
        return Recorder(self._rule).states(self._ranked())

    def table(self) -> Rows:
        states = {state.rule: state for state in self.population}
        whole = isinstance(self.problem, World)
        title = "rule" if whole else f"{len(states):,} rules, condensed"
        rows: Rows = [
            (str(one.rule), f"{one.numerosity:,}", f"{one.prediction:,.2f}", f"{one.error:,.2f}")
            for one in map(states.__getitem__, states if whole else self.condensed())
        ]
        return abridged([(title, "copies", "prediction", "error"), *rows])

    def _ranked(self) -> list[Classifier]:
        return sorted(self._index, key=lambda rule: (-rule.numerosity, -rule.fitness))

    def _cover(self, sensed: Keys, action: int, prediction: float) -> None:
        """Add a rule that matches the input and posts the action."""
        row, random = self._key_map.row(sensed), self._generator.random
        condition = self._conditions.cover(row, self.settings.wildcard_rate, random)
        rule = Classifier(0, condition, action, prediction, 0.0, NEW_FITNESS, 1.0, self._time)
        self._population.insert(rule)
        self._population.trim()

    def _note(
        self, recorder: Recorder, sensed: Keys, predictions: list[Any], explored: bool, action: int
    ) -> None:
        match_set = recorder.states(self._index.members(self._index.matching(sensed)))
        text = self._input_text(sensed)
        recorder.decisions.append(Decision(text, match_set, tuple(predictions), explored, action))

    def _own_state(self) -> Record:
        return {"time": self._time, "population": self._population.to_record()}

    def _restore_own(self, state: Record) -> None:
        self._time = read_count(state, "time")
        self._population.restore(state["population"])


def raised(number: float, power: int) -> float:
    """Multiply out a power, since `**` gives other last digits in the browser."""
    if power == 10:
        square = number * number
        return square * square * square * square * square
    return math.prod([number] * power)
