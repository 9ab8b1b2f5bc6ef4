"""Writes the scripts of "Copy as Python"."""

import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from lcs.settings import describe
from site_demos.bridge.files import ReaderFile

WIDEST_CALL = 76
PACKAGES = ("ga", "gp", "hybrids", "tables")
Value = TypeVar("Value")


def differing(owner: Callable[..., Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values that are settings of `owner` and are not its own defaults."""
    return {
        name: values[name]
        for name, setting in describe(owner).items()
        if name in values and values[name] != setting.default
    }


def call(function: str, /, *code: str, **keywords: Any) -> str:
    """Write a call. Positional arguments are code; keywords go by `repr`, so text stays text."""
    arguments = [*code, *(f"{name}={value!r}" for name, value in keywords.items())]
    line = f"{function}({', '.join(arguments)})"
    if len(line) <= WIDEST_CALL:
        return line
    return "\n".join([f"{function}(", *(f"    {argument}," for argument in arguments), ")"])


class Made(Generic[Value]):
    """An input that a call makes. A program gets its value, and a script holds the call."""

    def __init__(self, function: Callable[..., Value], /, *arguments: Any, **keywords: Any) -> None:
        self.function, self._arguments, self._keywords = function, arguments, keywords

    @cached_property
    def value(self) -> Value:
        return self.function(*map(resolved, self._arguments), **self._keywords)

    @property
    def package(self) -> str | None:
        """`lcs` or its package that offers the function, or `None` for a widget's own."""
        if not self.function.__module__.startswith("lcs."):
            return None
        name = self.function.__qualname__.partition(".")[0]
        offering = (one for one in PACKAGES if hasattr(sys.modules.get(f"lcs.{one}"), name))
        return next(offering, "lcs")

    def calls(self) -> Iterator["Made[Any]"]:
        """Yield the calls among its positional arguments, and then itself."""
        for argument in self._arguments:
            if isinstance(argument, Made):
                yield from argument.calls()
        yield self

    def __repr__(self) -> str:
        name = ".".join(filter(None, [self.package, self.function.__qualname__]))
        return call(name, *map(repr, self._arguments), **self._keywords).replace("\n", "\n    ")


def resolved(value: Any) -> Any:
    """Return what a function gets for an input."""
    if isinstance(value, Made):
        return value.value
    return value.content if isinstance(value, ReaderFile) else value
