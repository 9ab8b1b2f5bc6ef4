"""A file holds no code, so of a user's own problem it holds enough to recognise it."""

import hashlib
import json
from contextlib import suppress
from typing import Any

import numpy as np

from lcs.errors import InputError, shorten
from lcs.problems.base import Problem, check_problem
from lcs.problems.classification import TEST_SEED, Classification
from lcs.problems.mazes import World
from lcs.problems.registry import is_registered
from lcs.records import Record

OWN = "own"
EXAMPLES_COMPARED = 4_096


def saved_problem(problem: Problem) -> Record:
    """Return what a saved run holds of its problem."""
    if is_registered(problem):
        return problem.to_record()
    record = _description(problem)
    # Neither a function that now fails, nor one with noise of its own, may cost the run.
    with suppress(Exception):
        if (digest := _digest(problem)) == _digest(problem):
            record["content"] = digest
    return record


def resumed_problem(saved: Any, given: Problem | None) -> Any:
    """Return what `read_problem` is to read, if the problem given is the one that was saved."""
    own = isinstance(saved, dict) and saved.get("kind") == OWN
    if given is None:
        if own:
            raise InputError(
                f"files hold no code, and this run is on your own {shorten(saved.get('class'))}; "
                "resume it in Python with lcs.load(path, problem=...)"
            )
        return saved
    check_problem(given)
    if not isinstance(saved, dict):
        raise InputError("it is not a run of a system, so it takes no problem")
    found = _description(given) if own else json.loads(json.dumps(saved_problem(given)))
    if own and "content" in saved:
        found["content"] = _digest(given)
    for key, value in found.items():
        if value != saved.get(key):
            detail = f": {shorten(value)}, not {shorten(saved.get(key))}"
            raise InputError(
                f"the {given} is not the problem that was saved, and differs in its {key}"
                + ("" if key in ("columns", "content") else detail)
            )
    return saved | {"given": given} if own else saved


def _description(problem: Problem) -> Record:
    columns = problem.columns
    return {
        "kind": OWN,
        "class": type(problem).__name__,
        "columns": [[item.name, *item.values, *item.edges] for item in columns],
        "groups": list(map(int, columns.groups)),
        "actions": list(problem.actions),
        "most_moves": problem.most_moves,
        "arguments": json.dumps(problem.arguments(), default=_plain),
    }


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else None


def _digest(problem: Problem) -> str | None:
    """Sum up the answers or the map. No move is made, since one might have effects."""
    content: list[Any]
    if isinstance(problem, Classification):
        examples = problem.examples(np.random.default_rng(TEST_SEED), EXAMPLES_COMPARED)
        content = list(problem.checked(examples, EXAMPLES_COMPARED))
    elif isinstance(problem, World):
        content = [problem.senses, problem.moves, problem.starts]
    else:
        return None
    return hashlib.sha256(json.dumps(content, default=_plain).encode()).hexdigest()
