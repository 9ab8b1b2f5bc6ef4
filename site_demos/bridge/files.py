"""Readers' files. The page keeps each one, and a setting's value is the key to its copy here."""

from base64 import b64decode
from dataclasses import dataclass

from lcs.errors import InputError
from lcs.settings import Setting


@dataclass(frozen=True)
class FileSetting(Setting):
    """A setting that holds a reader's file. It has no control, and no link holds it."""

    megabytes: float = 1
    """The page refuses a larger file before it reads it."""
    details: tuple[str, ...] = ()
    """Settings that tell of the file's content. Links omit them, and a new file resets them."""


@dataclass(frozen=True, eq=False)
class ReaderFile:
    name: str
    content: bytes

    def __repr__(self) -> str:
        """Code that reads the file by name, in a script that imports `Path`."""
        return f"Path({self.name!r}).read_bytes()"


_held: dict[str, ReaderFile] = {}


def declare_file(name: str, megabytes: float, details: tuple[str, ...] = ()) -> FileSetting:
    """Return a setting whose file `Demo.file(name)` gives."""
    return FileSetting("", name=name, default="", megabytes=megabytes, details=details)


def hold(key: str, name: str, base64: str) -> None:
    _held[key] = ReaderFile(name, b64decode(base64))


def release(key: str) -> None:
    _held.pop(key, None)


def held(key: str) -> ReaderFile:
    if key not in _held:
        raise InputError("the page no longer holds that file; choose it again")
    return _held[key]
