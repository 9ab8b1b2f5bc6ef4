"""What `lcs run`, experiments, the lab and saved files need of a system."""

import inspect
from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.engine import Engine, Storable, chosen_seed
from lcs.errors import InputError, shorten
from lcs.fixed import fixed
from lcs.problems import Problem, World
from lcs.records import Record
from lcs.registry import HOMES
from lcs.settings import Setting, Settings, describe

Rows = list[tuple[str, ...]]

MAZE_TRIALS = 5_000
TRIALS_UP_TO_WIDTH = {6: 20_000, 11: 100_000, 20: 300_000, 37: 1_000_000}
TRIALS_BEYOND = 5_000_000


@fixed("problem")
class System(Engine, Storable):
    """The base of the engines that learn a problem. Each is made as `Kind(problem, seed=...)`.

    Guide: [Run an experiment](../guides/experiments.md#race-a-system-of-your-own).

    Args:
        problem: The problem to learn.
        seed: The same seed gives the same run. With `None`, a fresh one is drawn.

    Attributes:
        purpose: What it does, in a line, for `lcs run` and the lab.
        settings_type: The class of `settings`. Its fields become options and controls.
        presets: Named settings, if it takes `preset=`.
        problem_type: The kind of problem that it can learn.
        most_bits: The widest problem that it takes, if its `accuracy` counts every input.
        generational: Whether a step is a generation, which sees many inputs, and not a trial.
        measure: What `complexity` counts.

    Examples:
        >>> import lcs
        >>> system = lcs.UCS(lcs.Multiplexer(1), seed=1).run(1_000)
        >>> isinstance(system, lcs.System), system.inputs_seen, system.learnt()["condensed"][0]
        (True, 1000, '0 0# : 0')
    """

    purpose: ClassVar[str] = ""
    settings_type: ClassVar[Callable[..., Settings]] = Settings
    presets: ClassVar[Mapping[str, Record]] = {}
    problem_type: ClassVar[type] = Problem
    most_bits: ClassVar[int | None] = None
    generational: ClassVar[bool] = False
    measure: ClassVar[Literal["rules", "nodes"]] = "rules"

    settings: Any

    def __init__(self, problem: Problem, seed: int | None = None) -> None:
        self.problem, self.seed = problem, chosen_seed(seed)

    @abstractmethod
    def predict(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return an action for each row, or -1 for none, and learn nothing.

        Args:
            inputs: An (n, width) array.
        """

    @property
    @abstractmethod
    def accuracy(self) -> float:
        """The share of inputs that `predict` gets right."""

    @abstractmethod
    def learnt(self) -> Record:
        """Return what it has learnt, as `lcs run --json` prints it.

        That is `rules`, a list of lines, perhaps with the `condensed` ones; or a `program` and
        its `nodes`.
        """

    def to_record(self) -> Record:
        """Return the whole state as plain JSON values, for a system that can be saved."""
        raise InputError(f"{type(self).__name__} has no to_record, so it cannot be saved")

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the system that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
        """
        raise InputError(f"{cls.__name__} has no from_record, so it cannot be loaded")

    @classmethod
    def keywords(cls) -> dict[str, Setting]:
        """Return the settings that it takes by keyword, with `preset` if it has any."""
        preset = Setting(
            "Start from these settings.",
            name="preset",
            kind="choice",
            choices=tuple(cls.presets),
            default="default",
        )
        return ({"preset": preset} if cls.presets else {}) | describe(cls.settings_type)

    @property
    def test_accuracy(self) -> float:
        """The accuracy on the problem's own test cases, by which systems are compared."""
        return self.accuracy

    @property
    def mean_moves(self) -> float:
        """In a maze, the mean length of the walks that `predict` makes; a lost one counts 51.

        Raises:
            InputError: For any other problem of several moves, where `history` has the lengths.
        """
        if self.problem.most_moves == 1:
            return 1.0
        if not isinstance(self.problem, World):
            raise InputError(f"the {self.problem} has no map to walk; see the moves in history")
        return float(np.mean(self.problem.walks(self.predict(self.problem.senses))))

    @property
    def complexity(self) -> int:
        """The number of distinct rules, or of nodes in the program."""
        return len(self.learnt()["rules"])

    @property
    def inputs_seen(self) -> int:
        """One input for each trial, or all the examples for each evaluation."""
        return self.steps

    @classmethod
    def usual_budget(cls, problem: Problem) -> int:
        """Return the inputs that a run may see when it is given no length.

        Args:
            problem: The problem to learn.
        """
        if isinstance(problem, World):
            return MAZE_TRIALS
        enough = (trials for most, trials in TRIALS_UP_TO_WIDTH.items() if problem.width <= most)
        return next(enough, TRIALS_BEYOND)

    @property
    def usual_steps(self) -> int:
        """The steps that spend the usual budget."""
        return self.usual_budget(self.problem)

    def continued(self, steps: int) -> Self:
        """Return this run with stop rules that let it go on. SCS and GP give a copy.

        A generation limit moves to `steps` from here, and a target that is met rises to every
        answer right. SCS can go on even from there.

        Args:
            steps: The generations to allow.

        Examples:
            >>> import lcs
            >>> system = lcs.SCS(lcs.Multiplexer(3), seed=1, generations=2).run()
            >>> system.run(3).steps, system.continued(3).run().steps
            (2, 5)
        """
        return self

    @property
    def status(self) -> str | None:
        """A few words on its progress, or `None` to leave that to its accuracy."""
        return None

    def table(self) -> Rows:
        """Return what it has learnt for a person to read: a heading, and rows of cells."""
        return [("rule",), *((line,) for line in self.learnt()["rules"])]


Kind = TypeVar("Kind", bound=type[System])


def register(kind: Kind) -> Kind:
    """Let experiments, saved files and the commands of this process name a system of your own.

    Guide: [Run an experiment](../guides/experiments.md#race-a-system-of-your-own).

    Args:
        kind: A subclass of [`System`][lcs.System]. It goes by its class's name.

    Returns:
        The class, so that this can decorate it.

    Raises:
        InputError: If it is not a whole system, or has the name of a built-in one.

    Examples:
        >>> import lcs
        >>> lcs.register(lcs.XCS)
        Traceback (most recent call last):
        lcs.errors.InputError: XCS is taken by a built-in system; name the class otherwise
    """
    if not (isinstance(kind, type) and issubclass(kind, System)):
        raise InputError(f"a subclass of lcs.System is needed, not {shorten(kind)}")
    if inspect.isabstract(kind):
        raise InputError(f"{kind.__name__} lacks {', '.join(sorted(kind.__abstractmethods__))}")
    for name, home in HOMES.items():
        # Commands and links write a name in lower case.
        if name.lower() == kind.__name__.lower() and isinstance(home, str):
            raise InputError(f"{name} is taken by a built-in system; name the class otherwise")
    HOMES[kind.__name__] = kind
    return kind
