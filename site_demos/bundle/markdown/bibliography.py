"""Citations, as `[@key, locator; @other]` or `@key`, and `{{ bibliography }}`, which lists them."""

import re
from difflib import get_close_matches
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from lcs.errors import InputError
from site_demos.bundle.markdown.pages import current_page, link_to, literal
from site_demos.bundle.markdown.works import REFERENCES, Work, read_works

PAGE = "learn/bibliography.md"
IN_BRACKETS = r"\[(@[^\[\]]+)\](?!\()"
# Only a word that ends in a year is a key, which spares decorators and addresses.
IN_TEXT = r"(?<![\w/@.])@([a-z]+\d{4}[a-z]?)\b"
ITEM = re.compile(r"@([^\s,]+)(,.+)?", re.DOTALL)


class Citation(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def find(self, key: str) -> Work:
        works = read_works()
        if key not in works:
            hint = "".join(f"; did you mean @{near}?" for near in get_close_matches(key, works, 1))
            raise InputError(f"{current_page(self.md)}: {REFERENCES.name} has no @{key}{hint}")
        return works[key]

    def link(self, parent: Element, work: Work, text: str) -> Element:
        target = link_to(self.md, PAGE, work.key)
        link = SubElement(parent, "a", href=target, title=work.reference)
        link.text = AtomicString(text)
        return link


class InBrackets(Citation):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        citation = Element("span", {"class": "lcs-citation"})
        citation.text = "("
        items = m[1].split(";")
        for item, ending in zip(items, [*["; "] * (len(items) - 1), ")"], strict=True):
            parts = ITEM.fullmatch(item.strip())
            if not parts:
                raise InputError(f"{current_page(self.md)}: write {m[0]} as [@key, place; @key]")
            work = self.find(parts[1])
            self.link(citation, work, f"{work.names} {work.year}").tail = (parts[2] or "") + ending
        return citation, *m.span()


class InText(Citation):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        citation = Element("span", {"class": "lcs-citation"})
        work = self.find(m[1])
        self.link(citation, work, f"{work.names} ({work.year})")
        return citation, *m.span()


def _entry(work: Work) -> str:
    language = f"{{ lang={work.language} }}" if work.language else ""
    text = (
        f"**{literal(work.authors)} ({work.year}).** {literal(work.before_italics)}"
        f"*{literal(work.italics)}*{language}{literal(work.after_italics)}"
    )
    if work.doi:
        text += f" [doi:{literal(work.doi)}](https://doi.org/{quote(work.doi)})"
    return f"{text}\n{{ #{work.key} .lcs-work }}"


def bibliography() -> str:
    """Topics in the file's order; within each, works by author and year."""
    topics: dict[str, list[Work]] = {}
    for work in read_works().values():
        topics.setdefault(work.topic, []).append(work)
    blocks = []
    for topic, works in topics.items():
        works.sort(key=lambda work: (work.surnames[0], work.year))
        blocks += [f"## {topic}", *map(_entry, works)]
    return "\n\n".join(blocks)
