"""The journal: a line for each finished run, so that an interrupted experiment can resume.

Lines are only ever added. A job's key says all that its result depends on, so experiments can
share a journal, and each takes from it just the runs that it would have made itself.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from lcs.errors import InputError
from lcs.experiments.result import Result
from lcs.formats import header, reading
from lcs.records import Record
from lcs.storage import write_atomically
from lcs.version import __version__

MOST_HEADER_BYTES = 1_000


class Journal:
    """A journal file, which is started if it is missing or empty.

    Attributes:
        results: The runs that it held when opened, by key.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path)
        self.results: dict[str, Result] = {}
        if self._path.exists() and not self._path.is_file():
            raise InputError(f"cannot use {self._path} as a journal: it is not a file")
        if not self._path.exists() or not self._path.stat().st_size:
            write_atomically(self._path, json.dumps(header("journal")) + "\n")
        # Opened for writing too, so that a read-only journal is found out before any run starts.
        with self._path.open("r+b") as file:
            self._check(file.readline(MOST_HEADER_BYTES))
            for line in file:
                # A line that was cut off costs only its own run, which is done again.
                with suppress(ValueError, TypeError, LookupError, RecursionError):
                    self._take(json.loads(line))

    def _check(self, line: bytes) -> None:
        try:
            with reading("journal", json.loads(line)):
                pass
        except (ValueError, RecursionError) as error:
            cause = error if isinstance(error, InputError) else "it holds something else"
            raise InputError(f"cannot use {self._path} as a journal: {cause}") from None

    def _take(self, record: Record) -> None:
        # Another release may have other defaults, and so would not have made the same run.
        if record["release"] == __version__:
            result = Result.from_record(record)
            self.results[result.key] = result

    def add(self, result: Result) -> None:
        """Write a finished run to the disk."""
        line = json.dumps({"release": __version__} | result.to_record()).encode() + b"\n"
        with self._path.open("a+b") as file:
            file.seek(-1, os.SEEK_END)
            file.write(line if file.read(1) == b"\n" else b"\n" + line)
            file.flush()
            os.fsync(file.fileno())
