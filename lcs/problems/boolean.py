"""Functions of bits: parity, and any truth table."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, SettingError, counted, shorten
from lcs.problems.classification import (
    SAMPLED_TESTS,
    TEST_SEED,
    Classification,
    Labelled,
    checked_answers,
)
from lcs.records import Record
from lcs.rules import RuleSet
from lcs.rules.bits import BitRows, binary_rows, bit_rows
from lcs.rules.columns import Columns
from lcs.settings import about, check_fields, checked

MOST_LISTED_BITS = 20
MOST_BITS_TESTED_IN_FULL = 13


@dataclass(frozen=True)
class BooleanFunction(Classification):
    """A problem whose inputs are all the rows of a few bits.

    Accuracy counts every input up to 13 bits, and past that the same 10,000 random ones.

    Lesson: [SCS: evolving a rule set](../learn/scs.md#the-task).

    Examples:
        >>> import lcs
        >>> isinstance(lcs.Parity(2), lcs.BooleanFunction), lcs.Parity(2).inputs().tolist()
        (True, [[0, 0], [0, 1], [1, 0], [1, 1]])
    """

    def __post_init__(self) -> None:
        check_fields(self)

    @staticmethod
    def from_callable(
        function: Callable[[NDArray[np.int64]], ArrayLike], bits: int, classes: int = 2
    ) -> "BooleanFunction":
        """Return a function of your own as a problem, which every system can learn.

        Guide: [Learn your own problem](../guides/own-problem.md#a-function-of-bits).

        Args:
            function: Takes an (n, bits) array of 0 and 1, and returns n answers.
            bits: The length of an input, from 1 to 2,000.
            classes: The number of answers, counted from 0. `False` and `True` are 0 and 1.

        Raises:
            InputError: If the function returns anything else, now or when it is called later.
            SettingError: If `bits` or `classes` is out of range.

        Examples:
            >>> import lcs
            >>> majority = lcs.BooleanFunction.from_callable(lambda x: x.sum(axis=1) > 2, bits=5)
            >>> majority.answer([[1, 1, 0, 1, 0], [0, 0, 0, 1, 1]]).tolist()
            [1, 0]
        """
        return OwnFunction(function, bits, classes)

    @property
    @abstractmethod
    def groups(self) -> tuple[int, ...]:
        """The lengths of an input's parts, which a printed rule keeps apart."""

    @abstractmethod
    def answer(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return the right answer to each input.

        Args:
            inputs: An (n, width) array of bits.

        Returns:
            An (n,) array.

        Raises:
            InputError: If the inputs have another shape, or a value other than 0 and 1.
        """

    @property
    def width(self) -> int:
        return sum(self.groups)

    @cached_property
    def columns(self) -> Columns:
        return Columns.of_bits(self.groups)

    @property
    def actions(self) -> tuple[str, ...]:
        return "0", "1"

    def inputs(self) -> BitRows:
        """Return every input in counting order, as a (2**width, width) array.

        Raises:
            InputError: Past 20 bits, where there are too many to list; use `sample`.
        """
        if self.width > MOST_LISTED_BITS:
            raise InputError(f"2**{self.width} inputs are too many to list; draw a sample")
        return binary_rows(np.arange(1 << self.width), self.width)

    def sample(self, rng: np.random.Generator, count: int) -> BitRows:
        """Return inputs drawn at random, as a (count, width) array of bits.

        Args:
            rng: The source of randomness.
            count: How many to draw.
        """
        return rng.integers(2, size=(count, self.width), dtype=np.int8)

    def examples(self, rng: np.random.Generator, count: int) -> Labelled:
        rows = self.sample(rng, count)
        return rows, self.labels(rng, rows)

    def labels(self, rng: np.random.Generator, inputs: BitRows) -> NDArray[np.int64]:
        """Return the answers that a learner is shown, as an (n,) array.

        Args:
            rng: The source of randomness.
            inputs: An (n, width) array of bits.
        """
        return self.answer(inputs)

    def ideal_rules(self) -> RuleSet | None:
        """Return the best possible rules, where they are known."""
        return None

    def _tests(self) -> Labelled:
        if self.width > MOST_BITS_TESTED_IN_FULL:
            rows = self.sample(np.random.default_rng(TEST_SEED), SAMPLED_TESTS)
        else:
            rows = self.inputs()
        return rows, self.answer(rows)

    def arguments(self) -> Record:
        return {field.name: getattr(self, field.name) for field in fields(self)}


@dataclass(frozen=True)
class Parity(BooleanFunction):
    """The answer is 1 if the input has an odd number of ones. No bit can be ignored.

    Lesson: [CCS at work](../learn/ccs.md#other-problems).

    Args:
        bits: The length of an input, from 1 to 64.

    Raises:
        SettingError: If `bits` is out of range.

    Examples:
        >>> import lcs
        >>> lcs.Parity(3).answer([[1, 0, 1], [1, 1, 1]]).tolist()
        [0, 1]
    """

    bits: Annotated[int, about("The length of a parity problem's input.", 1, 64)] = 4

    @property
    def groups(self) -> tuple[int, ...]:
        return (self.bits,)

    def answer(self, inputs: ArrayLike) -> NDArray[np.int64]:
        return np.asarray(bit_rows(inputs, self.bits).sum(axis=1, dtype=np.int64) % 2)

    def __str__(self) -> str:
        return f"{self.bits}-bit parity problem"


@dataclass(frozen=True)
class TruthTable(BooleanFunction):
    """Any function of up to 20 bits, given by its answers.

    Lesson: [CCS at work](../learn/ccs.md#other-problems).

    Args:
        outputs: One digit for each input, in counting order. Digits above 1 make more classes.
            Spaces, commas and line ends are ignored.

    Raises:
        SettingError: If there is another symbol, or the count of digits is not a power of two.

    Examples:
        >>> import lcs
        >>> majority = lcs.TruthTable("0001 0111")
        >>> majority.answer([[1, 0, 1], [0, 0, 1]]).tolist()
        [1, 0]
    """

    outputs: Annotated[str, about("A truth table's answers, in counting order, such as 0110.")]

    def __post_init__(self) -> None:
        super().__post_init__()
        digits = "".join(self.outputs.replace(",", " ").split())
        if stray := digits.strip("0123456789"):
            raise SettingError(f"outputs must be digits, not {shorten(stray[0])}", "outputs")
        if len(digits).bit_count() != 1 or not 2 <= len(digits) <= 1 << MOST_LISTED_BITS:
            raise SettingError(
                f"outputs must number 2, 4, 8, and so on up to 2**20, not {len(digits):,}",
                "outputs",
            )
        object.__setattr__(self, "outputs", digits)

    @cached_property
    def _answers(self) -> NDArray[np.int64]:
        return np.frombuffer(self.outputs.encode(), np.uint8).astype(np.int64) - ord("0")

    @property
    def groups(self) -> tuple[int, ...]:
        return (len(self.outputs).bit_length() - 1,)

    @cached_property
    def actions(self) -> tuple[str, ...]:
        return tuple(map(str, range(max(2, self._answers.max() + 1))))

    def answer(self, inputs: ArrayLike) -> NDArray[np.int64]:
        weights = 1 << np.arange(self.width, dtype=np.int64)[::-1]
        return np.asarray(self._answers[bit_rows(inputs, self.width) @ weights])

    def __str__(self) -> str:
        return f"truth table of {counted(self.width, 'bit')}"


class OwnFunction(BooleanFunction):
    """What `from_callable` returns."""

    __eq__, __hash__, __repr__ = object.__eq__, object.__hash__, object.__repr__

    def __init__(
        self,
        function: Callable[[NDArray[np.int64]], ArrayLike],
        bits: Annotated[int, about("The length of an input.", 1, 2_000)],
        classes: Annotated[int, about("The number of answers.", 2, 1_000)],
    ) -> None:
        if not callable(function):
            raise InputError(f"a function is needed, not {shorten(function)}")
        self._function = function
        self._shape = checked(OwnFunction, {"bits": bits, "classes": classes})
        # With one more row than bits, a function that was written for a single row is found out.
        self.answer(np.tri(self.width + 1, self.width, -1, dtype=np.int8))

    @property
    def groups(self) -> tuple[int, ...]:
        return (self._shape["bits"],)

    @property
    def actions(self) -> tuple[str, ...]:
        return tuple(map(str, range(self._shape["classes"])))

    def answer(self, inputs: ArrayLike) -> NDArray[np.int64]:
        # A wide copy: the function's sums cannot overflow, and it may change its argument.
        rows = bit_rows(inputs, self.width).astype(np.int64)
        return checked_answers(self._function(rows), len(rows), len(self.actions))

    def arguments(self) -> Record:
        return dict(self._shape)

    def __str__(self) -> str:
        return f"function of {counted(self.width, 'bit')}"
