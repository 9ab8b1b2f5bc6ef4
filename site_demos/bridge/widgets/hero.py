"""The home page's figure: SCS learns the 8-to-1 multiplexer."""

from collections.abc import Mapping
from typing import Any

import lcs
from site_demos.bridge import SEED, EngineDemo, Record, call, controls, thin
from site_demos.bridge.systems.input_map import input_map

PROBLEM = lcs.Multiplexer(address_bits=3)
INPUTS = PROBLEM.inputs()
ANSWERS = PROBLEM.answer(INPUTS)


class Hero(EngineDemo[lcs.SCS]):
    title = "A classifier system learns the 8-to-1 multiplexer"
    settings = controls(SEED)
    unit = "generation"
    pace = 150

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.system = lcs.SCS(PROBLEM, seed=values["seed"])

    def frame(self) -> Record:
        rules = self.system.rules
        used = set(rules.first_match(INPUTS).tolist())
        return {
            "fitness": self.system.fitness,
            "maximum": self.system.maximum,
            "map": input_map(PROBLEM.address_bits, rules.predict(INPUTS), ANSWERS),
            "rules": [{"text": str(rule), "used": row in used} for row, rule in enumerate(rules)],
            "history": thin(self.system.history),
        }

    def script(self) -> str:
        system = call("lcs.SCS", "lcs.Multiplexer(address_bits=3)", seed=self.values["seed"])
        return f"import lcs\n\nsystem = {system}\nsystem.run()\nprint(system.rules)\n"
