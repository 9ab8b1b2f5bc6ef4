"""Searching among genomes of which only some are allowed."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np

from lcs.errors import InputError
from lcs.fixed import fixed
from lcs.ga.encodings import Encoding
from lcs.ga.loop import GA
from lcs.ga.operators.operator import bind, resolve
from lcs.ga.recipe import Choice
from lcs.ga.reports import Individual
from lcs.ga.resuming import review_scores
from lcs.ga.scoring import Scorer, check_function
from lcs.ga.settings import take_own
from lcs.ga.types import Fitness, Genomes, Indices, Scores, Variation
from lcs.records import Amount, Count, Record, structure, unstructure
from lcs.settings import Settings, about

LIGHTEST, HEAVIEST = 1e-100, 1e100


class Penalty(Settings, kw_only=True):
    """The settings that `Penalised` takes by keyword, beside those of `GA`.

    {{ settings lcs.ga.Penalty }}

    Lesson: [Constraints](../learn/constraints.md).

    Examples:
        >>> from lcs import ga
        >>> ga.Penalty(weight=5, adaptive=False).weight
        5.0
    """

    weight: Annotated[
        float, about("The fitness that one unit of violation costs, at first.", LIGHTEST, HEAVIEST)
    ] = 1.0
    adaptive: Annotated[bool, about("Let the weight follow the search.")] = True
    patience: Annotated[
        int, about("Generations on one side of the constraint before the weight changes.", 1)
    ] = 2


@dataclass
class _Saved:
    """What is saved beside a GA's own state."""

    penalty: Penalty
    weight: Amount
    feasible_streak: Count
    infeasible_streak: Count


@fixed("penalty", keywords=[Penalty])
class Penalised(GA):
    """A GA that lowers the fitness of genomes by how far they break a constraint.

    `history` and `fitness` show the penalised values, and `best` is the best *feasible* individual.

    An adaptive weight follows @hadjalouane1997: it rises when the leader of the population has been
    infeasible for some generations, and falls, more slowly, when it has been feasible. Ours: the
    factors are 2 and 1.5.

    Lesson: [Constraints](../learn/constraints.md).

    Args:
        fitness: As for [`GA`][lcs.ga.GA].
        encoding: As for `GA`.
        violation: Takes what `fitness` takes, and returns n numbers: 0 or less where the
            constraint is met, and more the worse it is broken. NaN, or a masked value, is worst.
        **options: Any of [`Penalty`][lcs.ga.Penalty], and any keyword of `GA`.

    Attributes:
        weight: The weight as it is now.
        penalty: Its settings.

    Raises:
        SettingError: As for `GA`.
        InputError: If `violation` does not return a number for each row.

    Examples:
        >>> from lcs import ga
        >>> def ones(bits):
        ...     return bits.sum(axis=1)
        >>> at_most_five = ga.Penalised(ones, ga.Bits(20), lambda bits: ones(bits) - 5, seed=1)
        >>> at_most_five.run(30).best.fitness
        5.0
    """

    functions = (*GA.functions, "violation")
    weight: float

    def __init__(
        self, fitness: Fitness, encoding: Encoding, violation: Fitness, **options: Any
    ) -> None:
        self._constrain(fitness, violation, Penalty(**take_own(Penalty, options)))
        super().__init__(self._penalised_fitness, encoding, **options)

    def _constrain(self, fitness: Fitness, violation: Fitness, penalty: Penalty) -> None:
        check_function(fitness, "fitness")
        check_function(violation, "violation")
        self._plain_fitness, self._violation, self.penalty = fitness, violation, penalty
        self.weight = penalty.weight
        self._feasible_streak = self._infeasible_streak = 0

    def _penalised_fitness(self, phenotypes: Genomes) -> Scores:
        loss = self.weight * _excess(self._score, self._violation, phenotypes)
        values = self._score.measure(self._plain_fitness, phenotypes, "the fitness function")
        return values - self._score.sign * loss

    def _breed(self) -> None:
        super()._breed()
        if self.penalty.adaptive:
            self._adapt()

    def _adapt(self) -> None:
        excess, before = self._excess_of(self.population), self.weight
        if excess[self._scores.argmax()]:
            self._feasible_streak, self._infeasible_streak = 0, self._infeasible_streak + 1
        else:
            self._feasible_streak, self._infeasible_streak = self._feasible_streak + 1, 0
        if self._infeasible_streak >= self.penalty.patience:
            self.weight = min(before * 2, HEAVIEST)
        elif self._feasible_streak >= self.penalty.patience:
            self.weight = max(before / 1.5, LIGHTEST)
        # Survivors must be judged by the same weight as the children that they will meet.
        (broken,) = (np.isfinite(excess) & (excess > 0)).nonzero()
        self._scores[broken] -= (self.weight - before) * excess[broken]

    def _survivors(
        self, parents: Indices, children: Genomes, scores: Scores
    ) -> tuple[Genomes, Scores]:
        # The best feasible child may lose its place to genomes that cheat.
        self._note_best(children, scores)
        return super()._survivors(parents, children, scores)

    def _excess_of(self, genomes: Genomes) -> Scores:
        return _excess(self._score, self._violation, self._score.decode(genomes))

    def _eligible(self, genomes: Genomes, scores: Scores) -> Scores:
        return np.where(self._excess_of(genomes) == 0, scores, -np.inf)

    def _drift(self, genomes: Genomes) -> Scores:
        # `_adapt` corrects scores by differences, which may be as large as any score has been.
        past = np.abs([self.history["best"], self.history["worst"]])
        largest = past.max(where=np.isfinite(past), initial=0)
        return np.where(self._excess_of(genomes) == 0, 0, self._score.rounding * largest)

    @property
    def best(self) -> Individual:
        """The best feasible individual ever seen.

        Raises:
            InputError: If none has been seen yet.
        """
        if self._best[1][0] == -np.inf:
            raise InputError("there is no best yet: no genome so far has met the constraint")
        return super().best

    def to_record(self) -> Record:
        own = _Saved(self.penalty, self.weight, self._feasible_streak, self._infeasible_streak)
        return super().to_record() | unstructure(own)

    @classmethod
    def from_record(cls, record: Record, *, rescore: bool = True, **functions: Any) -> Self:
        """Return the search that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
            rescore: As for `load`.
            **functions: `violation`, and those of [`GA.from_record`][lcs.ga.GA.from_record].

        Raises:
            InputError: If one of those functions is missing.
        """
        if not (violation := functions.pop("violation", None)):
            raise InputError("files hold no code, so this GA needs load(path, violation=...)")
        search: Self = super().from_record(record, rescore=False, **functions)
        own = structure(record, _Saved)
        search._constrain(functions["fitness"], violation, own.penalty)
        search._score.fitness, search.weight = search._penalised_fitness, own.weight
        search._feasible_streak = own.feasible_streak
        search._infeasible_streak = own.infeasible_streak
        review_scores([search], rescore)
        return search


def guarded(vary: Choice, violation: Fitness) -> Variation:
    """Make a special operator, which never leaves the feasible genomes, from an ordinary one.

    A child that breaks the constraint is replaced by its parent. Start from a feasible population.

    Lesson: [Constraints](../learn/constraints.md).

    Args:
        vary: A variation operator, or its name.
        violation: As for [`Penalised`][lcs.ga.Penalised].

    Returns:
        An operator for a GA's `variation`.

    Raises:
        SettingError: If `vary` is not a variation operator.

    Examples:
        >>> from lcs import ga
        >>> def ones(bits):
        ...     return bits.sum(axis=1)
        >>> careful = ga.guarded("flip", lambda bits: ones(bits) - 5)
        >>> search = ga.GA(ones, ga.Bits(20), population=[[0] * 20] * 100, variation=careful)
        >>> search.run(30).best.fitness
        5.0
    """
    check_function(violation, "violation")
    return _Guarded(resolve(vary, "variation"), violation)


@dataclass(frozen=True)
class _Guarded:
    vary: Variation
    violation: Fitness

    def __call__(self, rng: np.random.Generator, genomes: Genomes, *, score: Scorer) -> Genomes:
        children = bind(self.vary, encoding=score.encoding, score=score)(rng, genomes.copy())
        broken = _excess(score, self.violation, score.decode(children)) > 0
        return np.where(broken[:, None], genomes, children)


def _excess(score: Scorer, violation: Fitness, phenotypes: Genomes) -> Scores:
    """Return how far each row breaks the constraint. NaN is as bad as can be."""
    values = score.measure(violation, phenotypes, "violation")
    return np.where(np.isnan(values), np.inf, values.astype(np.float64).clip(min=0))
