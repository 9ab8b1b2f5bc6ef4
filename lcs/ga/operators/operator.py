"""Operators are plain functions; this wrapper lets them be configured, checked and saved."""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, update_wrapper
from typing import Any, Generic, Self, TypeVar, overload

from lcs.arrays import unmasked
from lcs.errors import InputError, SettingError, shorten, unknown
from lcs.records import Record
from lcs.settings import checked, describe

Result = TypeVar("Result")

BUILT_IN: dict[str, "Operator[Any]"] = {}


class Operator(Generic[Result]):
    """A built-in operator. Call it with settings alone to configure it, or with data to apply it.

    A [`GA`][lcs.ga.GA] also takes one by its name, and a saved run records its name and settings.
    Your own operators are plain functions, and need no such wrapper.

    Guide: [Optimise your own function](../guides/optimise.md#change-the-operators).

    Args:
        function: The function that does the work.
        role: `"selection"`, `"scaling"` or `"variation"`.
        suits: The kinds of encoding on which a GA may use it.
        **settings: Values that replace the function's defaults.

    Raises:
        SettingError: If a setting is unknown, out of range or not given by keyword.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> picky = ga.tournament(size=50)
        >>> picky
        tournament(size=50)
        >>> picky(np.random.default_rng(1), np.array([1.0, 9.0, 4.0]), 3).tolist()
        [1, 1, 1]
    """

    def __init__(
        self,
        function: Callable[..., Result],
        role: str,
        suits: tuple[type, ...],
        /,
        **settings: Any,
    ) -> None:
        update_wrapper(self, function)
        self.function = function
        self.role = role
        self.suits = suits
        self.settings = checked(function, settings)

    @overload
    def __call__(self, /, **settings: Any) -> "Operator[Result]": ...
    @overload
    def __call__(self, first: Any, /, *data: Any, **settings: Any) -> Result: ...
    def __call__(self, /, *data: Any, **settings: Any) -> "Result | Operator[Result]":
        if not data:
            return Operator(self.function, self.role, self.suits, **(self.settings | settings))
        if isinstance(data[0], int | float):
            names = ", ".join(f"{name}=..." for name in describe(self.function))
            raise SettingError(f"settings go by keyword: {self.function.__name__}({names})")
        supplied = {name: settings.pop(name) for name in _needs(self.function) & set(settings)}
        # A masked score ranks last.
        plain = data if self.role == "variation" else (unmasked(item, -math.inf) for item in data)
        return self.function(
            *plain, **(self.settings | checked(self.function, settings)), **supplied
        )

    def __repr__(self) -> str:
        settings = ", ".join(f"{name}={value!r}" for name, value in self.settings.items())
        return f"{self.function.__name__}({settings})"

    def __reduce__(self) -> tuple[Any, ...]:
        return SavedOperator.of(self).operator, (self.role,)


def operator(role: str, *suits: type) -> Callable[[Callable[..., Result]], Operator[Result]]:
    """Register a function as a built-in operator, which a saved file may name.

    Where encodings are listed, the loop refuses to use it with any other.
    """

    def register(function: Callable[..., Result]) -> Operator[Result]:
        BUILT_IN[function.__name__] = registered = Operator(function, role, suits or (object,))
        # Process pools copy a function by its name, which now belongs to the wrapper.
        function.__qualname__ += ".function"
        return registered

    return register


def resolve(choice: Any, role: str) -> Callable[..., Any]:
    """Return the operator for a role, given as a name, a built-in one or the user's function."""
    if isinstance(choice, str):
        names = [name for name, known in BUILT_IN.items() if known.role == role]
        if choice not in names:
            raise unknown(f"{role} operator", choice, names)
        return BUILT_IN[choice]
    if not callable(choice) or getattr(choice, "role", role) != role:
        raise SettingError(f"{shorten(choice)} is not a {role} operator", role)
    return choice  # type: ignore[no-any-return]


def bind(chosen: Callable[..., Result], **offered: Any) -> Callable[..., Result]:
    """Return the bare function with its settings, and what it asks for by name, filled in."""
    if isinstance(chosen, Operator):
        if not isinstance(offered["encoding"], chosen.suits):
            fitting = " or ".join(kind.__name__ for kind in chosen.suits)
            raise SettingError(
                f"{chosen.function.__name__} is for {fitting}, "
                f"and would break genomes of {type(offered['encoding']).__name__}",
                chosen.role,
            )
        chosen = partial(chosen.function, **chosen.settings)
    return partial(chosen, **{name: offered[name] for name in _needs(chosen)})


def _needs(function: Callable[..., Any]) -> set[str]:
    return {"encoding", "score"} & set(inspect.signature(function).parameters)


@dataclass
class SavedOperator:
    """A built-in operator's name and settings. Of a user's own, only the name is kept."""

    name: str
    settings: Record | None

    @classmethod
    def of(cls, chosen: Callable[..., Any]) -> Self:
        """Describe an operator."""
        if not isinstance(chosen, Operator):
            return cls(getattr(chosen, "__name__", type(chosen).__name__), None)
        defaults = {name: item.default for name, item in describe(chosen.function).items()}
        return cls(chosen.function.__name__, defaults | chosen.settings)

    def operator(self, role: str, argument: str = "") -> Any:
        """Return the built-in operator that it names."""
        if self.settings is None:
            raise InputError(
                f"the run used an operator of your own, {shorten(self.name)}; "
                f"files hold no code, so give load {argument}=... again"
            )
        return resolve(self.name, role)(**self.settings)
