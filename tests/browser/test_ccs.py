"""CCS and its two last lessons, on the real runtime."""

import gzip
import io
import json
import subprocess
import sys
import tarfile

from playwright.sync_api import expect

import lcs
from site_demos.bridge.records import plain
from site_demos.bridge.sessions import create
from site_demos.bundle.archives import as_tar
from tests.browser.harness import find_widget, follow, press, unfold, wait_for_state

# No figure holds every strength, so this widget joins the real bridge and reads them out.
READER = b"""
from site_demos.bridge import Demo, action
from site_demos.bridge.sessions import sessions

class Reader(Demo):
    def frame(self): return {}
    def script(self): return ""

    @action
    def population(self): return {"rules": sessions[1].system.population}
"""


def add_reader(route):
    with tarfile.open(fileobj=io.BytesIO(route.fetch().body())) as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    files["site_demos/bridge/widgets/reader.py"] = READER
    route.fulfill(body=gzip.compress(as_tar(files)))


def test_a_seed_gives_the_native_rules_strengths_and_figure_and_its_script_repeats_them(page, site):
    page.context.route("**/bridge-*.bin", add_reader)
    page.goto(site)
    page.evaluate(
        "async (address) => { window.runtime = (await import(address)).runtime }",
        f"{site}assets/generated/runtime.js",
    )

    def ask(operation, session=1, **arguments):
        request = json.dumps({"operation": operation, "session": session, **arguments})
        return json.loads(page.evaluate("(request) => runtime.call(request)", request))["result"]

    ask("open", session=2, widget="reader", texts={})
    texts = {"seed": "7", "trials": "1000"}
    for widget in ("ccs", "iris", "woods", "discovery"):
        native = create(widget, texts)
        native.advance(1_000)
        ask("open", widget=widget, texts=texts)
        while not ask("advance", limit=37)["done"]:
            pass
        population = ask("act", session=2, name="population", arguments={})["record"]["rules"]
        assert population == plain(native.system.population), widget
        assert ask("look")["frame"] == plain(native.frame()), widget

        printed = subprocess.check_output([sys.executable, "-c", ask("script")], text=True)
        lines = [f"{living.strength:9.2f}  {living.rule}" for living in native.system.population]
        assert printed.splitlines()[-len(lines) :] == lines, widget


def test_the_auction_and_the_table_follow_the_reader_and_leave_the_run_alone(tab, site):
    native = lcs.CCS(lcs.Multiplexer(2), seed=1).run(2_000)
    follow(tab, f"{site}learn/ccs/?ccs.trials=2000")
    widget = find_widget(tab, "ccs")
    expect(widget).to_have_attribute("data-live", "")
    press(widget, "Run")
    wait_for_state(widget, "done", seconds=60)
    rules = widget.get_by_role("table", name="The rules").locator(".lcs-symbols")
    expect(rules).to_have_text(str(native.rules).splitlines()[:50])

    press(unfold(widget, "Test one input"), "Input bit 4: 1")
    (cycle,) = native.explain([0, 1, 0, 0, 0, 0])
    for offer in cycle.offers:
        bids = widget.get_by_role("table", name=f"Bids for {offer.action}")
        expect(bids.locator("th").last).to_have_text(f"{round(offer.total, 1):g}")

    press(widget, "Rule")
    expect(rules.first).to_have_text(max(map(str, native.rules)))
    press(widget, "Rule")
    expect(rules.first).to_have_text(min(map(str, native.rules)))
    expect(widget).to_have_attribute("data-steps", "2000")


def test_a_step_shows_the_rule_that_covering_makes(tab, site):
    trial = lcs.CCS(lcs.Multiplexer(2), seed=1, size=60, ga=False).step()
    (rule,) = trial.rules.values()
    follow(tab, f"{site}learn/discovering-rules/")
    widget = find_widget(tab, "discovery")
    expect(widget).to_have_attribute("data-live", "")
    press(widget, "Reset")
    press(widget, "Step")
    expect(widget).to_have_attribute("data-steps", "1", timeout=60_000)
    expect(widget.locator(".discovery-news")).to_contain_text(f"born{rule} covers")
    expect(widget.locator('[data-newborn="true"] .lcs-symbols')).to_have_text([str(rule)])
