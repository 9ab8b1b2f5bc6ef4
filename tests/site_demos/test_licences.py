import json
import re
from html import escape
from importlib.metadata import distribution
from pathlib import Path

import pytest

from lcs.errors import InputError
from site_demos.bundle import components
from site_demos.bundle.paths import PINS, PYODIDE, ROOT, WEB
from tests.site_demos.pages import convert_page

PACKAGE = r"(?:@[\w.-]+/)?\w[\w.-]*"


@pytest.fixture(scope="module")
def page():
    source = (ROOT / "docs" / "about" / "licences.md").read_text()
    return convert_page(source, "about/licences.md")


def listed(page):
    return dict(re.findall(r"<b>(.*?)</b> <span>(.*?)</span>", page))


def test_every_package_that_the_browser_code_imports_is_listed_with_its_version(page):
    sources = [*(WEB / "src").rglob("*.ts*"), *(WEB / "src").rglob("*.css")]
    text = "".join(file.read_text() for file in sources if file.name != "prerender.tsx")
    imported = set(re.findall(rf'(?:from |import ?\(?)"({PACKAGE})["/]', text))
    pinned = json.loads((WEB / "package.json").read_text())["dependencies"]
    expected = {name: pinned[name] for name in imported & pinned.keys()}
    assert {"preact", "pyodide", "katex", "@fontsource-variable/inter"} <= expected.keys()
    assert expected.items() <= listed(page).items()
    assert "d3-array" in listed(page)  # Reached only through d3-scale.
    assert "internmap" in listed(page)  # Inlined in d3-array.
    assert "typescript" not in listed(page)


def test_every_package_in_the_themes_source_maps_is_listed(page):
    assets = Path(distribution("mkdocs-material").locate_file("material/templates/assets"))
    sources = " ".join(
        source
        for file in assets.rglob("*.map")
        for source in json.loads(file.read_bytes())["sources"]
    )
    built_in = set(re.findall(rf"node_modules/({PACKAGE})", sources))
    assert built_in
    assert built_in <= listed(page).keys()


def test_the_browsers_numpy_is_listed_with_the_licences_of_its_parts(page):
    (version,) = re.findall(r"numpy==(\S+)", (PINS / "browser-startup.txt").read_text())
    assert f"<b>numpy</b> <span>{version}</span>" in page
    assert "NumPy Developers" in page
    assert "Max-Planck-Society" in page  # pocketfft


def test_libraries_fetched_on_demand_are_listed_with_their_own_notices(page):
    assert {"chardet", "et_xmlfile", "openpyxl", "tzdata"} <= listed(page).keys()
    assert "Copyright (c) 2010 openpyxl" in page
    assert "Gustavo Niemeyer" in page  # dateutil


def test_the_list_of_pyodides_libraries_is_for_this_release():
    # Nothing in Pyodide's package lists them: compare bundle/built_in.toml with a new release.
    assert json.loads((PYODIDE / "package.json").read_bytes())["version"].startswith("314.")


def test_everything_passed_on_comes_with_its_licences_text(page):
    for group in components.runtime, components.scripts, components.theme, components.data:
        for component in group():
            assert component.licence, component.name
            assert component.texts, component.name
            assert all(escape(text) in page for text in component.texts)


def test_a_part_with_no_notice_gets_its_holders_and_the_standard_text():
    (lunr,) = (part for part in components.theme() if part.name == "lunr")
    holders, text = lunr.texts
    assert holders == "Copyright © 2013 Oliver Nightingale"
    assert "Permission is hereby granted" in text
    assert "<year>" not in text


def test_the_packages_own_dependencies_are_listed(page):
    assert {"click", "rich", "matplotlib"} <= listed(page).keys()


def test_an_unknown_group_is_refused():
    with pytest.raises(InputError, match="name one of runtime, scripts"):
        convert_page("{{ licences all }}", "about/licences.md")
