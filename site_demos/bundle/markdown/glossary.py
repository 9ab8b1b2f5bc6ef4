"""`{{ glossary }}` lists the terms, and each lesson links its first use of a term to the entry."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from site_demos.bundle.markdown.pages import current_page, link_to, literal
from site_demos.bundle.paths import ROOT

PAGE = "learn/glossary.md"
TERMS = ROOT / "docs" / "learn" / "glossary.toml"
LESSONS = re.compile(r"(learn|labs)/(?!glossary|bibliography)")
# Links go only in running text, so never in headings, code, other links or a fold's button.
PROSE = {"p", "li", "dd", "td", "em"}
CONTAINERS = {"div", "details", "blockquote", "ul", "ol", "dl", "table", "tbody", "tr"}
DEFINING = {"strong", "dt"}


@dataclass(frozen=True)
class Term:
    anchor: str
    subject: str
    name: str
    definition: str
    lesson: str
    thesis: str = ""
    book: str = ""
    forms: list[str] | None = None


@lru_cache(maxsize=1)
def parse_terms(toml: str) -> list[Term]:
    subjects = tomllib.loads(toml).items()
    return [
        Term(anchor, subject, **fields)
        for subject, terms in subjects
        for anchor, fields in terms.items()
    ]


def read_terms() -> list[Term]:
    return parse_terms(TERMS.read_text("utf-8"))


def _lesson_title(lesson: str) -> str:
    page = TERMS.with_name(lesson.partition("#")[0])
    titles: list[str] = re.findall(r"^# (.+)", page.read_text("utf-8"), re.MULTILINE)
    return titles[0]


def _entry(term: Term) -> list[str]:
    notes = [f"Lesson: [{_lesson_title(term.lesson)}]({term.lesson})"]
    if term.thesis:
        # The thesis leaves some terms in English.
        language = "en" if term.thesis.isascii() else "el"
        notes.append(f"Thesis: *{literal(term.thesis)}*{{ lang={language} }}")
    if term.book:
        notes.append(f"Book: *{literal(term.book)}*{{ lang=cs }}")
    return [
        f"### {term.name} {{ #{term.anchor} .lcs-entry }}",
        literal(term.definition),
        " · ".join(notes) + "\n{ .lcs-entry-notes }",
    ]


def glossary() -> str:
    """Subjects in the file's order; within each, terms by name."""
    terms = read_terms()
    blocks = []
    for subject in dict.fromkeys(term.subject for term in terms):
        blocks.append(f"## {subject}")
        for term in sorted(terms, key=lambda term: term.name.lower()):
            if term.subject == subject:
                blocks += _entry(term)
    return "\n\n".join(blocks)


class TermLinker(Treeprocessor):
    """Links the first use of each term, unless the page itself teaches or defines the term."""

    def run(self, root: Element) -> None:
        page = current_page(self.md)
        if not LESSONS.match(page):
            return
        terms = read_terms()
        self.terms = {
            form.lower(): term
            for term in terms
            for form in ([term.name] if term.forms is None else term.forms)
        }
        # Longest first, so that "uniform crossover" is not taken for "crossover".
        forms = sorted(self.terms, key=len, reverse=True)
        choices = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
        self.pattern = re.compile(rf"(?<![\w-])({choices})s?(?![\w-])", re.IGNORECASE)
        self.seen = {t.anchor for t in terms if f"learn/{t.lesson}".partition("#")[0] == page}
        for element in root.iter():
            if element.tag in DEFINING and (use := self.pattern.fullmatch(element.text or "")):
                self.seen.add(self.term_of(use).anchor)
        self.visit(root)

    def term_of(self, use: re.Match[str]) -> Term:
        return self.terms[" ".join(use[1].lower().split())]

    def visit(self, element: Element) -> None:
        if element.tag not in PROSE | CONTAINERS or element.get("class") == "admonition-title":
            return
        element.text, children = self.split(element.text)
        for child in element:
            self.visit(child)
            child.tail, links = self.split(child.tail)
            children += [child, *links]
        element[:] = children

    def split(self, text: str | None) -> tuple[str | None, list[Element]]:
        """The text before its first new term, and a link for each, with the rest as tails."""
        for use in self.pattern.finditer(text or ""):
            term = self.term_of(use)
            if term.anchor not in self.seen:
                self.seen.add(term.anchor)
                target = link_to(self.md, PAGE, term.anchor)
                link = Element("a", {"class": "lcs-term"}, href=target, title=term.definition)
                link.text = AtomicString(use[0])
                link.tail, later = self.split(use.string[use.end() :])
                return use.string[: use.start()], [link, *later]
        return text, []
