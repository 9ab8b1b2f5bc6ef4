"""The site's one Markdown extension. It puts each part in its place among Markdown's own."""

from functools import partial

from markdown import Extension, Markdown

from site_demos.bundle.markdown.bibliography import (
    IN_BRACKETS,
    IN_TEXT,
    InBrackets,
    InText,
    bibliography,
)
from site_demos.bundle.markdown.commands import command_entry
from site_demos.bundle.markdown.directives import Directive
from site_demos.bundle.markdown.examples import Examples
from site_demos.bundle.markdown.glossary import TermLinker, glossary
from site_demos.bundle.markdown.instructions import Mark, QuestionControls, control, quotation
from site_demos.bundle.markdown.licences import licences
from site_demos.bundle.markdown.maths import FINDER, Typesetter
from site_demos.bundle.markdown.pages import MarkdownDirective
from site_demos.bundle.markdown.ratios import RATIO, Ratio
from site_demos.bundle.markdown.settings import settings_table
from site_demos.bundle.markdown.widgets import Widgets

# After indented code and whatever nests blocks, before headings and paragraphs. Fenced code
# is already out of the way.
BEFORE_HEADINGS = 74
BEFORE_LINKS, AFTER_LINKS = 175, 75  # Both come after code spans and escapes.
AFTER_INLINE_PATTERNS, AFTER_ATTRIBUTE_LISTS = 15, 7
AFTER_RAW_HTML = 15


class SiteExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        self.widgets = Widgets()
        md.registerExtension(self)
        md.block_level_elements.append("lcs-widget")
        md.registerExtensions(["pymdownx.arithmatex"], {"pymdownx.arithmatex": FINDER})
        # The highlighter, which is loaded first, must name each block's language.
        for extension in md.registeredExtensions:
            if "pygments_lang_class" in extension.config:
                extension.setConfig("pygments_lang_class", True)

        blocks = md.parser.blockprocessors
        for name, expand in {
            "command": command_entry,
            "licences": licences,
            "settings": settings_table,
            "widget": self.widgets.expand,
        }.items():
            blocks.register(Directive(md, name, expand), name, BEFORE_HEADINGS)
        for name, write in {"bibliography": bibliography, "glossary": glossary}.items():
            blocks.register(MarkdownDirective(md, name, write), name, BEFORE_HEADINGS)

        for name, mark in ("set", partial(control, self.widgets.figures)), ("shows", quotation):
            md.inlinePatterns.register(Mark(md, name, mark), name, BEFORE_LINKS)
        md.inlinePatterns.register(InBrackets(IN_BRACKETS, md), "citations", BEFORE_LINKS)
        md.inlinePatterns.register(Ratio(RATIO, md), "ratio", BEFORE_LINKS)
        # So that a key inside a link's text does not become a link within a link.
        md.inlinePatterns.register(InText(IN_TEXT, md), "citations_in_text", AFTER_LINKS)
        md.treeprocessors.register(Typesetter(md), "maths", AFTER_INLINE_PATTERNS)
        md.treeprocessors.register(QuestionControls(md), "questions", AFTER_INLINE_PATTERNS)
        md.treeprocessors.register(TermLinker(md), "glossary", AFTER_ATTRIBUTE_LISTS)
        md.postprocessors.register(Examples(md), "examples", AFTER_RAW_HTML)

    def reset(self) -> None:
        self.widgets.figures.clear()


makeExtension = SiteExtension
