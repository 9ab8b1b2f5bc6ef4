"""The base of the figures that step through one chain of messages, with no money involved."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

import lcs
from lcs.systems.ccs.ledger import Cycle
from site_demos.bridge.demo import RunningDemo
from site_demos.bridge.records import Record
from site_demos.bridge.systems.given_rules import plain_script, plain_system


class ChainDemo(RunningDemo):
    """Reveals the cycles of `CCS.explain` one at a time."""

    unit = "cycle"
    pace = 0.8
    hidden = ("rules", "message")
    live = ("message",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._system = plain_system(self.problem()[0], self._engine_values)
        self._revealed = 0
        self._bits()  # Refuses a message of the wrong length before any frame is asked for.

    @abstractmethod
    def problem(self) -> tuple[lcs.Problem, str]:
        """Return the problem, and the code that makes it."""

    @property
    def _engine_values(self) -> dict[str, Any]:
        # Strengths are all equal here, so specificity alone ranks the rules.
        return self.values | {"specificity_weight": 1.0}

    def _bits(self) -> list[int]:
        message, width = lcs.Signal(self.values["message"]).message, self._system.problem.width
        if len(message) != width:
            raise lcs.SettingError(f"message must have {width} bits", "message")
        return list(map(int, message))

    def _chain(self) -> tuple[Cycle, ...]:
        """Never kept, since the reader may flip a bit in the middle of a chain."""
        return self._system.explain(self._bits())

    @property
    def steps(self) -> int:
        return min(self._revealed, len(self._chain()))

    @property
    def done(self) -> str | None:
        cycles = self._chain()
        if self._revealed < len(cycles):
            return None
        last = cycles[-1].offers if cycles else ()
        if any(offer.won and offer.action is not None for offer in last):
            return "an action was posted"
        if len(cycles) == self.values["cycle_limit"]:
            return "reached the cycle limit"
        return "no rule matches"

    def step(self) -> None:
        self._revealed = self.steps + 1

    def frame(self) -> Record:
        return {
            "message": "".join(map(str, self._bits())),
            "rules": [str(standing.rule) for standing in self._system.population],
            "cycles": [_cycle_record(cycle) for cycle in self._chain()[: self.steps]],
            "ending": self.done,
        }

    def script(self) -> str:
        return (
            plain_script(self.problem()[1], self._engine_values)
            + f"for cycle in system.explain({self._bits()})[:{self.steps or ''}]:\n"
            + "    print(*cycle.posted)\n"
        )


def _cycle_record(cycle: Cycle) -> Record:
    offers = sorted(cycle.offers, key=lambda offer: offer.bids[0].rule)
    return {
        "offers": [
            {
                "message": offer.message,
                "action": offer.action is not None,
                "won": offer.won,
                "bids": [{"rule": bid.rule, "matched": bid.matched} for bid in offer.bids],
            }
            for offer in offers
        ]
    }
