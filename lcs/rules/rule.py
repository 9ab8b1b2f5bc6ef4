"""One ternary rule, and its text form."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Self

from lcs.errors import InputError, counted, shorten

SYMBOLS = "01#"


@dataclass(frozen=True)
class Rule:
    """A condition over 0, 1 and #, and the message that the rule posts when it matches.

    Lesson: [Rules and messages](../learn/rules-and-messages.md).

    Args:
        condition: One symbol for each input bit. `#` accepts either value.
        message: A string of 0 and 1. As an answer, it is read as a binary number.
        groups: Lengths into which the printed condition is spaced. They do not affect matching.
        internal: The message is for other rules, and is no answer. It is written after an `@`.

    Raises:
        InputError: If a part is empty or holds another symbol.

    Examples:
        >>> from lcs import Rule
        >>> rule = Rule.parse("##00 : 0001")
        >>> rule.matches("1100"), rule.matches("1110")
        (True, False)
        >>> print(Rule("01#0##", "0", groups=(2, 4)))
        01 #0## : 0
    """

    condition: str
    message: str
    groups: tuple[int, ...] = field(default=(), compare=False, repr=False)
    internal: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        check_symbols("condition", self.condition, SYMBOLS)
        check_symbols("message", self.message, "01")
        if self.groups and sum(self.groups) != len(self.condition):
            raise InputError(f"the groups {self.groups} do not add up to the condition's length")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `condition : message`. Spaces inside the condition are kept for printing.

        Args:
            text: A line such as `01 #0## : 0`.

        Returns:
            The rule.

        Raises:
            InputError: Unless the text has one colon, with a valid part on each side.
        """
        if text.count(":") != 1:
            raise InputError(f"{shorten(text.strip())} needs one colon, as in '01 #0## : 0'")
        condition, message = (part.split() for part in text.split(":"))
        posted = "".join(message)
        return cls(
            "".join(condition),
            posted.removeprefix("@"),
            tuple(map(len, condition)),
            internal=posted.startswith("@"),
        )

    @property
    def answer(self) -> int:
        """The message as a number."""
        return int(self.message, 2)

    @property
    def specificity(self) -> float:
        """The share of the condition's symbols that are not `#`."""
        return 1 - self.condition.count("#") / len(self.condition)

    def matches(self, message: str) -> bool:
        """Tell whether the condition accepts a string of bits, such as `"01 0011"`.

        Args:
            message: As many bits as the condition has symbols. Spaces are ignored.

        Raises:
            InputError: If it has another length, or another symbol.
        """
        bits = "".join(message.split())
        check_symbols("input", bits, "01")
        if len(bits) != len(self.condition):
            raise InputError(
                f"the input has {counted(len(bits), 'bit')}, not {len(self.condition)}"
            )
        return all(symbol in (bit, "#") for symbol, bit in zip(self.condition, bits, strict=True))

    def __str__(self) -> str:
        edges = accumulate(self.groups or (len(self.condition),), initial=0)
        condition = " ".join(self.condition[start:end] for start, end in pairwise(edges))
        return f"{condition} : {'@' * self.internal}{self.message}"


@dataclass(frozen=True)
class ColumnRule:
    """A rule over named columns, in words.

    Lesson: [CCS at work](../learn/ccs.md#measurements-iris).

    Attributes:
        tests: What the rule demands, one entry for each column that it looks at.
        answer: The name of the class that it gives.

    Examples:
        >>> from lcs.rules import ColumnRule
        >>> print(ColumnRule(("length > 4.75", "colour = red"), "rose"))
        IF length > 4.75 AND colour = red THEN rose
    """

    tests: tuple[str, ...]
    answer: str

    def __str__(self) -> str:
        return f"IF {' AND '.join(self.tests) or 'anything'} THEN {self.answer}"


def check_symbols(part: str, text: str, alphabet: str) -> None:
    """Raise `InputError` unless the text is a string of the alphabet's symbols."""
    if not isinstance(text, str):
        raise InputError(f"the {part} must be text, not {shorten(text)}")
    if not text:
        raise InputError(f"the {part} is empty")
    if stray := text.strip(alphabet):
        allowed = f"{', '.join(alphabet[:-1])} and {alphabet[-1]}"
        raise InputError(
            f"the {part} {shorten(text)} has {stray[0]!r}, but may hold only {allowed}"
        )
