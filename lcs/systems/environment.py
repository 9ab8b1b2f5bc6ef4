"""A problem as a Michigan system meets it: observations as keys, and rewards on one scale."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy, deepcopy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from lcs.errors import InputError, shorten
from lcs.problems import Classification, Problem, World
from lcs.records import Count, Record, require, structure, unstructure
from lcs.rules.index import KeyMap, Keys

# Examples are drawn this many at a time, since NumPy is quick only in bulk.
BLOCK = 512
MOST_REMEMBERED = 10_000
MOST_REWARD = 1e100


class Transition(NamedTuple):
    """What follows a move."""

    sensed: Keys | None
    """The next input. There is none after an end that leaves nothing more to earn or to learn."""
    reward: float
    """In units of the range of the rewards so far."""
    terminated: bool
    truncated: bool
    gain: float
    """For systems of strength, which hold no debts: the share of the full reward to pay."""
    loss: float
    """And the share of the full penalty to charge."""


RIGHT = Transition(None, 1.0, terminated=True, truncated=False, gain=1.0, loss=0.0)
WRONG = Transition(None, 0.0, terminated=True, truncated=False, gain=0.0, loss=1.0)


class Environment(ABC):
    """One system's trials, one after another."""

    solved = False
    """The last move ended the trial, with the best reward so far."""
    answer = 0
    """Where there are right answers, that of this trial."""
    path: Sequence[int] = ()
    """Where there are places, those of this trial so far."""

    @abstractmethod
    def reset(self) -> Keys:
        """Start a trial, and return what the detectors sense."""

    @abstractmethod
    def step(self, action: int) -> Transition:
        """Make a move, where -1 does nothing."""

    @abstractmethod
    def to_record(self) -> Record:
        """Return what changes from trial to trial."""

    @abstractmethod
    def restore(self, record: Record) -> None:
        """Go on from `to_record`'s result, without calling the problem."""


def environment_of(problem: Problem, key_map: KeyMap, rng: np.random.Generator) -> Environment:
    """Return the quickest environment that does what the problem's `reset` and `step` say."""
    if isinstance(problem, Classification) and not has_own_moves(problem):
        return Examples(problem, key_map, rng)
    return Episodes(problem, key_map, rng)


def has_own_moves(problem: Problem) -> bool:
    """Tell whether a user wrote the problem's `reset` or `step`."""
    modules = (getattr(method, "__module__", "") for method in (problem.reset, problem.step))
    return not all(module.startswith("lcs.") for module in modules)


@dataclass
class _SavedEpisodes:
    generator: np.random.Generator
    rewards: tuple[float, ...]


class Episodes(Environment):
    """Calls a problem's `reset` and `step`, and checks what they return."""

    def __init__(self, problem: Problem, key_map: KeyMap, rng: np.random.Generator) -> None:
        self._own = has_own_moves(problem)
        # With a copy for each system, threads can share a built-in problem.
        self._problem = problem if self._own else copy(problem)
        self._key_map, self._rng = key_map, rng
        self._known_keys = lru_cache(MOST_REMEMBERED)(self._keys)
        self._rewards = RewardScale(one_move=problem.most_moves == 1)

    def reset(self) -> Keys:
        problem = self._problem
        self._sensed, self._moves_left = self._sense(problem.reset(self._rng)), problem.most_moves
        if isinstance(problem, Classification):
            self.answer = problem.right_answer
        if isinstance(problem, World):
            self.path = problem.path
        return self._sensed

    def step(self, action: int) -> Transition:
        self._moves_left -= 1
        if action < 0 and self._own:
            self.solved = False
            return Transition(self._sensed, 0.0, False, not self._moves_left, 0.0, 0.0)
        observation, reward, terminated, truncated = self._checked(self._problem.step(action))
        truncated = not terminated and (truncated or not self._moves_left)
        sensed = None
        if not (terminated or (truncated and observation is None)):
            sensed = self._sensed = self._sense(observation)
        scaled, gain, loss = self._rewards.scaled(reward, terminated)
        self.solved = terminated and gain >= 1
        return Transition(sensed, scaled, terminated, truncated, gain, loss)

    def _checked(self, reply: Any) -> tuple[Any, float, bool, bool]:
        try:
            observation, reward, terminated, truncated = reply
            if abs(reward) <= MOST_REWARD and {terminated, truncated} <= {False, True}:
                return observation, float(reward), bool(terminated), bool(truncated)
        except (TypeError, ValueError):
            pass
        raise InputError(
            f"the step of the {self._problem} must return an observation, a reward within ±1e100, "
            f"and True or False for terminated and for truncated, not {shorten(reply)}"
        )

    def _sense(self, observation: Any) -> Keys:
        try:
            return self._known_keys(tuple(observation))
        except (TypeError, InputError) as error:
            cause = f": {error}" if isinstance(error, InputError) else ""
            raise InputError(
                f"an observation of the {self._problem} must list a number for each of its columns "
                f"({self._problem.width}), not {shorten(observation)}{cause}"
            ) from None

    def _keys(self, observation: tuple[float, ...]) -> Keys:
        return next(self._key_map.keys(self._problem.columns.bin_rows([observation])))

    def to_record(self) -> Record:
        return unstructure(_SavedEpisodes(self._rng, self._rewards.seen))

    def restore(self, record: Record) -> None:
        saved = structure(record, _SavedEpisodes, "task")
        require(len(saved.rewards) in (0, 3), "task.rewards", "must be three numbers or none")
        self._rng, self._rewards.seen = saved.generator, saved.rewards


class RewardScale:
    """Measures each reward against those so far, so that their unit makes no difference."""

    def __init__(self, one_move: bool) -> None:
        self._one_move = one_move
        self.seen: tuple[float, ...] = ()
        """The lowest reward, the highest, and the highest of a move that ended nothing."""

    def scaled(self, reward: float, terminated: bool) -> tuple[float, float, float]:
        """Take note of a reward. Return it as a `Transition`'s reward, gain and loss."""
        low, high, ongoing = self.seen or (reward, reward, -MOST_REWARD)
        if reward < low:
            low = reward
        if reward > high:
            high = reward
        if reward > ongoing and not terminated:
            ongoing = reward
        self.seen = low, high, ongoing
        scaled = reward / (high - low or abs(reward) or 1.0)
        if self._one_move:
            gain = (reward - low) / (high - low) if high > low else float(reward > 0)
            return scaled, gain, 1.0 - gain
        # A cost that every move has tells moves apart only in that an end saves the next one's.
        cost = -ongoing if -MOST_REWARD < ongoing < 0 else 0.0
        net = reward + (2 * cost if terminated else cost)
        if net > 0:
            return scaled, net / (high + 2 * cost), 0.0
        return scaled, 0.0, net and net / (low + cost)


@dataclass
class _SavedExamples:
    generator: np.random.Generator
    """As it was before the block was drawn."""
    waiting: Count


class Examples(Environment):
    """A classification's `reset` and `step`, made quick by drawing examples in blocks."""

    def __init__(self, problem: Classification, key_map: KeyMap, rng: np.random.Generator) -> None:
        self._problem, self._key_map = problem, key_map
        self._undrawn: int | None = None
        """After `restore`, the examples left in a block that is still to be drawn again."""
        self._draw(rng, BLOCK)

    def reset(self) -> Keys:
        while not self._answers:
            if self._undrawn is None:
                self._draw(self._block_end, BLOCK)
            else:
                self._draw(self._block_start, self._undrawn)
        self.answer = self._answers.pop()
        return next(self._inputs)

    def step(self, action: int) -> Transition:
        self.solved = solved = action == self.answer
        return RIGHT if solved else WRONG

    def _draw(self, start: np.random.Generator, waiting: int) -> None:
        """Draw a block, and queue its first examples to be asked from the last back."""
        rng = deepcopy(start)
        rows, answers = self._problem.checked(self._problem.examples(rng, BLOCK), BLOCK)
        self._inputs = self._key_map.keys(rows[:waiting][::-1])
        self._answers: list[int] = answers[:waiting].tolist()
        self._block_start, self._block_end, self._undrawn = start, rng, None

    def to_record(self) -> Record:
        return unstructure(_SavedExamples(self._block_start, self._undrawn or len(self._answers)))

    def restore(self, record: Record) -> None:
        saved = structure(record, _SavedExamples, "task")
        require(saved.waiting <= BLOCK, "task.waiting", f"must be at most {BLOCK}")
        self._block_start, self._answers, self._undrawn = saved.generator, [], saved.waiting
