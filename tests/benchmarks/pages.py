"""What a lesson transfers before the runtime, and how soon a widget on a second page is ready.

Each page is the second of a visit of its own: the reader takes a step in the home page's widget,
reads for a few seconds, and follows a link. The wait runs from the moment that the page is in
place, with the reader already reaching for its first widget, until that is ready and drawn.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.chromium import launch_chromium
from tests.browser.harness import (
    build_site,
    follow,
    live_widget,
    press,
    serve,
    wait_for_state,
)
from tests.browser.pages import all_pages, first_visit, lessons

READING_SECONDS = 3
WATCH = """() => {
    const old = document.querySelector("article");
    window.waited = new Promise((resolve) => document$.subscribe(() => {
        if (old.isConnected) return;
        const widget = document.querySelector("lcs-widget"), began = performance.now();
        const look = () => {
            if (widget.dataset.state !== "ready" || !("live" in widget.dataset)) return;
            requestAnimationFrame(() => resolve(performance.now() - began));
        };
        new MutationObserver(look).observe(widget, { attributes: true });
        widget.querySelector(".lcs-share button").focus({ preventScroll: true });
    }));
}"""


def wait(browser, site, path):
    """Milliseconds until the page's first widget is ready."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site)
        press(live_widget(page), "Step")
        wait_for_state(live_widget(page), "paused")
        page.wait_for_timeout(READING_SECONDS * 1000)
        page.evaluate(WATCH)
        follow(page, site + path)
        return page.evaluate("window.waited")


def main():
    with TemporaryDirectory() as temporary, serve(temporary) as site, launch_chromium() as browser:
        folder = Path(temporary)
        build_site(folder, site)
        print(f"Chromium {browser.version}")
        sizes, waits = {}, {}
        for path in all_pages(folder, site):
            if path and "<lcs-widget" in (folder / path / "index.html").read_text():
                sizes[path] = sum(first_visit(browser, folder, site, path).values())
                waits[path] = wait(browser, site, path)
                print(f"{path:32} {sizes[path] / 1000:4.0f} kB {waits[path]:5.0f} ms", flush=True)
        heaviest = max(sizes.keys() & lessons(folder, site), key=sizes.get)
        slowest = max(waits, key=waits.get)
        print(f"Heaviest lesson: {heaviest}, {sizes[heaviest] / 1000:.0f} kB (at most 500).")
        print(f"Slowest: {slowest}, {waits[slowest]:.0f} ms (at most 200).")
        print(f"Median: {median(waits.values()):.0f} ms.")
