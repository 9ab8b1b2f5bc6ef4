"""`{{ settings lcs.SCSSettings }}` makes the table of a class's or a function's settings."""

import re
from html import escape
from pkgutil import resolve_name

from markdown import Extension, Markdown

from lcs.errors import InputError
from lcs.settings import Setting, describe
from site_demos.bundle.markdown.directives import PRIORITY, Directive

COLUMNS = ("Setting", "Meaning", "Allowed values", "Default")


def _code(value: object) -> str:
    return f"<code>{escape(repr(value))}</code>"


def _row(setting: Setting) -> str:
    allowed = escape(setting.allowed)
    if setting.kind in ("choice", "switch"):
        allowed = ", ".join(map(_code, setting.choices or (True, False)))
    if setting.unset:
        allowed += f"; {_code(None)} for {escape(setting.unset)}"
    required = setting.default is None and not setting.unset
    cells = (
        f"<code>{setting.name}</code>",
        re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(setting.meaning)),
        allowed,
        "required" if required else _code(setting.default),
    )
    return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"


def settings_table(arguments: list[str]) -> str:
    if len(arguments) != 1:
        raise InputError("name one class or function")
    try:
        settings = describe(resolve_name(arguments[0]))
    except (ImportError, AttributeError) as error:
        raise InputError(str(error)) from error
    if not settings:
        raise InputError(f"{arguments[0]} has no settings")
    head = "".join(f"<th>{column}</th>" for column in COLUMNS)
    rows = "".join(map(_row, settings.values()))
    return (
        f'<div class="lcs-settings"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{rows}</tbody></table></div>"
    )


class SettingsExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        directive = Directive(md, "settings", settings_table)
        md.parser.blockprocessors.register(directive, "settings", PRIORITY)


makeExtension = SettingsExtension
