"""Undoing a trial that a user's code broke off, without copying the rules before every trial.

The system's state is recorded now and then, and the environment's replies since then are logged.
Running the same trials again on those replies leads to the state before the one that failed.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from lcs.records import Record
from lcs.rules.index import Keys
from lcs.systems.environment import Environment, Transition

# With this many replies between checkpoints, recording the rules is a small part of the work.
LEAST_REPLIES, REPLIES_A_RULE = 1_000, 40

Reply = TypeVar("Reply")
Entry = tuple[Any, bool, int, Sequence[int]]


class LoggedEnvironment(Environment):
    """An environment whose replies since the last checkpoint can be given again."""

    def __init__(self, live: Environment, state: Callable[[], Record]) -> None:
        """`state` records the system between trials."""
        self._live, self._state, self._most = live, state, 0
        self._checkpoint: Record | None = None
        self._log: list[Entry] = []
        self._to_replay: deque[Entry] = deque()
        self._trial_start = 0, live.to_record()

    def reset(self) -> Keys:
        if not self._to_replay:
            if len(self._log) >= self._most:
                self._checkpoint, self._log = self._state(), []
                self._most = LEAST_REPLIES + REPLIES_A_RULE * len(self._checkpoint["rules"])
            self._trial_start = len(self._log), self._live.to_record()
        return self.reply(self._live.reset)

    def step(self, action: int) -> Transition:
        return self.reply(self._live.step, action)

    def reply(self, call: Callable[..., Reply], *arguments: int) -> Reply:
        """Make a call and log its result, or give the logged result again."""
        if self._to_replay:
            entry = self._to_replay.popleft()
        else:
            entry = call(*arguments), self._live.solved, self._live.answer, self._live.path
            self._log.append(entry)
        reply, self.solved, self.answer, self.path = entry
        return cast(Reply, reply)

    def rewind(self) -> Record | None:
        """Forget the last trial, and queue those before it. Return the checkpoint."""
        length, record = self._trial_start
        del self._log[length:]
        self._live.restore(record)
        self._to_replay = deque(self._log)
        return self._checkpoint

    def to_record(self) -> Record:
        return self._live.to_record()

    def restore(self, record: Record) -> None:
        self._live.restore(record)
        self._trial_start = 0, record
