"""The docs name every public object, and their examples run."""

import re
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest

import lcs
import lcs.estimators
import lcs.experiments
import lcs.gp
import lcs.hybrids
import lcs.tables
from lcs.registry import HOMES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = re.compile(r"^( *)```[{ .]*py(?:thon)?\b[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (
        lcs.problems,
        lcs.experiments,
        lcs.estimators,
        lcs.tables,
        lcs.hybrids,
        lcs.gp,
        lcs.ga,
        lcs,
    )
    for name in module.__all__
    if callable(getattr(module, name)) and (module is lcs or not hasattr(lcs, name))
}


def examples(page):
    return [dedent(code) for _, code in FENCE.findall(page.read_text())]


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_is_in_the_reference_with_an_example(name):
    assert any(f"::: {name}\n" in page.read_text() for page in PAGES)
    assert ">>>" in PUBLIC[name].__doc__


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.stem)
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    with patch.dict(HOMES):  # An example may register a system.
        for example in examples(page):
            exec(compile(example, str(page), "exec"), names)
