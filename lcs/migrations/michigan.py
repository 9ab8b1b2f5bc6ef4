"""From version 1 to 2: `CCS`, `XCS` and `UCS`."""

from collections.abc import Callable

from lcs.records import Record, require

MOST_PLACES = 200_000


def ccs(record: Record) -> Record:
    """List the rules by place, and tell internal messages from actions, which a sign did."""

    def upgraded(rule: Record, message: int) -> Record:
        posts: Record = {"action": message, "internal": None}
        if message < 0:
            posts = {"action": None, "internal": f"{~message:x}"}
        kept = {"number": rule["number"], "condition": rule["condition"]}
        return kept | posts | {"strength": rule["capital"]}

    state = record["state"]
    state |= {"rules": _by_place(state["rules"], upgraded), "left_by_life_tax": state.pop("scale")}
    return record


def accuracy_based(record: Record) -> Record:
    """List the rules by place, and drop the caches by which they were drawn for deletion."""
    state = record["state"]
    rules = _by_place(state["rules"], lambda rule, message: rule | {"message": message})
    state |= {"rules": rules, "births": state.pop("population")["births"]}
    return record


def rewards(record: Record) -> Record:
    """Add the rewards seen so far. They were 0 and 1, which are scaled alike with none seen."""
    task = record["state"]["task"]
    if record["problem"]["kind"] == "Signal":  # It saved no generator, and draws nothing from one.
        words = {"state": {"state": "1", "inc": "1"}, "has_uint32": 0, "uinteger": 0}
        task["generator"] = {"bit_generator": "PCG64"} | words
    if "waiting" not in task:
        task["rewards"] = []
    return record


def functions(record: Record) -> Record:
    """Say that the run was given no function of a user's own."""
    return {"functions": []} | record


def _by_place(
    rules: list[Record], upgraded: Callable[[Record, int], Record]
) -> list[Record | None]:
    listed: list[Record | None] = []
    for rule in rules:
        require(len(listed) <= rule["place"] < MOST_PLACES, "state.rules", "are out of order")
        listed += [None] * (rule.pop("place") - len(listed))
        listed.append(upgraded(rule, int(rule["message"], 16)))
    return listed
