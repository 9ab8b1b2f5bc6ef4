"""The lab's settings: its own, and each system's under a prefix such as `xcs_`."""

from dataclasses import replace
from typing import Any

import lcs
from lcs.problems.registry import needs, with_accuracy
from lcs.registry import SYSTEMS
from lcs.settings import Setting, about, describe
from site_demos.bridge import SEED, Inactive, controls, declare

MOST_TABLE_BITS = 10
# One for each of the site's colours.
MOST_SWEPT = 5

ADDRESS_BITS = {"6": 2, "11": 3, "20": 4, "37": 5}
# The other problems of the registry come with their default arguments.
NAMED = {
    name: maker
    for name, maker in with_accuracy().items()
    if not needs(maker) and maker is not lcs.Multiplexer
}
# A link that does not name a later system means a race without it.
RACED_BY_DEFAULT = ("SCS", "CCS", "XCS", "UCS")
# An experiment has its own stop rules, and a truth table needs no chain of moves or messages.
_LEFT_OUT = {
    *("target", "stop", "generations"),
    *("discount", "internal_rate", "message_limit", "cycle_limit"),
}
# Lower than the engines' own, so that one step never holds a worker for long.
_HIGHEST = {"size": 10_000, "initial_rules": 10_000, "rule_count": 64, "climbs": 1_000}
_HIGHEST_FOR = {"SCS": {"size": 2_000, "samples": 16_384}, "GP": {"size": 4_000, "max_size": 1_000}}


def _offered(system: str) -> dict[str, Setting]:
    highest = _HIGHEST | _HIGHEST_FOR.get(system, {})
    return {
        name: replace(setting, high=highest.get(name, setting.high))
        for name, setting in describe(SYSTEMS[system].settings_type).items()
        if name not in _LEFT_OUT
    }


def prefixed(system: str, name: str) -> str:
    """Return the lab's name for a system's setting."""
    return f"{system.lower()}_{name}"


def budget_of(system: str) -> str:
    """Return the setting that holds a system's budget. Generations need one of their own."""
    return prefixed(system, "budget") if SYSTEMS[system].generational else "budget"


OFFERED = {system: _offered(system) for system in SYSTEMS}
NOISE = replace(describe(lcs.Noisy)["rate"], name="label_noise", default=0.0, high=0.5)
_SWEEPABLE = {name: setting for offered in OFFERED.values() for name, setting in offered.items()}
_BUDGET = "suits the problem"
_OWN_BUDGETS = {budget_of(system): system for system in SYSTEMS if SYSTEMS[system].generational}

SETTINGS = controls(
    *(
        declare(name.lower(), name in RACED_BY_DEFAULT, about(kind.purpose, label=name))
        for name, kind in SYSTEMS.items()
    ),
    declare(
        "problem", "6", about("Type your own under Truth table."), (*ADDRESS_BITS, "table", *NAMED)
    ),
    declare("seeds", 5, about("Runs of each system.", 1, 30, label="Runs")),
    NOISE,
    replace(
        describe(lcs.TruthTable)["outputs"], name="table", label="Answers", default="0001 0111"
    ),
    declare(
        "sweep",
        "none",
        about("It is varied in every system that has it.", label="Setting to sweep"),
        ("none", NOISE.name, *sorted(_SWEEPABLE)),
    ),
    declare("sweep_values", "", about(f"Up to {MOST_SWEPT}, with spaces between.", label="Values")),
    declare("budget", 1, about("Inputs for a run of CCS, XCS or UCS.", 1, 10**9, unset=_BUDGET)),
    *(
        declare(
            name,
            1,
            about(
                f"Inputs for a run of {system}.",
                1,
                10**13,
                label=f"Budget of {system}",
                unset=_BUDGET,
            ),
        )
        for name, system in _OWN_BUDGETS.items()
    ),
    declare("stop_when_solved", True, about("End a run once all its answers are right.")),
    declare("inspect", 0, about("The run whose rules are shown.", 0)),
    declare("resumed", "", about("A digest of the saved run that it goes on from.")),
    replace(SEED, label="First seed"),
    *(
        replace(setting, name=prefixed(system, name))
        for system, offered in OFFERED.items()
        for name, setting in offered.items()
    ),
    **{name: {"default": None} for name in ("budget", *_OWN_BUDGETS)},
)
CHOICE_LABELS = {
    "problem": {bits: f"{bits}-bit multiplexer" for bits in ADDRESS_BITS}
    | {"table": "Your truth table"}
    | {name: name.capitalize() for name in NAMED},
    "sweep": {"none": "No sweep", NOISE.name: NOISE.label}
    | {name: setting.label for name, setting in _SWEEPABLE.items()},
}
PANELS = {
    "Sweep": ("sweep", "sweep_values"),
    "Truth table": ("table",),
    "Stopping": ("budget", *_OWN_BUDGETS, "stop_when_solved"),
    **{
        f"{system} settings": tuple(prefixed(system, name) for name in offered)
        for system, offered in OFFERED.items()
    },
}

STOPPING = PANELS["Stopping"]
INACTIVE = (
    Inactive(
        [name for name in SETTINGS if name not in STOPPING],
        "The saved run gives these settings.",
        unless={"resumed": ""},
    ),
    Inactive(["table"], "Choose Your truth table under Problem.", unless={"problem": "table"}),
    Inactive(["sweep_values"], "Choose a setting to sweep.", when={"sweep": "none"}),
    Inactive([NOISE.name], "The sweep sets the noise.", when={"sweep": NOISE.name}),
    Inactive(
        ["budget"],
        "No system in the race learns by trials.",
        when={system.lower(): False for system in SYSTEMS if budget_of(system) == "budget"},
    ),
    *(
        Inactive(
            [*PANELS[f"{system} settings"], *{budget_of(system)} - {"budget"}],
            f"{system} is not in the race.",
            when={system.lower(): False},
        )
        for system in SYSTEMS
    ),
    *(
        Inactive(
            [prefixed(system, name) for system in OFFERED if name in OFFERED[system]],
            f"The sweep sets {setting.label}.",
            when={"sweep": name},
        )
        for name, setting in _SWEEPABLE.items()
    ),
)

_MODERN = {"scs": False, "ccs": False, "problem": "11"}
PRESETS: dict[str, dict[str, Any]] = {
    # Naming every setting here makes each preset a whole experiment, whatever came before it.
    "Four systems": {name: setting.default for name, setting in SETTINGS.items()},
    "Eleven bits": {"problem": "11", "seeds": 3},
    "Twenty bits": _MODERN | {"problem": "20", "seeds": 3},
    "A lying teacher": _MODERN
    | {"problem": "6", "sweep": "label_noise", "sweep_values": "0 0.1 0.2 0.3"},
    "Room to learn": _MODERN
    | {"ucs": False, "seeds": 3, "budget": 20_000, "sweep": "size", "sweep_values": "200 800 3200"},
    "Parity": {
        "problem": "table",
        "seeds": 3,
        "table": "".join(map(str, lcs.Parity(6).answer(lcs.Parity(6).inputs()))),
    },
    "Rules or a program": {
        "ccs": False,
        "xcs": False,
        "ucs": False,
        "gp": True,
        "problem": "11",
        "seeds": 3,
    },
}
