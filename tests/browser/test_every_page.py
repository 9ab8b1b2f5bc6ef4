"""Every page in the sitemap, present and future, and every widget on it."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from site_demos.bundle.paths import WEB
from tests.browser.harness import Faults, follow, live_widget, press, unfold, wait_for_state
from tests.browser.pages import all_pages, compressed_size, first_visit, is_broken, lessons

INSPECT = Path(__file__).with_name("inspect.js")
AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "reduced_motion": "reduce"}
# A4 within its margins.
PAPER = {"width": 680, "height": 1000}
SHARES = 2
# In pixels. A step may add one row to a table.
ROW = 36
PATIENCE = 120_000
# In pixels from its top, where nine widgets in ten have begun their picture.
PICTURE_START = 240

# A widget in sight would wake before its height was measured.
UNSEEN = """{
    const { observe } = IntersectionObserver.prototype;
    IntersectionObserver.prototype.observe = function (target) {
        if (!target.matches("lcs-widget")) observe.call(this, target);
    };
}"""
# Notes how far the widget's height strays, from now until it is ready.
WAKE = """(widget) => new Promise((resolve) => {
    const height = widget.offsetHeight;
    let jump = 0;
    const look = () => {
        jump = Math.max(jump, Math.abs(widget.offsetHeight - height));
        if (!/idle|loading/.test(widget.dataset.state)) resolve(jump);
    };
    new MutationObserver(look).observe(widget, { attributeFilter: ["data-state"] });
    widget.querySelector(".lcs-share button").focus();
})"""


@pytest.fixture
def context(browser):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(path=INSPECT)
        context.add_init_script(UNSEEN)
        yield context


def until(widget, condition):
    script = f"(widget) => widget.dataset.state === 'error' || {condition}"
    widget.page.wait_for_function(script, arg=widget.element_handle(), timeout=PATIENCE)


def use(widget):
    """Start a widget by touch and by keyboard, and return what is wrong with it."""
    until(widget, "'live' in widget.dataset")
    faults = widget.evaluate("inspect.widget")
    if (jump := widget.evaluate(WAKE)) > 1:
        faults.append(f"jumps by {jump} px as Python loads")
    commands = widget.locator(".lcs-buttons button")
    if commands.count():
        run, pause, step = (commands.filter(has_text=name) for name in ("Run", "Pause", "Step"))
        height = widget.evaluate("(widget) => widget.offsetHeight")
        step.press("Enter")
        until(widget, "/paused|done/.test(widget.dataset.state)")
        if not -1 <= (jump := widget.evaluate("(widget) => widget.offsetHeight") - height) <= ROW:
            faults.append(f"jumps by {jump} px at its first step")
        steps = widget.get_attribute("data-steps")
        run.tap()
        until(widget, f"widget.dataset.steps !== '{steps}' || widget.dataset.state === 'done'")
        pause.press("Space")
    widget.locator(".lcs-share button").last.press("Enter")
    until(widget, "widget.querySelector('.lcs-shared pre')")
    expect(widget).not_to_have_attribute("data-state", "error")
    expect(widget.locator(".lcs-shared pre")).to_contain_text("lcs")
    return faults + widget.evaluate("inspect.widget")


@pytest.mark.parametrize("share", range(SHARES))
def test_every_page_and_widget_works_on_a_phone(page, site, site_folder, share):
    paths = all_pages(site_folder, site)
    assert len(paths) > 40
    page.goto(site + paths[share])
    page.add_script_tag(path=AXE)
    # Colours are judged as soon as the scheme changes.
    page.evaluate(
        """() => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(":not(lcs-widget *) { transition: none !important }");
            document.adoptedStyleSheets.push(sheet);
        }"""
    )
    found, starts, host = [], {}, urlsplit(site).netloc
    for place, path in enumerate(paths[share::SHARES]):
        if place:
            follow(page, site + path)
        links = page.evaluate("[...new Set([...document.links].map((link) => link.href))]")
        own = (link for link in links if urlsplit(link).netloc == host)
        faults = [f"broken link {link}" for link in own if is_broken(site_folder, site, link)]
        for widget in page.locator("lcs-widget").all():
            name = widget.get_attribute("id")
            starts[path, name] = widget.evaluate("inspect.pictureStart")
            faults += [f"{name} {fault}" for fault in use(widget)]
        # What surrounds the article is alike on every page, so the first stands for all.
        faults += page.evaluate("inspect.page", "article" if place else "html")
        found += [f"/{path}: {fault}" for fault in dict.fromkeys(faults)]

    late = {widget: start for widget, start in starts.items() if start > PICTURE_START}
    if len(late) > len(starts) / 10:
        found.append(f"of {len(starts)} pictures, these start late: {late}")

    page.set_viewport_size({"width": 1280, "height": 900})
    found += [f"desktop: {fault}" for fault in page.evaluate("inspect.page", "html")]
    assert not found, "\n".join(found)


def test_on_a_laptop_the_settings_stand_beside_a_picture_that_fits_the_screen(browser, site):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.goto(f"{site}learn/scs/")
        widget = live_widget(page, "scs")
        for title in ("Initial values", "Operators", "Stopping"):
            unfold(widget, title)
        picture, side = (
            widget.locator(part).bounding_box() for part in (".lcs-figure", ".lcs-side")
        )
        assert side["y"] == picture["y"]
        assert side["x"] >= picture["x"] + picture["width"] - 1
        header = page.locator(".md-header").bounding_box()
        assert widget.bounding_box()["height"] <= 800 - header["height"]


def test_every_lesson_reads_whole_with_javascript_off_and_on_paper(browser, site, site_folder):
    found = []
    with browser.new_context(java_script_enabled=False, viewport=PAPER) as context:
        faults = Faults(context, site)
        page = context.new_page()
        for path in lessons(site_folder, site):
            page.goto(site + path)
            page.evaluate(INSPECT.read_text())
            for media in ("screen", "print"):
                page.emulate_media(media=media)
                unreadable = page.evaluate("inspect.unreadable", media == "print")
                found += [f"/{path} in {media}: {fault}" for fault in dict.fromkeys(unreadable)]
    assert not found + faults.unexpected, "\n".join(found + faults.unexpected)


def test_paper_gets_the_end_of_a_run_until_the_reader_has_begun_one(tab, site):
    def printed():
        tab.evaluate("dispatchEvent(new Event('beforeprint'))")
        tab.emulate_media(media="print")
        status = widget.locator(".lcs-status:visible").inner_text()
        tab.emulate_media(media="screen")
        tab.evaluate("dispatchEvent(new Event('afterprint'))")
        return status

    follow(tab, f"{site}learn/landscapes/")
    widget = live_widget(tab, "landscape")
    assert printed() == "Generation 30 · reached the generation limit"
    expect(widget.locator(".lcs-status")).to_have_text("Generation 0")
    press(widget, "Step")
    wait_for_state(widget, "paused")
    assert printed() == "Generation 1 · paused"


def test_a_dark_page_prints_light_and_without_its_controls(page, site):
    page.set_viewport_size(PAPER)
    ink = "getComputedStyle(document.querySelector('.lcs-figure .lcs-zero')).color"
    page.goto(f"{site}learn/scs/", wait_until="networkidle")
    light = page.evaluate(ink)
    page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    assert page.evaluate(ink) != light
    page.emulate_media(media="print")
    assert page.evaluate(ink) == light
    assert page.evaluate("inspect.unreadable", True) == []


def test_the_heaviest_lessons_transfer_at_most_500_kb_before_the_runtime(
    browser, site, site_folder
):
    # Lessons differ in their own text and in the fonts of their maths, and share nearly all else.
    # `make bench ONLY=pages` visits every one.
    files = {path: site_folder / path / "index.html" for path in lessons(site_folder, site)}
    longest = sorted(files, key=lambda path: compressed_size(files[path]))[-3:]
    most_maths = sorted(files, key=lambda path: files[path].read_text().count("katex"))[-2:]
    for path in {*longest, *most_maths}:
        sizes = first_visit(browser, site_folder, site, path)
        assert any(name.endswith(".woff2") for name in sizes)
        assert sum(sizes.values()) <= 500_000, (path, sizes)
