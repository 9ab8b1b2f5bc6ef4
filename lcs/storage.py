"""Saving and loading runs and models, as versioned JSON."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

from lcs.engine import Storable
from lcs.errors import InputError, shorten, unknown
from lcs.formats import header, reading
from lcs.ga import GA, Islands
from lcs.ga.resuming import review_scores
from lcs.interruption import interruption_held
from lcs.migrations import upgraded
from lcs.problems import Problem
from lcs.problems.own import resumed_problem, saved_problem
from lcs.records import Record, read_kind
from lcs.registry import SYSTEMS

MOST_BYTES = 1 << 30
KINDS = {
    **dict.fromkeys(("GA", "Islands", "Penalised"), "lcs.ga"),
    "RuleModel": "lcs.tables",
    "Formula": "lcs.gp",
}
"""What a file may hold besides a system, and its module, which is imported only when needed."""


def save(engine: Storable, path: str | os.PathLike[str]) -> None:
    """Write a run or a model to a JSON file, from which `load` restores it exactly.

    The file is replaced in one move, so a failed or killed save leaves the earlier file whole.
    Ctrl-C takes effect when the save is over.

    Guide: [Optimise your own function](../guides/optimise.md#save-and-resume).

    Args:
        engine: A system, a GA or a model of a table.
        path: The file to write.

    Raises:
        InputError: If the object is none of those, or the file would pass 1 GiB.
        OSError: If the file cannot be written.

    Examples:
        >>> import lcs
        >>> lcs.save(lcs.SCS(lcs.Multiplexer(3), seed=1).run(10), "run.json")
        >>> lcs.load("run.json").steps
        10
    """
    with interruption_held(firmly=True):
        write_atomically(Path(path), dumps(engine))


def load(
    path: str | os.PathLike[str],
    *,
    problem: Problem | None = None,
    rescore: bool = True,
    **functions: Any,
) -> Any:
    """Restore a run or a model that `save` wrote. Loading never runs code from the file.

    Guide: [Optimise your own function](../guides/optimise.md#save-and-resume).

    Args:
        path: The file to read.
        problem: For a run on a problem of your own, that problem.
        rescore: For a GA. Its population is scored once, and the new scores replace the saved
            ones if any differs. `False` keeps the saved ones and calls nothing.
        **functions: For a GA, its `fitness`, any `decoder` or `violation`, and its `selection`,
            `scaling`, `variation`, `climbers` or `repair` where those hold functions of your own.
            For a classifier system, the functions of your own that it was given.

    Returns:
        An object of the kind that was saved. A run continues as the saved one would have.

    Raises:
        InputError: If the file is damaged, is over 1 GiB or comes from a newer format, or if a
            function or a problem is missing or does not fit.
        OSError: If the file cannot be read.

    Examples:
        >>> import lcs
        >>> from lcs import ga
        >>> def ones(bits):
        ...     return bits.sum(axis=1)
        >>> search = ga.GA(ones, ga.Bits(200), seed=1).run(5)
        >>> lcs.save(search, "search.json")
        >>> lcs.load("search.json", fitness=ones).step() == search.step()
        True
    """
    try:
        _check_size(Path(path).stat().st_size)
        return loads(Path(path).read_bytes(), problem=problem, rescore=rescore, **functions)
    except InputError as error:
        raise InputError(f"cannot load {os.fspath(path)}: {error}") from None


def dumps(engine: Storable) -> str:
    """Return the text that `save` writes."""
    kinds = [*SYSTEMS, *KINDS]
    named = (base for base in type(engine).__mro__ if base.__name__ in kinds)
    kind = next((base.__name__ for base in named if base is _class_of(base.__name__)), None)
    if kind is None:
        raise InputError(
            f"only a run or a model ({', '.join(kinds)}) can be saved, not {shorten(engine)}"
        )
    record = header() | {"kind": kind} | engine.to_record()
    if isinstance(problem := getattr(engine, "problem", None), Problem):
        record["problem"] = saved_problem(problem)
    text = json.dumps(record, allow_nan=False, separators=(",", ":"))
    _check_size(len(text) + 1)
    return text + "\n"


def loads(
    text: str | bytes, *, problem: Problem | None = None, rescore: bool = True, **functions: Any
) -> Any:
    """Resume a run from the text that `dumps` returned."""
    loaded = _read(text, problem, functions)
    # Apart from the reading, so that an error in a user's function is not blamed on the file.
    if isinstance(loaded, GA | Islands):
        review_scores(loaded.islands if isinstance(loaded, Islands) else [loaded], rescore)
    return loaded


def _class_of(kind: str) -> Any:
    return getattr(import_module(KINDS[kind]), kind) if kind in KINDS else SYSTEMS[kind]


def _read(text: str | bytes, problem: Problem | None, functions: Record) -> Any:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not JSON, or is cut short ({error})") from None
    with reading("", record) as version:
        kind = _class_of(read_kind(record, {name: name for name in (*SYSTEMS, *KINDS)}))
    # Apart from the reading, so that an error in a user's problem is not blamed on the file.
    if problem is not None or "problem" in record:
        record["problem"] = resumed_problem(record.get("problem"), problem)
    with reading("", record):
        taken = getattr(kind, "functions", ())
        for name in functions.keys() - taken:
            raise unknown(f"function for a saved {record['kind']}:", name, taken)
        if issubclass(kind, GA | Islands):
            import_module("lcs.gp")  # It adds trees to the encodings and operators that are known.
            functions |= {"rescore": False}
        return kind.from_record(upgraded(record, record["kind"], version), **functions)


@interruption_held(firmly=True)
def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file's content. No signal cancels that."""
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a file that at the end takes another's place in one move, with its permissions."""
    target = path.resolve()
    draft = target.with_name(f".lcs-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"a saved run may take 1 GiB, and this one takes {size / 2**30:.1f}")
