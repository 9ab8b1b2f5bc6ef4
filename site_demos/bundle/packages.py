"""The downloads that are ours: the `lcs` wheel and the bridge that widgets call."""

import json
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

import lcs
from site_demos.bridge.systems.flowers import SHIPPED
from site_demos.bridge.tables.built_in import BUILT_IN
from site_demos.bundle.archives import Files, as_tar, read_files, read_zip, write_download
from site_demos.bundle.paths import BUNDLE, PYODIDE, ROOT
from site_demos.bundle.stages import stage
from site_demos.bundle.tools import BROWSER_PYTHON, browser_packages, run_in_pyodide

COMPILE = BUNDLE / "in_pyodide" / "compile_wheel.py"
COMPILE_SOURCES = BUNDLE / "in_pyodide" / "compile_sources.py"
RECIPE = [Path(__file__), BUNDLE / "archives.py"]


def cached_name(bytecode_name: str) -> str:
    """Where Python looks for a module's bytecode when its source is there too."""
    path = Path(bytecode_name)
    tag = "cpython-" + BROWSER_PYTHON.replace(".", "")
    return (path.parent / "__pycache__" / f"{path.stem}.{tag}.pyc").as_posix()


def build_wheel() -> Path:
    """The wheel that pip installs, with bytecode for speed beside its sources for tracebacks."""
    compiler = browser_packages("wheel-compiler")

    def make(output: Path) -> None:
        with TemporaryDirectory() as temporary:
            (wheel,) = WheelBuilder(str(ROOT)).build(directory=temporary, versions=["standard"])
            run_in_pyodide(COMPILE, {"/compiler": compiler, "/output": Path(temporary)})
            (compiled,) = Path(temporary).glob("*-cp*.whl")
            bytecode = {
                cached_name(name): content
                for name, content in read_zip(compiled).items()
                if name.endswith(".pyc")
            }
            write_download(output, "lcs", as_tar(read_zip(Path(wheel)) | bytecode))

    sources = [ROOT / name for name in ("lcs", "pyproject.toml", "README.md", "LICENSE")]
    tools = [COMPILE, PYODIDE / "package.json"]
    return stage("wheel", [*RECIPE, *sources, *tools, compiler.name], make)


def bytecode_of(sources: Files) -> Files:
    """What the browser's Python would cache for these sources."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        run_in_pyodide(COMPILE_SOURCES, {"/output": folder})
        compiled = folder.rglob("*.pyc")
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in compiled}


def build_bridge() -> Path:
    """The bridge, with two small data sets from scikit-learn, which the browser does not have."""
    sources = [ROOT / "site_demos" / "__init__.py", ROOT / "site_demos" / "bridge"]

    def make(output: Path) -> None:
        data = {SHIPPED: json.dumps(lcs.iris().arguments()).encode()} | {
            table.shipped: table.file.content
            for table in BUILT_IN.values()
            if table.from_scikit_learn
        }
        named = {path.relative_to(ROOT).as_posix(): content for path, content in data.items()}
        code = read_files(ROOT, *sources)
        write_download(output, "bridge", as_tar(code | bytecode_of(code) | named))

    origins: list[Path | str] = [ROOT / "lcs" / "problems", version("scikit-learn")]
    tools = [COMPILE_SOURCES, PYODIDE / "package.json"]
    return stage("bridge", [*RECIPE, *sources, *origins, *tools], make)
