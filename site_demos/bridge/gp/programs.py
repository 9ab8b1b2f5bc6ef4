"""What the widgets of the GP lessons share: typed formulas, and searches with their code."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy as np

import lcs
from lcs import ga, gp
from lcs.errors import InputError, SettingError
from lcs.settings import describe
from site_demos.bridge.ga.search_demo import code
from site_demos.bridge.scripts import call

MOST_NODES = 60
ARITHMETIC = gp.Primitives(["+", "-", "*"], ["x"], constants=(-5, 5))
ARITHMETIC_CODE = 'gp.Primitives(["+", "-", "*"], ["x"], constants=(-5, 5))'
CIRCUIT_IMPORTS = "import lcs\nfrom lcs import gp\n"


def read_tree(primitives: gp.Primitives, values: Mapping[str, Any], name: str) -> gp.Tree:
    """Return the tree of a setting that holds a formula."""
    try:
        tree = primitives.parse(values[name])
    except InputError as error:
        raise SettingError(str(error), name) from None
    if tree.size > MOST_NODES:
        raise SettingError(f"{name} may have {MOST_NODES} nodes, not {tree.size:,}", name)
    return tree


def option_code(options: Mapping[str, Any]) -> list[str]:
    """Write keyword arguments, among which may be operators of `gp`."""

    def written(value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(written, value))}]"
        text = code(value)
        name = text.removeprefix("ga.")
        return f"gp.{name}" if name.partition("(")[0] in gp.__all__ else text

    return [f"{name}={written(value)}" for name, value in options.items()]


def circuit_search(
    problem: lcs.Multiplexer | lcs.Parity, defined: Sequence[int] = (), /, **options: Any
) -> tuple[gp.Circuit, ga.GA, str]:
    """Return a circuit's task and search, and code that makes both from the same arguments."""
    task = gp.Circuit(problem, defined=defined)
    making = call("gp.Circuit", f"lcs.{problem!r}", **({"defined": defined} if defined else {}))
    lines = f"task = {making}\nsearch = {call('task.search', *option_code(options))}\n"
    return task, task.search(**options), lines


def error_search(error: Any, primitives: gp.Primitives, **options: Any) -> tuple[ga.GA, str]:
    """Return a search for a tree with no error, and its code, which uses these arguments' names."""
    limits = {name: options.pop(name) for name in describe(gp.TreeSettings) if name in options}
    options |= {"minimize": True, "target": 0}
    making = call("ga.GA", "ga.each(error)", "trees", *option_code(options))
    lines = f"trees = {call('gp.Trees', 'primitives', **limits)}\nsearch = {making}\n"
    return ga.GA(ga.each(error), gp.Trees(primitives, **limits), **options), lines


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
