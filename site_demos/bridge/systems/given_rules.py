"""What the figures of hand-written rules share: the worked example, and a plain CCS to run it."""

from collections.abc import Mapping
from typing import Any

import lcs
from lcs.settings import Setting, about, describe
from lcs.systems.ccs.settings import PRESETS
from site_demos.bridge.controls import controls, declare
from site_demos.bridge.scripts import call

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


def signal(message: str) -> lcs.Signal:
    """Return the problem that posts the reader's message."""
    problem = lcs.Signal(message)
    if problem.width > MOST_BITS:
        raise lcs.SettingError(f"message may have up to {MOST_BITS} bits", "message")
    return problem


def plain_system(problem: lcs.Problem, values: Mapping[str, Any]) -> lcs.CCS:
    """Make a CCS that has the given rules, and neither makes nor deletes any."""
    system = lcs.CCS(problem, rules=values["rules"], **_keywords(values))
    if not 0 < (count := len(system.population)) <= MOST_RULES:
        raise lcs.InputError(f"this figure takes 1 to {MOST_RULES} rules, not {count:,}")
    return system


def plain_script(problem: str, values: Mapping[str, Any]) -> str:
    """Begin a script with the same system as `plain_system` makes. `problem` is code."""
    rules = "".join(f"    {line!r},\n" for line in values["rules"].splitlines())
    system = call("lcs.CCS", problem, 'rules="\\n".join(rules)', **_keywords(values))
    return f"import lcs\n\nrules = [\n{rules}]\nsystem = {system}\n"


def _keywords(values: Mapping[str, Any]) -> dict[str, Any]:
    plain = PRESETS["plain"]
    changed = {
        name: values[name]
        for name, setting in describe(lcs.CCSSettings).items()
        if name in values and values[name] != plain.get(name, setting.default)
    }
    return {"seed": values.get("seed", 1), "preset": "plain", **changed}
