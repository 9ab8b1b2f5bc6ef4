"""The base of widgets that show a finished result a stage at a time."""

from abc import abstractmethod
from typing import Generic

from site_demos.bridge.demo import Result, RunningDemo


class StagedDemo(RunningDemo, Generic[Result]):
    """Its program returns the whole `result`, and is called again when a live setting changes."""

    result: Result
    _revealed = 0

    def check(self) -> None:
        super().check()
        self.result = self.call(type(self).program)

    @abstractmethod
    def stages(self) -> int:
        """Count the steps that show all of the result."""

    @property
    def steps(self) -> int:
        return min(self._revealed, self.stages())

    @property
    def done(self) -> str | None:
        return "the trial is over" if self.steps == self.stages() else None

    def step(self) -> None:
        self._revealed = self.steps + 1
