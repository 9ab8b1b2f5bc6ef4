"""What the figures of hand-written rules share: the worked example, and a plain CCS to run it."""

from typing import Any, ClassVar

import lcs
from lcs.errors import counted
from lcs.settings import Setting, about, describe
from lcs.systems.ccs.settings import PRESETS
from site_demos.bridge.controls import controls, declare
from site_demos.bridge.demo import Demo
from site_demos.bridge.scripts import Made

WORKED_RULES = "01## : 0000\n00#0 : 1100\n11## : 1000\n##00 : 0001"
MOST_RULES = 8
MOST_BITS = 8
# Narrower than the engine's, so that a slider is useful and a chain fits its figure.
HIGHEST = {"message_limit": 8, "cycle_limit": 20, "strength": 10_000, "reward": 10_000}

MESSAGE = declare("message", "0111", about("The bits that the detectors post."))


def rules_setting(text: str) -> Setting:
    """Return the setting that holds the reader's rules."""
    return declare("rules", text, about("One rule a line.", label="Your rules"))


def plain_controls(*names: str, **defaults: Any) -> list[Setting]:
    """Return these settings of CCS, with the plain preset's values or the given ones."""
    known, values = describe(lcs.CCSSettings), PRESETS["plain"] | defaults
    changes = {
        name: {
            "default": values.get(name, known[name].default),
            "high": HIGHEST.get(name, known[name].high),
            "unset": "",
        }
        for name in (*names, *defaults)
    }
    return list(controls(*(known[name] for name in changes), **changes).values())


# The worked example, with everything that the reader may change about its money.
ECONOMY = controls(
    rules_setting(WORKED_RULES),
    MESSAGE,
    *plain_controls("bid_rate", "reward", "life_tax", "bid_tax", "tax_period", "strength"),
    *plain_controls("message_limit", cycle_limit=10),
)


def plain_system(problem: lcs.Problem, rules: list[str], settings: dict[str, Any]) -> lcs.CCS:
    """Make a CCS that has the given rules, and neither makes nor deletes any."""
    return lcs.CCS(problem, rules="\n".join(rules), preset="plain", **settings)


class GivenRules(Demo):
    """Fills the parameters of `plain_system`, and refuses what the figures have no room for."""

    problem: ClassVar[Made[Any] | None] = None
    """If unset, the problem posts the reader's message."""
    fixed: ClassVar[dict[str, Any]] = {}
    """Values that are not the reader's to set."""

    def inputs(self) -> dict[str, Any]:
        values = self.values | self.fixed
        changed = {
            name: values[name]
            for name, setting in describe(lcs.CCSSettings).items()
            if name in values and values[name] != PRESETS["plain"].get(name, setting.default)
        }
        return values | {
            "problem": self.problem or Made(lcs.Signal, values["message"]),
            "rules": values["rules"].splitlines(),
            "settings": {"seed": values.get("seed", 1), **changed},
        }

    def check(self) -> None:
        if "message" in self.values:
            bits = lcs.Signal(self.values["message"]).width
            if self.problem and bits != (width := self.problem.value.width):
                raise lcs.SettingError(f"message must have {counted(width, 'bit')}", "message")
            if bits > MOST_BITS:
                raise lcs.SettingError(f"message may have up to {MOST_BITS} bits", "message")
        self.given = self.call(plain_system).population
        if not 0 < (count := len(self.given)) <= MOST_RULES:
            raise lcs.InputError(f"this figure takes 1 to {MOST_RULES} rules, not {count:,}")
