"""A user's own selection, deletion, mutation and covering, as a Michigan system calls them."""

import operator
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from lcs.errors import InputError, shorten
from lcs.rules.conditions import Conditions

PARTS = ("selection", "deletion", "mutation", "covering")

Result = TypeVar("Result")


class Parts:
    """Calls the functions that were given, and checks what they return.

    `logged` makes each call. When a failed trial is undone, it repeats the earlier results, so
    the functions are not called again and may keep a state of their own.
    """

    def __init__(self, conditions: Conditions, generator: Random) -> None:
        self._conditions, self._generator = conditions, generator
        self.given: dict[str, Callable[..., Any]] = {}
        self.logged: Callable[[Callable[[], Any]], Any] = operator.call

    def take(self, keywords: dict[str, Any]) -> dict[str, Any]:
        """Keep the functions among a system's keywords, and return the rest: its settings."""
        self.given = {name: keywords[name] for name in PARTS if callable(keywords.get(name))}
        return {name: value for name, value in keywords.items() if name not in self.given}

    def choose(self, name: str, rules: Sequence[Any], *others: Any) -> int:
        """Return the position of the rule that `selection` or `deletion` chooses."""

        def position(rule: Any) -> int:
            for place, one in enumerate(rules):
                if one is rule:
                    return place
            raise InputError(f"one of the rules that it was given, not {shorten(rule)}")

        return self._call(name, position, list(rules), *others)

    def cover(self, row: Sequence[int]) -> int:
        """Return the condition that `covering` makes for a row."""

        def matching(accepted: Any) -> int:
            condition = self._conditions.from_accepted(accepted)
            if all(value in bins for value, bins in zip(row, accepted, strict=True)):
                return condition
            raise InputError(f"a condition that matches {shorten(row)}, not {shorten(accepted)}")

        return self._call("covering", matching, list(row))

    def mutate(
        self, condition: int, message: Any, is_message: Callable[[Any], bool], *others: Any
    ) -> tuple[int, Any]:
        """Return the condition and the message that `mutation` makes of a child's."""

        def rule(pair: Any) -> tuple[int, Any]:
            if not (isinstance(pair, tuple) and len(pair) == 2):
                raise InputError(f"a condition and a message, not {shorten(pair)}")
            if not is_message(pair[1]):
                raise InputError(f"a message that fits the problem, not {shorten(pair[1])}")
            return self._conditions.from_accepted(pair[0]), pair[1]

        return self._call("mutation", rule, self._conditions.accepted(condition), message, *others)

    def _call(self, name: str, read: Callable[[Any], Result], *arguments: Any) -> Result:
        # With a generator of its own, a call that is skipped leaves the system's draws the same.
        seed = self._generator.getrandbits(64)

        def call() -> Result:
            returned = self.given[name](Random(seed), *arguments)
            try:
                return read(returned)
            except InputError as error:
                raise InputError(f"{name} must return {error}") from None

        result: Result = self.logged(call)
        return result
