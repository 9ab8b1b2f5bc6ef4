"""The Python runtime in a real browser, driven through its client without any widget."""

import gzip
import json
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import Error

import lcs
from site_demos.bundle.paths import GENERATED
from tests.answers import FOLDER, FUNCTIONS
from tests.browser.worker import open_runtime, python_in_worker, startup_downloads


def answer(response, route, *_):
    route.fulfill(**response)


def start(page):
    page.evaluate("runtime.start()")


@pytest.fixture
def python(page, site):
    return python_in_worker(page, site)


@pytest.fixture(scope="module")
def shared_python(browser, site):
    """As `python`, for the tests that leave the worker running."""
    with browser.new_context() as context:
        yield python_in_worker(context.new_page(), site)


def test_nothing_is_fetched_before_start_and_everything_once_after(page, site):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    open_runtime(page, site)
    page.wait_for_load_state("networkidle")
    assert not [address for address in fetched if re.search(r"\.bin$|/worker-", address)]

    page.evaluate("Promise.all([runtime.start(), runtime.start()])")
    start(page)
    downloads = [Path(address).name for address in fetched if address.endswith(".bin")]
    assert sorted(downloads) == sorted(file.name for file in startup_downloads(GENERATED))
    assert page.evaluate("runtime.generation") == 1


@pytest.mark.usefixtures("site")
def test_the_download_fits_its_budget():
    files = [*startup_downloads(GENERATED), *GENERATED.glob("worker-*.js")]
    size = sum(file.stat().st_size for file in files if not file.name.startswith("lcs-"))
    assert 5e6 < size <= 10.5e6


def test_progress_rises_to_one(page, site):
    open_runtime(page, site)
    fractions, unsubscribed = page.evaluate(
        """async () => {
            const fractions = [], unsubscribed = [];
            runtime.onProgress(({ fraction }) => fractions.push(fraction));
            runtime.onProgress((progress) => unsubscribed.push(progress))();
            await runtime.start();
            return [fractions, unsubscribed];
        }"""
    )
    assert fractions == sorted(fractions)
    assert 0 < fractions[0] < 0.5
    assert fractions[-1] == 1
    assert unsubscribed == []


def test_the_wheel_runs_from_bytecode_and_keeps_its_sources(shared_python):
    assert (
        shared_python("import importlib.metadata as m; answer = m.version('lcs')")
        == lcs.__version__
    )
    # Compiling from source is the only way into `source_to_code`.
    shared_python(
        "import lcs; loader = lcs.__spec__.loader; loader.source_to_code = None\n"
        "loader.get_code('lcs')"
    )
    with pytest.raises(Error, match=r'lcs/[\w/]+\.py", line \d+, in \w+\n +raise '):
        shared_python("import lcs; lcs.Multiplexer(address_bits=-1)")


def test_a_python_exception_rejects_only_its_call(page, python):
    with pytest.raises(Error, match="RecursionError"):
        python("def forever(): forever()\nforever()")
    assert python("answer = 6 * 7") == "42"
    assert page.evaluate("runtime.generation") == 1


def test_libraries_beyond_start_up_work(shared_python):
    source = """
import csv, fractions, statistics
import numpy as np, numpy.ma, numpy.polynomial, numpy.testing
numpy.testing.assert_allclose(np.linalg.inv([[2.0]]), [[0.5]])
answer = np.fft.fft([1, 1]).real.tolist(), str(statistics.mean([fractions.Fraction(1, 2), 1]))
"""
    assert shared_python(source) == "([2.0, 0.0], '3/4')"


def test_rare_parts_of_the_standard_library_and_cattrs_are_fetched_when_imported(shared_python):
    source = """
import attrs, cattrs, doctest, multiprocessing, pdb, pydoc, unittest.mock, xmlrpc.client
Point = attrs.make_class("Point", {"x": attrs.field(type=int)})
answer = cattrs.structure({"x": "3"}, Point), unittest.mock.Mock(return_value=2)()
"""
    assert shared_python(source) == "(Point(x=3), 2)"


def test_a_failed_start_names_its_cause_and_can_be_retried(page, site, faults):
    failures = [
        ("wasm-*.bin", {"status": 404}, r"Could not load wasm-\w+\.bin: HTTP 404"),
        ("stdlib-*.bin", {"status": 503}, r"Could not load stdlib-\w+\.bin: HTTP 503"),
        ("libraries-*.bin", {"body": "<p>Sign in</p>"}, r"Could not load libraries-\w+\.bin"),
        ("wasm-*.bin", {"body": gzip.compress(b"not a module")}, "WebAssembly"),
        ("worker-*.js", {"status": 404}, r"Could not load worker-\w+\.js"),
    ]
    faults.expect("status of (404|503)", "installing the standard library")
    open_runtime(page, site)
    for file, response, message in failures:
        faults.expect(message)
        # A file that an earlier try has stored would not be fetched again.
        page.evaluate(
            "caches.keys().then((all) => Promise.all(all.map((one) => caches.delete(one))))"
        )
        page.context.route(f"**/{file}", partial(answer, response), times=1)
        with pytest.raises(Error, match=message):
            start(page)
    start(page)
    assert page.evaluate("runtime.generation") == len(failures) + 1


def test_stop_ends_an_endless_loop_and_rejects_every_waiting_call(page, python):
    python("import sys; sys.left_over = True")
    outcomes = page.evaluate(
        """async () => {
            const calls = [runtime.call("while True: pass"), runtime.call("answer = 1")];
            setTimeout(() => runtime.stop(), 200);
            return (await Promise.allSettled(calls)).map(({ reason }) => reason?.message);
        }"""
    )
    assert outcomes == ["Python was stopped"] * 2
    assert python("import sys; answer = hasattr(sys, 'left_over')") == "False"
    assert page.evaluate("runtime.generation") == 2


def test_a_fatal_error_rejects_the_call_and_the_next_call_restarts(page, python, faults):
    faults.expect("console: ")  # Pyodide describes a fatal error at length.
    with pytest.raises(Error, match="Python crashed"):
        python("import os; os.abort()")
    assert python("answer = 6 * 7") == "42"
    assert page.evaluate("runtime.generation") == 2


def test_a_request_that_leaves_the_site_is_a_fault(page, python, site, faults):
    beside_the_site = site.replace("/project/", "/other/")
    python("pass")
    page.workers[-1].evaluate("(address) => fetch(address).catch(() => {})", beside_the_site)
    assert f"request leaves the site: {beside_the_site}" in faults.unexpected
    faults.expect("/other/")


def test_every_saved_sample_opens_and_is_saved_again_as_in_native_python(shared_python):
    program = """
from lcs import storage
functions = dict.fromkeys({names!r}, len)
answer = storage.dumps(storage.loads({text!r}, rescore=False, **functions))
"""
    for file in sorted(FOLDER.rglob("*.json")):
        text = file.read_text()
        source = program.format(text=text, names=list(FUNCTIONS.get(json.loads(text)["kind"], ())))
        exec(source, native := {})
        assert shared_python(source) == native["answer"], file.name
