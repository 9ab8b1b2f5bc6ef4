"""Runs the outside programs that the build needs."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from site_demos.bundle.paths import PINS, WEB
from site_demos.bundle.stages import stage

BROWSER_PYTHON = "3.14"
WEBASSEMBLY = "pyemscripten_2026_0_wasm32"
PIP_FOR_BROWSER = [
    f"--python-version={BROWSER_PYTHON}",
    "--only-binary=:all:",
    "--ignore-requires-python",
    "--no-deps",
    "--disable-pip-version-check",
    "--quiet",
]


def run_node(script: str, *arguments: str | Path) -> None:
    """Run a script of `site_demos/web/build/`."""
    subprocess.run(["node", WEB / "build" / script, *arguments], cwd=WEB, check=True)


def run_in_pyodide(script: Path, mounts: dict[str, Path], arguments: Sequence[str] = ()) -> None:
    """Run a Python script in Pyodide, with the given folders mounted at the given places."""
    run_node("python.mjs", script, json.dumps(mounts, default=str), *arguments)


def browser_packages(name: str, platform: str = WEBASSEMBLY) -> Path:
    """A folder that holds the packages pinned in `.ci/<name>.txt`, as built for Pyodide."""
    pins = PINS / f"{name}.txt"
    options = [*PIP_FOR_BROWSER, f"--platform={platform}"]
    install = [sys.executable, "-m", "pip", "install", "--no-compile", *options]
    return stage(
        name,
        [pins, *options],
        lambda output: subprocess.run([*install, "-r", pins, "--target", output], check=True),
    )


def startup_packages() -> Path:
    return browser_packages("browser-startup")


def on_demand_packages() -> Path:
    """Only pure-Python wheels, because these are imported from zip files."""
    return browser_packages("browser-on-demand", platform="any")


def top_level_modules(packages: Path) -> dict[str, Path]:
    """What can be imported from a folder that pip filled, by name."""
    return {
        entry.stem: entry
        for entry in sorted(packages.iterdir())
        if entry.suffix == ".py" or (entry / "__init__.py").exists()
    }
