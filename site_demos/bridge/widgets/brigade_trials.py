"""The worked example, repeated until its strengths settle."""

import lcs
from site_demos.bridge import call
from site_demos.bridge.systems.given_rules import (
    ECONOMY,
    signal,
)
from site_demos.bridge.systems.strength_demo import StrengthDemo


class BrigadeTrials(StrengthDemo):
    title = "Strengths over many trials"
    pace = 25
    trials = 150
    settings = ECONOMY
    shown = ("bid_rate", "reward", "life_tax")
    hidden = ("rules",)

    def problem(self) -> tuple[lcs.Problem, str]:
        problem = signal(self.values["message"])
        return problem, call("lcs.Signal", repr(problem.message))
