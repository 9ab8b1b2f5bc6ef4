"""What `lcs run` prints about a system: while it runs, as a table, and as JSON."""

from collections import Counter, defaultdict
from typing import Any

import numpy as np

from lcs.cli.report import aligned, percent
from lcs.experiments.runs import Generational
from lcs.gp.boolean.system import GP
from lcs.problems import Signal, World
from lcs.records import Record
from lcs.systems import CCS, SCS, AccuracyBased

System = Generational | CCS | AccuracyBased
Table = list[tuple[str, ...]]

MOST_ROWS = 32


def status(system: System) -> str:
    """Return the few words beside the progress bar."""
    if isinstance(system, Generational):
        return f"best {system.fitness}/{system.maximum}"
    if isinstance(system, AccuracyBased):
        # Their trials explore, so what they earn says little about what they know.
        return _score(system)
    history = system.history
    if not history["step"]:
        return ""
    if isinstance(system.problem, World):
        return f"{history['moves'][-1]:.1f} moves a trial"
    return f"{history['solved'][-1]:.0%} right while learning"


def summary(system: System, ending: str) -> Record:
    """Return the result for `--json`."""
    found = (
        {"program": str(system.program), "nodes": system.program.size}
        if isinstance(system, GP)
        else {"rules": [str(rule) for rule in system.rules]}
    )
    result = {
        "steps": system.steps,
        "accuracy": None if isinstance(system.problem, Signal) else system.accuracy,
        **found,
        "seed": system.seed,
        "stopped": ending,
    }
    if not isinstance(system, Generational) and isinstance(system.problem, World):
        result["mean_moves"] = system.mean_moves
    if isinstance(system, AccuracyBased) and not isinstance(system.problem, World):
        result["condensed"] = [str(rule) for rule in system.condensed()]
    return result


def text(system: System, ending: str) -> str:
    """Return the result for a person: what was learnt, and then the totals."""
    unit = "generation" if isinstance(system, Generational) else "trial"
    return (
        f"{type(system).__name__} on the {system.problem}, seed {system.seed}\n\n"
        f"{_learnt(system)}\n\n{_score(system)} at {unit} {system.steps:,}: {ending}"
    )


def _learnt(system: System) -> str:
    if isinstance(system, GP):
        program = system.program
        return f"program of {program.size:,} node{'s' * (program.size != 1)}\n{program}"
    if isinstance(system, SCS):
        return aligned(_shares(system))
    rows = _strengths(system) if isinstance(system, CCS) else _estimates(system)
    if (more := len(rows) - 1 - MOST_ROWS) > 0:
        rows[-more:] = [(f"and {more:,} more, which --json lists", *[""] * len(rows[0][1:]))]
    return aligned(rows)


def _score(system: System) -> str:
    if isinstance(system, Generational):
        accuracy, inputs = system.accuracy, 1 << system.problem.width
        return f"{round(accuracy * inputs)}/{inputs} right ({percent(accuracy)})"
    if isinstance(system.problem, World):
        return f"{system.mean_moves:.2f} moves (the optimum is {system.problem.optimum:.2f})"
    return "Ended" if isinstance(system.problem, Signal) else f"{percent(system.accuracy)} right"


def _shares(system: SCS) -> Table:
    rules, inputs = system.rules, system.problem.inputs()
    first = rules.first_match(inputs)
    right = rules.predict(inputs) == system.problem.answer(inputs)
    answered = np.bincount(first + 1, minlength=len(rules) + 1)[1:]
    correct = np.bincount(first[right], minlength=len(rules))
    header: Table = [("rule", "answers", "right")]
    return header + [
        (str(rule), f"{count:,}", f"{good:,}" if count else "-")
        for rule, count, good in zip(rules, answered, correct, strict=True)
    ]


def _strengths(system: CCS) -> Table:
    strengths: defaultdict[Any, float] = defaultdict(float)
    copies: Counter[Any] = Counter()
    for standing in system.population:
        strengths[standing.rule] += standing.strength
        copies[standing.rule] += 1
    header: Table = [("rule", "copies", "strength")]
    return header + [
        (str(rule), f"{copies[rule]:,}", f"{strengths[rule]:,.1f}") for rule in system.rules
    ]


def _estimates(system: AccuracyBased) -> Table:
    """Where there are right answers, only the condensed rules are listed."""
    states = {state.rule: state for state in system.population}
    whole = isinstance(system.problem, World)
    title = "rule" if whole else f"{len(states):,} rules, condensed"
    header: Table = [(title, "copies", "prediction", "error")]
    return header + [
        (
            str(state.rule),
            f"{state.numerosity:,}",
            f"{state.prediction:,.2f}",
            f"{state.error:,.2f}",
        )
        for state in map(states.__getitem__, states if whole else system.condensed())
    ]
