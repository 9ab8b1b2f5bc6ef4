"""The runtime's cache and "Save for offline", against a host that really stops and changes."""

import json
import re
import shutil
from contextlib import ExitStack
from threading import Event
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import find_chromium
from tests.browser.conftest import DESKTOP
from tests.browser.harness import (
    SEARCH_WORKER,
    Faults,
    follow,
    live_widget,
    press,
    serve,
    skip_search,
    wait_for_state,
)
from tests.browser.worker import startup_downloads

PATIENCE = 60_000
OLD_WORDS, NEW_WORDS = "Watch rules evolve", "Watch a new release"


class Host:
    """Serves copies of the site side by side, as mike deploys them."""

    def __init__(self, folder, site, site_folder):
        self.folder, self._built_for, self._built = folder, site, site_folder
        self.requests = []
        self.on_request = lambda path: None
        self._running = ExitStack()
        self.address = ""
        self.start()

    def start(self):
        def note(path):
            self.requests.append(path)
            self.on_request(path)

        port = urlsplit(self.address).port or 0
        self.address = self._running.enter_context(serve(self.folder, port, note))

    def stop(self):
        self._running.close()

    def deploy(self, version, built_as=None):
        shutil.copytree(self._built, self.folder / version)
        self.edit(
            f"{version}/sitemap.xml", self._built_for, f"{self.address}{built_as or version}/"
        )
        return f"{self.address}{version}/"

    def edit(self, path, old, new):
        file = self.folder / path
        text = file.read_text()
        assert old in text
        file.write_text(text.replace(old, new))

    def release(self, version):
        """Change the home page, as a release would, and with it the search index."""
        self.edit(f"{version}/index.html", OLD_WORDS, NEW_WORDS)
        self.edit(f"{version}/search/search_index.json", OLD_WORDS, NEW_WORDS)


@pytest.fixture
def host(tmp_path, site, site_folder):
    host = Host(tmp_path, site, site_folder)
    yield host
    host.stop()


@pytest.fixture
def faults(context, host):
    context.unroute(SEARCH_WORKER)  # The real one must be saved.
    return Faults(context, host.address)


def open_panel(page, site):
    page.goto(f"{site}guides/offline/")
    return page.locator("lcs-offline")


def save(panel):
    panel.get_by_role("button", name="Save").click()
    expect(panel.get_by_role("progressbar")).to_have_count(0, timeout=PATIENCE)


def megabytes(panel, pattern):
    expect(panel).to_contain_text(re.compile(pattern), timeout=PATIENCE)
    return int(re.search(pattern, panel.inner_text())[1])


def cache_names(page):
    return page.evaluate("caches.keys()")


def step(page, name):
    widget = live_widget(page, name)
    press(widget, "Reset")
    press(widget, "Step")
    wait_for_state(widget, "paused", "error")
    expect(widget).to_have_attribute("data-steps", "1")


def test_a_saved_site_works_with_no_server_and_never_masks_a_release(page, host, faults):
    site = host.deploy("dev")
    page.goto(site)
    page.get_by_role("link", name="Save the site for offline use").click()
    panel = page.locator("lcs-offline")
    estimate = megabytes(panel, r"about (\d+) MB")
    save(panel)
    assert megabytes(panel, r"pages, (\d+) MB") == pytest.approx(estimate, rel=0.2)
    saved = page.evaluate(
        """async () => (await (await caches.open((await caches.keys())[0])).keys())
            .map(({ url }) => url)"""
    )
    # All but other languages' search, source maps, and what only other programs read.
    unused = r"/lunr/|\.(map|gz|inv)$|favicon\.png|404\.html|offline-worker\.js"
    built = (file for file in (host.folder / "dev").rglob("*") if file.is_file())
    needed = {
        site + file.relative_to(host.folder / "dev").as_posix().removesuffix("index.html")
        for file in built
        if not re.search(unused, file.as_posix())
    }
    assert needed - set(saved) == set()

    page.goto("about:blank")  # The panel may still be asking the server what it has.
    host.stop()
    page.goto(f"{site}learn/ccs/?ccs.seed=4")
    expect(page.locator("html")).to_have_attribute("data-saved-copy", "")
    step(page, "ccs")
    follow(page, f"{site}learn/rules-and-messages/")
    step(page, "message_chain")
    example = page.locator("lcs-example").first
    press(example, "Run")
    wait_for_state(example, "done", "error")
    expect(example).to_have_attribute("data-state", "done")
    example.get_by_role("textbox", name="Python code").fill("import openpyxl; print(6 * 7)")
    press(example, "Run")
    expect(example.get_by_role("log", name="Output")).to_have_text("42", timeout=PATIENCE)
    page.get_by_role("textbox", name="Search").press_sequentially("brigade")
    expect(page.locator(".md-search-result__link").first).to_be_visible(timeout=PATIENCE)
    page.keyboard.press("Escape")

    host.release("dev")
    host.edit("dev/assets/generated/site.css", ".md-grid{", "html{--release:new}.md-grid{")
    host.start()
    styles = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
    fetch_styles = f"fetch('{site}assets/generated/site.css').then((reply) => reply.text())"
    assert "--release" not in page.evaluate(fetch_styles), "a saved page got a new file"
    assert faults.unexpected == []
    faults.expect(rf"ERR_FAILED \({re.escape(site)}\)")  # How the theme is made to reload.
    page.locator(".md-tabs").get_by_role("link", name="Home").click()
    expect(page.locator(".md-content h1")).to_contain_text(NEW_WORDS)
    page.wait_for_load_state("networkidle")
    assert page.evaluate(styles) == "new"
    expect(page.locator("html")).not_to_have_attribute("data-saved-copy", "")

    host.stop()
    faults.expect("ERR_FAILED.*(site.css|logo.svg)")
    assert page.evaluate(f"{fetch_styles}.catch(() => 'no old file')") == "no old file"
    page.reload()
    expect(page.locator("article h1")).to_contain_text(OLD_WORDS)
    assert page.evaluate(styles) == ""


def test_a_copy_outlasts_a_silent_network_and_a_restart_and_serves_the_root(
    browser, host, tmp_path_factory
):
    site, profile = host.deploy("0.1.0"), tmp_path_factory.mktemp("profile")
    # What publishing by version adds.
    shutil.copy(host.folder / "0.1.0/offline-worker.js", host.folder)
    host.edit(
        "0.1.0/guides/offline/index.html", '"version": null', '"version": {"provider": "mike"}'
    )

    def start_browser():
        launch = browser.browser_type.launch_persistent_context
        return launch(profile, executable_path=find_chromium(), viewport=DESKTOP)

    with start_browser() as context:
        faults, page = Faults(context, host.address), context.new_page()
        panel = open_panel(page, site)
        save(panel)
        expect(panel).to_contain_text("agreed to keep the copy")
        page.goto(f"{site}guides/install/", wait_until="networkidle")

        answer = Event()
        host.on_request = lambda path: answer.wait()
        page.get_by_role("textbox", name="Search").press_sequentially("brigade")
        expect(page.locator(".md-search-result__link").first).to_be_visible(timeout=PATIENCE)
        page.keyboard.press("Escape")
        page.locator(".md-tabs").get_by_role("link", name="Home").click()
        expect(page.locator("html")).to_have_attribute("data-saved-copy", "", timeout=PATIENCE)
        expect(page.locator(".md-content h1")).to_contain_text(OLD_WORDS)
        answer.set()
        faults.expect("ERR_FAILED", "404.*versions.json")
        assert faults.unexpected == []
    host.stop()

    with start_browser() as context:
        skip_search(context)
        faults, page = Faults(context, host.address), context.new_page()
        page.goto(host.address)
        assert page.url == site
        page.goto(f"{host.address}latest/learn/ccs/?ccs.seed=4#top")
        assert page.url == f"{site}learn/ccs/?ccs.seed=4#top"
        step(page, "ccs")
        assert faults.unexpected == []


@pytest.mark.long
def test_a_failed_save_keeps_the_earlier_copy_and_versions_keep_apart(page, host, faults):
    faults.expect("status of 404")
    fixed, latest = host.deploy("0.1.0"), host.deploy("latest", built_as="0.1.0")
    save(open_panel(page, fixed))
    panel = open_panel(page, latest)
    save(panel)
    whole = cache_names(page)
    assert len(whole) == 2

    def expect_failure(words):
        save(panel)
        expect(panel.get_by_role("alert")).to_contain_text(words)
        expect(panel.get_by_role("alert")).to_contain_text("earlier copy is still whole")
        assert cache_names(page) == whole

    lesson = host.folder / "latest/learn/accuracy/index.html"
    text = lesson.read_text()
    shutil.rmtree(lesson.parent)
    expect_failure("learn/accuracy/ could not be downloaded (HTTP 404)")
    lesson.parent.mkdir()
    lesson.write_text("<p>Sign in to use this network</p>")
    expect_failure("learn/accuracy/ is not a page of this site")
    lesson.write_text(text)

    def release_half_way(path):
        if path.endswith("/learn/accuracy/"):
            host.on_request = lambda path: None
            host.release("latest")

    host.on_request = release_half_way
    expect_failure("the site changed while it was being saved")
    expect(panel).to_contain_text("The site has changed since then")

    host.requests.clear()
    save(panel)
    expect(panel.get_by_role("alert")).to_have_count(0)
    assert not [path for path in host.requests if path.endswith(".bin")]
    assert len(cache_names(page)) == 2
    faults.expect("ERR_FAILED")  # The panel is still asking the server what it has.
    host.stop()
    for site, words in ((latest, NEW_WORDS), (fixed, OLD_WORDS)):
        page.goto(site)
        expect(page.locator("article h1")).to_contain_text(words)

    host.start()
    press(open_panel(page, latest), "Remove")
    expect(panel).to_contain_text("Not saved")
    assert cache_names(page) == whole[:1]
    scopes = "navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope))"
    assert page.evaluate(scopes) == [fixed]


@pytest.mark.long
def test_full_storage_is_explained_and_python_starts_all_the_same(page, host):
    site = host.deploy("dev")
    origin = site.partition("/some")[0]
    browser = page.context.new_cdp_session(page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1e6})
    panel = open_panel(page, site)
    save(panel)
    expect(panel.get_by_role("alert")).to_contain_text("the browser has no room for it")
    assert cache_names(page) == []
    page.goto(site)
    step(page, "hero")


def test_python_is_downloaded_once_and_an_open_tab_follows_a_release(page, host):
    site = host.deploy("dev")
    generated = host.folder / "dev/assets/generated"
    cache = f"caches.open('lcs runtime {site}assets/generated/')"
    page.goto(site)
    page.evaluate(f"{cache}.then((cache) => cache.put('lcs-older.bin', new Response('')))")
    step(page, "hero")
    kept = page.evaluate(f"{cache}.then(async (cache) => (await cache.keys()).map((r) => r.url))")
    runtime = sorted(file.name for file in startup_downloads(generated))
    assert sorted(address.rpartition("/")[2] for address in kept) == runtime

    # A release renames the worker, in the scripts and in every widget.
    old = page.locator("[data-release]").get_attribute("data-release")
    (generated / old).rename(generated / "worker-NEWER000.js")
    for file in [*generated.glob("*.js"), host.folder / "dev/learn/steering/index.html"]:
        file.write_text(file.read_text().replace(old, "worker-NEWER000.js"))
    host.requests.clear()
    with page.expect_event("load"):
        page.evaluate(f"document.querySelector('a[href$={json.dumps('learn/steering/')}]').click()")
    step(page, "steering")
    assert [path for path in host.requests if path.endswith("/worker-NEWER000.js")]
    assert not [path for path in host.requests if path.endswith(".bin")]


@pytest.mark.long
def test_python_starts_where_there_are_no_caches(page, host):
    """As on a plain http address in a school's own network."""

    def without_caches(route):
        source = "delete WorkerGlobalScope.prototype.caches;" + route.fetch().text()
        route.fulfill(body=source, content_type="text/javascript")

    page.context.route("**/generated/worker-*.js", without_caches)
    page.goto(host.deploy("dev"))
    step(page, "hero")
    assert cache_names(page) == []


def test_only_one_format_of_each_font_is_shipped(site_folder):
    fonts = (site_folder / "assets" / "generated").glob("KaTeX*")
    assert {font.suffix for font in fonts} == {".woff2"}
