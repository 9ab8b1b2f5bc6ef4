"""From version 1 to 2: `CCS`."""

from lcs.records import Record, require

MOST_PLACES = 200_000


def rules(record: Record) -> Record:
    """List the rules by place, and tell internal messages from actions, which a sign did."""
    state = record["state"]
    listed: list[Record | None] = []
    for rule in state["rules"]:
        require(len(listed) <= rule["place"] < MOST_PLACES, "state.rules", "are out of order")
        message = int(rule["message"], 16)
        posts: Record = {"action": message, "internal": None}
        if message < 0:
            posts = {"action": None, "internal": f"{~message:x}"}
        kept = {"number": rule["number"], "condition": rule["condition"]}
        listed += [None] * (rule["place"] - len(listed))
        listed.append(kept | posts | {"strength": rule["capital"]})
    state |= {"rules": listed, "left_by_life_tax": state.pop("scale")}
    return record
