"""The same sources make the same site under Zensical."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from site_demos.bundle import anchors
from site_demos.bundle.paths import ROOT
from tests.browser.harness import find_widget, press, serve, wait_for_state


@pytest.fixture
def site(tmp_path):
    with serve(tmp_path) as address:
        subprocess.run(
            [sys.executable, "-m", "site_demos.bundle.with_zensical", tmp_path],
            cwd=ROOT,
            env=os.environ | {"LCS_SITE_URL": address},
            check=True,
        )
        yield address


def test_zensical_builds_a_working_site(page, site, tmp_path):
    # The list holds every page, widget, API object, term and source.
    assert anchors.read() - anchors.addresses_under(tmp_path) == set()
    assert 'class="katex"' in (tmp_path / "learn/schema-theorem/index.html").read_text("utf-8")
    assert (tmp_path / "objects.inv").exists()

    page.goto(site)
    widget = find_widget(page)
    press(widget, "Reset")
    press(widget, "Step")
    wait_for_state(widget, "paused")
    expect(widget).to_have_attribute("data-steps", "1")

    page.goto(f"{site}reference/xcs/")
    page.get_by_role("button", name="Cite this: lcs.XCS", exact=True).click()
    citation = page.locator(".doc-object [data-form=bibtex]")
    expect(citation).to_contain_text(f"url = {{{site}reference/xcs/#lcs.XCS}}")
    expect(page.locator("#cite-this-page")).to_contain_text("title = {{XCS and UCS}}")
