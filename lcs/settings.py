"""Settings, declared once and read by the engines, the command line, the widgets and the docs.

A setting is a parameter annotated with `about`:

    size: Annotated[int, about("Rule sets in the population.", 2, 10_000)] = 100
"""

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self, get_args, get_origin

import numpy as np

from lcs.errors import SettingError, shorten, unknown

Kind = Literal["integer", "number", "switch", "choice", "text"]
KINDS: dict[type, Kind] = {int: "integer", float: "number", bool: "switch", str: "text"}

UNSET: Any = None
"""The default of a setting that an engine fills in to suit its problem."""


@dataclass(frozen=True)
class Setting:
    """One setting: its name, its meaning and the values that it takes."""

    help: str
    low: float | None = None
    high: float | None = None
    label: str = ""
    unset: str = ""
    """What `None` stands for, such as "no limit"; empty where `None` is not allowed."""
    name: str = ""
    kind: Kind = "text"
    choices: tuple[Any, ...] = ()
    default: Any = None

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        if self.kind == "choice":
            return "one of " + ", ".join(map(str, self.choices))
        if self.kind in ("switch", "text"):
            return "true or false" if self.kind == "switch" else "text"
        noun = "a whole number" if self.kind == "integer" else "a number"
        if self.low is None:
            return noun
        if self.high is None:
            return f"{noun} of {self.low:,} or more"
        return f"{noun} from {self.low:,} to {self.high:,}"

    def check(self, value: Any) -> Any:
        """Return the value as a plain Python object, or raise `SettingError`."""
        if isinstance(value, np.generic):
            value = value.item()
        if value is None and self.unset:
            return None
        if not self._accepts(value):
            message = f"{self.name} must be {self.allowed}, not {shorten(value)}"
            raise SettingError(message, self.name)
        return float(value) if self.kind == "number" else value

    def parse(self, text: str) -> Any:
        """Read the value from text, as typed on a command line or held in a link."""
        if self.kind == "text":
            return text
        word = text.strip().lower()
        if self.unset and word in ("", "none"):
            return None
        if not word:
            raise SettingError(f"{self.name} is empty; it must be {self.allowed}", self.name)
        if self.kind in ("switch", "choice"):
            named = {str(choice).lower(): choice for choice in self.choices or (True, False)}
            return self.check(named.get(word, text))
        try:
            value: Any = int(word) if self.kind == "integer" else float(word)
        except ValueError:
            value = text
        return self.check(value)

    def _accepts(self, value: Any) -> bool:
        if self.kind == "choice":
            return any(type(value) is type(choice) and value == choice for choice in self.choices)
        if self.kind in ("switch", "text"):
            return isinstance(value, bool if self.kind == "switch" else str)
        number = int if self.kind == "integer" else (int, float)
        if isinstance(value, bool) or not isinstance(value, number):
            return False
        low = -math.inf if self.low is None else self.low
        high = math.inf if self.high is None else self.high
        return bool(low <= value <= high and abs(value) < 1e308)


def about(
    help: str,
    low: float | None = None,
    high: float | None = None,
    *,
    label: str = "",
    unset: str = "",
) -> Setting:
    """Annotate a parameter as a setting. Its name, type and default come from the parameter."""
    return Setting(help, low, high, label, unset)


@cache
def describe(owner: Callable[..., Any]) -> dict[str, Setting]:
    """Return the settings of a function or class by name, in the order of its parameters."""
    settings = {}
    for name, parameter in inspect.signature(owner).parameters.items():
        if get_origin(parameter.annotation) is not Annotated:
            continue
        hint, setting = get_args(parameter.annotation)
        if type(None) in get_args(hint):
            hint = get_args(hint)[0]
        choices = get_args(hint) if get_origin(hint) is Literal else ()
        settings[name] = replace(
            setting,
            name=name,
            label=setting.label or name.replace("_", " ").capitalize(),
            kind="choice" if choices else KINDS[hint],
            choices=choices,
            default=None if parameter.default is parameter.empty else parameter.default,
        )
    return settings


def checked(owner: Callable[..., Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """Check values against the settings of a function or class, and return them."""
    settings = describe(owner)
    for name in values:
        if name not in settings:
            raise unknown("setting", name, [*settings, *getattr(owner, "BESIDE", ())])
    return {name: settings[name].check(value) for name, value in values.items()}


@dataclass(frozen=True)
class Settings:
    """The base of frozen dataclasses whose fields are settings; it checks each value."""

    BESIDE: ClassVar[tuple[str, ...]] = ()
    """The other keywords of what takes these settings, which a misspelt name may have meant."""

    def __post_init__(self) -> None:
        for name, value in checked(type(self), dict(vars(self))).items():
            object.__setattr__(self, name, value)

    def changed(self, **values: Any) -> Self:
        """Return a copy with other values."""
        return replace(self, **checked(type(self), values))

    def _filled(self, values: Mapping[str, Any]) -> Self:
        """Return a copy in which each setting that is unset has its value from these."""
        unset = (name for name, value in vars(self).items() if value is UNSET)
        return self.changed(**{name: values[name] for name in unset if name in values})


Seed = Annotated[
    int | None,
    about("The same seed gives the same run.", 0, 2**53 - 1, unset="a fresh one"),
]
