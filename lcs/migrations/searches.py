"""From version 1 to 2: `GA`, `Penalised` and `Islands`."""

from lcs.records import Record


def search(record: Record) -> Record:
    """Gather the operators under one key, in one form."""
    record = {"repair": [], "decoded": False, **record, "selection": [record["selection"]]}
    operators = {
        argument: [
            {"name": one["own"], "settings": None} if "own" in one else one
            for one in record.pop(argument)
        ]
        for argument in ("selection", "scaling", "variation", "climbers", "repair")
    }
    return record | {"operators": operators}


def streaks(record: Record) -> Record:
    """Give each of a penalty's two streaks its own key."""
    counts = record.pop("streaks")
    return record | {f"{side}_streak": counts[side] for side in ("feasible", "infeasible")}


def islands(record: Record) -> Record:
    """Upgrade each island."""
    return record | {"islands": list(map(search, record["islands"]))}
