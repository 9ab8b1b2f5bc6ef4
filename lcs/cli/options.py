"""Command-line options made from the engines' own settings."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import click

from lcs.engine import RunSettings
from lcs.errors import SettingError
from lcs.settings import Setting, describe

SEED = describe(RunSettings)["seed"]


def flag(name: str) -> str:
    """Return the option that stands for a setting."""
    return "--" + name.replace("_", "-")


def options(settings: Iterable[Setting]) -> list[click.Parameter]:
    """Return an option for each setting. Values stay text until `given` reads them."""
    return [
        click.Option([flag(setting.name)], metavar=_metavar(setting), help=_help(setting))
        for setting in settings
    ]


def given(settings: Mapping[str, Setting], typed: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values of those settings that the user typed."""
    return {
        name: setting.parse(typed[name])
        for name, setting in settings.items()
        if typed[name] is not None
    }


@contextmanager
def named_as_typed() -> Iterator[None]:
    """Make an error about a setting name its option instead."""
    try:
        yield
    except SettingError as error:
        message = str(error)
        flags = {name for one in click.get_current_context().command.params for name in one.opts}
        if flag(error.setting) in flags and message.startswith(error.setting):
            message = flag(error.setting) + message.removeprefix(error.setting)
        raise click.UsageError(message) from None


def _metavar(setting: Setting) -> str:
    if setting.kind in ("choice", "switch"):
        return f"[{'|'.join(map(str, setting.choices or ('true', 'false')))}]"
    return setting.kind.upper()


def _help(setting: Setting) -> str:
    default = (setting.unset or "none") if setting.default is None else setting.default
    allowed = f"{setting.allowed}; " if setting.kind in ("integer", "number") else ""
    return f"{setting.meaning}  [{allowed}default: {default}]"
