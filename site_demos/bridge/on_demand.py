"""Imports the libraries that the browser fetches only when they are needed."""

import sys
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


class DownloadError(BaseException):
    """Not an `Exception`, or a file reader would catch it and blame the file."""


@dataclass
class Finder:
    """An entry for the end of `sys.meta_path`, where it sees only what is not installed."""

    downloads: Mapping[str, Callable[[], bytes]]
    """For each top-level module, a function that fetches it as a gzipped zip."""
    folder: Path

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in self.downloads:
            return None
        archive = self.folder / f"{name}.zip"
        if not archive.exists():
            try:
                content = zlib.decompress(self.downloads[name](), wbits=31)
            except Exception as error:
                cause = getattr(error, "message", error)
                raise DownloadError(f"Could not load the library {name}: {cause}") from None
            archive.write_bytes(content)
        return PathFinder.find_spec(name, [str(archive)])


def install(downloads: Mapping[str, Callable[[], bytes]]) -> None:
    sys.meta_path.append(Finder(downloads, Path(sys.prefix, "lib")))
