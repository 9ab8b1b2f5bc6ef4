"""Settings, declared once and read by the engines, the command line, the widgets and the docs.

A setting is a parameter annotated with `about`:

    size: Annotated[int, about("Rule sets in the population.", 2, 10_000)] = 100
"""

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, dataclass_transform, get_args

import attrs
import numpy as np
from attrs import validators

from lcs.errors import SettingError, shorten, unknown
from lcs.synonyms import our_name

Kind = Literal["integer", "number", "switch", "choice", "text"]
KINDS: dict[type, Kind] = {int: "integer", float: "number", bool: "switch", str: "text"}
LARGEST = 1e308
GROUPED = re.compile(
    r"[+-]?[1-9]\d{0,2}(?P<mark>[,. '\u2019])\d{3}(?:(?P=mark)\d{3})*"
    r"(?P<fraction>(?!(?P=mark))[,.]\d+)?"
)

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
    symbol: str = ""
    """Its symbol in the paper, such as "β"."""

    @property
    def meaning(self) -> str:
        """The help, after the symbol if there is one."""
        return f"{self.symbol}: {self.help[0].lower()}{self.help[1:]}" if self.symbol else self.help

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
        try:
            self._validator(None, self, value)
        except (TypeError, ValueError):
            message = f"{self.name} must be {self.allowed}, not {shorten(value)}"
            raise SettingError(message, self.name) from None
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
        plain = self._plain_number(word)
        try:
            value: Any = int(plain) if self.kind == "integer" else float(plain)
        except ValueError:
            value = text
        return self.check(value)

    def _plain_number(self, word: str) -> str:
        """Write a number as Python does, with no marks between thousands and no decimal comma."""
        word = re.sub(r"\s", " ", word).replace("\N{MINUS SIGN}", "-")
        grouped = GROUPED.fullmatch(word)
        if not grouped:
            return word.replace(",", ".")
        mark = grouped["mark"]
        whole = word.replace(mark, "")
        if mark in ",." and word.count(mark) == 1 and not grouped["fraction"]:
            # One mark before three digits is read as thousands by some and as decimals by others.
            if self.kind == "number" and mark == ".":
                return word
            if self.kind == "number" or mark == ".":
                decimal = f"{float(word.replace(mark, '.')):g}"
                message = f"{self.name} is unclear: for {word}, write {whole} or {decimal}"
                raise SettingError(message, self.name)
        return whole.replace(",", ".")

    @cached_property
    def _validator(self) -> Any:
        types = {*map(type, self.choices)} or {of for of in KINDS if KINDS[of] == self.kind}
        if self.kind == "number":
            types.add(int)
        rules: list[Any] = [validators.instance_of(tuple(types))]
        if int in types:
            rules.append(validators.not_(validators.instance_of(bool)))
        if self.kind == "choice":
            rules.append(validators.in_(self.choices))
        elif int in types:
            rules.append(validators.ge(-LARGEST if self.low is None else self.low))
            rules.append(validators.le(LARGEST if self.high is None else self.high))
        return validators.and_(*rules)


def about(
    help: str,
    low: float | None = None,
    high: float | None = None,
    *,
    label: str = "",
    unset: str = "",
    symbol: str = "",
) -> Setting:
    """Annotate a parameter as a setting. Its name, type and default come from the parameter."""
    return Setting(help, low, high, label, unset, symbol=symbol)


def _declared(name: str, annotation: Any, default: Any) -> Setting:
    hint, setting = get_args(annotation)
    if type(None) in get_args(hint):
        hint = get_args(hint)[0]
    choices = get_args(hint)
    label = setting.label or name.replace("_", " ").capitalize()
    kind = "choice" if choices else KINDS[hint]
    if default is attrs.NOTHING or default is inspect.Parameter.empty:
        default = None
    whole: Setting = replace(setting, name=name, label=label, kind=kind, choices=choices)
    return replace(whole, default=default)


@cache
def describe(owner: Callable[..., Any]) -> dict[str, Setting]:
    """Return the settings of a function or class by name, in the order of its parameters."""
    if isinstance(owner, type) and issubclass(owner, Settings):
        return {field.name: field.metadata[Setting] for field in attrs.fields(owner)}
    return {
        name: _declared(name, parameter.annotation, parameter.default)
        for name, parameter in inspect.signature(owner).parameters.items()
        if hasattr(parameter.annotation, "__metadata__")
    }


def checked(owner: Callable[..., Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """Check values against the settings of a function or class, and return them."""
    settings = describe(owner)
    check_names(values, settings)
    return {name: settings[name].check(value) for name, value in values.items()}


def check_fields(instance: Any) -> None:
    """Check those fields of a dataclass that are settings, such as a problem's."""
    for name, setting in describe(instance.__class__).items():
        object.__setattr__(instance, name, setting.check(getattr(instance, name)))


def unknown_setting(name: object, known: Iterable[str], kind: str = "setting") -> SettingError:
    """Return the error for a name that is misspelt, or is a paper's or another library's."""
    others = [one for one in known if one != name]
    return unknown(kind, name, others, our_name(str(name), others))


def check_names(names: Iterable[str], known: Collection[str], beside: Iterable[str] = ()) -> None:
    """Refuse a name that is not known, and suggest one that is, or that is taken beside them."""
    for name in names:
        if name not in known:
            raise unknown_setting(name, [*known, *beside])


@dataclass_transform(frozen_default=True)
class Settings:
    """A subclass becomes a frozen attrs class whose fields are settings, each of them checked."""

    BESIDE: ClassVar[tuple[str, ...]] = ()
    """The other keywords of what takes these settings, which a misspelt name may have meant."""
    __attrs_attrs__: ClassVar[Any] = ()

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        inherited = {field.name: field.type for field in cls.__attrs_attrs__}
        own, fields = inspect.get_annotations(cls), {}
        for name, hint in (inherited | own).items():
            default = getattr(cls, name, attrs.NOTHING)
            setting = _declared(name, hint, default)
            fields[name] = attrs.field(
                default=default,
                type=None if name in own else hint,
                converter=setting.check,
                metadata={Setting: setting},
            )
        attrs.frozen(cls, these=fields, slots=False, kw_only=kw_only)

    def __new__(cls, /, *_: Any, **values: Any) -> Self:
        check_names(values, attrs.fields_dict(cls), cls.BESIDE)
        return super().__new__(cls)

    def changed(self, /, **values: Any) -> Self:
        """Return a copy with other values."""
        return type(self)(**(vars(self) | values))

    def _filled(self, values: Mapping[str, Any]) -> Self:
        """Return a copy in which each setting that is unset has its value from these."""
        unset = (name for name, value in vars(self).items() if value is UNSET)
        return self.changed(**{name: values[name] for name in unset if name in values})


Seed = Annotated[
    int | None,
    about("The same seed gives the same run.", 0, 2**53 - 1, unset="a fresh one"),
]
