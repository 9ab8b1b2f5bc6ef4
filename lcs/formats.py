"""What all of our JSON files share: a versioned header, and one-line errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lcs.errors import InputError, shorten
from lcs.records import Count, Record, structure
from lcs.version import __version__

FORMAT_VERSION = 2
"""That of a run or a model, and of an experiment's run, which holds one."""
VERSIONS = {"": FORMAT_VERSION, "run": FORMAT_VERSION}
"""Every other kind is in version 1."""


def header(kind: str = "") -> Record:
    """Return the keys that say what a record is. What `lcs.save` writes has no `kind` here."""
    name = f"lcs-{kind}" if kind else "lcs"
    return {"format": name, "version": VERSIONS.get(kind, 1), "release": __version__}


@contextmanager
def reading(kind: str, record: Any) -> Iterator[int]:
    """Give a record's version, and turn any fault met while reading it into an `InputError`."""
    if not isinstance(record, dict) or record.get("format") != header(kind)["format"]:
        wanted = f"in the lcs-{kind} format" if kind else "a run or a model saved by lcs"
        raise InputError(f"it is not {wanted}")
    try:
        if (version := structure(record["version"], Count, "version")) > VERSIONS.get(kind, 1):
            raise InputError(f"its format version, {version}, needs a later release; upgrade lcs")
        yield version
    except InputError:
        raise
    except (ValueError, TypeError, AttributeError, LookupError, OverflowError) as error:
        missing = isinstance(error, KeyError)
        cause = f"{shorten(error.args[0])} is missing" if missing else shorten(str(error), 120)
        raise InputError(f"it is damaged: {cause}") from None
