"""The checks on each part of an experiment's definition, which return it in one plain form."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from lcs.errors import InputError, SettingError, shorten, unknown
from lcs.problems import BooleanFunction, Noisy, Problem
from lcs.records import Record
from lcs.registry import SYSTEMS
from lcs.settings import Setting, unknown_setting

MOST_VARIANTS = 200
MOST_RUNS = 10_000
LABEL_NOISE = "label_noise"

SEED = Setting("", 0, 2**53 - 1, name="a seed", kind="integer")
SEED_COUNT = Setting("", 1, MOST_RUNS, name="seeds", kind="integer")
BUDGET = Setting("", 1, 10**15, name="budget", kind="integer")
NOISE = Setting("", 0, 1, name=LABEL_NOISE, kind="number")
STOP = Setting("", name="stop_when_solved", kind="switch")


def checked_problem(problem: Any) -> Problem:
    """Return a problem on which accuracy can be measured."""
    if not isinstance(problem, Problem) or not problem.has_accuracy():
        raise InputError(
            f"problem must be one with an accuracy, such as Multiplexer(3), not {shorten(problem)}"
        )
    return problem


def checked_systems(systems: Any) -> dict[str, Record]:
    """Return each system's settings, under its registered name."""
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
        owners = [system for system in systems if name in SYSTEMS[system].keywords()]
        if name == LABEL_NOISE:
            if not isinstance(problem, BooleanFunction) or isinstance(problem, Noisy):
                raise SettingError(f"{name} needs a function of bits without noise", name)
            values = [NOISE.check(value) for value in values]
        elif not owners:
            known = {LABEL_NOISE}.union(*(SYSTEMS[system].keywords() for system in systems))
            raise unknown_setting(name, known, "setting to sweep:")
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
    budgets: Record = {system: SYSTEMS[system].usual_budget(problem) for system in systems}
    if not isinstance(budget, Mapping):
        budget = {} if budget is None else dict.fromkeys(budgets, budget)
    for name, inputs in budget.items():
        if _system(name) not in budgets:
            raise SettingError(f"budget names {name}, which is not among the systems", "budget")
        # Budgets are large, so people write them as 1e8.
        whole = isinstance(inputs, float) and inputs.is_integer()
        budgets[_system(name)] = BUDGET.check(int(inputs) if whole else inputs)
    return budgets


def _system(name: Any) -> str:
    for known in SYSTEMS:
        if known.lower() == str(name).lower():
            return known
    raise unknown("system", name, SYSTEMS)


def _value(system: str, name: str, value: Any) -> Any:
    settings = SYSTEMS[system].keywords()
    if name not in settings:
        raise unknown_setting(name, settings, f"setting of {system}:")
    try:
        return settings[name].check(value)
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
