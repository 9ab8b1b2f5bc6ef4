"""What the Michigan systems share: a population of single rules that learns trial by trial."""

import random
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, SettingError
from lcs.problems import BooleanFunction, Classification, Problem
from lcs.problems.base import check_problem
from lcs.problems.registry import is_registered, read_problem
from lcs.records import Count, Record, naming, structure, unstructure
from lcs.rules import ColumnRule, Rule, RuleList, RuleSet
from lcs.rules.bits import unpack
from lcs.rules.columns import BinRows
from lcs.rules.conditions import Conditions
from lcs.rules.index import Indexed, KeyMap, Keys, MatchIndex
from lcs.rules.rule_set import NO_ANSWER
from lcs.settings import about
from lcs.systems.base import Rows, System
from lcs.systems.condensing import condense
from lcs.systems.environment import environment_of, has_own_moves
from lcs.systems.history import History
from lcs.systems.parts import PARTS, Parts
from lcs.systems.replay import LoggedEnvironment

MOST_COLUMNS = 2_000
MOST_RULES = 100_000
MOST_LISTED = 32
TEST_PERIOD = 250
# Predictions are made for about this many pairs of a rule and a row at a time.
BLOCK_PAIRS = 1 << 22

SUITED = "suits the problem"
Size = Annotated[int, about("The cap on the number of rules.", 1, MOST_RULES, unset=SUITED)]
WildcardRate = Annotated[
    float, about("The chance that a new rule ignores a column: P(#).", 0, 1, unset=SUITED)
]
Target = Annotated[
    float | None,
    about("Stop at this accuracy, which is tested every 250 trials.", 0, 1, unset="no target"),
]

Member = TypeVar("Member", bound=Indexed)


@dataclass
class _Saved:
    problem: Record
    seed: Count
    settings: Record
    functions: list[str]
    """The parts for which the run was given a user's function."""
    state: Record


@dataclass
class _Learnt:
    generator: random.Random
    history: History


class Michigan(System, Generic[Member]):
    """The base of the systems in which each individual is a single rule.

    Lesson: [What is a classifier system?](../learn/classifier-systems.md#what-should-be-bred).

    Args:
        problem: Any [`Problem`][lcs.Problem] of up to 2,000 columns.
        seed: The same seed gives the same run. With `None`, a fresh one is drawn.

    Attributes:
        problem: The problem being learnt.
        seed: The seed in use.

    Examples:
        >>> import lcs
        >>> system = lcs.CCS(lcs.Multiplexer(2), seed=1).run(100)
        >>> isinstance(system, lcs.Michigan), system.history["step"][-1]
        (True, 100)
    """

    functions = PARTS

    def __init__(self, problem: Problem, seed: int | None) -> None:
        check_problem(problem)
        if problem.width > MOST_COLUMNS:
            raise SettingError(
                f"a problem may have {MOST_COLUMNS:,} columns, and this one has {problem.width:,}"
            )
        super().__init__(problem, seed)
        # One number at a time, the standard library's generator is far quicker than NumPy's.
        self._generator = random.Random(self.seed)
        self._conditions = Conditions(problem.columns)
        self._key_map = KeyMap(problem.columns)
        self._index: MatchIndex[Member] = MatchIndex(self._key_map)
        self._environment = environment_of(problem, self._key_map, np.random.default_rng(self.seed))
        self._parts = Parts(self._conditions, self._generator)
        self._history = History()
        self._reached = False

    def _use(self, settings: Any) -> None:
        """Take the settings, and log the trials if a user's code runs in them or in their test."""
        self.settings = settings
        if self.has_stop_rule and not self.problem.has_accuracy():
            raise SettingError(f"target needs an accuracy; the {self.problem} has none", "target")
        own_test = self.has_stop_rule and not is_registered(self.problem)
        if own_test or has_own_moves(self.problem) or self._parts.given:
            self._environment = LoggedEnvironment(self._environment, self._learnt_record)
            self._parts.logged = self._environment.reply

    @abstractmethod
    def _trial(self, recorder: Any) -> int:
        """Run one trial, telling the recorder about it if there is one. Return its moves.

        It changes nothing before the environment's `reset`, where a user's code draws examples.
        """

    @abstractmethod
    def _ranked(self) -> list[Member]:
        """Return the rules, the most important first."""

    @abstractmethod
    def _policy(self, rows: BinRows) -> NDArray[np.int64]:
        """Return the best action for each row, or -1, and learn nothing."""

    def advance(self, recorder: Any = None) -> None:
        before = self._history.steps
        try:
            moves = self._trial(recorder)
            steps = self._history.add(self._environment.solved, moves, self._index)
            if self.settings.target is not None and not steps % TEST_PERIOD:
                self._reached = self.accuracy >= self.settings.target
        except BaseException:
            self._roll_back(before)
            raise

    def _roll_back(self, steps: int) -> None:
        if isinstance(self._environment, LoggedEnvironment) and (
            checkpoint := self._environment.rewind()
        ):
            self._restore_learnt(checkpoint)
            while self.steps < steps:
                moves = self._trial(None)
                self._history.add(self._environment.solved, moves, self._index)

    @property
    def steps(self) -> int:
        """The number of trials so far."""
        return self._history.steps

    @property
    def stopped(self) -> str | None:
        """The stop rule that is met, in words, or `None`."""
        return "reached the target accuracy" if self._reached else None

    @property
    def has_stop_rule(self) -> bool:
        return self.settings.target is not None

    @property
    def history(self) -> dict[str, list[float]]:
        """Learning so far, in at most 512 rows that each sum up a stretch of trials.

        The columns are `step`, `solved` (the share of trials that earned the reward, exploration
        included), `moves` (their mean length) and `rules` (the population at the end).
        """
        return self._history.columns

    def predict(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return the best answer or move for each row of inputs, or -1 where no rule gives one.

        It uses no randomness, and never changes the system.

        Args:
            inputs: An (n, width) array: bits, or a data set's numbers in their own units.

        Returns:
            An (n,) array of positions in the problem's `actions`.

        Raises:
            InputError: If the inputs have another shape, or a value that its column cannot hold.

        Examples:
            >>> import lcs
            >>> system = lcs.UCS(lcs.Multiplexer(1), seed=1).run(1_000)
            >>> system.predict([[0, 1, 0], [1, 1, 0]]).tolist()
            [1, 0]
        """
        return self._policy(self.problem.columns.bin_rows(inputs))

    @property
    def accuracy(self) -> float:
        """The share of the problem's test cases that `predict` gets right.

        Raises:
            InputError: If the problem has no test, as a [`Signal`][lcs.Signal] has none.
        """
        return self.problem.accuracy(self._policy)

    @property
    def rules(self) -> RuleList[Any]:
        """The distinct rules, the most important first.

        For a problem of bits this is a [`RuleSet`][lcs.RuleSet]. The system's own `predict` lets
        all matching rules vote, so it may differ from that set's first match.
        """
        return self._rule_list(map(self._rule, self._ranked()))

    @property
    def rule_count(self) -> int:
        """The same as `len(rules)`, without the time that it takes to write them out."""
        return len({(rule.condition, rule.message) for rule in self._index})

    complexity = rule_count

    def learnt(self) -> Record:
        lists = {"rules": self.rules}
        if isinstance(self.problem, Classification):
            lists["condensed"] = self.condensed()
        return {name: list(map(str, rules)) for name, rules in lists.items()}

    def condensed(self) -> RuleList[Any]:
        """Return the few rules that do the work, without changing the system.

        They are never wrong on the problem's test cases, and together cover all the cases that any
        such rule does. General rules are preferred, and none of the result can be spared. Once the
        population holds a multiplexer's ideal rules, the result is exactly those.

        Raises:
            InputError: For a problem without right answers, such as a maze.

        Examples:
            >>> import lcs
            >>> print(lcs.UCS(lcs.Multiplexer(1), seed=1).run(1_000).condensed())
            0 0# : 0
            0 1# : 1
            1 #0 : 0
            1 #1 : 1
        """
        if not isinstance(self.problem, Classification):
            raise InputError(f"the {self.problem} has no right answers to condense the rules by")
        answering = [rule for rule in self._ranked() if isinstance(rule.message, int)]
        kept = condense(answering, self._conditions, self.problem.tests)
        return self._rule_list(sorted(map(self._rule, kept), key=str))

    @property
    def ideal_share(self) -> float | None:
        """The share of a multiplexer's ideal rules that the population holds; otherwise `None`."""
        ideal = self.problem.ideal_rules() if isinstance(self.problem, BooleanFunction) else None
        if ideal is None:
            return None
        held = {(rule.condition, rule.message) for rule in self._index}
        read = self._conditions.from_ternary
        return sum((read(rule.condition), rule.answer) in held for rule in ideal) / len(ideal)

    @property
    def condition_bits(self) -> list[int]:
        """Each rule's condition as `Conditions` packs it, the most important first."""
        return [rule.condition for rule in self._ranked()]

    def _rule_list(self, rules: Iterable[Any]) -> RuleList[Any]:
        return RuleSet(rules) if self.problem.columns.groups else RuleList(rules)

    def _rule(self, member: Member) -> Any:
        """Return a member as readers see it: a `Rule`, or a `ColumnRule`."""
        groups = self.problem.columns.groups
        if not groups:
            tests = self._conditions.tests(member.condition)
            return ColumnRule(tests, self.problem.actions[member.message])
        condition = self._conditions.ternary(member.condition)
        return Rule(condition, self._message_text(member.message), groups)

    def _message_text(self, message: int) -> str:
        """Write an action."""
        if not self.problem.columns.groups:
            return self.problem.actions[message]
        return f"{message:0{self._action_bits}b}"

    @property
    def _action_bits(self) -> int:
        return max(1, (len(self.problem.actions) - 1).bit_length())

    def _input_text(self, keys: Keys) -> str:
        """Write what the detectors sense: bits, or each column's bin in words."""
        row, columns = self._key_map.row(keys), self.problem.columns
        if columns.groups:
            return "".join(map(str, row))
        parts = zip(columns, row, strict=True)
        return ", ".join(column.describe([value]) for column, value in parts if column.bins > 1)

    def _tallies(self, rows: BinRows, weights: Sequence[Sequence[float]]) -> NDArray[np.float64]:
        """Add up lists of weights, with an entry a rule, over each row's rules for each action.

        The shape is (lists, rows, actions).
        """
        rules = list(self._index)
        table = np.array(weights, dtype=np.float64).reshape(len(weights), len(rules))
        messages = np.array([rule.message for rule in rules], dtype=np.int64)
        actions = len(self.problem.actions)
        totals = np.zeros((len(weights), len(rows), actions))
        size = BLOCK_PAIRS // max(1, len(rules))
        for start in range(0, len(rows), size):
            block = slice(start, start + size)
            some = rows[block]
            words = self._conditions.match([rule.condition for rule in rules], some)
            # Few pairs match, so listing them is quicker than multiplying by all the zeros.
            rule, row = np.divmod(np.flatnonzero(unpack(words, len(some))), len(some))
            cells = (row * actions + messages[rule]).astype(np.intp)
            for total, weight in zip(totals, table, strict=True):
                sums = np.bincount(cells, weight[rule], len(some) * actions)
                total[block] = sums.reshape(len(some), actions)
        return totals

    def to_record(self) -> Record:
        own = {"task": self._environment.to_record(), "reached": self._reached}
        made = self.problem.to_record(), self.seed, unstructure(self.settings)
        return unstructure(_Saved(*made, list(self._parts.given), self._learnt_record() | own))

    def _learnt_record(self) -> Record:
        return unstructure(_Learnt(self._generator, self._history)) | self._own_state()

    @classmethod
    def from_record(cls, record: Record, **functions: Any) -> Self:
        """Return the system that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
            **functions: The `selection`, `deletion`, `mutation` or `covering` that it was given.
        """
        saved = structure(record, _Saved)
        for name in saved.functions:
            if name not in functions:
                raise InputError(f"files hold no code, so this run needs load(path, {name}=...)")
        system = cls(read_problem(saved.problem), seed=saved.seed, **(saved.settings | functions))
        system._restore_learnt(saved.state)
        with naming("state.task"):
            system._environment.restore(saved.state["task"])
        system._reached = structure(saved.state["reached"], bool, "state.reached")
        return system

    def _restore_learnt(self, state: Record) -> None:
        learnt = structure(state, _Learnt, "state")
        for rule in self._index:
            self._index.remove(rule)
        self._generator.setstate(learnt.generator.getstate())
        self._history = learnt.history
        self._restore_own(state)

    @abstractmethod
    def _own_state(self) -> Record:
        """Return the `rules`, by place, and whatever else this kind of system must save."""

    @abstractmethod
    def _restore_own(self, state: Record) -> None:
        """Go on from `_own_state`'s result. The index is empty."""


def abridged(rows: Rows) -> Rows:
    """Return a table of rules, with a count in place of the later ones."""
    if (more := len(rows) - 1 - MOST_LISTED) > 0:
        rows[-more:] = [(f"and {more:,} more, which --json lists", *[""] * len(rows[0][1:]))]
    return rows


def best_actions(scores: NDArray[np.float64], offered: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Return each row's offered action with the highest score: the first on a tie, else -1."""
    best = np.where(offered, scores, -np.inf).argmax(axis=1)
    return np.where(offered.any(axis=1), best, NO_ANSWER).astype(np.int64)
