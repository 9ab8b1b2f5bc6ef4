"""Undoing a trial that a user's code broke off, without copying the rules before every trial.

The system's state is recorded now and then, and the task's replies since then are logged. Running
the same trials again on those replies leads to any later state. The task itself is never wound
back: when the failed trial is tried again, it is given the replies that it had before it failed.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lcs.problems.base import Task
from lcs.records import Record
from lcs.rules.index import Keys

# With this many replies between checkpoints, recording the rules is a small part of the work.
LEAST_REPLIES, REPLIES_A_RULE = 1_000, 40


class LoggedTask(Task):
    """A task whose replies since the last checkpoint can be given again."""

    def __init__(
        self, task: Task, rng: np.random.Generator | None, state: Callable[[], Record]
    ) -> None:
        """`rng` is put back if the task fails, and `state` records the system between trials."""
        self._task, self._rng, self._state = task, rng, state
        self._checkpoint: Record | None = None
        self._replies: list[tuple[Any, bool, bool, Sequence[int], int]] = []
        self._given = self._most = 0
        self._at_start = task.to_record()

    def begin(self) -> Keys:
        if self._given == len(self._replies):
            if self._given >= self._most:
                state = self._state()
                self._checkpoint, self._replies, self._given = state, [], 0
                self._most = LEAST_REPLIES + REPLIES_A_RULE * len(state["rules"])
            self._at_start = self._task.to_record()
        sensed: Keys = self._reply(None)
        return sensed

    def act(self, action: int) -> Keys | None:
        sensed: Keys | None = self._reply(action)
        return sensed

    def _reply(self, action: int | None) -> Any:
        if self._given == len(self._replies):
            task, drawn = self._task, self._rng and self._rng.bit_generator.state
            try:
                sensed = task.begin() if action is None else task.act(action)
            except BaseException:
                if self._rng and drawn:
                    self._rng.bit_generator.state = drawn
                raise
            answer = getattr(task, "answer", 0)
            self._replies.append((sensed, task.solved, task.wrong, tuple(task.path), answer))
        sensed, self.solved, self.wrong, self.path, self.answer = self._replies[self._given]
        self._given += 1
        return sensed

    def rewind(self) -> Record | None:
        """Go back to the first reply. Return the system's state then, if a trial has begun."""
        self._given = 0
        return self._checkpoint

    def to_record(self) -> Record:
        return self._at_start if self._given < len(self._replies) else self._task.to_record()

    def restore(self, record: Record) -> None:
        self._task.restore(record)
