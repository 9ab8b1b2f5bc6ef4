"""SCS on a multiplexer, with every setting, and a desk for scoring the reader's own rules."""

from collections.abc import Mapping
from typing import Any, ClassVar

import lcs
from lcs.settings import Setting, about
from lcs.systems.scs.settings import PRESETS
from site_demos.bridge import (
    SEED,
    EngineDemo,
    Record,
    action,
    call,
    controls,
    declare,
    differing,
    thin,
)
from site_demos.bridge.systems.rule_report import read_rules, rule_report

# The lesson's fitness is a count, so its target is one too.
TARGET_FITNESS = Setting(
    "Stop at this many right answers.",
    low=0,
    label="Target fitness",
    unset="all of them",
    name="target",
    kind="integer",
)


class SCSDemo(EngineDemo[lcs.SCS]):
    title = "SCS evolving a rule set"
    unit = "generation"
    pace = 240
    settings = controls(
        declare("address_bits", 3, about("The problem to learn.", label="Multiplexer"), (2, 3)),
        lcs.SCSSettings,
        TARGET_FITNESS,
        SEED,
        size={"high": 2_000},
        rule_count={"high": 64},
        climbs={"high": 1_000},
        samples=None,
    )
    choice_labels: ClassVar = {
        "address_bits": {2: "4-to-1", 3: "8-to-1"},
        "stop": {"either": "whichever is first"},
    }
    shown = ("address_bits", "selection", "move_rate")
    panels: ClassVar = {
        "Initial values": ("size", "rule_count"),
        "Operators": ("crossover_rate", "crossover_points", "mutation_rate", "elite", "climbs"),
        "Stopping": ("stop", "generations", "target"),
    }
    presets: ClassVar = {"Defaults": PRESETS["default"], "Thesis": PRESETS["thesis"]}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.problem = lcs.Multiplexer(values["address_bits"])
        settings = self.values_for(lcs.SCSSettings)
        if settings["target"] == 1:
            settings["target"] = 1 / 2**self.problem.width  # To SCS, 1 is all of them.
        self.system = lcs.SCS(self.problem, seed=values["seed"], **settings)

    def frame(self) -> Record:
        return {
            "history": thin(self.system.history),
            "best": rule_report(self.problem, self.system.rules),
            "ideal": [str(rule) for rule in self.problem.ideal_rules()],
        }

    def script(self) -> str:
        system = call(
            "lcs.SCS",
            call("lcs.Multiplexer", address_bits=self.problem.address_bits),
            seed=self.system.seed,
            **differing(lcs.SCSSettings, vars(self.system.settings)),
        )
        steps = self.steps or 5_000
        return f"import lcs\n\nsystem = {system}\nsystem.run({steps})\nprint(system.rules)\n"

    @action
    def score(self, text: str) -> Record:
        """Score rules that the reader wrote."""
        return rule_report(self.problem, read_rules(self.problem, text))
