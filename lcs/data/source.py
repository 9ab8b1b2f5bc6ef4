"""A file's bytes and its text, and the limits on their size."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import IO

from lcs.errors import InputError, SettingError, shorten

Source = str | os.PathLike[str] | bytes
"""A file's path, `-` for standard input, or a file's content."""

MOST_BYTES, MOST_CELLS, MOST_ROWS, MOST_COLUMNS = 500_000_000, 50_000_000, 5_000_000, 10_000
LONGEST_LINE, PIECE = 10_000_000, 1 << 16
PACKINGS = {rb"\x1f\x8b": "gzip", rb"\xfd7zXZ\0": "lzma", rb"BZh[1-9]1AY&SY": "bz2"}
# How files begin that are often taken for text or for tables.
OTHER_FORMATS: dict[bytes | tuple[bytes, ...], str] = {
    b"PK\x03\x04": "a zip archive; unpack it",
    b"\xd0\xcf\x11\xe0": "an old or a locked Excel workbook; save it as .xlsx or as CSV",
    b"%PDF": "a PDF; export the table as CSV",
    (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"): "a web page or XML; export the table as CSV",
    (b'{"', b"[{", b"{\n", b"[\n", b"{\r", b"[\r"): "JSON; export the table as CSV",
}
UTF_16 = (b"\xff\xfe", b"\xfe\xff")
BINARY = "the file is binary, not text; save it as CSV in UTF-8, or give its encoding"
# What spreadsheets write. Rarer encodings would only be mistaken for these.
ENCODINGS = [
    *("utf-16", "utf-32", "cp874", "cp932", "cp949", "gb18030"),
    *(f"cp{page}" for page in range(1250, 1257)),
]
# A lone £ or ñ fits several encodings about equally, and is then most often Western.
WESTERN, WESTERN_ODDS = "Windows-1252", 0.01


@dataclass(frozen=True)
class Text:
    """A file's text, in which every line ends with `\\n`, except perhaps the last."""

    content: str
    encoding: str

    def lines(self) -> Iterator[str]:
        """Yield each line, without its end."""
        start = 0
        while start < len(self.content):
            end = self.content.find("\n", start + PIECE) + 1 or len(self.content)
            if end - start > LONGEST_LINE:
                raise InputError(
                    f"the file has a line of {LONGEST_LINE:,} characters or more; "
                    "it needs a line for each row"
                )
            yield from self.content[start:end].removesuffix("\n").split("\n")
            start = end


@contextmanager
def reading(source: Source) -> Iterator[None]:
    """Put the file's name before any error."""
    try:
        yield
    except SettingError:
        raise
    except InputError as error:
        name = "the file" if isinstance(source, bytes) else os.fspath(source)
        name = "standard input" if name == "-" else name
        raise InputError(f"cannot read {name}: {error}") from None


def check_size(rows: int, columns: int) -> None:
    """Refuse a table past the limits."""
    if columns > MOST_COLUMNS or rows > MOST_ROWS or rows * columns > MOST_CELLS:
        size = f"{rows:,} lines or more, of " if rows else ""
        raise InputError(
            f"the file has {size}{columns:,} columns, and the limits are "
            f"{MOST_ROWS:,} lines, {MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells; "
            "use a part of it"
        )


def check_bytes(size: int) -> None:
    """Refuse a file past the limit."""
    if size > MOST_BYTES:
        raise InputError(f"the file is over {MOST_BYTES // 10**6} MB; use a sample of its rows")


def read_bytes(source: Source) -> bytes:
    """Return a file's content, unpacked if it is gzip, xz or bzip2."""
    if isinstance(source, bytes):
        data = source
    elif os.fspath(source) == "-":
        data = _drained(sys.stdin.buffer)
    else:
        check_bytes(Path(source).stat().st_size)
        with Path(source).open("rb") as file:
            data = file.read() if Path(source).is_file() else _drained(file)
    check_bytes(len(data))
    for start, module in PACKINGS.items():
        if re.match(start, data):
            try:
                return _drained(import_module(module).open(io.BytesIO(data)))
            except InputError:
                raise
            except Exception as error:  # Each format has errors of its own.
                raise InputError(f"the file is compressed, and damaged: {error}") from None
    return data


def _drained(stream: IO[bytes]) -> bytes:
    """Read a stream that has no size, and may have no end."""
    data = io.BytesIO()
    while piece := stream.read(16 * PIECE):
        data.write(piece)
        check_bytes(data.tell())
    return data.getvalue()


def read_text(source: Source, encoding: str | None = None, *, likely: str | None = None) -> Text:
    """Return a file's text. Without `encoding` it is UTF-8, or else `likely`, or else guessed."""
    data = read_bytes(source)
    for start, advice in OTHER_FORMATS.items():
        if data.startswith(start):
            raise InputError(f"the file is {advice}")
    if b"\0" in data[:PIECE] and not encoding and not data.startswith(UTF_16):
        raise InputError(BINARY)
    encoding = encoding or _encoding(data, likely)
    try:
        content = data.decode(encoding)
    except LookupError:
        message = f"encoding must be a name such as utf-8 or windows-1253, not {shorten(encoding)}"
        raise SettingError(message, "encoding") from None
    except ValueError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise InputError(f"line {line:,} is not {encoding} text; give the encoding") from None
    if "\0" in content:
        raise InputError(BINARY)
    if "\r" in content:
        # Python's csv module writes \r\r\n on Windows, unless it is told not to.
        content = content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Joined files have byte-order marks inside, and DOS ends a file with Ctrl-Z.
    for stray in ("\ufeff", "\x1a"):
        content = content.replace(stray, "") if stray in content else content
    return Text(content, encoding)


def _encoding(data: bytes, likely: str | None) -> str:
    """Only a file that is not UTF-8 needs the detector, which the browser has to fetch."""
    try:
        data.isascii() or data.decode()
    except UnicodeDecodeError as error:
        if likely and not data.startswith(UTF_16):
            return likely
        import chardet

        # It looks at the start alone, which in a long file may be plain ASCII.
        telling = data[max(0, error.start - 200) :]
        guesses = chardet.detect_all(telling, ignore_threshold=True, include_encodings=ENCODINGS)
        odds = {guess["encoding"]: guess["confidence"] for guess in guesses}
        return max(odds, key=lambda name: odds[name] + WESTERN_ODDS * (name == WESTERN)) or WESTERN
    return "UTF-8"
