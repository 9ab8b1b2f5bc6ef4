"""Turns the lab's form into an experiment."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import lcs
from lcs.experiments import Experiment, Result, Results, Run
from lcs.problems.registry import PROBLEMS
from lcs.registry import SYSTEMS
from site_demos.bridge import Made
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
from site_demos.bridge.number_lists import list_items

Values = Mapping[str, Any]


def experiment_on(problem: lcs.Problem, systems: Values, options: Values) -> Experiment:
    return Experiment(problem, systems, **options)


def print_results(experiment: Experiment) -> None:
    print(experiment.run().to_csv(), end="")


def resumed_run(experiment: Experiment, system: lcs.System) -> Run:
    """Take a saved system as the experiment's one run. Its budget, not a limit, is to end it."""
    (job,) = experiment.jobs
    return Run(job, system.continued(10**9), Result(job.key, job.label, job.seed), seconds=0.0)


def print_resumed(experiment: Experiment, file: str) -> None:
    run = resumed_run(experiment, lcs.load(file)).advance()
    print(Results(experiment, [run.result]).to_csv(), end="")


def problem_named(name: str) -> lcs.Problem:
    return PROBLEMS[name]()


def design(values: Values) -> dict[str, Any]:
    """Return the inputs of `experiment_on`."""
    made = _problem(values)
    problem = made.value
    systems = {name: _settings(name, values) for name in OFFERED if values[name.lower()]}
    if not systems:
        raise lcs.InputError("choose at least one system")
    for name in systems:
        word = name.lower()
        if not isinstance(made.value, SYSTEMS[name].problem_type):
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
    return {"problem": made, "systems": systems, "options": options}


def _problem(values: Values) -> Made[Any]:
    name, rate = values["problem"], values[NOISE.name]
    if name in NAMED:
        public = getattr(lcs, NAMED[name].__name__, None) is NAMED[name]
        problem = Made(NAMED[name]) if public else Made(problem_named, name)
    elif name == "table":
        problem = Made(lcs.TruthTable, _table(values["table"]).outputs)
    else:
        problem = Made(lcs.Multiplexer, address_bits=ADDRESS_BITS[name])
    noisy = rate and values["sweep"] != NOISE.name
    return Made(lcs.Noisy, problem, rate=rate) if noisy else problem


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
    name = values["sweep"]
    if name == "none":
        return {}
    owners = [OFFERED[system][name] for system in systems if name in OFFERED[system]]
    if not owners and name != NOISE.name:
        raise lcs.SettingError("none of the chosen systems has this setting", "sweep")
    whole = any(setting.kind == "integer" for setting in owners)
    words = list_items(values["sweep_values"], "sweep_values", whole=whole)
    if not 1 <= len(words) <= MOST_SWEPT:
        raise lcs.SettingError(f"give from 1 to {MOST_SWEPT} values", "sweep_values")
    # Each system has its own limits, and all must accept every value.
    readings = [
        [replace(setting, name="sweep_values", unset="").parse(word) for word in words]
        for setting in owners or [NOISE]
    ]
    return {name: readings[0]}
