"""The problems by name: for `lcs run`, experiments, the lab and saved files."""

import inspect
from collections.abc import Callable
from typing import Any

from lcs.problems.base import Problem
from lcs.problems.boolean import Parity, TruthTable
from lcs.problems.classic_data import iris, monks
from lcs.problems.dataset import Dataset
from lcs.problems.mazes import Corridor, Maze, maze4, woods1, woods2
from lcs.problems.multiplexer import Multiplexer
from lcs.problems.noise import Noisy
from lcs.problems.signal import Signal
from lcs.records import Record, read_instance
from lcs.settings import describe

Maker = Callable[..., Problem]

PROBLEMS: dict[str, Maker] = {
    "multiplexer": Multiplexer,
    "parity": Parity,
    "truth-table": TruthTable,
    "monks": monks,
    "iris": iris,
    "corridor": Corridor,
    "woods1": woods1,
    "woods2": woods2,
    "maze4": maze4,
    "noisy": Noisy,
    "dataset": Dataset,
    "maze": Maze,
    "signal": Signal,
}
"""Classes, which a saved file names by their own names, and functions that make one of them."""


def with_accuracy(kind: type = Problem) -> dict[str, Maker]:
    """Return the makers of the problems of this kind that have an accuracy to report."""
    made = {name: _made_by(maker) for name, maker in PROBLEMS.items()}
    return {
        name: PROBLEMS[name]
        for name, problem in made.items()
        if issubclass(problem, kind) and problem.has_accuracy()
    }


def needs(maker: Maker) -> set[str]:
    """Return the arguments that have no default."""
    parameters = inspect.signature(maker).parameters.values()
    return {parameter.name for parameter in parameters if parameter.default is parameter.empty}


def made_by_settings(kind: type) -> dict[str, Maker]:
    """Return those of `with_accuracy` whose arguments can be typed as settings."""
    makers = with_accuracy(kind).items()
    return {name: maker for name, maker in makers if needs(maker) <= describe(maker).keys()}


def _made_by(maker: Maker) -> Any:
    return maker if isinstance(maker, type) else maker.__annotations__["return"]


def is_registered(problem: Problem) -> bool:
    """Tell whether the problem can be made again from its record, with no code of a user's."""
    parts = [problem, problem.problem] if isinstance(problem, Noisy) else [problem]
    return all(type(part) in PROBLEMS.values() for part in parts)


def read_problem(record: Record) -> Any:
    """Undo a problem's `to_record`. `load` adds a user's own problem to its record as `given`."""
    if isinstance(record.get("given"), Problem):
        return record["given"]
    inner = {"problem": read_problem(record["problem"])} if "problem" in record else {}
    classes = {kind.__name__: kind for kind in PROBLEMS.values() if isinstance(kind, type)}
    return read_instance(record | inner, classes)
