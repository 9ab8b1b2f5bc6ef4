import re
import unicodedata

import pytest
from pybtex.database import parse_file

from lcs.errors import InputError
from site_demos.bundle.markdown.works import REFERENCES, read_works
from tests.site_demos.pages import convert_page

ENTRIES = parse_file(REFERENCES).entries


def convert(text, page="learn/scs.md"):
    return convert_page(text, page)


def shown(html):
    return re.sub(r"<[^>]+>", "", html)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("[@wilson1995]", "(Wilson 1995)"),
        ("[@wilson1995;\n@butz2001].", "(Wilson 1995; Butz and Wilson 2001)."),
        ("[@goldberg1989, ch. 6; @poli2008]", "(Goldberg 1989, ch. 6; Poli et al. 2008)"),
        (
            "By @thrun1991, or @eiben1997.",
            "By Thrun et al. (1991), or Eiben and van der Hauw (1997).",
        ),
        ("`[@wilson1995]` `@wilson1995`", "[@wilson1995] @wilson1995"),
        ("    [@nobody1999]", "[@nobody1999]\n"),
        ("me@wilson1995.org, @property, a @ b", "me@wilson1995.org, @property, a @ b"),
        ("[see @wilson1995](a.md)", "see @wilson1995"),
    ],
)
def test_citations_read_as_names_and_years(source, text):
    assert shown(convert(source)) == text


@pytest.mark.parametrize(
    ("page", "folder"),
    [("index.md", "learn/"), ("learn/scs.md", ""), ("reference/a/b.md", "../../learn/")],
)
def test_a_citation_links_to_its_entry_from_any_depth(page, folder):
    assert (
        f'<a href="{folder}bibliography.md#wilson1995" title="S. W. Wilson (1995). Classifier'
        ' fitness based on accuracy. Evolutionary Computation, 3(2), 149–175.">'
    ) in convert("[@wilson1995]", page)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "[@wilsn1995]",
            "learn/scs.md: references.bib has no @wilsn1995; did you mean @wilson1995",
        ),
        ("@nobody1999 says", "has no @nobody1999"),
        ("[@wilson1995; butz2001]", r"as \[@key, place; @key\]"),
    ],
)
def test_a_wrong_citation_fails_the_build(source, message):
    with pytest.raises(InputError, match=message):
        convert(source)


def test_the_page_has_an_anchor_for_every_entry_and_links_each_doi():
    html = convert("{{ bibliography }}")
    assert sorted(re.findall(r'<p class="lcs-work" id="(\w+)">', html)) == sorted(ENTRIES)
    assert 'href="https://doi.org/10.1016/0004-3702%2892%2990007-K"' in html
    assert html.count("https://doi.org/") == sum("doi" in e.fields for e in ENTRIES.values())
    assert '<em lang="cs">Genetické' in html
    assert "<em>Computers &amp; Operations Research</em>, 55, 52–64." in html
    assert not re.search(r"[{}\\]", html)


def test_every_entry_has_a_regular_key_and_says_where_it_was_checked():
    for key, work in read_works().items():
        surname = re.sub("[^a-z]", "", unicodedata.normalize("NFD", work.surnames[0].lower()))
        assert key[-4:] == work.year
        assert surname.startswith(key[:-4])
        assert ENTRIES[key].fields["checked"]
