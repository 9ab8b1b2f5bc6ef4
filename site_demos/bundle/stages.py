"""Build stages that run again only when the content of their inputs changes."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from site_demos.bundle.paths import CACHE, ROOT


def files_under(*paths: Path) -> list[Path]:
    """The given files and every file in the given folders, without Python's bytecode caches."""
    found = (file for path in paths for file in (path, *path.rglob("*")))
    return sorted(file for file in found if file.is_file() and "__pycache__" not in file.parts)


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """A hash of plain strings and of the names and contents of files and folders."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(f"{item}\0".encode())
            continue
        for file in files_under(item):
            digest.update(f"{file.relative_to(ROOT).as_posix()}\0".encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def stage(name: str, inputs: Iterable[Path | str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs, from the cache if it is there.

    The folder's name is the fingerprint, so a later stage can depend on the name alone.
    """
    result = CACHE / "stages" / name / fingerprint(inputs)
    if not result.exists():
        # A failed or interrupted stage never gets its final name, so it is never reused.
        unfinished = result.with_name("unfinished")
        shutil.rmtree(result.parent, ignore_errors=True)
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(result)
    return result


def write_if_changed(target: Path, content: bytes) -> None:
    """Leave an equal file untouched: `mkdocs serve` rebuilds whenever one is written."""
    if not target.exists() or target.read_bytes() != content:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)


def mirror(files: dict[str, bytes], folder: Path) -> None:
    """Make `folder` hold exactly these files."""
    for name, content in files.items():
        write_if_changed(folder / name, content)
    for stale in set(files_under(folder)) - {folder / name for name in files}:
        stale.unlink()
