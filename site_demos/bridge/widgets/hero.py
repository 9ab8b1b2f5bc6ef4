"""The home page's figure: SCS learns the 8-to-1 multiplexer."""

from typing import TypedDict

import lcs
from site_demos.bridge import SEED, EngineDemo, controls, thin
from site_demos.bridge.ga.search_demo import FitnessHistory
from site_demos.bridge.systems.input_map import InputMapRecord, answer_map
from site_demos.bridge.systems.rule_report import print_rules

INPUTS = lcs.Multiplexer(address_bits=3).inputs()


def on_multiplexer(seed: int) -> lcs.SCS:
    return lcs.SCS(lcs.Multiplexer(address_bits=3), seed=seed)


class Frame(TypedDict):
    map: InputMapRecord
    rules: list[tuple[str, bool]]
    """Each rule, and whether it answers any input."""
    history: FitnessHistory


class Hero(EngineDemo[lcs.SCS]):
    title = "A classifier system learns the 8-to-1 multiplexer"
    settings = controls(SEED)
    unit = "generation"
    pace = 150
    program = on_multiplexer
    printer = print_rules

    def frame(self) -> Frame:
        rules = self.system.rules
        used = set(rules.first_match(INPUTS).tolist())
        return {
            "map": answer_map(self.system),
            "rules": [(str(rule), row in used) for row, rule in enumerate(rules)],
            "history": thin(self.system.history),
        }
