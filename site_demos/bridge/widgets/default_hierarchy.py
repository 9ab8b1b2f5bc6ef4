"""A default rule and its exceptions compete to answer the 4-to-1 multiplexer."""

import lcs
from site_demos.bridge import SEED, Made, controls
from site_demos.bridge.systems.given_rules import plain_controls, rules_setting
from site_demos.bridge.systems.input_map import InputMapRecord, answer_map
from site_demos.bridge.systems.strength_demo import StrengthDemo, StrengthRecord, print_strengths

RULES = "00 1### : 1\n01 #1## : 1\n10 ##1# : 1\n11 ###1 : 1\n## #### : 0"


def report(system: lcs.CCS) -> None:
    print_strengths(system)
    print(round(64 * system.accuracy), "of 64 right")


class Frame(StrengthRecord):
    map: InputMapRecord


class DefaultHierarchy(StrengthDemo):
    title = "A default rule and its exceptions"
    pace = 150
    planned_steps = 1_000
    settings = controls(
        rules_setting(RULES),
        *plain_controls("specificity_weight", "bid_rate", "reward", "penalty", strength=100.0),
        SEED,
    )
    shown = ("specificity_weight",)
    hidden = ("rules",)
    problem = Made(lcs.Multiplexer, address_bits=2)
    printer = report

    def frame(self) -> Frame:
        return {**super().frame(), "map": answer_map(self.system)}
