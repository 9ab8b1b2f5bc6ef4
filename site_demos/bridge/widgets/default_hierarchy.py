"""A default rule and its exceptions compete to answer the 4-to-1 multiplexer."""

import lcs
from site_demos.bridge import SEED, Record, controls
from site_demos.bridge.systems.given_rules import plain_controls, rules_setting
from site_demos.bridge.systems.input_map import input_map
from site_demos.bridge.systems.strength_demo import StrengthDemo

PROBLEM = lcs.Multiplexer(address_bits=2)
INPUTS = PROBLEM.inputs()
RULES = "00 1### : 1\n01 #1## : 1\n10 ##1# : 1\n11 ###1 : 1\n## #### : 0"


class DefaultHierarchy(StrengthDemo):
    title = "A default rule and its exceptions"
    pace = 150
    trials = 1_000
    settings = controls(
        rules_setting(RULES),
        *plain_controls("specificity_weight", "bid_rate", "reward", "penalty", strength=100.0),
        SEED,
    )
    shown = ("specificity_weight",)
    hidden = ("rules",)

    def problem(self) -> tuple[lcs.Problem, str]:
        return PROBLEM, "lcs.Multiplexer(address_bits=2)"

    def frame(self) -> Record:
        predictions, answers = self.system.predict(INPUTS), PROBLEM.answer(INPUTS)
        return {
            **super().frame(),
            "right": (predictions == answers).sum(),
            "map": input_map(PROBLEM.address_bits, predictions, answers),
        }

    def script(self) -> str:
        return super().script() + 'print(round(64 * system.accuracy), "of 64 right")\n'
