"""The docs' Python examples with what they print. `python -m tests.examples` writes that afresh."""

import io
import re
from contextlib import chdir, redirect_stdout
from doctest import ELLIPSIS, OutputChecker
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent, indent
from unittest.mock import patch

from lcs.registry import HOMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
OUTPUT = "``` { .text .output }"
EXAMPLE = re.compile(
    r"^(?P<example>(?P<margin> *)```(?P<kind>[{ .]*py(?:thon)?\b[^\n]*)\n"
    r"(?P<code>.*?)^(?P=margin)```)"
    rf"(?:\n\n(?P=margin){re.escape(OUTPUT)}\n(?P<output>.*?)^(?P=margin)```)?",
    re.MULTILINE | re.DOTALL,
)


def outputs(page):
    """Run a page's examples in order, and return what each says and what it prints."""
    names, found = {"__name__": "__main__"}, []
    # An example may register a system.
    with TemporaryDirectory() as folder, chdir(folder), patch.dict(HOMES):
        for example in EXAMPLE.finditer(page.read_text()):
            with redirect_stdout(io.StringIO()) as printed:
                exec(compile(dedent(example["code"]), str(page), "exec"), names)
            said = (example["output"] or "").replace(f"\n{example['margin']}", "\n")
            shown = "" if "playground" in example["kind"] else printed.getvalue()
            found.append((said.removeprefix(example["margin"]), re.sub(r" +\n", "\n", shown)))
    return found


def agrees(said, printed):
    """`...` stands for any text, as in a docstring."""
    return OutputChecker().check_output(said, printed, ELLIPSIS)


def rewrite(page):
    found = iter(outputs(page))

    def with_output(example):
        said, printed = next(found)
        if agrees(said, printed):
            return example[0]
        block = indent(f"\n\n{OUTPUT}\n{printed}```", example["margin"]) if printed else ""
        return example["example"] + block

    page.write_text(EXAMPLE.sub(with_output, page.read_text()))


if __name__ == "__main__":
    for page in PAGES:
        rewrite(page)
