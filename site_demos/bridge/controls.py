"""A widget's controls: the engine's own settings, adjusted, and their values as text."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from lcs.errors import SettingError
from lcs.settings import KINDS, Setting, about, describe, unknown_setting


@dataclass(frozen=True)
class Inactive:
    """Settings that do nothing while others have certain values. The form disables them."""

    names: Collection[str]
    reason: str
    when: Mapping[str, Any] = field(default_factory=dict)
    """Each of these settings has this value."""
    unless: Mapping[str, Any] = field(default_factory=dict)
    """And none of these has."""


def declare(name: str, default: Any, meaning: Setting, choices: tuple[Any, ...] = ()) -> Setting:
    """Return a setting of the widget's own: `declare("cut", 3, about("Where to cut.", 1, 9))`."""
    return replace(
        meaning,
        name=name,
        label=meaning.label or name.replace("_", " ").capitalize(),
        kind="choice" if choices else KINDS[type(default)],
        choices=choices,
        default=default,
    )


# Never unset, unlike an engine's seed: a link and a script must repeat the run.
SEED = declare("seed", 1, about("The same seed gives the same run.", 0, 2**53 - 1))


def controls(
    *sources: Setting | Callable[..., Any], **changes: Mapping[str, Any] | None
) -> dict[str, Setting]:
    """Gather settings from classes, functions and single `Setting`s; a later one wins.

    Each keyword changes the fields of one, as in `size={"high": 500}`, or drops it with `None`.
    """
    settings: dict[str, Setting] = {}
    for source in sources:
        settings |= {source.name: source} if isinstance(source, Setting) else describe(source)
    for name, fields in changes.items():
        if name not in settings:
            raise unknown_setting(name, settings)
        if fields is None:
            del settings[name]
        else:
            settings[name] = replace(settings[name], **fields)
    return settings


def as_text(value: Any) -> str:
    """Write a value so that `Setting.parse` reads it back."""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def read(settings: Mapping[str, Setting], texts: Mapping[str, str]) -> dict[str, Any]:
    """Parse texts over the defaults. Raises a group with one error for each setting at fault."""
    values = {name: setting.default for name, setting in settings.items()}
    errors = []
    for name, text in texts.items():
        try:
            if name not in settings:
                raise unknown_setting(name, settings)
            values[name] = settings[name].parse(text)
        except SettingError as error:
            errors.append(error)
    if errors:
        raise ExceptionGroup("bad settings", errors)
    return values
