"""The reader's rules pass messages along, a cycle at a time."""

from typing import ClassVar

import lcs
from site_demos.bridge import call, controls
from site_demos.bridge.systems.chain_demo import ChainDemo
from site_demos.bridge.systems.given_rules import (
    MESSAGE,
    WORKED_RULES,
    plain_controls,
    rules_setting,
    signal,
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

    def problem(self) -> tuple[lcs.Problem, str]:
        problem = signal(self.values["message"])
        return problem, call("lcs.Signal", repr(problem.message))
