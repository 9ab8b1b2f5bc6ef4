"""`{{ command lcs run scs }}` makes a command's usage, description and table of options.

Each option is explained once: under a group if all its commands have it, and otherwise under the
first command that does.
"""

import inspect
import re
from html import escape
from typing import NamedTuple

import click

from lcs import cli
from lcs.errors import InputError
from site_demos.bundle.markdown.directives import options_table


class Row(NamedTuple):
    """One argument or option, as `--help` describes it."""

    name: str
    placeholder: str
    meaning: str
    allowed: str
    default: str


def _prose(text: str) -> str:
    """Escape text, and set its options and whatever is in backticks as code."""
    code = r"`([^`]+)`|(?<![\w-])(--[a-z][\w-]*)"
    return re.sub(code, lambda found: f"<code>{found[1] or found[2]}</code>", escape(text))


def _row(parameter: click.Parameter, context: click.Context) -> Row:
    if not isinstance(parameter, click.Option):
        meaning = getattr(parameter, "help", None) or "As described above."
        default = "required" if parameter.required else ""
        return Row(parameter.human_readable_name, "", meaning, "", default)
    _, text = parameter.get_help_record(context) or ("", "")
    # Help ends with its limits and default, as in "Rules.  [1<=x<=9; default: 3]".
    meaning, _, notes = text.partition("  [")
    limits, default = [], "required" if parameter.required else ""
    for note in notes.removesuffix("]").split("; "):
        if note.startswith("default: "):
            default = re.sub(r"^\((.*)\)$", r"\1", note.removeprefix("default: "))
        elif note and note != "required":
            limits.append(re.sub(r"^(\S+)<=x<=(\S+)$", r"from \1 to \2", note))
    placeholder = (
        "" if parameter.is_flag else parameter.make_metavar(context).removesuffix(" RANGE")
    )
    if "|" in placeholder:
        limits.append(", ".join(f"`{word}`" for word in placeholder.strip("[]").split("|")))
        placeholder = ""
    name = " / ".join([*parameter.opts, *parameter.secondary_opts])
    return Row(name, placeholder, meaning, "; ".join(limits), default)


def _rows(context: click.Context) -> list[Row]:
    parameters = context.command.params
    return [_row(item, context) for item in parameters if not getattr(item, "hidden", False)]


def _children(context: click.Context) -> dict[str, click.Context]:
    commands = context.command.commands if isinstance(context.command, click.Group) else {}
    return {name: click.Context(item, context, name) for name, item in commands.items()}


def _common_rows(group: click.Context) -> list[Row]:
    """Return the options that all of a group's commands have."""
    first, *others = [_rows(child) for child in _children(group).values()] or [[]]
    return [row for row in first if all(row in other for other in others)]


def _homes(context: click.Context) -> dict[Row, str]:
    """Return the options that another command's entry explains, each with that command."""
    group = context.parent
    # The top-level commands have little to do with each other, so each stands by itself.
    if not group or not group.parent:
        return {}
    homes = dict.fromkeys(_common_rows(group), group.command_path)
    for name, sibling in _children(group).items():
        if name == context.info_name:
            break
        homes = dict.fromkeys(_rows(sibling), sibling.command_path) | homes
    return homes


def _cells(row: Row) -> list[str]:
    name = f"{row.name} {row.placeholder}".strip()
    return [f"<code>{escape(name)}</code>", *map(_prose, (row.meaning, row.allowed, row.default))]


def _find(words: list[str]) -> click.Context:
    if words[:1] != ["lcs"]:
        raise InputError("name a command, beginning with lcs")
    context = click.Context(cli.command, info_name="lcs")
    for word in words[1:]:
        if word not in (children := _children(context)):
            raise InputError(f"{context.command_path} has no command {word}")
        context = children[word]
    return context


def command_entry(words: list[str]) -> str:
    context = _find(words)
    usage = " ".join([context.command_path, *context.command.collect_usage_pieces(context)])
    parts = [f'<p class="lcs-usage"><code>{escape(usage)}</code></p>']
    paragraphs = inspect.cleandoc(context.command.help or "").split("\n\n")
    parts += [f"<p>{_prose(paragraph)}</p>" for paragraph in paragraphs]

    rows, homes = [*_rows(context), *_common_rows(context)], _homes(context)
    if own := [row for row in rows if row not in homes]:
        parts.append(options_table("Option", map(_cells, own)))
    for home in dict.fromkeys(homes.values()):
        if names := ", ".join(f"`{row.name}`" for row in rows if homes.get(row) == home):
            link = f'<a href="#{home.replace(" ", "-")}">{home}</a>'
            parts.append(f'<p class="lcs-shared-options">As for {link}: {_prose(names)}.</p>')
    return f'<div class="lcs-command">{"".join(parts)}</div>'
