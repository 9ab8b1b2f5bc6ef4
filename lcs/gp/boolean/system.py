"""Boolean GP as a system, which can be raced against the classifier systems and saved whole."""

from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs import ga
from lcs.errors import counted
from lcs.fixed import fixed
from lcs.ga.resuming import SearchState
from lcs.ga.settings import Generations
from lcs.gp.boolean.circuit import MOST_BITS, MOST_NODES, TOURNAMENT, Circuit, usual_size
from lcs.gp.encoding import MOST_NESTED_DEPTH
from lcs.gp.trees.primitives import MOST_DEFINED
from lcs.gp.trees.tree import Tree
from lcs.problems import BooleanFunction, Noisy, Problem
from lcs.problems.registry import read_problem
from lcs.records import (
    Count,
    Integers,
    Record,
    require,
    shaped,
    structure,
    unstructure,
)
from lcs.settings import Settings, about
from lcs.systems.base import Rows
from lcs.systems.pittsburgh import Pittsburgh

USUAL_GENERATIONS = 200


class GPSettings(Settings, kw_only=True):
    """The settings that `GP` takes by keyword.

    {{ settings lcs.gp.GPSettings }}

    Lesson: [The multiplexer lab](../labs/multiplexer.md#rules-or-a-program).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> import lcs
        >>> from lcs import gp
        >>> gp.GP(lcs.Parity(3), defined=1).settings.arguments
        2
    """

    BESIDE = ("seed",)

    size: Annotated[
        int | None, about("Programs in the population.", 2, 100_000, unset="100, 500 or 2,000")
    ] = None
    tournament_size: Annotated[
        int, about("Programs in the tournament for each parent.", 1, 1_000)
    ] = TOURNAMENT
    max_size: Annotated[
        int, about("No program may have more nodes.", 1, 100_000, label="Most nodes")
    ] = MOST_NODES
    max_depth: Annotated[
        int, about("No program may be deeper.", 1, MOST_NESTED_DEPTH, label="Greatest depth")
    ] = 17
    parsimony: Annotated[bool, about("Of two equally fit programs, prefer the smaller.")] = True
    defined: Annotated[
        int,
        about(
            "Functions that each program defines for itself.",
            0,
            MOST_DEFINED,
            label="Defined functions",
        ),
    ] = 0
    arguments: Annotated[int, about("The arguments of each defined function.", 1, 4)] = 2
    generations: Generations = None


@dataclass
class _Saved:
    problem: Record
    seed: Count
    settings: GPSettings
    labels: Integers | None
    """Noisy ones are kept, since another NumPy may draw others from the same seed."""
    state: SearchState


@fixed(keywords=[GPSettings])
class GP(Pittsburgh):
    """Genetic programming as a system: it evolves one Boolean program for a function of bits.

    It is the search of a [`Circuit`][lcs.gp.Circuit], with that task's gates and defaults. A
    program's fitness is its number of right answers on all inputs, and the run stops at a program
    that gets them all. On a [`Noisy`][lcs.Noisy] problem it is given one noisy table to keep, as
    [`SCS`][lcs.SCS] is: fitness counts those labels, and `accuracy` the true answers.

    Lesson: [The multiplexer lab](../labs/multiplexer.md#rules-or-a-program).

    Args:
        problem: A function of at most 13 bits with two answers, such as a multiplexer.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        **settings: Any of [`GPSettings`][lcs.gp.GPSettings].

    Attributes:
        problem: The problem being learnt.
        seed: The seed in use.
        settings: The settings in use.
        task: The [`Circuit`][lcs.gp.Circuit], which parses and scores programs.
        search: The [`GA`][lcs.ga.GA] that does the work.

    Raises:
        SettingError: If a setting is unknown or out of range, or a multiplexer is too wide.
        InputError: If the problem is not a function of bits with two answers, or is another
            function of more than 13 bits.

    Examples:
        >>> import lcs
        >>> from lcs import gp
        >>> system = gp.GP(lcs.Multiplexer(address_bits=1), seed=2).run(20)
        >>> print(system.program)
        d1 if a0 and (d1 or d0) else d0
        >>> lcs.save(system, "run.json")
        >>> lcs.load("run.json").predict([[0, 1, 0], [1, 1, 0]]).tolist()
        [1, 0]
    """

    purpose = "Breeds Boolean programs."
    settings_type, most_bits, measure = GPSettings, MOST_BITS, "nodes"

    def __init__(
        self, problem: BooleanFunction, *, seed: int | None = None, **settings: Any
    ) -> None:
        super().__init__(problem, seed)
        self.settings = GPSettings(**settings)
        (sampler,) = np.random.default_rng(self.seed).spawn(1)
        self._begin(problem.labels(sampler, problem.inputs()))

    def _begin(self, labels: NDArray[np.int64]) -> None:
        settings, problem, self._labels = self.settings, self.problem, labels
        self.task = Circuit(
            problem.problem if isinstance(problem, Noisy) else problem,
            defined=[settings.arguments] * settings.defined,
            labels=labels,
        )
        self.search = self.task.search(
            seed=self.seed,
            selection=ga.tournament(size=settings.tournament_size),
            max_size=settings.max_size,
            max_depth=settings.max_depth,
            generations=settings.generations,
            **({"size": settings.size} if settings.size else {}),
            **({} if settings.parsimony else {"scaling": ()}),
        )

    @property
    def program(self) -> Tree:
        """The best program ever seen, simplified. `search.best.phenotype` is it as it was bred."""
        return self.task.primitives.simplified(self.search.best.genome[0])

    @property
    def maximum(self) -> int:
        """The number of inputs that fitness counts, which is all of them."""
        return self.task.maximum

    @property
    def accuracy(self) -> float:
        """The share of all inputs that `program` answers rightly."""
        return self.problem.accuracy(self.predict)

    def predict(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return the best program's answer to each input, as (n,).

        Args:
            inputs: An (n, width) array of bits.

        Raises:
            InputError: If the inputs have another shape, or a value other than 0 and 1.
        """
        return self.task.predict(self.program, inputs)

    @classmethod
    def usual_budget(cls, problem: Problem) -> int:
        return USUAL_GENERATIONS * usual_size(problem.width) << problem.width

    @property
    def complexity(self) -> int:
        return self.program.size

    def continued(self, steps: int) -> Self:
        record = self.to_record()
        if self.settings.generations is not None:
            record["settings"]["generations"] = self.steps + steps
        return self.from_record(record)

    def learnt(self) -> Record:
        program = self.program
        return {"program": str(program), "nodes": program.size}

    def table(self) -> Rows:
        program = self.program
        return [(f"program of {counted(program.size, 'node')}",), (str(program),)]

    def to_record(self) -> Record:
        labels = self._labels if isinstance(self.problem, Noisy) else None
        problem, state = self.problem.to_record(), self.search.state()
        return unstructure(_Saved(problem, self.seed, self.settings, labels, state))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the system that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
        """
        saved = structure(record, _Saved)
        problem = read_problem(saved.problem)
        system = cls(problem, seed=saved.seed, **unstructure(saved.settings))
        require((saved.labels is None) != isinstance(problem, Noisy), "labels", "go with noise")
        if saved.labels is not None:
            system._begin(shaped(saved.labels, "labels", system.maximum))
        system.search.restore(saved.state)
        return system
