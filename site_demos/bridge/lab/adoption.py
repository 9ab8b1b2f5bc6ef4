"""Reads a file that `lcs.save` wrote as the values of an experiment of one run."""

from typing import Any

import lcs
from lcs.storage import loads
from site_demos.bridge.lab.form import ADDRESS_BITS, NAMED, NOISE, OFFERED, budget_of, prefixed


def read_system(text: str) -> lcs.System:
    """Return the system in a saved run."""
    system = loads(text)
    if not isinstance(system, lcs.System):
        raise lcs.InputError(f"it is not a run of a system ({', '.join(OFFERED)})")
    return system


def values_of(system: lcs.System) -> dict[str, Any]:
    """Return values under which the system goes on for one more of its usual budgets."""
    name = type(system).__name__
    return {
        **_problem_values(system.problem),
        **{other.lower(): other == name for other in OFFERED},
        **{prefixed(name, setting): getattr(system.settings, setting) for setting in OFFERED[name]},
        "seed": system.seed,
        "seeds": 1,
        budget_of(name): system.inputs_seen + system.usual_budget(system.problem),
        # A run that is already solved would otherwise end before its first new step.
        "stop_when_solved": system.accuracy < 1,
    }


def _problem_values(problem: lcs.Problem) -> dict[str, Any]:
    if isinstance(problem, lcs.Noisy):
        return _problem_values(problem.problem) | {NOISE.name: problem.rate}
    if isinstance(problem, lcs.TruthTable):
        return {"problem": "table", "table": problem.outputs}
    if isinstance(problem, lcs.Multiplexer) and str(problem.width) in ADDRESS_BITS:
        return {"problem": str(problem.width)}
    for name, maker in NAMED.items():
        if maker().to_record() == problem.to_record():
            return {"problem": name}
    raise lcs.InputError(f"the lab has no {problem}; resume this run with lcs.load in Python")
