"""Runs a reader's code, and reports its output, its error and the histories that it leaves."""

import ast
import builtins
import io
import linecache
import os
import random
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from functools import cache
from json import dumps, loads
from traceback import TracebackException
from types import ModuleType
from typing import Any, TypedDict

import numpy as np

import lcs
from site_demos.bridge.examples import patches, streams
from site_demos.bridge.examples.names import Names, names_in
from site_demos.bridge.examples.streams import CappedOutput, NoInput
from site_demos.bridge.on_demand import DownloadError
from site_demos.bridge.records import Record, plain, thin

MOST_CHARTS = 12
OWN_FILE = "<your code>"
HIDDEN_FILES = (streams.__file__, patches.__file__, "<frozen importlib._bootstrap>")
# How to read and to set each part of the interpreter's state that no module's variable holds.
INTERPRETER: dict[Callable[[], Any], Callable[[Any], object]] = {
    sys.getrecursionlimit: sys.setrecursionlimit,
    sys.get_int_max_str_digits: sys.set_int_max_str_digits,
    sys.gettrace: sys.settrace,
    sys.getprofile: sys.setprofile,
    os.getcwd: os.chdir,
}

_patches = cache(patches.Patches)


class Example(TypedDict):
    code: str
    echo: bool
    """Whether expressions show their values, as at Python's prompt."""


def _execute(example: Example, file: str, variables: dict[str, Any]) -> None:
    code = example["code"]
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    if example["echo"]:
        program = compile(ast.Interactive(ast.parse(code, file).body), file, "single")
    else:
        program = compile(code, file, "exec")
    exec(program, variables)


def _names(example: Example) -> Names:
    # Code that does not compile is reported when it is run.
    with suppress(Exception):
        return names_in(compile(example["code"], OWN_FILE, "exec"))
    return Names(set(), set(), set())


@contextmanager
def _as_a_script() -> Iterator[dict[str, Any]]:
    """Give the variables of a new main module, and undo what a script commonly sets."""
    kept = sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"]
    state = [(restore, read()) for read, restore in INTERPRETER.items()]
    tables: list[Any] = [vars(builtins), os.environ]
    copies = [(table, dict(table)) for table in tables]
    random.seed()
    np.random.seed()  # noqa: NPY002
    sys.modules["__main__"] = main = ModuleType("__main__")
    sys.stdin = NoInput()
    try:
        with warnings.catch_warnings():
            yield vars(main)
    finally:
        for table, copy in copies:
            for name in table.keys() - copy.keys():
                del table[name]
            table.update({name: old for name, old in copy.items() if table.get(name) != old})
        for restore, value in state:
            restore(value)
        sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"] = kept
        vars(main).clear()


def _failure(error: BaseException, file: str) -> Record:
    """The traceback from the reader's first frame on, and the last line of `file` in it."""
    report = TracebackException.from_exception(error)
    while report.stack and report.stack[0].filename != file:
        del report.stack[0]
    report.stack[:] = [at for at in report.stack if at.filename not in HIDDEN_FILES]
    lines = [frame.lineno for frame in report.stack if frame.filename == file]
    if isinstance(error, SyntaxError) and error.filename == file:
        lines.append(error.lineno)
    text = io.StringIO()
    # A long traceback would push the cause out of sight, so the cause also comes first.
    cause = [*report.format_exception_only(), "\n"] if len(report.stack) > 1 else []
    CappedOutput(text.write).write("".join([*cause, *report.format()]))
    return {"text": text.getvalue(), "line": lines[-1] if lines else None}


def _attempt(example: Example, file: str, variables: dict[str, Any]) -> Record | None:
    """Run one example, and return its failure if it has one."""
    try:
        _execute(example, file, variables)
    except SystemExit as exit:
        if exit.code not in (None, 0):
            return {"text": f"SystemExit: {exit.code}\n"[:1_000], "line": None}
    except DownloadError as error:
        return {"text": f"{error}\nPress Run to try again.\n", "line": None}
    except MemoryError as error:
        variables.clear()  # The report needs room too.
        return {**_failure(error, file), "exhausted": True}
    except BaseException as error:
        return _failure(error, file)
    return None


def _charts(variables: dict[str, Any], names: Names) -> list[Record]:
    """The history of each engine that the example names."""
    charts: dict[int, Record] = {}
    for name, engine in variables.items():
        if name not in names.bound | names.borrowed or not isinstance(engine, lcs.Engine):
            continue
        history = getattr(engine, "history", {})
        if isinstance(engine, lcs.Michigan):
            kind = "moves" if max(history["moves"], default=1) > 1 else "answers"
        elif {"best", "mean", "worst"} <= set(history):
            kind = "fitness"
        else:
            continue
        if len(history["step"]) > 1:
            charts.setdefault(id(engine), {"name": name, "kind": kind, "history": thin(history)})
    return list(charts.values())[:MOST_CHARTS]


def run(request: str, send: Callable[[str], object]) -> str:
    """Run the last of a JSON list of examples, and pass its output to `send`.

    If it builds on the others, they run first, in silence. The answer is an `Outcome`, as in
    `examples/python.ts`.
    """
    with _patches().watching():
        # NumPy and `decimal` keep their options in the context.
        outcome = Context().run(_outcome, loads(request), send)
    return dumps({**outcome, "patched": _patches().found})


def _outcome(examples: list[Example], send: Callable[[str], object]) -> Record:
    *earlier, example = examples
    names = _names(example)
    if not names.borrowed and not any(names.files & _names(other).files for other in earlier):
        earlier = []
    with _as_a_script() as variables:
        sys.stdout = sys.stderr = CappedOutput(lambda _: None)
        for place, other in enumerate(earlier):
            if failure := _attempt(other, f"<example {place + 1}>", variables):
                return {"failure": {**failure, "place": place}, "charts": []}
        sys.stdout = sys.stderr = CappedOutput(send)
        if failure := _attempt(example, OWN_FILE, variables):
            failure = {**failure, "place": None}
        return {"failure": failure, "charts": plain(_charts(variables, names))}
