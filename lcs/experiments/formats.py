"""What the stored forms of an experiment share: a versioned header, and one-line errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lcs.errors import InputError, shorten
from lcs.migrations import FORMAT_VERSION
from lcs.records import Record, read_count
from lcs.version import __version__

VERSIONS = {"run": FORMAT_VERSION}
"""A run holds a saved system, so it has that format's version. The others are at version 1."""


def header(kind: str) -> Record:
    """Return the keys that say what a record is."""
    return {"format": f"lcs-{kind}", "version": VERSIONS.get(kind, 1), "release": __version__}


@contextmanager
def reading(kind: str, record: Any) -> Iterator[None]:
    """Check a record's header, and turn any fault met while reading it into an `InputError`."""
    if not isinstance(record, dict) or record.get("format") != f"lcs-{kind}":
        raise InputError(f"it is not in the lcs-{kind} format")
    try:
        if (version := read_count(record, "version")) > VERSIONS.get(kind, 1):
            raise InputError(f"its format version, {version}, needs a later release of lcs")
        yield
    except InputError:
        raise
    except (ValueError, TypeError, AttributeError, LookupError, OverflowError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else shorten(str(error), 120)
        raise InputError(f"it is damaged: {cause}") from None
