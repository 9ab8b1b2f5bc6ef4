"""Gives each Python example a Run button, or says why it runs only on the reader's computer.

It reads the finished HTML, where a page's fences and its docstrings' examples look alike.
"""

import doctest
import re
from collections import defaultdict
from html import escape, unescape
from textwrap import indent

from markdown.postprocessors import Postprocessor

from site_demos.bundle.markdown.example_needs import Sequence

PYTHON = {"language-python", "language-py"}
CATCH = "except Exception as error:\n    print(repr(error))\n"
HEADING_OR_CODE = re.compile(
    r"<h[1-6][ >]"
    r'|<div [^>]*?class="(?P<classes>[^"]*\bhighlight\b[^"]*)"[^>]*>'
    r'(?:<span class="filename">[^<]*</span>)?<pre>(?P<code>.*?)</pre></div>',
    re.DOTALL,
)


def text_of(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))


def without_prompts(session: str) -> str:
    """A doctest as plain code. A statement that is meant to fail does not end it."""
    return "".join(
        f"try:\n{indent(example.source, '    ')}{CATCH}" if example.exc_msg else example.source
        for example in doctest.DocTestParser().get_examples(session)
    )


def button(label: str, style: str = "lcs-quiet", hidden: bool = False) -> str:
    command = label.lower().replace(" ", "-")
    return (
        f'<button type="button" class="{style}" data-command="{command}"'
        f"{' hidden' * hidden}>{label}</button>"
    )


def runnable(block: str, code: str, sequence: str, echo: bool) -> str:
    playground = sequence == "playground"
    return (
        f'<lcs-example role="group" aria-label="{"Playground" if playground else "Example"}"'
        f' data-state="idle" data-sequence="{sequence}"{" data-echo" * echo}'
        f' data-code="{escape(code.rstrip()).replace(chr(10), "&#10;")}">{block}'
        '<div class="lcs-example-bar" data-search-exclude>'
        f"{button('Run', 'lcs-button lcs-primary')}{button('Edit', hidden=playground)}"
        f"{button('Reset', hidden=not playground)}{button('Copy link') * playground}"
        '<span class="lcs-status" role="status"></span></div></lcs-example>'
    )


def local(block: str, needs: set[str]) -> str:
    return (
        f'{block}<p class="lcs-example-local" data-search-exclude>This example runs locally, not in'
        f" the browser: it needs {escape(' and '.join(sorted(needs, key=str.lower)))}.</p>"
    )


class Examples(Postprocessor):
    def run(self, text: str) -> str:
        # mkdocstrings converts each docstring apart. Its examples are met again in the page.
        if "mkdocstrings_ids" in self.md.treeprocessors:
            return text
        sequences: defaultdict[str, Sequence] = defaultdict(Sequence)
        headings = 0

        def replace(match: re.Match[str]) -> str:
            nonlocal headings
            headings += match["code"] is None
            classes = (match["classes"] or "").split()
            code = text_of(match["code"] or "")
            if echo := "language-pycon" in classes:
                # Each docstring stands under a heading of its own, and has its own variables.
                code, sequence = without_prompts(code), f"section-{headings}"
            elif PYTHON.intersection(classes) and "doc-signature" not in classes:
                sequence = "playground" if "playground" in classes else "page"
            else:
                return match[0]
            needs = sequences[sequence].add(code)
            if needs is None:
                return match[0]
            return local(match[0], needs) if needs else runnable(match[0], code, sequence, echo)

        return HEADING_OR_CODE.sub(replace, text)
