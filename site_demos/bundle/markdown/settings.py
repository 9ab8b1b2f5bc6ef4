"""`{{ settings lcs.SCSSettings }}` makes the table of a class's or a function's settings."""

import re
from html import escape
from pkgutil import resolve_name

from lcs.errors import InputError
from lcs.settings import Setting, describe
from site_demos.bundle.markdown.directives import options_table


def _code(value: object) -> str:
    return f"<code>{escape(repr(value))}</code>"


def _cells(setting: Setting) -> tuple[str, ...]:
    allowed = escape(setting.allowed)
    if setting.kind in ("choice", "switch"):
        allowed = ", ".join(map(_code, setting.choices or (True, False)))
    if setting.unset:
        allowed += f"; {_code(None)} for {escape(setting.unset)}"
    required = setting.default is None and not setting.unset
    return (
        f"<code>{setting.name}</code>",
        re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(setting.meaning)),
        allowed,
        "required" if required else _code(setting.default),
    )


def settings_table(arguments: list[str]) -> str:
    if len(arguments) != 1:
        raise InputError("name one class or function")
    try:
        settings = describe(resolve_name(arguments[0]))
    except (ImportError, AttributeError) as error:
        raise InputError(str(error)) from error
    if not settings:
        raise InputError(f"{arguments[0]} has no settings")
    return options_table("Setting", map(_cells, settings.values()))
