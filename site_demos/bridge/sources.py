"""Gathers the source of functions, with the imports, constants and helpers that they need."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from symtable import SymbolTable, symtable
from textwrap import indent
from typing import Any

from site_demos.bridge.scripts import call

OURS = "site_demos"
# Up to a comma that is not in quotes, where a line may break.
PARAMETER = r"""(?:'(?:\\.|[^'])*'|"(?:\\.|[^"])*"|,\)|[^,])+"""


def standalone(*functions: Callable[..., Any], imports: tuple[tuple[str, str], ...] = ()) -> str:
    """Return a module that defines these functions. `imports` adds pairs of module and name."""
    gathered = _Gathered()
    gathered.imports |= set(imports)
    for function in functions:
        gathered.add(function.__module__, function.__name__)
    head = [_import_lines(gathered.imports), "\n".join(gathered.constants)]
    return "\n\n\n".join(["\n\n".join(filter(None, head)), *gathered.definitions]).lstrip()


class _Gathered:
    def __init__(self) -> None:
        self.imports: set[tuple[str, str]] = set()
        self.constants: list[str] = []
        self.definitions: list[str] = []
        self._meanings: dict[str, str] = {}
        self._defined: set[str] = set()

    def add(self, module: str, name: str) -> None:
        """Add the statement that gives a module this name, after all that it needs."""
        source = inspect.getsource(import_module(module))
        node = next((node for node in ast.parse(source).body if name in _bound(node)), None)
        if node is None:
            if name in vars(sys.modules[module]):
                raise TypeError(f"a script cannot hold {module}.{name}: define it at the top level")
            return  # A built-in.
        if isinstance(node, ast.Import | ast.ImportFrom):
            alias = node.names[_bound(node).index(name)]
            origin = getattr(node, "module", "")
            if not (origin or alias.name).startswith(OURS):
                self.imports.add((origin, ast.unparse(alias)))
            elif alias.asname or inspect.ismodule(vars(sys.modules[module])[name]):
                raise TypeError(f"{module} must import what it needs of {alias.name} by its name")
            else:
                self.add(origin, name)
            return
        text = _without_hints(source, node)
        if name in self._meanings:
            if self._meanings[name] != text:
                raise TypeError(f"a script cannot hold two things called {name}")
            return
        self._meanings |= dict.fromkeys(_bound(node), text)
        needs = list(_globals(symtable(text, module, "exec")))
        for need in needs:
            self.add(module, need)
        if isinstance(node, ast.FunctionDef | ast.ClassDef) or self._defined.intersection(needs):
            self._defined.update(_bound(node))
            self.definitions.append(text)
        else:
            self.constants.append(text)


def _bound(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return [node.name]
        case ast.Import() | ast.ImportFrom():
            return [alias.asname or alias.name.partition(".")[0] for alias in node.names]
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
            return [part.id for part in ast.walk(target) if isinstance(part, ast.Name)]
    return []


def _globals(scope: SymbolTable) -> Iterator[str]:
    for symbol in scope.get_symbols():
        if symbol.is_global() and symbol.is_referenced() and not symbol.get_name().startswith("__"):
            yield symbol.get_name()
    for inner in scope.get_children():
        yield from _globals(inner)


def _without_hints(source: str, statement: ast.stmt) -> str:
    """Return a statement as written, but for its type hints. A class keeps its fields' hints."""
    lines = source.splitlines()[: statement.end_lineno]
    nodes = list(ast.walk(statement))
    fields = [field for node in nodes if isinstance(node, ast.ClassDef) for field in node.body]
    for node in sorted(nodes, key=lambda node: -getattr(node, "lineno", 0)):
        if isinstance(node, ast.FunctionDef):
            for part in ast.walk(node.args):
                if isinstance(part, ast.arg):
                    part.annotation = None
            start, end = node.lineno - 1, node.lineno
            while not lines[end - 1].partition("  #")[0].endswith(":"):
                end += 1
            parameters = re.findall(PARAMETER, ast.unparse(node.args))
            header = f"def {call(node.name, *map(str.strip, parameters))}:"
            lines[start:end] = indent(header, " " * node.col_offset).splitlines()
        elif isinstance(node, ast.AnnAssign) and node.value and node not in fields:
            line = lines[node.lineno - 1]
            lines[node.lineno - 1] = f"{line.partition(':')[0]} = {line.partition(' = ')[2]}"
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    return "\n".join(lines[first - 1 :])


def _import_lines(imports: set[tuple[str, str]]) -> str:
    """Write the standard library's imports, and then the others."""
    groups: tuple[list[str], list[str]] = ([], [])
    for origin, name in sorted(imports):
        group = groups[(origin or name).split()[0].partition(".")[0] not in sys.stdlib_module_names]
        start = f"from {origin} import " if origin else "import "
        if origin and group and group[-1].startswith(start):
            group[-1] += f", {name}"
        else:
            group.append(start + name)
    return "\n\n".join("\n".join(group) for group in groups if group)
