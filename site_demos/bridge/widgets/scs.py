"""SCS on a multiplexer, with every setting, and a desk for scoring the reader's own rules."""

from functools import cached_property
from typing import Any, ClassVar, TypedDict

import lcs
from lcs.settings import Setting, about
from lcs.systems.scs.settings import PRESETS
from site_demos.bridge import SEED, EngineDemo, Inactive, action, controls, declare, thin
from site_demos.bridge.ga.search_demo import FitnessHistory
from site_demos.bridge.systems.rule_report import RuleReport, checked, print_rules, rule_report

# The lesson's fitness is a count, so its target is one too.
TARGET_FITNESS = Setting(
    "Stop at this many right answers.",
    low=0,
    label="Target fitness",
    unset="all of them",
    name="target",
    kind="integer",
)


def on_multiplexer(address_bits: int, seed: int, **settings: Any) -> lcs.SCS:
    return lcs.SCS(lcs.Multiplexer(address_bits), seed=seed, **settings)


class Frame(TypedDict):
    history: FitnessHistory
    best: RuleReport
    ideal: list[str]


class SCSDemo(EngineDemo[lcs.SCS]):
    title = "SCS evolving a rule set"
    unit = "generation"
    pace = 240
    settings = controls(
        declare("address_bits", 3, about("The problem to learn.", label="Multiplexer"), (2, 3)),
        lcs.SCSSettings,
        TARGET_FITNESS,
        declare("desk", "", about("Your own rules, to score.")),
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
    shown = ("address_bits", "selection")
    inactive = (
        Inactive(["generations"], "Only fitness stops this run.", when={"stop": "fitness"}),
        Inactive(["target"], "Only generations stop this run.", when={"stop": "generations"}),
    )
    hidden = live = ("desk",)
    panels: ClassVar = {
        "Initial values": ("size", "rule_count"),
        "Operators": (
            "crossover_rate",
            "crossover_points",
            "mutation_rate",
            "move_rate",
            "elite",
            "climbs",
        ),
        "Stopping": ("stop", "generations", "target"),
    }
    presets: ClassVar = {"Defaults": PRESETS["default"], "Thesis": PRESETS["thesis"]}
    forwards = (lcs.SCSSettings,)
    planned_steps = 5_000
    program = on_multiplexer
    printer = print_rules

    @cached_property
    def problem(self) -> lcs.Multiplexer:
        return lcs.Multiplexer(self.values["address_bits"])

    def inputs(self) -> dict[str, Any]:
        if self.values["target"] == 1:  # To SCS, 1 is all of them.
            return self.values | {"target": 1 / 2**self.problem.width}
        return self.values

    def frame(self) -> Frame:
        return {
            "history": thin(self.system.history),
            "best": rule_report(self.problem, self.system.rules),
            "ideal": [str(rule) for rule in self.problem.ideal_rules()],
        }

    @action
    def score(self, text: str) -> RuleReport:
        """Score rules that the reader wrote."""
        rules = lcs.RuleSet.parse(text, self.problem.width)
        return rule_report(self.problem, checked(self.problem, rules))
