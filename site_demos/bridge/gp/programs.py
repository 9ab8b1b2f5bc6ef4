"""What the widgets of the GP lessons share: typed formulas, searches, and idle code."""

from collections.abc import Mapping
from typing import Any, cast

import numpy as np

from lcs import ga, gp
from lcs.errors import InputError, SettingError

MOST_NODES = 60
ARITHMETIC = gp.Primitives(["+", "-", "*"], ["x"], constants=(-5, 5))


def read_tree(primitives: gp.Primitives, values: Mapping[str, Any], name: str) -> gp.Tree:
    """Return the tree of a setting that holds a formula."""
    try:
        tree = primitives.parse(values[name])
    except InputError as error:
        raise SettingError(str(error), name) from None
    if tree.size > MOST_NODES:
        raise SettingError(f"{name} may have {MOST_NODES} nodes, not {tree.size:,}", name)
    return tree


def report_best(search: ga.GA) -> None:
    print(search.best.fitness, search.best.phenotype)


def best_tree(search: ga.GA) -> gp.Tree:
    """Return the best program that a search has seen."""
    return cast(gp.Tree, search.best.phenotype)


def input_columns(task: gp.Circuit) -> dict[str, int]:
    """Return each input as one integer, whose highest bit is the first case."""
    columns = map(as_integer, task.problem.tests[0].T)
    return dict(zip(task.primitives.inputs, columns, strict=True))


def as_integer(bits: np.ndarray) -> int:
    """Read bits as a binary number."""
    return int("".join(map(str, bits.astype(int).tolist())), 2)


def idle_nodes(task: gp.Circuit, tree: gp.Tree) -> list[int]:
    """Return the places of the nodes whose value changes no answer, whatever it is."""
    # A copy, since a tree remembers its values for one evaluator, and a search is using this one.
    tree = task.primitives.grammar.built(tree.prefix())
    value = task.primitives.evaluator(**input_columns(task))
    gates = {gate.name: gate.function for gate in task.primitives.functions}
    # For each node to come, the cases in which inverting it would invert the answer.
    idle, waiting = [], [(1 << task.maximum) - 1]
    for place, node in enumerate(tree.subtrees()):
        if not (heard := waiting.pop()):
            idle.append(place)
        given = [value(child) for child in node.children]
        for branch in reversed(range(len(given))):
            inverted = [*given[:branch], ~given[branch], *given[branch + 1 :]]
            waiting.append(heard & (gates[node.symbol.name](*inverted) ^ value(node)))
    return idle
