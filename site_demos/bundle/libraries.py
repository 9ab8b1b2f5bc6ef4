"""The downloads that are not ours: Pyodide, Python's standard library and the pinned libraries."""

import ast
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from site_demos.bundle.archives import Files, as_tar, as_zip, read_files, read_zip, write_download
from site_demos.bundle.packages import COMPILE_SOURCES, bytecode_of
from site_demos.bundle.paths import BUNDLE, PYODIDE, ROOT
from site_demos.bundle.stages import files_under, stage
from site_demos.bundle.tools import (
    on_demand_packages,
    run_in_pyodide,
    startup_packages,
    top_level_modules,
)

COMPILE = BUNDLE / "in_pyodide" / "compile_libraries.py"
STDLIB = PYODIDE / "python_stdlib.zip"
ON_DEMAND = "import."
# Parts of NumPy that serve only its tests, type checkers and C or Fortran compilers.
UNUSED_IN_NUMPY = re.compile(
    r"^bin/|/(tests|include|f2py|_examples|_pyinstaller)/|_tests\.cpython|/RECORD$|\.(pyi|pxd|a)$"
)
# Parts of the standard library for terminals, servers, testing and debugging, and the slow twins
# of its C modules. They are fetched at their first import.
RARE_IN_STDLIB = """
    _pydatetime _pyio _pyrepl bdb cProfile doctest ftplib imaplib mailbox
    multiprocessing optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib
    socketserver trace unittest wave wsgiref xmlrpc
""".split()  # noqa: SIM905


def files_of(module: str, files: Files) -> Files:
    """The files of a top-level module or package."""
    return {name: files[name] for name in files if re.match(rf"{module}(/|\.pyc?$)", name)}


def library_imports(packages: Path) -> list[str]:
    """The modules, standard or in `packages`, that our browser code imports at module level."""
    # `np.unique` imports `numpy.ma` when it is first called.
    names = {"numpy", "numpy.random", "numpy.ma"}
    for file in files_under(ROOT / "lcs", ROOT / "site_demos" / "bridge"):
        if file.suffix != ".py" or "cli" in file.relative_to(ROOT).with_suffix("").parts:
            continue
        for statement in ast.parse(file.read_bytes(), file).body:
            match statement:
                case ast.Import(names=aliases):
                    names.update(alias.name for alias in aliases)
                case ast.ImportFrom(module=str(module), level=0):
                    names.add(module)
    libraries = {*sys.stdlib_module_names, *top_level_modules(packages)} - {*RARE_IN_STDLIB}
    return sorted(name for name in names if name.partition(".")[0] in libraries)


def with_bytecode(files: Files, bytecode: Files) -> Files:
    """`files`, with each compiled module in place of its source."""
    return {name: data for name, data in files.items() if f"{name}c" not in bytecode} | bytecode


def build_interpreter() -> Path:
    def make(output: Path) -> None:
        write_download(output, "wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes())
        write_download(output, "glue", (PYODIDE / "pyodide.asm.mjs").read_bytes())

    return stage("interpreter", [PYODIDE / "package.json", BUNDLE / "archives.py"], make)


def build_libraries() -> Path:
    packages = startup_packages()
    imports = library_imports(packages)

    def make(output: Path) -> None:
        with TemporaryDirectory() as temporary:
            bytecode = Path(temporary)
            run_in_pyodide(COMPILE, {"/libraries": packages, "/output": bytecode}, imports)
            standard_files = with_bytecode(read_zip(STDLIB), read_files(bytecode / "stdlib"))
            files = with_bytecode(read_files(packages), read_files(bytecode / "libraries"))
        used = {name: data for name, data in files.items() if not UNUSED_IN_NUMPY.search(name)}
        for module in RARE_IN_STDLIB:
            for name in files_of(module, standard_files):
                del standard_files[name]
        write_download(output, "stdlib", as_zip(standard_files))
        write_download(output, "libraries", as_tar(used))

    recipe = [Path(__file__), BUNDLE / "archives.py", COMPILE]
    return stage("libraries", [*recipe, PYODIDE / "package.json", packages.name, *imports], make)


def build_on_demand() -> Path:
    """One download for each top-level module."""
    packages = on_demand_packages()

    def make(output: Path) -> None:
        # A zip file is searched for bytecode beside the source's place, not in `__pycache__`.
        bytecode = {
            re.sub(r"__pycache__/(.+)\.cpython-\d+", r"\1", name): content
            for name, content in bytecode_of(read_files(packages)).items()
        }
        files = with_bytecode(read_files(packages), bytecode) | read_zip(STDLIB)
        for module in [*top_level_modules(packages), *RARE_IN_STDLIB]:
            write_download(output, ON_DEMAND + module, as_zip(files_of(module, files)))

    recipe = [Path(__file__), BUNDLE / "archives.py", BUNDLE / "packages.py", COMPILE_SOURCES]
    return stage("on-demand", [*recipe, PYODIDE / "package.json", packages.name], make)
