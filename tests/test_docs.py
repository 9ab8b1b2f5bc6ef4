"""The docs name every public object, and their examples print what they say."""

import pytest

import lcs
import lcs.estimators
import lcs.experiments
import lcs.gp
import lcs.hybrids
import lcs.tables
from tests.examples import EXAMPLE, PAGES, agrees, outputs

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


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_is_in_the_reference_with_an_example(name):
    assert any(f"::: {name}\n" in page.read_text() for page in PAGES)
    assert ">>>" in PUBLIC[name].__doc__


@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(page.read_text())], ids=lambda page: page.stem
)
def test_the_examples_of_a_page_print_what_it_says(page):
    for said, printed in outputs(page):
        assert agrees(said, printed), f"`make outputs` would put this there:\n{printed}"
