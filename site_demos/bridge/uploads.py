"""A reader's table or instance, with the options that say how to read it."""

import io
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar

from lcs.data.source import PACKINGS
from lcs.data.workbook import is_workbook
from lcs.errors import InputError, SettingError, shorten
from lcs.settings import about
from site_demos.bridge.controls import declare
from site_demos.bridge.files import ReaderFile, declare_file, held
from site_demos.bridge.scripts import Made

Read = TypeVar("Read")

TABLE_OPTIONS = (
    *("encoding", "worksheet", "separator", "skip", "header", "header_rows"),
    *("decimal", "missing", "keep_case", "per_column"),
)
SEPARATORS = {"tab": "\t", "space": " "}
ANSWERS = {"yes": True, "no": False, "guess": None}
# A workbook spends several times as many bytes on a cell as CSV does.
WORKBOOK_ALLOWANCE = 4


@dataclass(frozen=True)
class Upload:
    """A file and its options as typed. Equal ones are read alike, so it can key a cache."""

    file: ReaderFile
    megabytes: float
    texts: tuple[tuple[str, str], ...]

    def read(self, reader: Callable[..., Read], **keywords: Any) -> Read:
        return self.made(reader, **keywords).value

    def made(self, reader: Callable[..., Read], **keywords: Any) -> Made[Read]:
        """Return the reading as a program's input."""
        _check_unpacked(self.file.content, self.megabytes)
        return Made(reader, self.file, **self.options, **keywords)

    @property
    def options(self) -> dict[str, Any]:
        return _keywords(dict(self.texts))


class Uploader:
    """The settings behind one `Upload` component: a file, and `prefix` + each option's name."""

    def __init__(
        self,
        name: str,
        megabytes: float,
        prefix: str,
        *,
        extra: tuple[str, ...] = (),
        details: tuple[str, ...] = (),
    ) -> None:
        self._name, self._megabytes = name, megabytes
        self._options = {prefix + option: option for option in (*extra, *TABLE_OPTIONS)}
        self.settings = (
            declare_file(name, megabytes, (*self._options, *details)),
            *(declare(one, "", about("An option of the file's reader.")) for one in self._options),
        )
        self.names = (name, *self._options)

    def given(self, values: Mapping[str, Any]) -> Upload | None:
        """Return the reader's file, if there is one."""
        return self.of(held(values[self._name]), values) if values[self._name] else None

    def of(self, file: ReaderFile, values: Mapping[str, Any]) -> Upload:
        texts = tuple((option, values[setting]) for setting, option in self._options.items())
        return Upload(file, self._megabytes, texts)


def _keywords(texts: Mapping[str, str]) -> dict[str, Any]:
    """Return the options that have been filled in, as a reader's keywords."""
    values = {name: _value(name, text.strip()) for name, text in texts.items() if text.strip()}
    return {name: value for name, value in values.items() if value not in (None, {})}


def _value(option: str, text: str) -> Any:
    match option:
        case "header" | "keep_case":
            if text.lower() not in ANSWERS:
                raise SettingError(f"{option} is yes or no, not {shorten(text)}")
            return ANSWERS[text.lower()]
        case "skip" | "header_rows":
            # The reader refuses anything else, and says what it takes.
            return int(text) if re.fullmatch("[0-9]{1,9}", text) else text
        case "separator":
            return SEPARATORS.get(text, text)
        case "missing":
            return [mark.strip() for mark in text.split(";") if mark.strip()]
        case "per_column":
            return _per_column(text)
    return text


def _per_column(text: str) -> dict[str, dict[str, Any]]:
    """Read a JSON list, in which each entry has a `column` and the texts of its options."""
    stated: dict[str, dict[str, Any]] = {}
    try:
        for entry in json.loads(text):
            if (column := entry.pop("column").strip()) and (options := _keywords(entry)):
                stated[column] = stated.get(column, {}) | options
    except InputError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise SettingError("per_column is not a list of columns and their options") from None
    return stated


def _check_unpacked(content: bytes, megabytes: float) -> None:
    """Refuse a file that unpacks to more than the page takes. Its reader reports any damage."""
    most = int(megabytes * 2**20)
    if packing := _packing(content):
        try:
            content = import_module(packing).open(io.BytesIO(content)).read(most + 1)
        except Exception:  # Each format has errors of its own.
            return
        if _packing(content):
            raise InputError("the file is compressed twice; unpack it")
    size = len(content)
    if size <= most and is_workbook(content):
        import zipfile

        with suppress(Exception), zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(part.file_size for part in archive.infolist())
            most *= WORKBOOK_ALLOWANCE
    if size > most:
        raise InputError(
            f"it unpacks to more than the {most / 2**20:g} MB that this page takes; "
            "the command line takes far larger files"
        )


def _packing(content: bytes) -> str | None:
    return next((module for start, module in PACKINGS.items() if re.match(start, content)), None)
