"""From version 1 to 2: `SCS`."""

from lcs.records import Record


def scs(record: Record) -> Record:
    """Say that the run has only its own operators."""
    return {"sample": None, "labels": None, **record, "operators": {}}
