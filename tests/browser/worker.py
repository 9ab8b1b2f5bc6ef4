"""Reaches the site's Python runtime without any widget."""

import gzip

from site_demos.bundle.archives import as_tar, read_files
from site_demos.bundle.libraries import ON_DEMAND
from site_demos.bundle.paths import ROOT

# Stands in for the widgets' bridge, so that tests can run any Python in the worker.
EXECUTING_BRIDGE = b"""
def handle(request):
    names = {}
    exec(request, names)
    return str(names.get("answer"))
"""


def startup_downloads(folder):
    return [file for file in folder.glob("*.bin") if not file.name.startswith(ON_DEMAND)]


def open_runtime(page, site):
    page.goto(site)
    page.evaluate(
        "async (address) => { window.runtime = (await import(address)).runtime }",
        f"{site}assets/generated/runtime.js",
    )


def python_in_worker(page, site):
    """Return a function that runs source in the worker, and gives its `answer` as text."""
    finder = read_files(ROOT, ROOT / "site_demos" / "bridge" / "on_demand.py")
    archive = gzip.compress(as_tar({"site_demos/bridge/__init__.py": EXECUTING_BRIDGE} | finder))
    page.context.route("**/bridge-*.bin", lambda route: route.fulfill(body=archive))
    open_runtime(page, site)
    return lambda source: page.evaluate("(source) => runtime.call(source)", source)
