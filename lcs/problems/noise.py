"""A teacher who sometimes lies."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError, shorten
from lcs.problems.boolean import BooleanFunction
from lcs.records import Record
from lcs.rules import RuleSet
from lcs.rules.bits import BitRows
from lcs.settings import about


@dataclass(frozen=True)
class Noisy(BooleanFunction):
    """A function of bits whose examples are sometimes mislabelled. Accuracy uses the true answers.

    A Michigan system meets fresh noise in every trial. SCS is given one noisy table to keep.

    Lesson: [The multiplexer lab](../labs/multiplexer.md#a-lying-teacher).

    Args:
        problem: Any [`BooleanFunction`][lcs.BooleanFunction] without noise.
        rate: The chance, from 0 to 1, that a label is changed to another.

    Raises:
        SettingError: If `rate` is out of range.
        InputError: If the problem is of another kind.

    Examples:
        >>> import lcs
        >>> problem = lcs.Noisy(lcs.Multiplexer(2), rate=0.05)
        >>> lcs.UCS(problem, error_threshold=0.1, seed=1).run(5_000).accuracy
        1.0
    """

    problem: BooleanFunction
    rate: Annotated[float, about("The chance that a label is wrong.", 0, 1, label="Label noise")]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.problem, BooleanFunction) or isinstance(self.problem, Noisy):
            raise InputError(
                f"Noisy takes a function of bits without noise, not {shorten(self.problem)}"
            )

    @property
    def groups(self) -> tuple[int, ...]:
        return self.problem.groups

    @property
    def actions(self) -> tuple[str, ...]:
        return self.problem.actions

    def answer(self, inputs: ArrayLike) -> NDArray[np.int64]:
        return self.problem.answer(inputs)

    def labels(self, rng: np.random.Generator, inputs: BitRows) -> NDArray[np.int64]:
        classes = len(self.actions)
        shifts = (rng.random(len(inputs)) < self.rate) * rng.integers(1, classes, len(inputs))
        return as_array((self.answer(inputs) + shifts) % classes)

    def ideal_rules(self) -> RuleSet | None:
        return self.problem.ideal_rules()

    def arguments(self) -> Record:
        return {"problem": self.problem.to_record(), "rate": self.rate}

    def __str__(self) -> str:
        return f"{self.problem} with {100 * self.rate:g}% noise"
