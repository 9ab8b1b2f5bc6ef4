"""The reader's rules pass messages along, a cycle at a time."""

from typing import ClassVar

from site_demos.bridge import controls
from site_demos.bridge.systems.chain_demo import ChainDemo
from site_demos.bridge.systems.given_rules import (
    MESSAGE,
    WORKED_RULES,
    plain_controls,
    rules_setting,
)


class MessageChain(ChainDemo):
    title = "A chain of messages"
    settings = controls(
        rules_setting(WORKED_RULES), MESSAGE, *plain_controls("message_limit", cycle_limit=10)
    )
    presets: ClassVar = {
        "Chain": {"rules": WORKED_RULES, "message": "0111"},
        "Loop": {"rules": f"{WORKED_RULES}\n0001 : 0111", "message": "0111"},
    }
