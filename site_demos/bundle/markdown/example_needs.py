"""Finds what an example needs that the browser's Python lacks."""

import ast
import sys
from collections.abc import Iterator
from functools import cache

from filelock import FileLock

from site_demos.bridge.examples.names import names_in
from site_demos.bundle.paths import CACHE
from site_demos.bundle.tools import on_demand_packages, startup_packages, top_level_modules

PROCESSES = "processes or threads"
# What a module, or a part of `lcs`, stands for. Any other outside package goes by its own name.
IMPORTS = {
    "sklearn": "scikit-learn",
    "lcs.estimators": "scikit-learn",
    "lcs.iris": "scikit-learn",
    "lcs.problems.iris": "scikit-learn",
    "lcs.cli": "a terminal",
    "dask": "Dask",
    "distributed": "Dask",
    "concurrent": PROCESSES,
    "multiprocessing": PROCESSES,
    "subprocess": PROCESSES,
    "threading": PROCESSES,
}


@cache
def _in_browser() -> set[str]:
    with FileLock(CACHE / "bundle.lock"):
        libraries = top_level_modules(startup_packages()) | top_level_modules(on_demand_packages())
    return {*sys.stdlib_module_names, "lcs", *libraries}


def _imports(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that an import binds, with the dotted name of what it imports."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                yield alias.asname or alias.name.partition(".")[0], prefix + alias.name


def _own_needs(tree: ast.AST) -> Iterator[str]:
    for _, path in _imports(tree):
        package = path.partition(".")[0]
        known = [need for name, need in IMPORTS.items() if f"{path}.".startswith(f"{name}.")]
        yield from known or ([] if package in _in_browser() else [package])
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr="iris" | "estimators"):
                yield "scikit-learn"
            case ast.Call(func=ast.Attribute(attr="plot")):
                yield "matplotlib"
            case ast.keyword(arg="workers"):
                yield PROCESSES


class Sequence:
    """Examples that share their variables, in the order of the page."""

    def __init__(self) -> None:
        self._variables: dict[str, set[str]] = {}
        self._files: dict[str, set[str]] = {}

    def add(self, code: str) -> set[str] | None:
        """Return the next example's needs, or `None` for an excerpt that cannot run anywhere."""
        try:
            tree = ast.parse(code)
            names = names_in(compile(tree, "<example>", "exec"))
        except SyntaxError:
            return None
        if not names.borrowed <= self._variables.keys():
            return None
        needs = set(_own_needs(tree)).union(
            *(self._variables[name] for name in names.borrowed),
            *(self._files.get(file, ()) for file in names.files),
        )
        # Importing a module again changes nothing for those that come later.
        again = {name for name, _ in _imports(tree) if needs and name in self._variables}
        self._variables |= dict.fromkeys(names.bound - again, needs)
        self._files = dict.fromkeys(names.files, needs) | self._files
        return needs
