"""The table lab, with a reader's own files."""

import csv
import json
import re
import subprocess
import sys

from playwright.sync_api import expect

import lcs
from site_demos.bundle.paths import ROOT
from tests.browser.harness import follow, live_widget, press, wait_for_state

MARKUP, FORMULA, CODE = "<img src=x>", "=1+1", '"); import os'
NAME = 'it\'s "mine".csv'
DROP = """(box, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def write_table(path):
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", MARKUP, CODE, FORMULA, "spare"])
        for row in range(120):
            size, label = row * 7 % 40, (MARKUP, FORMULA, CODE)[row % 3]
            answer = CODE if label == MARKUP else FORMULA if size > 20 else MARKUP
            rows.writerow([row, size if row else "?", label, answer, row % 7])
    return path


def download(widget, start, path):
    with widget.page.expect_download() as arriving:
        start()
    arriving.value.save_as(path)
    return path


def read_csv(path):
    with path.open(newline="") as file:
        return list(csv.reader(file))


def command(*arguments):
    return subprocess.check_output([sys.executable, "-m", "lcs", *map(str, arguments)], text=True)


def run(widget):
    press(widget, "Run")
    expect(widget).to_have_attribute("data-steps", "100", timeout=120_000)
    wait_for_state(widget, "done")


def test_from_a_readers_file_to_rules_and_predictions(tab, site, tmp_path):
    follow(tab, f"{site}labs/tables/")
    widget = live_widget(tab, "table")
    rules, lit = widget.locator(".table-rule"), widget.locator('.table-rules [aria-current="true"]')
    expect(rules.first).to_contain_text("THEN museum")
    press(widget, "Wines")
    expect(widget).to_contain_text("178 rows, 14 columns", timeout=120_000)

    requests = []

    def record(request):
        requests.append(request.url)

    tab.context.on("request", record)
    table = write_table(tmp_path / NAME)
    with tab.expect_file_chooser() as choosing:
        widget.get_by_role("button", name="Choose a file").press("Enter")
    choosing.value.set_files(table)
    expect(widget).to_contain_text(f"{NAME}: 120 rows, 5 columns", timeout=30_000)
    expect(widget.get_by_label("id", exact=True)).not_to_be_checked()
    expect(widget.locator(".table-preview thead")).to_contain_text(f"{MARKUP}numbers, 1 missing")
    widget.get_by_text("How to read the file").click()
    widget.get_by_label("Header", exact=True).select_option("no")
    expect(widget).to_contain_text("121 rows")
    widget.get_by_label("Header", exact=True).select_option("yes")
    expect(widget).to_contain_text("120 rows")
    widget.get_by_label("Target").select_option(label=FORMULA)
    widget.get_by_label("spare", exact=True).click()
    expect(widget).to_contain_text("Ignored 'spare'")
    widget.get_by_label("Seed", exact=True).fill("5")
    press(widget, "Reset")
    run(widget)
    expect(widget.locator(".lcs-stats strong").first).to_have_text("100%")
    assert widget.locator("img").count() == 0

    # Bad files leave the rules as they are.
    learnt, box = rules.all_inner_texts(), widget.locator(".lcs-drop").first
    for text, cause in [("a,b\n1,2\n3,4\n5,6,7\n8,9", "ine 4"), ("PK\3\4", "zip"), ("", "empty")]:
        box.evaluate(DROP, ["bad.csv", text])
        expect(widget.get_by_role("alert")).to_contain_text(cause)
    (large := tmp_path / "large.csv").write_bytes(bytes(5 * 2**20 + 1))
    box.locator("input").set_input_files(large)
    expect(widget.get_by_role("alert")).to_contain_text("up to 5 MB")
    assert rules.all_inner_texts() == learnt

    press(widget, "Try row 1")
    expect(lit.locator(".table-class")).to_have_text(CODE)
    inputs = widget.locator(".table-inputs")
    inputs.locator("select").select_option(FORMULA)
    for size, answer in [("35", FORMULA), ("2,5", MARKUP)]:
        inputs.locator("input").fill(size)
        expect(lit.locator(".table-class")).to_have_text(answer)
    inputs.locator("input").fill("big")
    expect(widget.locator("output")).to_contain_text("is not a number")

    saved = download(widget, lambda: press(widget, "Download the model"), tmp_path / "model.json")
    lines = str(lcs.load(saved)).splitlines()
    options = "--target", 4, "--ignore", "spare", "--seed", 5, "--json"
    assert json.loads(command("fit", table, *options))["rules"] == lines
    assert command("predict", saved, table).splitlines() == [row[3] for row in read_csv(table)[1:]]

    output = tmp_path / "predictions.csv"
    rows = read_csv(download(widget, lambda: press(widget, "Download the predictions"), output))
    assert len(rows) == 121
    assert all(row[3] == row[5] for row in rows[1:])
    cells = {cell for row in rows for cell in row}
    assert {MARKUP, CODE, f"'{FORMULA}"} <= cells
    assert not any(cell[:1] == "=" for cell in cells)
    new = ["new.csv", f'"""); import os",{MARKUP}\n{FORMULA},39\n{FORMULA},1\n']
    download(widget, lambda: widget.locator(".lcs-drop").last.evaluate(DROP, new), output)
    assert [row[2] for row in read_csv(output)[1:]] == [f"'{FORMULA}", MARKUP]

    (tmp_path / new[0]).write_text(new[1])
    press(widget, "Copy as Python")
    expect(widget.locator("pre")).to_contain_text("read_bytes")
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{widget.locator('pre').inner_text()}"
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, cwd=tmp_path)
    assert printed.splitlines()[1:] == lines + output.read_text().splitlines()

    tab.context.remove_listener("request", record)
    # The browser fetches a font when a sign first needs it, the icon when the address changes, and
    # the libraries for saving at the first download. None of these addresses can hold the table.
    static = r"\.woff2$|/assets/logo\.svg$|/import\.(cattrs|typing_extensions)-\w+\.bin$"
    assert [url for url in requests if not re.search(static, url)] == []
    assert tab.url == f"{site}labs/tables/?table.data=wines&table.seed=5"

    stop = "async (address) => (await import(address)).runtime.stop()"
    tab.evaluate(stop, f"{site}assets/generated/runtime.js")
    again = download(widget, lambda: press(widget, "Download the model"), tmp_path / "again.json")
    assert again.read_text() == saved.read_text()
