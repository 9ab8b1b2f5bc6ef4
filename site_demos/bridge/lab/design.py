"""Turns the lab's form into an experiment, and into the script that runs the same one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import lcs
from lcs.experiments import Experiment
from lcs.registry import SYSTEMS
from site_demos.bridge import call
from site_demos.bridge.lab.form import (
    ADDRESS_BITS,
    MOST_SWEPT,
    MOST_TABLE_BITS,
    NAMED,
    NOISE,
    OFFERED,
    budget_of,
    prefixed,
)

Values = Mapping[str, Any]


def design(values: Values) -> tuple[Experiment, str]:
    """Return the experiment and its script."""
    problem, problem_code = _problem(values)
    systems = {name: _settings(name, values) for name in OFFERED if values[name.lower()]}
    if not systems:
        raise lcs.InputError("choose at least one system")
    for name in systems:
        word = name.lower()
        if not isinstance(problem, SYSTEMS[name].problem_type):
            raise lcs.SettingError(f"{word} cannot learn the {problem}; leave it out", word)
        if (bits := SYSTEMS[name].most_bits) and problem.width > bits:
            raise lcs.SettingError(f"{word} stops at {bits} bits; leave it out of this race", word)
    budgets = {name: values[budget_of(name)] for name in systems}
    chosen = {
        "sweep": _sweep(values, list(systems)),
        "budget": {name: budget for name, budget in budgets.items() if budget},
    }
    options: dict[str, Any] = {name: value for name, value in chosen.items() if value}
    options["seeds"] = range(values["seed"], values["seed"] + values["seeds"])
    if not values["stop_when_solved"]:
        options["stop_when_solved"] = False
    code = call("Experiment", "problem", repr(systems), **options)
    registry = "from lcs.problems.registry import PROBLEMS\n" * ("PROBLEMS" in problem_code)
    script = (
        f"import lcs\nfrom lcs.experiments import Experiment\n{registry}\n"
        f"problem = {problem_code}\nexperiment = {code}\n"
        'results = experiment.run()\nprint(results.to_csv(), end="")\n'
    )
    return Experiment(problem, systems, **options), script


def _problem(values: Values) -> tuple[lcs.Problem, str]:
    problem: Any
    if values["problem"] in NAMED:
        maker = NAMED[values["problem"]]
        problem = maker()
        code = f"PROBLEMS[{values['problem']!r}]()"
        if getattr(lcs, maker.__name__, None) is maker:
            code = f"lcs.{maker.__name__}()"
    elif values["problem"] == "table":
        problem = _table(values["table"])
        code = call("lcs.TruthTable", repr(problem.outputs))
    else:
        problem = lcs.Multiplexer(ADDRESS_BITS[values["problem"]])
        code = call("lcs.Multiplexer", address_bits=problem.address_bits)
    rate = values[NOISE.name]
    if rate and values["sweep"] != NOISE.name:
        return lcs.Noisy(problem, rate), call("lcs.Noisy", code, rate=rate)
    return problem, code


def _table(text: str) -> lcs.TruthTable:
    try:
        table = lcs.TruthTable(text)
    except lcs.InputError as error:
        raise lcs.SettingError(str(error).replace("outputs", "table", 1), "table") from None
    if table.width > MOST_TABLE_BITS:
        message = f"table must number at most {2**MOST_TABLE_BITS:,}, to fit in a link"
        raise lcs.SettingError(message, "table")
    return table


def _settings(system: str, values: Values) -> dict[str, Any]:
    """Return what the reader changed. A sweep takes the place of the setting's own value."""
    return {
        name: values[prefixed(system, name)]
        for name, setting in OFFERED[system].items()
        if values[prefixed(system, name)] != setting.default and name != values["sweep"]
    }


def _sweep(values: Values, systems: list[str]) -> dict[str, list[Any]]:
    name, words = values["sweep"], values["sweep_values"].replace(",", " ").split()
    if name == "none":
        return {}
    owners = [OFFERED[system][name] for system in systems if name in OFFERED[system]]
    if not owners and name != NOISE.name:
        raise lcs.SettingError("none of the chosen systems has this setting", "sweep")
    if not 1 <= len(words) <= MOST_SWEPT:
        raise lcs.SettingError(f"give from 1 to {MOST_SWEPT} values", "sweep_values")
    # Each system has its own limits, and all must accept every value.
    readings = [
        [replace(setting, name="sweep_values", unset="").parse(word) for word in words]
        for setting in owners or [NOISE]
    ]
    return {name: readings[0]}
