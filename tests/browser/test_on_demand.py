"""Libraries that the browser fetches at their first import."""

import gzip
import io
import re
import tarfile

import pytest
from playwright.sync_api import Error, expect

from site_demos.bundle.archives import as_tar
from site_demos.bundle.paths import GENERATED
from tests.browser.harness import live_widget, press, wait_for_state
from tests.browser.worker import python_in_worker

PATIENCE = 60_000
WORKBOOK = """
import io, openpyxl
book, file = openpyxl.Workbook(), io.BytesIO()
book.active.append(["größe", 1.5])
book.save(file)
answer = list(openpyxl.load_workbook(file, read_only=True).active.values)
"""
GREEK = """
import chardet
text = "όνομα;πόλη\\nΓιώργος Παπαδόπουλος;Θεσσαλονίκη\\nΕλένη Οικονόμου;Αθήνα\\n" * 5
answer = chardet.detect(text.encode("cp1253"))["language"] == "el"
"""  # noqa: RUF001
STANDARD = """
import bz2, gzip, lzma, pyexpat, zipfile
for module in bz2, gzip, lzma:
    assert module.decompress(module.compress(b"a,b")) == b"a,b"
samples = {"cp1250": "ř", "cp1251": "ж", "cp1253": "λ", "shift_jis": "日", "cp932": "日",
           "euc_kr": "한", "gb18030": "中", "big5": "中", "mac_roman": "é", "utf_16_le": "é"}
answer = " ".join(text.encode(codec).hex() for codec, text in samples.items())
"""
# Makes every widget import a library as it takes a reader's file, as a table's reader does.
IMPORTING_FILES = b"""
_hold = hold
def hold(**arguments):
    import openpyxl
    return _hold(**arguments)
"""


def fail_once(page, module, how):
    page.context.route(f"**/import.{module}-*.bin", how, times=1)


def test_each_library_is_fetched_once_at_its_import_and_works(page, site):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    python = python_in_worker(page, site)

    def fetched():
        return re.findall(r"/import\.(\w+)-", " ".join(addresses))

    assert python(STANDARD) == "f8 e6 eb 93fa 93fa c7d1 d6d0 a4a4 8e e900"
    assert fetched() == []
    assert python(GREEK) == "True"
    assert fetched() == ["chardet"]
    assert python(WORKBOOK) == python(WORKBOOK) == "[('größe', 1.5)]"
    assert fetched() == ["chardet", "openpyxl", "et_xmlfile"]
    date = "from dateutil import parser; answer = parser.parse('3 Feb 2021 4pm')"
    assert python(date) == "2021-02-03 16:00:00"
    zone = "from dateutil import tz; answer = tz.gettz('Asia/Tokyo').utcoffset(answer)"
    assert python(f"{date}\n{zone}") == "9:00:00"
    with pytest.raises(Error, match="No module named 'pandas'"):
        python("import pandas")


def test_a_failed_download_names_its_cause_and_the_next_import_tries_again(page, site, faults):
    faults.expect("status of 503", "net::ERR_FAILED", r"/import\.")
    python = python_in_worker(page, site)
    failures = [
        ("openpyxl", lambda route: route.fulfill(status=503), "HTTP 503"),
        ("openpyxl", lambda route: route.fulfill(body="<p>Sign in</p>"), "Error -3"),
        ("et_xmlfile", lambda route: route.abort(), "the site did not answer"),
    ]
    for module, how, cause in failures:
        fail_once(page, module, how)
        with pytest.raises(Error, match=f"Error: Could not load the library {module}: {cause}"):
            python("try: import openpyxl\nexcept Exception: pass")
    assert python(WORKBOOK) == "[('größe', 1.5)]"
    assert page.evaluate("runtime.generation") == 1


def test_retry_takes_the_file_whose_library_did_not_arrive(page, site, faults):
    faults.expect("status of 503", r"/import\.")
    (bridge,) = GENERATED.glob("bridge-*.bin")
    with tarfile.open(fileobj=io.BytesIO(bridge.read_bytes())) as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    files = {name: data for name, data in files.items() if "/__pycache__/files." not in name}
    files["site_demos/bridge/files.py"] += IMPORTING_FILES
    body = gzip.compress(as_tar(files), compresslevel=1)
    page.context.route("**/bridge-*.bin", lambda route: route.fulfill(body=body))
    fail_once(page, "openpyxl", lambda route: route.fulfill(status=503))

    page.goto(f"{site}labs/tables/")
    widget = live_widget(page, "table")
    rows = "".join(f"{size},{'tall' if size > 9 else 'short'}\n" for size in range(20))
    table = {"name": "a.csv", "mimeType": "text/csv", "buffer": f"girth,kind\n{rows}".encode()}
    widget.locator("input[type=file]").first.set_input_files(table)
    cause = "Could not load the library openpyxl: HTTP 503"
    expect(widget.get_by_role("alert")).to_contain_text(cause, timeout=PATIENCE)
    press(widget, "Retry")
    expect(widget).to_contain_text("girth", timeout=PATIENCE)
    expect(widget.get_by_role("alert")).to_have_count(0)


def test_the_playground_imports_a_library_though_it_has_no_network(page, site, faults):
    faults.expect("status of 503", r"/import\.")
    fail_once(page, "openpyxl", lambda route: route.fulfill(status=503))
    page.goto(f"{site}labs/playground/")
    example = page.get_by_role("group", name="Playground")
    code = f"{WORKBOOK}import js\nprint(answer, hasattr(js, 'XMLHttpRequest'))"
    example.get_by_role("textbox", name="Python code").fill(code)
    press(example, "Run")
    wait_for_state(example, "done", "error")
    expect(example.get_by_role("log", name="Error")).to_have_text(
        "Could not load the library openpyxl: HTTP 503 Press Run to try again."
    )
    press(example, "Run")
    output = example.get_by_role("log", name="Output")
    expect(output).to_have_text("[('größe', 1.5)] False", timeout=PATIENCE)
