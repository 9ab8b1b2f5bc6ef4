"""What XCS and UCS share."""

from math import ceil, prod
from typing import Any

from lcs.errors import InputError, counted
from lcs.interruption import interruption_held
from lcs.problems import Classification, Problem
from lcs.records import Record, require, structure, unstructure
from lcs.rules.index import Keys
from lcs.systems.accuracy.classifier import Classifier, Recorder
from lcs.systems.accuracy.genetic import GeneticAlgorithm
from lcs.systems.accuracy.population import Population
from lcs.systems.accuracy.records import Decision, Episode, RuleState
from lcs.systems.accuracy.saved import SavedRule, SavedState
from lcs.systems.accuracy.settings import NicheSettings
from lcs.systems.accuracy.subsumption import Subsumption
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

    def _set_up(
        self, settings: NicheSettings, accurate_below: float, action_mutation_rate: float
    ) -> None:
        problem: Problem = self.problem
        if not problem.actions:
            raise InputError(f"the {problem} has no actions, so only CCS can run on it")
        self._use(settings)
        self._time, self._beta = 0, settings.learning_rate
        # Until 1/n falls to the learning rate, an estimate is the plain mean of its n values.
        self._young = ceil(1 / settings.learning_rate)
        self._population = Population(self._index, settings, self._parts, self._generator)
        self._subsumption = Subsumption(self._population, settings, accurate_below)
        self._ga = GeneticAlgorithm(
            self._population,
            self._subsumption,
            self._conditions,
            self._key_map,
            settings,
            len(problem.actions),
            action_mutation_rate,
            self._parts,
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
        whole = not isinstance(self.problem, Classification)
        title = "rule" if whole else f"{counted(len(states), 'rule')}, condensed"
        rows: Rows = [
            (str(one.rule), f"{one.numerosity:,}", f"{one.prediction:z,.2f}", f"{one.error:,.2f}")
            for one in map(states.__getitem__, states if whole else self.condensed())
        ]
        return abridged([(title, "copies", "prediction", "error"), *rows])

    def _ranked(self) -> list[Classifier]:
        return sorted(self._index, key=lambda rule: (-rule.numerosity, -rule.fitness))

    def _cover(self, sensed: Keys, action: int, prediction: float) -> Classifier:
        """GENERATE COVERING CLASSIFIER: add a rule that matches the input and posts the action."""
        row, random = self._key_map.row(sensed), self._generator.random
        if "covering" in self._parts.given:
            condition = self._parts.cover(row)
        else:
            condition = self._conditions.cover(row, self.settings.wildcard_rate, random)
        rule = Classifier(0, condition, action, prediction, 0.0, NEW_FITNESS, 1.0, self._time)
        self._population.insert(rule)
        return rule

    def _update_fitness(self, rules: list[Classifier], total_accuracy: float, size: float) -> None:
        """UPDATE FITNESS: move each rule's fitness towards its share of the set's accuracy."""
        beta, scale, gained = self._beta, 1.0 / total_accuracy, 0.0
        for rule in rules:
            change = beta * (rule.accuracy * scale - rule.fitness)
            rule.fitness += change
            gained += change
        self._population.sampler.update(rules, size, gained)

    def _evolve(self, niche: list[Classifier], sensed: Keys, mean_last_ga: float) -> None:
        """After an update: subsume within the niche, and run the GA if it has waited θ_GA."""
        settings = self.settings
        if settings.set_subsumption:
            niche = self._subsumption.subsume_set(niche)
        if self._time - mean_last_ga > settings.ga_period:
            self._ga.run(niche, sensed, self._time)

    def _note(
        self, recorder: Recorder, sensed: Keys, predictions: list[Any], explored: bool, action: int
    ) -> None:
        match_set = recorder.states(self._index.members(self._index.matching(sensed)))
        text = self._input_text(sensed)
        recorder.decisions.append(Decision(text, match_set, tuple(predictions), explored, action))

    def _own_state(self) -> Record:
        rules = [SavedRule.of(rule) if rule else None for rule in self._index.by_place()]
        return unstructure(SavedState(rules, self._time, self._population.births))

    def _restore_own(self, state: Record) -> None:
        saved = structure(state, SavedState, "state")
        self._restore_rules(saved.rules)
        self._time = saved.time
        self._population.restore(saved.births)

    def _restore_rules(self, listed: list[SavedRule | None]) -> None:
        size = self.settings.size
        rules = [saved for saved in listed if saved]
        fits = len(listed) <= size + 2 and sum(saved.numerosity for saved in rules) <= size
        require(fits, "state.rules", "are more than size")
        distinct = {(saved.condition, saved.message) for saved in rules}
        require(len(distinct) == len(rules), "state.rules", "hold the same rule twice")
        for place, saved in enumerate(listed):
            if saved:
                field = f"state.rules[{place}]"
                possible = saved.fitness < 2 and saved.set_size < size + 1
                require(possible, field, "has too high a fitness or set size")
                require(saved.message < len(self.problem.actions), field, "has an unknown action")
                self._conditions.checked(saved.condition)
                self._index.add(Classifier(**vars(saved)), place)


def raised(number: float, power: int) -> float:
    """Multiply out a power, since `**` gives other last digits in the browser."""
    if power == 10:
        square = number * number
        return square * square * square * square * square
    return prod([number] * power)
