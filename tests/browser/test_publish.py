"""Publishing with mike, in a repository of three short pages and the real theme and settings."""

import html
import json
import os
import re
import shutil
import subprocess
import sys

import pybtex.database
import pytest
from playwright.sync_api import expect

from site_demos.bundle.citation import WORK
from site_demos.bundle.paths import ROOT
from tests.browser.harness import serve

REPOSITORY = "https://host.test/lcs"
CONFIGURATION = """
INHERIT: real.yml
nav: [index.md, odd.md, guides/citing.md]
hooks: []
extra_css: []
extra_javascript: []
watch: []
markdown_extensions: []
"""


class Repository:
    def __init__(self, folder, address):
        self.folder = folder
        self.address = address
        for name in ("bundle", "web/theme", "web/reference"):
            shutil.copytree(ROOT / "site_demos" / name, folder / "site_demos" / name)
        shutil.copy(ROOT / "mkdocs.yml", folder / "real.yml")
        for name in (".gitignore", "site_demos/__init__.py"):
            shutil.copy(ROOT / name, folder / name)
        (folder / "docs/guides").mkdir(parents=True)
        shutil.copytree(
            ROOT / "docs/assets", folder / "docs/assets", ignore=shutil.ignore_patterns("generated")
        )
        # The theme loads this script, which the pre-build step would have made.
        (folder / "docs/assets/generated").mkdir()
        (folder / "docs/assets/generated/beforeTheme.js").touch()
        (folder / "docs/offline-worker.js").write_text("// The worker")
        (folder / "mkdocs.yml").write_text(CONFIGURATION)
        (folder / "tiny").mkdir()
        (folder / "tiny/__init__.py").write_text('\n\ndef one():\n    """One."""\n')
        (folder / "docs/odd.md").write_text("# P(#) & `a_b` at 5% { `<b>`\n\n::: tiny.one\n")
        (folder / "docs/guides/citing.md").write_text("# Citing")
        self.git("init", "--initial-branch=main")
        self.git("config", "user.name", "Test")
        self.git("config", "user.email", "test@site.test")

    def git(self, *arguments):
        return subprocess.check_output(["git", *arguments], cwd=self.folder, text=True).strip()

    def commit(self, version, text):
        (self.folder / "CITATION.cff").write_text(json.dumps(WORK | {"version": version}))
        (self.folder / "docs/index.md").write_text(f"# Home\n\n{text}")
        self.git("add", ".")
        self.git("commit", "--message", text)
        return self.git("rev-parse", "HEAD")

    def publish(self, edition):
        settings = {
            "LCS_SITE_URL": self.address,
            "LCS_REPO_URL": REPOSITORY,
            "PYTHONPATH": self.folder,
        }
        return subprocess.run(
            [sys.executable, "-m", "site_demos.bundle.publish", edition],
            cwd=self.folder,
            env=os.environ | settings,
            stderr=subprocess.PIPE,
            text=True,
        )

    def read(self, path):
        return self.git("show", f"gh-pages:{path}")

    def citation(self, path):
        text = re.search('data-form="bibtex">(.*?)</div>', self.read(path), re.DOTALL)[1]
        (entry,) = pybtex.database.parse_string(html.unescape(text), "bibtex").entries.values()
        return entry.fields


@pytest.fixture
def site(tmp_path):
    with serve(tmp_path / "served") as address:
        yield address


def test_a_release_is_written_once_and_cited_at_its_own_address(page, site, tmp_path):
    repository = Repository(tmp_path / "repository", site)
    first = repository.commit("0.1.0", "First words")
    repository.publish("v0.1.0").check_returncode()
    published = repository.git("rev-parse", "gh-pages:0.1.0")
    citation = repository.citation("0.1.0/odd/index.html")
    assert (citation["url"], citation["note"]) == (f"{site}0.1.0/odd/", "Version 0.1.0")
    assert citation["title"] == (
        r"{P(\#) \& a\_b at 5\% \textbraceleft{} \textless{}b\textgreater{}}"
    )
    source = f"{REPOSITORY}/blob/{first}/tiny/__init__.py#L3-L4"
    assert source in repository.read("0.1.0/odd/index.html")

    assert repository.read("offline-worker.js") == "// The worker"

    repository.commit("0.1.0", "Second words")
    assert "already published from another commit" in repository.publish("0.1.0").stderr
    assert "this commit is version 0.1.0" in repository.publish("0.2.0").stderr

    repository.commit("0.2.0", "Third words")
    repository.publish("0.2.0").check_returncode()
    assert repository.git("rev-parse", "gh-pages:0.1.0") == published

    repository.git("worktree", "add", tmp_path / "served", "gh-pages")
    page.goto(f"{site}0.1.0/")
    expect(page.locator("article")).to_contain_text("First words")
    expect(page.locator(".md-version__link")).to_have_text(["0.2.0", "0.1.0"])
    page.get_by_role("link", name="Open the latest version").click()
    page.wait_for_url(f"{site}0.2.0/")
    expect(page.locator("article")).to_contain_text("Third words")

    (repository.folder / "docs/index.md").write_text("Unsaved")
    assert "commit your changes first" in repository.publish("dev").stderr
