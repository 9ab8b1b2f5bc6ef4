"""The multiplexer lab, on the real runtime."""

import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import lcs
from lcs import gp
from lcs.experiments import Experiment, Results
from tests.browser.harness import find_widget, live_widget, press, skip_search, wait_for_state

PATIENCE = 120_000


@pytest.fixture
def lab(page, site):
    def visit(query=""):
        page.goto(f"{site}labs/multiplexer/{query}")
        expect(find_widget(page, "lab")).to_have_attribute("data-live", "")
        return find_widget(page, "lab")

    return visit


@pytest.fixture
def download(page, tmp_path):
    def fetch(label):
        with page.expect_download(timeout=PATIENCE) as started:
            press(find_widget(page, "lab"), label)
        path = tmp_path / started.value.suggested_filename
        started.value.save_as(path)
        return path

    return fetch


def pythons(page):
    return [worker for worker in page.workers if "/generated/" in worker.url]


def untimed(table):
    rows = csv.DictReader(io.StringIO(table))
    return [{name: cell for name, cell in row.items() if "seconds" not in name} for row in rows]


def shown_rules(widget):
    return widget.get_by_role("region", name="The run's rules").locator(".lcs-symbols")


def upload(widget, path, content):
    path.write_bytes(content)
    widget.locator("input[type=file]").set_input_files(path)


def test_a_race_gives_the_native_results_which_can_be_exported_shared_and_kept(lab, page, download):
    native = Experiment(lcs.Multiplexer(2), ["SCS", "CCS", "XCS", "UCS"], seeds=[3, 4]).run()
    widget = lab("?lab.seed=3")
    assert pythons(page) == []
    widget.get_by_role("textbox", name="Runs").fill("2")
    press(widget, "Run")
    wait_for_state(widget, "done")
    assert len(pythons(page)) > 1

    assert untimed(download("CSV").read_text()) == untimed(native.to_csv())
    exported = Results.load(download("JSON"))
    assert [run.accuracy for run in exported.results] == [run.accuracy for run in native.results]
    printed = subprocess.check_output([sys.executable, download("Python")], text=True)
    assert untimed(printed) == untimed(native.to_csv())
    assert download("PNG").read_bytes().startswith(b"\x89PNG")
    drawing = download("SVG").read_text()
    words = " ".join(ElementTree.fromstring(drawing).itertext())
    assert all(word in words for word in ("SCS", "UCS", "Inputs seen", "Seconds", "100%", "1K"))
    assert "var(" not in drawing

    press(widget, "UCS, seed 4: solved")
    expect(shown_rules(widget)).to_have_text(native.results[-1].final_rules.splitlines())
    press(widget, "Copy link")
    expect(widget.locator("pre")).to_contain_text("?lab.seeds=2&lab.inspect=7&lab.seed=3")

    # The times are measured, so equal ones show that the runs were kept and not done again.
    page.reload()
    wait_for_state(widget, "done")
    assert Results.load(download("JSON")).results == exported.results

    press(widget, "Reset")
    expect(widget).to_have_attribute("data-steps", "0")
    press(widget, "Step")
    wait_for_state(widget, "paused")
    widget.get_by_text("Your experiments (2)").click()
    finished = widget.get_by_role("listitem").filter(has_text="8 of 8 runs")
    press(finished, "Open")
    wait_for_state(widget, "done")
    press(finished, "Delete")
    press(finished, "Delete for good")
    expect(widget).to_contain_text("Your experiments (1)")


@pytest.mark.long
def test_twenty_bits_end_with_the_native_rules_across_a_reload_and_a_file(lab, page, download):
    native = Experiment(lcs.Multiplexer(4), ["XCS"], seeds=1).jobs[0].start().advance()
    rules = native.result.final_rules.splitlines()
    widget = lab("?lab.problem=20&lab.scs=false&lab.ccs=false&lab.ucs=false&lab.seeds=1")
    press(widget, "Run")
    wait_for_state(widget, "running")
    expect(widget).to_have_attribute("data-steps", re.compile(r"\d{4}"), timeout=PATIENCE)
    press(widget, "Pause")
    wait_for_state(widget, "paused")
    saved = download("Save this run")

    resumed = lcs.load(saved)
    paused_at = resumed.steps
    assert 1_000 <= paused_at < native.system.steps
    assert resumed.run(native.system.steps - paused_at).rules == native.system.rules

    page.reload()
    wait_for_state(widget, "paused")
    expect(widget).to_have_attribute("data-steps", str(paused_at))
    press(widget, "Run")
    wait_for_state(widget, "done")
    expect(widget).to_have_attribute("data-steps", str(native.system.steps))
    expect(shown_rules(widget)).to_have_text(rules)

    upload(widget, saved, saved.read_bytes()[:500])
    expect(widget.get_by_role("alert")).to_contain_text(f"{saved.name}: it is not JSON")
    upload(widget, saved, b" " * (20 * 2**20 + 1))
    expect(widget.get_by_role("alert")).to_contain_text("the lab takes up to 20 MB")
    expect(shown_rules(widget)).to_have_text(rules)

    system = lcs.UCS(lcs.Multiplexer(2), seed=9, size=300).run(100)
    upload(widget, saved, lcs.storage.dumps(system).encode())
    expect(widget).to_have_attribute("data-steps", "100", timeout=PATIENCE)
    press(widget, "Run")
    wait_for_state(widget, "done")
    system.run(int(widget.get_attribute("data-steps")) - 100)
    assert system.accuracy == 1
    assert lcs.load(download("Save this run")).rules == system.rules

    bred = gp.GP(lcs.Multiplexer(2), seed=3).run(5)
    upload(widget, saved, lcs.storage.dumps(bred).encode())
    expect(widget).to_have_attribute("data-steps", "5", timeout=PATIENCE)
    press(widget, "Run")
    wait_for_state(widget, "done")
    program = bred.run().program
    expect(widget.get_by_role("region", name="The run's program")).to_have_text(str(program))
    expect(widget).to_contain_text(f"100% right · {program.size} nodes")

    page.locator(".md-tabs").get_by_role("link", name="Guides").click()
    expect(widget).to_have_count(0)
    for _ in range(300):
        if len(pythons(page)) == 1:
            break
        page.wait_for_timeout(100)
    assert len(pythons(page)) == 1


def test_a_resumed_run_is_that_of_its_script_and_link_and_a_preset_leaves_it(
    lab, page, download, browser, tmp_path
):
    file = tmp_path / "mine.json"
    content = lcs.storage.dumps(lcs.UCS(lcs.Multiplexer(2), seed=9, size=300).run(133)).encode()
    widget = lab()
    answers = widget.locator("[name=table]")
    expect(answers).to_be_disabled()
    upload(widget, file, content)
    expect(widget).to_have_attribute("data-steps", "133", timeout=PATIENCE)
    expect(widget.locator("[name=ucs_size]")).to_be_disabled()
    press(widget, "Run")
    wait_for_state(widget, "done")
    table, steps = untimed(download("CSV").read_text()), widget.get_attribute("data-steps")
    printed = subprocess.check_output([sys.executable, download("Python")], cwd=tmp_path, text=True)
    assert untimed(printed) == table

    press(widget, "Copy link")
    link = widget.locator("pre").inner_text()
    assert "mine" not in link
    with browser.new_context() as elsewhere:
        skip_search(elsewhere)
        other = elsewhere.new_page()
        other.goto(link)
        theirs = live_widget(other, "lab")
        press(theirs, "Run")
        expect(theirs).to_contain_text("which a link cannot hold", timeout=PATIENCE)
        upload(theirs, file, content)
        expect(theirs).to_have_attribute("data-steps", "133", timeout=PATIENCE)
        press(theirs, "Run")
        wait_for_state(theirs, "done")
        expect(theirs).to_have_attribute("data-steps", steps)

    page.reload()
    wait_for_state(widget, "done")
    press(widget, "Reset")
    expect(widget).to_have_attribute("data-steps", "133", timeout=PATIENCE)
    press(widget, "Parity")
    press(widget, "Reset")
    expect(widget).not_to_contain_text("This run goes on from", timeout=PATIENCE)
    expect(answers).to_be_enabled()
    assert set(parse_qs(urlsplit(page.url).query)) == {"lab.problem", "lab.seeds", "lab.table"}


FILL_STORE = """(items) => new Promise((resolve) => {
    const request = indexedDB.open("lcs-lab");
    request.onupgradeneeded = () => request.result.createObjectStore("notebook");
    request.onsuccess = () => {
        const writing = request.result.transaction("notebook", "readwrite");
        const store = writing.objectStore("notebook");
        for (const [key, value] of Object.entries(items)) store.put(value, key);
        writing.oncomplete = resolve;
    };
})"""


def test_an_experiment_that_version_1_stored_opens_and_goes_on(lab, page, site, download):
    # It sweeps size over "60,100", and has one run that is finished and one that has begun.
    stored = json.loads(Path(__file__).with_name("lab-store-version-1.json").read_text())
    page.goto(f"{site}about/licences/")
    page.evaluate(FILL_STORE, stored)
    widget = lab()
    widget.get_by_text("Your experiments (1)").click()
    press(widget.get_by_role("listitem").filter(has_text="sweeping size"), "Open")
    wait_for_state(widget, "paused")
    press(widget, "Run")
    wait_for_state(widget, "done")

    reports = [json.loads(text) for key, text in stored.items() if key.startswith("report/")]
    for result, report in zip(Results.load(download("JSON")).results, reports, strict=True):
        earlier = report["result"]["steps"]
        assert (list(result.steps[: len(earlier)]), result.done) == (earlier, True)
        assert result.seconds[0] == report["result"]["seconds"][0]
