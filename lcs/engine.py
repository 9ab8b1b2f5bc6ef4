"""What every engine shares: a seed, a step count, and a way to run in slices."""

import secrets
import time
from abc import ABC, abstractmethod
from itertools import count
from typing import Annotated, Protocol, Self

from lcs.errors import SettingError
from lcs.fixed import fixed
from lcs.interruption import interruption_held
from lcs.records import Record
from lcs.settings import Seed, Settings, about


class RunSettings(Settings):
    """What every run is given."""

    seed: Seed = None
    steps: Annotated[int | None, about("Steps to run.", 0, unset="until a stop rule")] = None
    seconds: Annotated[float | None, about("Seconds to run.", unset="no limit")] = None


def chosen_seed(seed: int | None) -> int:
    """Check a seed, or draw one, so that every run can be repeated."""
    checked = RunSettings(seed=seed).seed
    return secrets.randbits(32) if checked is None else checked


class Storable(Protocol):
    """What `lcs.save` can write: a run or a model."""

    @abstractmethod
    def to_record(self) -> Record:
        """Return the whole state as plain JSON values; `lcs.save` writes them."""


@fixed("settings", "seed")
class Engine(ABC):
    """A search or a learner that moves in steps, and so can be watched and sliced.

    A step is all or nothing. If a function of yours raises an exception, the engine is as it was
    before that step, and can be saved or continued.

    Guide: [Optimise your own function](../guides/optimise.md#stop-and-look-back).

    Examples:
        >>> import lcs
        >>> whole = lcs.SCS(lcs.Multiplexer(3), seed=1).run(6)
        >>> sliced = lcs.SCS(lcs.Multiplexer(3), seed=1).run(2).run(4)
        >>> isinstance(whole, lcs.Engine), whole.rules == sliced.rules
        (True, True)
    """

    @property
    @abstractmethod
    def steps(self) -> int:
        """The number of steps taken so far."""

    @property
    def stopped(self) -> str | None:
        """The stop rule that is met, in words, or `None`."""
        return None

    @property
    def has_stop_rule(self) -> bool:
        """Whether `run` would end by itself."""
        return False

    @abstractmethod
    def step(self) -> object:
        """Take one step, whatever the stop rules say.

        Returns:
            A frozen record of it: a [`Generation`][lcs.ga.Generation], a
                [`Trial`][lcs.systems.ccs.Trial] or an [`Episode`][lcs.systems.accuracy.Episode].

        Examples:
            >>> import lcs
            >>> system = lcs.SCS(lcs.Multiplexer(2), seed=1)
            >>> [system.step().step for _ in range(3)]
            [1, 2, 3]
        """

    def advance(self) -> None:
        """Take one step and make no record of it. `run` calls this, and holds Ctrl-C meanwhile."""
        self.step()

    def run(self, steps: int | None = None, *, seconds: float | None = None) -> Self:
        """Take up to `steps` more steps, ending early when a stop rule is met.

        The result is that of calling `step()` as often, however the run is sliced. Ctrl-C
        takes effect when the current step ends, so the run can be saved or continued; a second
        press does not wait.

        Args:
            steps: The most steps to take. Without it, only a stop rule or `seconds` ends the run.
            seconds: Return after the step during which this much time has passed.

        Returns:
            The engine itself.

        Raises:
            SettingError: If `steps` is not a whole number of 0 or more, or if nothing would
                end the run.

        Examples:
            >>> import lcs
            >>> lcs.XCS(lcs.Multiplexer(2), seed=1).run(100).run(50).steps
            150
        """
        steps = RunSettings(steps=steps, seconds=seconds).steps
        if steps is None and seconds is None and not self.has_stop_rule:
            raise SettingError("steps must be given, since no stop rule would end the run", "steps")
        deadline = None if seconds is None else time.perf_counter() + seconds
        with interruption_held() as interrupted:
            for _ in count() if steps is None else range(steps):
                if interrupted or self.stopped:
                    break
                self.advance()
                if deadline is not None and time.perf_counter() >= deadline:
                    break
        return self
