"""What `lcs solve` prints."""

from lcs import hybrids
from lcs.cli.terminal import shown
from lcs.records import Record

# The competition's rules allow 4,096 characters on a line.
LITERALS_A_LINE = 10


def report(problem: hybrids.Puzzle, result: Record) -> str:
    """Return how the run went, and the solution."""
    rows = result["solution"] if isinstance(problem, hybrids.BinPacking) else [result["solution"]]
    return "\n".join([*_summary(problem, result), "", *(" ".join(map(str, row)) for row in rows)])


def competition_lines(problem: hybrids.Puzzle, result: Record) -> str:
    """Return a formula's result in the SAT Competition's output format."""
    lines = [f"c {line}" for line in _summary(problem, result)]
    if result["cost"]:
        # The bound counts empty clauses, which are the only proof that a local search has.
        return "\n".join([*lines, "s UNSATISFIABLE" if result["bound"] else "s UNKNOWN"])
    words = [*map(str, result["solution"]), "0"]
    rows = (words[at : at + LITERALS_A_LINE] for at in range(0, len(words), LITERALS_A_LINE))
    return "\n".join([*lines, "s SATISFIABLE", *(" ".join(["v", *row]) for row in rows)])


def _summary(problem: hybrids.Puzzle, result: Record) -> list[str]:
    cost = f"{problem.measure}: {result['cost']:.15g}, {_quality(result)}"
    if isinstance(problem, hybrids.BinPacking) and not result["optimal"]:
        cost += f"; at least {result['bound']} {'is' if result['bound'] == 1 else 'are'} needed"
    notes = [f"  {shown(note)}" for note in problem.notes]
    method = result["method"] if result["steps"] else "no search"
    run = f"{method}, seed {result['seed']}, {result['seconds']:.2f} s"
    return [f"{shown(problem.name)} ({run}): {result['stopped']}", *notes, cost]


def _quality(result: Record) -> str:
    if result["optimal"]:
        return "which is optimal"
    if result["origin"] == "search":
        return "the best found"
    start = "a quick construction" if result["origin"] == "construction" else "an arbitrary start"
    search = "on which the search did not improve" if result["steps"] else "with no search"
    return f"from {start}, {search}"
