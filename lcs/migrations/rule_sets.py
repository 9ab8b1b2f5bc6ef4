"""From version 1 to 2: `SCS`."""

from lcs.records import Record

# A share that any one right answer reaches, since at most 65,536 are counted.
ONE_ANSWER = 2**-16


def scs(record: Record) -> Record:
    """Say that the run has only its own operators, and turn a target of one answer into a share."""
    if record.get("settings", {}).get("target") == 1:
        record["settings"]["target"] = ONE_ANSWER
    return {"sample": None, "labels": None, **record, "operators": {}}
