"""An ordered set of rules, in which the first match answers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, counted
from lcs.rules.bits import accepting, bit_rows, pack, unpack
from lcs.rules.rule import SYMBOLS, Rule

NO_ANSWER = -1


Item = TypeVar("Item")


class RuleList(Sequence[Item]):
    """Distinct rules in order, printed one a line.

    Lesson: [SCS: evolving a rule set](../learn/scs.md#rules).

    Args:
        rules: The rules. Of repeats, only the first is kept.

    Examples:
        >>> from lcs.rules import ColumnRule, RuleList
        >>> print(RuleList([ColumnRule((), "rose"), ColumnRule((), "rose")]))
        IF anything THEN rose
    """

    def __init__(self, rules: Iterable[Item] = ()) -> None:
        self._rules = tuple(dict.fromkeys(rules))

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> "Item | Self":
        return type(self)(self._rules[index]) if isinstance(index, slice) else self._rules[index]

    def __iter__(self) -> Iterator[Item]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleList) and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._rules)

    def __str__(self) -> str:
        return "\n".join(map(str, self))


class RuleSet(RuleList[Rule]):
    r"""Distinct rules in order. The first one that matches an input answers it.

    A repeat of an earlier rule could never answer, so it is dropped.

    Lesson: [SCS: evolving a rule set](../learn/scs.md#rules).

    Args:
        rules: Rules whose conditions are of one length, and whose messages are too.

    Raises:
        InputError: If the lengths differ.

    Examples:
        >>> from lcs import RuleSet
        >>> rules = RuleSet.parse("0 1# : 1\n0 ## : 0\n1 #1 : 1")
        >>> rules.predict([[0, 1, 0], [0, 0, 1], [1, 0, 0]]).tolist()
        [1, 0, -1]
        >>> print(rules[1:])
        0 ## : 0
        1 #1 : 1
    """

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        super().__init__(rules)
        lengths: dict[str, int] = {}
        for rule in self:
            _check_alike(rule, lengths)

    @classmethod
    def parse(cls, text: str, width: int | None = None) -> Self:
        """Read one rule a line, skipping blank lines.

        Args:
            text: Lines such as `01 #0## : 0`.
            width: The length that each condition must have, if that is known.

        Returns:
            The rules, in the order of their lines.

        Raises:
            InputError: If a line is not such a rule. The message gives the line's number.
        """
        rules: list[Rule] = []
        lengths: dict[str, int] = {}
        for number, line in enumerate(text.splitlines(), start=1):
            if not line.strip():
                continue
            try:
                rule = Rule.parse(line)
                rules.append(rule)
                if width not in (None, len(rule.condition)):
                    raise InputError(
                        f"the condition has {counted(len(rule.condition), 'symbol')}, "
                        f"but needs {width}"
                    )
                _check_alike(rule, lengths)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
        return cls(rules)

    def first_match(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return the position of the rule that answers each row of bits, or -1 if none does.

        Args:
            inputs: An (n, width) array of bits.

        Returns:
            An (n,) array.

        Raises:
            InputError: If the inputs have another shape, or a value other than 0 and 1.

        Examples:
            >>> from lcs import Rule, RuleSet
            >>> rules = RuleSet([Rule("1#", "1"), Rule("#1", "0")])
            >>> rules.first_match([[1, 1], [0, 1], [0, 0]]).tolist()
            [0, 1, -1]
        """
        rows = bit_rows(inputs, len(self[0].condition) if self else None)
        columns, positions = accepting(rows), np.arange(rows.shape[1])
        first = np.full(len(rows), NO_ANSWER, dtype=np.int64)
        waiting = pack(np.ones(len(rows), dtype=bool))
        for place, rule in enumerate(self):
            symbols = [SYMBOLS.index(symbol) for symbol in rule.condition]
            answered = np.bitwise_and.reduce(columns[positions, symbols]) & waiting
            first[unpack(answered, len(rows))] = place
            waiting ^= answered
        return first

    def predict(self, inputs: ArrayLike) -> NDArray[np.int64]:
        """Return the answer to each row of bits, or -1 where no rule matches.

        Args:
            inputs: An (n, width) array of bits.

        Returns:
            An (n,) array.

        Raises:
            InputError: If the inputs have another shape, or a value other than 0 and 1.
            InputError: If a message is internal, or has more than 63 bits.
        """
        if any(rule.internal for rule in self):
            raise InputError("an internal message is no answer; only CCS can follow such rules")
        if self and len(self[0].message) > 63:
            raise InputError("a message of more than 63 bits cannot be given as a number")
        answers = np.array([*(rule.answer for rule in self), NO_ANSWER], dtype=np.int64)
        return answers[self.first_match(inputs)]

    def __repr__(self) -> str:
        return f"RuleSet.parse({str(self)!r})"


def _check_alike(rule: Rule, lengths: dict[str, int]) -> None:
    """Compare a rule's parts with the lengths seen so far, to which it adds its own."""
    # Other rules read an internal message, so it is as long as their conditions.
    parts = ("condition", "condition"), ("message", "condition" if rule.internal else "message")
    for part, like in parts:
        length = len(getattr(rule, part))
        if length != lengths.setdefault(like, length):
            whose = "the first rule's has" if part == like else "a condition has"
            raise InputError(
                f"the {part} has {counted(length, 'symbol')}, but {whose} {lengths[like]}"
            )
