"""The whole pre-build step."""

import json
from pathlib import Path

from filelock import FileLock

from site_demos.bundle.frame_types import write_types
from site_demos.bundle.libraries import (
    ON_DEMAND,
    build_interpreter,
    build_libraries,
    build_on_demand,
)
from site_demos.bundle.offline import list_files
from site_demos.bundle.packages import build_bridge, build_wheel
from site_demos.bundle.paths import CACHE, GENERATED, PRERENDER, PYODIDE, SERVICE_WORKER, WEB
from site_demos.bundle.stages import files_under, mirror, stage, write_if_changed
from site_demos.bundle.tools import run_node


def describe_downloads(downloads: list[Path]) -> dict[str, object]:
    return {
        file.name.partition("-")[0].removeprefix(ON_DEMAND): {
            "name": file.name,
            "bytes": file.stat().st_size,
        }
        for file in downloads
    }


def describe_runtime(startup: list[Path], on_demand: list[Path]) -> str:
    """What the worker needs to know, in the shape of `Manifest` in `runtime/manifest.ts`."""
    files = {"files": describe_downloads(startup), "onDemand": describe_downloads(on_demand)}
    platform = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return json.dumps({**files, "platform": platform})


def build_scripts(manifest: str) -> Path:
    sources = [WEB / name for name in ("src", "build", "package-lock.json", "tsconfig.json")]
    return stage(
        "scripts", [*sources, manifest], lambda output: run_node("scripts.mjs", output, manifest)
    )


def build() -> None:
    """Bring `docs/assets/generated/`, the service worker and the prerenderer up to date."""
    with FileLock(CACHE / "bundle.lock"):
        write_types()
        startup = files_under(build_interpreter(), build_libraries(), build_wheel(), build_bridge())
        on_demand = files_under(build_on_demand())
        scripts = build_scripts(describe_runtime(startup, on_demand))
        built = [*startup, *on_demand, *files_under(scripts / "public")]
        public = {file.name: file.read_bytes() for file in built}
        mirror(public | {"files.json": list_files(public)}, GENERATED)
        for target in (SERVICE_WORKER, PRERENDER):
            write_if_changed(target, (scripts / target.name).read_bytes())
