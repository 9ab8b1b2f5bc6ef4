import re

import pytest

from site_demos.bundle.markdown.glossary import read_terms
from tests.site_demos.pages import convert_page


def convert(text, page="labs/multiplexer.md"):
    return convert_page(text, page)


def linked(text, **options):
    return re.findall(r'class="lcs-term" href="[^#]*#([\w-]+)"', convert(text, **options))


def test_a_term_links_to_its_entry_and_carries_its_definition():
    assert convert("Two *Genomes* meet.") == (
        '<p>Two <em><a class="lcs-term" href="../learn/glossary.md#genotype" title="A solution as'
        " it is encoded: the string that crossover and mutation work on. Also called a genome."
        '">Genomes</a></em> meet.</p>'
    )


def test_only_the_first_use_is_linked_and_the_text_is_unchanged():
    text = "A niche, uniform\ncrossover, *a niche* and elitism `x` genes.\n\n- Elite gene bid."
    assert linked(text) == ["niche", "uniform-crossover", "elitism", "gene", "bid"]
    assert re.sub("</?a[^>]*>", "", convert(text)) == convert(text, page="guides/install.md")


@pytest.mark.parametrize(
    "text",
    [
        "## A niche",
        "`niche`",
        "    niche",
        "[a *niche*](a.md)",
        "<div>niche</div>",
        '!!! note "A niche"',
        '??? question "A niche?"',
        "A general population forbids it.",
        "A niche, which is what **niche** means.",
    ],
)
def test_some_places_and_words_are_left_alone(text):
    assert linked(text) == []
    assert linked(f"{text}\n\nA genome.") == ["genotype"]


def test_the_lesson_that_teaches_a_term_does_not_link_it():
    assert linked("Numerosity and a genome.", page="learn/accuracy.md") == ["genotype"]


def test_the_page_lists_every_term_with_its_lesson_and_languages():
    html = convert("{{ glossary }}", page="learn/glossary.md")
    anchors = re.findall(r'<h3 class="lcs-entry" id="([\w-]+)"', html)
    assert sorted(anchors) == sorted({term.anchor for term in read_terms()})
    assert (
        '<a href="steering.md#mutation">Steering a run</a> · Thesis: <em lang="el">μετάλλαξη</em>'
        ' · Book: <em lang="cs">mutace</em>'
    ) in html
    assert "lcs-term" not in html
