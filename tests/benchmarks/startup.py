"""Time to a ready Python, and bytes fetched, beside stock Pyodide with NumPy.

Each start has a new browser context, so nothing is cached. Both come from one loopback server.
Both import `numpy.random`, and ours also the bridge. A widget then imports its own engine.
"""

import gzip
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from site_demos.bundle.build import build
from site_demos.bundle.paths import GENERATED, PINS, PYODIDE
from site_demos.bundle.tools import PIP_FOR_BROWSER, WEBASSEMBLY
from tests.benchmarks.timing import describe, side_by_side
from tests.browser.chromium import launch_chromium
from tests.browser.harness import serve
from tests.browser.worker import startup_downloads

ROUNDS = 7
STOCK_FILES = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
]
# `packages` is stock Pyodide's fastest way: NumPy downloads while the interpreter starts.
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("WHEEL", import.meta.url).href] });
pyodide.runPython("import numpy.random");
postMessage("ready");
"""
START = {
    "stock": """async () => {
        const began = performance.now();
        const worker = new Worker("stock/worker.js", { type: "module" });
        await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
        return (performance.now() - began) / 1000;
    }""",
    "ours": """async () => {
        const { runtime } = await import("./ours/runtime.js");
        const began = performance.now();
        await runtime.start();
        return (performance.now() - began) / 1000;
    }""",
}


def write_stock(folder):
    folder.mkdir()
    for name in STOCK_FILES:
        shutil.copy(PYODIDE / name, folder)
    pins = ["--platform", WEBASSEMBLY, "--constraint", PINS / "browser-startup.txt", "numpy"]
    download = [sys.executable, "-m", "pip", "download", *PIP_FOR_BROWSER, *pins]
    subprocess.run([*download, "--dest", folder], check=True)
    (wheel,) = folder.glob("*.whl")
    (folder / "worker.js").write_text(STOCK_WORKER.replace("WHEEL", wheel.name))


def compressed_megabytes(files):
    contents = [file.read_bytes() for file in files]
    return sum(min(len(content), len(gzip.compress(content))) for content in contents) / 1e6


def time_start(browser, address, script):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        return page.evaluate(script)


def main():
    build()
    with TemporaryDirectory() as temporary, serve(temporary) as site, launch_chromium() as browser:
        folder = Path(temporary)
        write_stock(folder / "stock")
        ours = shutil.copytree(GENERATED, folder / "ours")
        (wheel,) = ours.glob("lcs-*.bin")
        files = {
            "stock": (folder / "stock").iterdir(),
            "ours": {*startup_downloads(ours), *ours.glob("worker-*.js")} - {wheel},
        }
        seconds = side_by_side(
            {name: partial(time_start, browser, site, script) for name, script in START.items()},
            ROUNDS,
        )
        print(f"Chromium {browser.version}, median of {ROUNDS} cold starts")
        for name, times in seconds.items():
            print(f"{name:6} {describe(times)}  {compressed_megabytes(files[name]):.2f} MB")
        print(f"The lcs wheel adds {compressed_megabytes([wheel]):.2f} MB.")
        print(f"Ours takes {median(seconds['ours']) / median(seconds['stock']):.2f} of the time.")
