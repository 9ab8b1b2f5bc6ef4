"""The simplest environment: one message, and a reward for whichever rules fire last."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from lcs.problems.base import Problem, Step
from lcs.records import Record
from lcs.rules.columns import Columns
from lcs.rules.rule import check_symbols
from lcs.settings import about, check_fields


@dataclass(frozen=True)
class Signal(Problem):
    """Posts the same message in every trial, and rewards whichever rules fire last.

    It has no actions, so every message is internal, with or without its `@`. Use it to study
    chains of rules.

    Lesson: [Rules and messages](../learn/rules-and-messages.md#a-chain).

    Args:
        message: A string of 0 and 1.

    Raises:
        InputError: If the message is empty or holds another symbol.

    Examples:
        >>> import lcs
        >>> rules = "01## : 0000\\n00#0 : 1100\\n11## : 1000\\n##00 : 0001"
        >>> trial = lcs.CCS(lcs.Signal("0111"), rules=rules, preset="plain").step()
        >>> [cycle.posted for cycle in trial.cycles]
        [('0000',), ('1100', '0001'), ('1000', '0001'), ('0001',)]
    """

    message: Annotated[str, about("The message that the detectors post.")]

    actions = ()
    most_moves = 1

    def __post_init__(self) -> None:
        check_fields(self)
        object.__setattr__(self, "message", "".join(self.message.split()))
        check_symbols("message", self.message, "01")

    @cached_property
    def columns(self) -> Columns:
        return Columns.of_bits(len(self.message))

    def reset(self, rng: np.random.Generator) -> ArrayLike:
        return list(map(int, self.message))

    def step(self, action: int) -> Step:
        return None, 1.0, True, False

    def arguments(self) -> Record:
        return {"message": self.message}

    def __str__(self) -> str:
        return f"signal {self.message}"
