"""The base of the figures that step through one chain of messages, with no money involved."""

from typing import Any, ClassVar, TypedDict

import lcs
from lcs.systems.ccs.ledger import Cycle, Offer
from site_demos.bridge.systems.given_rules import GivenRules, plain_system
from site_demos.bridge.systems.staged_demo import StagedDemo


def chain(
    problem: lcs.Problem, rules: list[str], message: str, settings: dict[str, Any]
) -> tuple[Cycle, ...]:
    system = plain_system(problem, rules, settings)
    return system.explain([int(bit) for bit in lcs.Signal(message).message])


def report(cycles: tuple[Cycle, ...]) -> None:
    for cycle in cycles:
        print(*cycle.posted)


class ChainRecord(TypedDict):
    message: str
    rules: list[str]
    cycles: list[list[Offer]]
    ending: str | None


class ChainDemo(StagedDemo[tuple[Cycle, ...]], GivenRules):
    unit = "cycle"
    pace = 0.8
    hidden = ("rules", "message")
    live = ("message",)
    # Strengths are all equal here, so specificity alone ranks the rules.
    fixed: ClassVar = {"specificity_weight": 1.0}
    program = chain
    printer = report

    def stages(self) -> int:
        return len(self.result)

    @property
    def done(self) -> str | None:
        if self.steps < self.stages():
            return None
        last = self.result[-1].offers if self.result else ()
        if any(offer.won and offer.action is not None for offer in last):
            return "an action was posted"
        if self.steps == self.values["cycle_limit"]:
            return "reached the cycle limit"
        return "no rule matches"

    def frame(self) -> ChainRecord:
        return {
            "message": lcs.Signal(self.values["message"]).message,
            "rules": [str(standing.rule) for standing in self.given],
            "cycles": [
                sorted(cycle.offers, key=lambda offer: offer.bids[0].rule)
                for cycle in self.result[: self.steps]
            ],
            "ending": self.done,
        }
