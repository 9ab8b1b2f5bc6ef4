"""What `lcs run` prints about a system: while it runs, as a table, and as JSON."""

from lcs.cli.report import aligned, percent
from lcs.problems import World
from lcs.records import Record
from lcs.systems import System


def status(system: System) -> str:
    """Return the few words beside the progress bar."""
    return _score(system) if system.status is None else system.status


def summary(system: System, ending: str) -> Record:
    """Return the result for `--json`."""
    result = {
        "steps": system.steps,
        "accuracy": system.accuracy if system.problem.has_accuracy() else None,
        **system.learnt(),
        "seed": system.seed,
        "stopped": ending,
    }
    if isinstance(system.problem, World):
        result["mean_moves"] = system.mean_moves
    return result


def text(system: System, ending: str) -> str:
    """Return the result for a person: what was learnt, and then the totals."""
    unit = "generation" if system.generational else "trial"
    return (
        f"{type(system).__name__} on the {system.problem}, seed {system.seed}\n\n"
        f"{aligned(system.table())}\n\n{_score(system)} at {unit} {system.steps:,}: {ending}"
    )


def _score(system: System) -> str:
    problem = system.problem
    if isinstance(problem, World):
        return f"{system.mean_moves:.2f} moves (the optimum is {problem.optimum:.2f})"
    if not problem.has_accuracy():
        return "Ended"
    accuracy = system.accuracy
    if system.most_bits:
        inputs = 1 << problem.width
        return f"{round(accuracy * inputs)}/{inputs} right ({percent(accuracy)})"
    return f"{percent(accuracy)} right"
