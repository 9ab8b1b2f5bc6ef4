"""How soon every widget answers, with its usual size and with ten times as much.

A widget's size is its population, or its number of cities, items and so on. Where ten times the
usual would pass the widget's limit, the limit and a tenth of it are taken. The start is the time
that Python takes to make the demo and its first frame. The step is the median of four; in the
browser it runs from the click until the figure is drawn.
"""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from site_demos.bridge import handle
from tests.browser.chromium import launch_chromium
from tests.browser.harness import build_site, follow, live_widget, press, serve, wait_for_state
from tests.browser.pages import all_pages

SIZES = ("cities", "queens", "variables", "items", "size", "limit")
STEPS = 4
TIME_STEPS = """async (widget, count) => {
    const step = [...widget.querySelectorAll("button")].find((one) => one.textContent === "Step");
    const times = [];
    while (times.length < count && !(times.length && widget.dataset.state === "done")) {
        const began = performance.now();
        await new Promise((resolve) => {
            new MutationObserver(() => {
                if (widget.dataset.steps !== before && /paused|done/.test(widget.dataset.state)) {
                    requestAnimationFrame(() => setTimeout(resolve));
                }
            }).observe(widget, { attributes: true });
            const before = times.length ? widget.dataset.steps : null;
            step.click();
        });
        times.push(performance.now() - began);
    }
    return times;
}"""
TIME_CALL = """async ([site, request]) => {
    const { runtime } = await import(`${site}assets/generated/runtime.js`);
    // Closing drops a demo that was made ahead.
    await runtime.call('{"operation":"close","session":0}');
    const began = performance.now();
    await runtime.call(request);
    return performance.now() - began;
}"""


def cases(manifest):
    """The settings to try: the page's own, or two sizes."""
    for name in SIZES:
        if (control := manifest["controls"].get(name)) and control["high"]:
            large = min(control["high"], 10 * int(manifest["first"]["texts"][name] or 10**9))
            return [{name: str(max(control["low"], large // 10))}, {name: str(large)}]
    return [{}]


def request(operation, **arguments):
    return json.dumps({"operation": operation, "session": 0, **arguments})


def timed(text):
    began = perf_counter()
    reply = json.loads(handle(text))
    return 1000 * (perf_counter() - began), reply["result"]


def in_python(opening, runs):
    """Milliseconds for the start, and then for each step."""
    spent, snapshot = timed(opening)
    times = [spent]
    while runs and len(times) <= STEPS and not snapshot["done"]:
        spent, snapshot = timed(request("step"))
        times.append(spent)
    return times


def in_browser(page, site, path, manifest, changes, opening):
    start = page.evaluate(TIME_CALL, [site, opening])
    if not manifest["run"]:
        return [start]
    link = "&".join(f"{manifest['id']}.{name}={text}" for name, text in changes.items())
    follow(page, f"{site}guides/install/")
    follow(page, f"{site}{path}?{link}")
    widget = page.locator(f"#widget-{manifest['id']}")
    widget.locator(".lcs-share button").first.focus()
    wait_for_state(widget, "ready")
    return [start, *widget.evaluate(TIME_STEPS, STEPS)]


def cells(times):
    return f"{times[0]:8.0f}" + (f"{median(times[1:]):7.0f}" if times[1:] else " " * 7)


def measure(page, site, paths):
    print(f"{'Milliseconds':40}{'Python':>15}{'browser':>15}")
    print(" " * 40 + "   start   step" * 2)
    page.goto(site)
    press(live_widget(page), "Step")
    wait_for_state(live_widget(page), "paused")
    for path in paths:
        follow(page, f"{site}{path}?")
        found = page.eval_on_selector_all("lcs-widget", "all => all.map(w => w.dataset.manifest)")
        for manifest in map(json.loads, found):
            for changes in cases(manifest):
                texts = manifest["first"]["texts"] | changes
                opening = request("open", widget=manifest["name"], texts=texts)
                native = in_python(opening, manifest["run"])
                seen = in_browser(page, site, path, manifest, changes, opening)
                name = " ".join([manifest["name"], *map("=".join, changes.items())])
                print(f"{name:40}{cells(native)}{cells(seen)}", flush=True)


def main():
    with TemporaryDirectory() as temporary, serve(temporary) as site, launch_chromium() as browser:
        build_site(folder := Path(temporary), site)
        pages = {path: folder / path / "index.html" for path in all_pages(folder, site)}
        paths = [path for path, file in pages.items() if "<lcs-widget" in file.read_text()]
        measure(browser.new_page(), site, paths)
