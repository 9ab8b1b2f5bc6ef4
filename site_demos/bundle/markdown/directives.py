"""Lines of the form `{{ NAME arguments }}`."""

import re
import shlex
from collections.abc import Callable, Iterable
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor

from lcs.errors import InputError


class Directive(BlockProcessor):
    """Replaces such a line with the HTML that `expand` makes of its arguments."""

    def __init__(self, md: Markdown, name: str, expand: Callable[[list[str]], str]) -> None:
        super().__init__(md.parser)
        self.pattern = re.compile(rf"^\{{\{{ *{name}\b(.*)\}}\}} *$", re.MULTILINE)
        self.expand = expand

    def test(self, parent: Element, block: str) -> bool:
        return bool(self.pattern.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, arguments, after = self.pattern.split(blocks.pop(0), maxsplit=1)
        if before.strip():
            self.parser.parseBlocks(parent, [before.rstrip("\n")])
        try:
            html = self.expand(shlex.split(arguments))
        except ValueError as error:
            raise InputError(f"in {{{{ …{arguments}}}}}: {error}") from error
        SubElement(parent, "p").text = self.parser.md.htmlStash.store(html)
        if after.strip():
            blocks.insert(0, after.lstrip("\n"))


def options_table(noun: str, rows: Iterable[Iterable[str]]) -> str:
    """The table of a class's settings or a command's options, from the HTML of its cells."""
    head = "".join(f"<th>{one}</th>" for one in (noun, "Meaning", "Allowed values", "Default"))
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return (
        f'<div class="lcs-settings"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
    )
