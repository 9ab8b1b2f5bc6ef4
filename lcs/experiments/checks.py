"""The checks on each part of an experiment's definition, which return it in one plain form."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from lcs.errors import InputError, SettingError, shorten, unknown
from lcs.experiments.runs import SYSTEMS
from lcs.gp.boolean.circuit import usual_size
from lcs.gp.boolean.system import USUAL_GENERATIONS, GPSettings
from lcs.problems import BooleanFunction, Noisy, Problem, Signal, World
from lcs.records import Record
from lcs.settings import Setting, describe
from lcs.systems import CCSSettings, SCSSettings, UCSSettings, XCSSettings, ccs, scs

MOST_VARIANTS = 200
MOST_RUNS = 10_000
LABEL_NOISE = "label_noise"

SEED = Setting("", 0, 2**53 - 1, name="a seed", kind="integer")
SEED_COUNT = Setting("", 1, MOST_RUNS, name="seeds", kind="integer")
BUDGET = Setting("", 1, 10**15, name="budget", kind="integer")
NOISE = Setting("", 0, 1, name=LABEL_NOISE, kind="number")
STOP = Setting("", name="stop_when_solved", kind="switch")


def _preset(presets: Iterable[str]) -> dict[str, Setting]:
    return {"preset": Setting("", name="preset", kind="choice", choices=tuple(presets))}


SETTINGS = {
    "SCS": describe(SCSSettings) | _preset(scs.PRESETS),
    "CCS": describe(CCSSettings) | _preset(ccs.PRESETS),
    "XCS": describe(XCSSettings),
    "UCS": describe(UCSSettings),
    "GP": describe(GPSettings),
}


def checked_problem(problem: Any) -> Problem:
    """Return a problem on which accuracy can be measured."""
    if not isinstance(problem, Problem) or isinstance(problem, Signal):
        raise InputError(
            f"problem must be one with an accuracy, such as Multiplexer(3), not {shorten(problem)}"
        )
    return problem


def checked_systems(systems: Any) -> dict[str, Record]:
    """Return each system's settings, under its name in capitals."""
    names = _distinct("systems", [_system(name) for name in _listed("systems", systems)])
    given = systems.values() if isinstance(systems, Mapping) else [{}] * len(names)
    return {
        name: {
            setting: _value(name, setting, value)
            for setting, value in _mapping(f"the settings of {name}", settings).items()
        }
        for name, settings in zip(names, given, strict=True)
    }


def checked_sweep(
    sweep: Any, problem: Problem, systems: Mapping[str, Record]
) -> dict[str, tuple[Any, ...]]:
    """Return the values of each swept setting, which must suit every system that has it."""
    result = {}
    for name, given in _mapping("sweep", sweep).items():
        values = _listed(f"the sweep of {name}", given)
        owners = [system for system in systems if name in SETTINGS[system]]
        if name == LABEL_NOISE:
            if not isinstance(problem, BooleanFunction) or isinstance(problem, Noisy):
                raise SettingError(f"{name} needs a function of bits without noise", name)
            values = [NOISE.check(value) for value in values]
        elif not owners:
            known = {LABEL_NOISE}.union(*(SETTINGS[system] for system in systems))
            raise unknown("setting to sweep:", name, known)
        if name == "target" and "SCS" in owners and len(owners) > 1:
            raise SettingError("target is a count for SCS and a share for the others", name)
        for system in owners:
            if name in systems[system]:
                raise SettingError(f"{name} is both swept and set for {system}", name)
            values = [_value(system, name, value) for value in values]
        result[name] = _distinct(f"the sweep of {name}", values)
    return result


def checked_seeds(seeds: Any) -> tuple[int, ...]:
    """Return the seeds; a count stands for 1, 2, 3 and so on."""
    if isinstance(seeds, str | Mapping) or not isinstance(seeds, Iterable):
        return tuple(range(1, SEED_COUNT.check(seeds) + 1))
    return _distinct("seeds", [SEED.check(seed) for seed in _listed("seeds", seeds)])


def checked_budget(budget: Any, problem: Problem, systems: Iterable[str]) -> dict[str, int]:
    """Return each system's budget."""
    budgets: Record = {system: usual_budget(problem, system) for system in systems}
    if not isinstance(budget, Mapping):
        budget = {} if budget is None else dict.fromkeys(budgets, budget)
    for name, inputs in budget.items():
        if _system(name) not in budgets:
            raise SettingError(f"budget names {name}, which is not among the systems", "budget")
        # Budgets are large, so people write them as 1e8.
        whole = isinstance(inputs, float) and inputs.is_integer()
        budgets[_system(name)] = BUDGET.check(int(inputs) if whole else inputs)
    return budgets


def usual_budget(problem: Problem, system: str) -> int:
    """Return the inputs that a system may see when no budget is given."""
    width = problem.width
    if system == "SCS":
        return 20_000_000 if width <= 6 else 10**9 if width <= 11 else 10**10
    if system == "GP":
        return USUAL_GENERATIONS * usual_size(width) * (1 << width)
    if isinstance(problem, World):
        return 5_000
    budgets = {6: 20_000, 11: 100_000, 20: 300_000, 37: 1_000_000}
    return next((inputs for bits, inputs in budgets.items() if width <= bits), 5_000_000)


def _system(name: Any) -> str:
    if str(name).upper() not in SYSTEMS:
        raise unknown("system", name, SYSTEMS)
    return str(name).upper()


def _value(system: str, name: str, value: Any) -> Any:
    if name not in SETTINGS[system]:
        raise unknown(f"setting of {system}:", name, SETTINGS[system])
    try:
        return SETTINGS[system][name].check(value)
    except SettingError as error:
        raise SettingError(f"{system}: {error}", name) from None


def _mapping(what: str, given: Any) -> Mapping[str, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise SettingError(f"{what} must map names to values, not {shorten(given)}")
    return given or {}


def _listed(what: str, given: Any) -> list[Any]:
    given = given.tolist() if isinstance(given, np.ndarray) else given
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise SettingError(f"{what} must be a list, not {shorten(given)}")
    values = [value for value, _ in zip(given, range(MOST_RUNS + 1), strict=False)]
    if not 1 <= len(values) <= MOST_RUNS:
        raise SettingError(f"{what} must list from 1 to {MOST_RUNS:,} values")
    return values


def _distinct(what: str, values: list[Any]) -> tuple[Any, ...]:
    seen = set()
    for value in values:
        if value in seen:
            raise SettingError(f"{what} must not list {shorten(value)} twice")
        seen.add(value)
    return tuple(values)
