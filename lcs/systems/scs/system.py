"""SCS, after Rompis (2006): each individual is a whole rule set, scored on the whole task."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs import ga
from lcs.errors import SettingError, unknown
from lcs.fixed import fixed
from lcs.ga.operators.operator import SavedOperator
from lcs.ga.recipe import ROLES, read_operators, saved_operators
from lcs.ga.resuming import SearchState
from lcs.problems import BooleanFunction, Noisy, Problem
from lcs.problems.classification import complete
from lcs.problems.registry import read_problem
from lcs.records import Count, Integers, Record, shaped, structure, unstructure
from lcs.rules import Rule, RuleSet
from lcs.rules.bits import BitRows, bit_rows
from lcs.systems.base import Rows
from lcs.systems.pittsburgh import Pittsburgh
from lcs.systems.scs.fitness import Examples
from lcs.systems.scs.genome import decode, encode, move_rule, rule_set_encoding
from lcs.systems.scs.settings import PRESETS, SCSSettings

MOST_BITS_IN_FULL = 11


@dataclass
class SavedSCS:
    """A run. It keeps the examples that were drawn, since another NumPy may draw others."""

    problem: Record
    seed: Count
    settings: SCSSettings
    operators: dict[str, list[SavedOperator]]
    """Those that were given in place of SCS's own."""
    sample: Integers | None
    labels: Integers | None
    state: SearchState


@fixed(keywords=[SCSSettings])
class SCS(Pittsburgh):
    """The simple classifier system: a genetic algorithm that evolves whole rule sets.

    A rule set's fitness is its number of right answers. The first rule that matches an input
    answers it, and an input that no rule matches counts as wrong. Up to 11 bits, every input is
    counted; past that, a random sample that is drawn once.

    It follows the thesis of @rompis2006. The `"thesis"` preset reconstructs its
    configuration: roulette, multi-point crossover, count mutation, an elite of one, the swap-bit
    climber and total replacement. The defaults depart from it in two ways: tournaments choose the
    parents, and a rule may move to another place in its set. Where the thesis is silent, the
    choices are ours: that the first match answers, the sample past 11 bits, and the details of the
    climber. The "SCS" of @goldberg1989 is another system, close to [`CCS`][lcs.CCS].

    Lesson: [SCS: evolving a rule set](../learn/scs.md).

    Args:
        problem: A function of at most 20 bits with two answers, such as a multiplexer.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        preset: `"default"` or `"thesis"`. Settings given by keyword override it.
        **settings: Any of [`SCSSettings`][lcs.SCSSettings]; and `selection`, `scaling`,
            `variation`, `climbers` or `repair`, as a [`GA`][lcs.ga.GA] takes them, in place of
            SCS's own. A `variation` replaces crossover, mutation and moving, and so their rates.

    Attributes:
        problem: The problem being learnt.
        seed: The seed in use.
        settings: The settings in use.
        search: The [`GA`][lcs.ga.GA] that does the work.

    Raises:
        SettingError: If a setting is unknown or out of range, or a multiplexer is too wide.
        InputError: If the problem is not a function of bits with two answers, or is another
            function of more than 20 bits.

    Examples:
        >>> import lcs
        >>> system = lcs.SCS(lcs.Multiplexer(address_bits=2), seed=1).run(5_000)
        >>> system.fitness, system.maximum, system.stopped
        (64, 64, 'reached the target fitness')
        >>> system.predict([[0, 1, 0, 1, 0, 0], [1, 1, 0, 1, 0, 0]]).tolist()
        [1, 0]
    """

    purpose = "Breeds whole rule sets."
    settings_type, presets, most_bits = SCSSettings, PRESETS, 20
    functions = tuple(ROLES)

    def __init__(
        self,
        problem: BooleanFunction,
        *,
        seed: int | None = None,
        preset: str = "default",
        **settings: Any,
    ) -> None:
        super().__init__(problem, seed)
        if preset not in PRESETS:
            raise unknown("preset", preset, PRESETS)
        settings = PRESETS[preset] | settings
        named = ["selection"] if isinstance(settings.get("selection"), str) else []
        given = [name for name in ROLES if name in settings and name not in named]
        self._operators = {name: settings.pop(name) for name in given}
        self.settings = SCSSettings(**settings)
        (sampler,) = np.random.default_rng(self.seed).spawn(1)
        in_full = problem.width <= MOST_BITS_IN_FULL
        inputs = problem.inputs() if in_full else problem.sample(sampler, self.settings.samples)
        self._begin(inputs, problem.labels(sampler, inputs))

    def _begin(self, inputs: BitRows, labels: NDArray[np.int64]) -> None:
        settings = self.settings
        self._examples = Examples(complete(inputs), complete(labels))
        target = 1 if settings.target is None else settings.target
        if target > self.maximum:
            raise SettingError(
                f"target must be a share from 0 to 1, or a count up to {self.maximum:,}, "
                f"not {target}",
                "target",
            )
        if target <= 1:
            target = round(target * self.maximum, 9)  # Or 0.07 of 100 would be more than 7.
        ideal = self.problem.ideal_rules()
        rule_count = settings.rule_count or (len(ideal) if ideal else min(32, self.maximum))
        encoding = rule_set_encoding(rule_count, self.problem.width)
        rate = 2 / encoding.length if settings.mutation_rate is None else settings.mutation_rate
        move = partial(move_rule, rule_count=rule_count, probability=settings.move_rate)
        cross = ga.multi_point(
            points=settings.crossover_points, probability=settings.crossover_rate
        )
        operators: Record = {
            "selection": settings.selection,
            "variation": [
                cross,
                ga.count_mutation(rate=rate),
                *([move] if settings.move_rate else []),
            ],
            "climbers": [ga.swap_bit],
        }
        self.search = ga.GA(
            self._examples,
            encoding,
            seed=self.seed,
            size=settings.size,
            **(operators | self._operators),
            replacement="total",
            elite=settings.elite,
            climbs=settings.climbs,
            generations=None if settings.stop == "fitness" else settings.generations,
            target=None if settings.stop == "generations" else target,
        )

    @property
    def rules(self) -> RuleSet:
        """The best rule set ever seen."""
        return RuleSet(self.genome_rules)

    @property
    def genome_rules(self) -> list[Rule]:
        """The best rule set as its genome holds it, repeats included."""
        return decode(self.search.best.genome, self.problem.groups)

    @property
    def maximum(self) -> int:
        """The number of inputs that fitness counts."""
        return len(self._examples.inputs)

    @property
    def accuracy(self) -> float:
        """The share of all inputs that `rules` answers rightly, even where fitness is sampled."""
        inputs = self.problem.inputs()
        return float(np.mean(self.predict(inputs) == complete(self.problem.answer(inputs))))

    def predict(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return the best rule set's answer to each input, or -1 where no rule matches.

        Args:
            inputs: An (n, width) array of bits.

        Returns:
            An (n,) array.

        Raises:
            InputError: If the inputs have another shape, or a value other than 0 and 1.
        """
        return self.rules.predict(bit_rows(inputs, self.problem.width))

    def score(self, rules: RuleSet) -> int:
        """Return the fitness that any rule set, such as one of your own, would have.

        Args:
            rules: The rule set.

        Raises:
            InputError: If a condition does not fit the problem, or a message is not one bit.

        Examples:
            >>> import lcs
            >>> problem = lcs.Multiplexer(2)
            >>> lcs.SCS(problem).score(problem.ideal_rules()[:4])
            32
        """
        genome = encode(rules, self.problem.width)
        return int(self._examples(genome[None])[0]) if rules else 0

    @classmethod
    def usual_budget(cls, problem: Problem) -> int:
        return 20_000_000 if problem.width <= 6 else 10**9 if problem.width <= 11 else 10**10

    def continued(self, steps: int) -> Self:
        record, rules = self.to_record(), self.search.settings
        settings = record["settings"]
        if self.fitness == self.maximum:
            settings["stop"] = "generations"
        elif rules.target is not None and self.fitness >= rules.target:
            settings["target"] = None
        if settings["stop"] == "generations" or rules.generations is not None:
            settings["generations"] = self.steps + steps
        return self.from_record(record, **self._operators)

    def learnt(self) -> Record:
        return {"rules": list(map(str, self.rules))}

    def table(self) -> Rows:
        rules, inputs = self.rules, self.problem.inputs()
        first = rules.first_match(inputs)
        right = rules.predict(inputs) == self.problem.answer(inputs)
        answered = np.bincount(first + 1, minlength=len(rules) + 1)[1:]
        correct = np.bincount(first[right], minlength=len(rules))
        rows = [
            (str(rule), f"{count:,}", f"{good:,}" if count else "-")
            for rule, count, good in zip(rules, answered, correct, strict=True)
        ]
        return [("rule", "answers", "right"), *rows]

    def to_record(self) -> Record:
        operators, sampled = saved_operators(self.search), self.problem.width > MOST_BITS_IN_FULL
        saved = SavedSCS(
            self.problem.to_record(),
            self.seed,
            self.settings,
            {name: operators[name] for name in self._operators},
            self._examples.inputs.astype(np.int64) if sampled else None,
            self._examples.answers if isinstance(self.problem, Noisy) else None,
            self.search.state(),
        )
        return unstructure(saved)

    @classmethod
    def from_record(cls, record: Record, **operators: Any) -> Self:
        """Return the system that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
            **operators: Those that the run was given, where they hold functions of your own.
        """
        saved = structure(record, SavedSCS)
        problem = read_problem(record["problem"])
        operators = read_operators(saved.operators, operators)
        system = cls(problem, seed=saved.seed, **(record["settings"] | operators))
        inputs = system._examples.inputs
        if problem.width > MOST_BITS_IN_FULL:
            inputs = bit_rows(
                shaped(np.array(saved.sample), "sample", *inputs.shape), problem.width
            )
        if isinstance(problem, Noisy):
            system._begin(inputs, shaped(np.array(saved.labels), "labels", len(inputs)))
        else:
            system._begin(inputs, problem.answer(inputs))
        system.search.restore(saved.state)
        return system
