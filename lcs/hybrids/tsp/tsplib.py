"""TSPLIB's files of instances and of tours, as Reinelt (1991) defines them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from lcs.errors import InputError, counted, shorten
from lcs.hybrids.lines import Line, fault, finite, whole, wholes
from lcs.hybrids.tsp.maps import Floats
from lcs.hybrids.tsp.metrics import METRICS
from lcs.hybrids.tsp.problem import MOST_IN_MATRIX, MOST_POINTS, TSP

WEIGHT_TYPES = ("EXPLICIT", *filter(str.isupper, METRICS))
# Each layout as the cells that its rows hold: those above the diagonal or below, and how far from
# it they start. Columns of one triangle are the rows of the other.
TRIANGLES = {
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), (np.triu_indices, 1)),
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), (np.tril_indices, -1)),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), (np.triu_indices, 0)),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), (np.tril_indices, 0)),
}
SECTIONS = ("NODE_COORD", "EDGE_WEIGHT", "FIXED_EDGES", "DISPLAY_DATA", "TOUR")
KEYWORD = re.compile(r"([A-Za-z_]+)\s*(:?)\s*(.*)")


@dataclass
class Parts:
    """A file's keywords with their values, and its sections with their lines."""

    values: dict[str, Line] = field(default_factory=dict)
    sections: dict[str, tuple[int, list[Line]]] = field(default_factory=dict)

    def choice(self, keyword: str, allowed: Sequence[str], usual: str = "") -> str:
        """Return a keyword's value, without any remark after it."""
        number, text = self.values.get(keyword, (0, usual))
        if (word := text.upper().partition(" ")[0]) in allowed:
            return word
        cause = f"{keyword} must be one of {', '.join(allowed)}"
        raise fault(number, f"{cause}, not {shorten(text)}") if number else InputError(cause)

    def section(self, name: str) -> tuple[int, list[Line]]:
        """Return where a section starts, and its lines."""
        if name not in self.sections:
            raise InputError(f"it has no {name}_SECTION")
        return self.sections[name]


def parts_of(lines: Iterable[Line]) -> Parts:
    """Split a file into its parts."""
    parts, body = Parts(), None
    for number, line in lines:
        found = KEYWORD.fullmatch(line)
        keyword = found[1].upper() if found else ""
        if keyword == "EOF":
            break
        # Early copies of the library write this section's name as a keyword.
        if found and (keyword.endswith("_SECTION") or keyword == "FIXED_EDGES"):
            if (name := keyword.removesuffix("_SECTION")) not in SECTIONS or name in parts.sections:
                raise fault(number, f"{shorten(keyword)} is repeated or not supported")
            parts.sections[name] = number, (body := [(number, found[3])] if found[3] else [])
        elif found and (found[2] or body is None):
            parts.values[keyword], body = (number, found[3].expandtabs(1)), None
            if keyword == "DIMENSION":
                whole(found[3], number, keyword, 1, MOST_POINTS)
        elif body is None:
            raise fault(number, f"{shorten(line)} is neither a keyword nor in a section")
        else:
            body.append((number, line))
    return parts


def instance_of(parts: Parts, name: str) -> TSP:
    """Return the instance that a file's parts describe."""
    parts.choice("TYPE", ("TSP", "ATSP"), "TSP")
    metric = parts.choice("EDGE_WEIGHT_TYPE", WEIGHT_TYPES)
    if "DIMENSION" not in parts.values:
        raise InputError("it has no DIMENSION")
    number, text = parts.values["DIMENSION"]
    name = parts.values.get("NAME", (0, ""))[1] or name
    fixed = _fixed_edges(parts)
    if metric != "EXPLICIT":
        numbers, points = _nodes(parts, "NODE_COORD", int(text), 3 if "3D" in metric else 2)
        return TSP(points, metric, numbers=numbers, fixed_edges=fixed, name=name)

    size = whole(text, number, "the DIMENSION of a matrix", 1, MOST_IN_MATRIX)
    matrix = _matrix(parts, size)
    problem = TSP(distances=matrix, numbers=range(1, size + 1), fixed_edges=fixed, name=name)
    if "DISPLAY_DATA" in parts.sections:
        numbers, points = _nodes(parts, "DISPLAY_DATA", size, 2)
        problem.points = points[np.argsort(numbers)]
    return problem


def _fixed_edges(parts: Parts) -> list[tuple[int, int]]:
    start, lines = parts.sections.get("FIXED_EDGES", (0, []))
    nodes = _node_numbers(lines)
    if nodes[-1:] == [-1]:
        nodes.pop()
    if len(nodes) % 2 or -1 in nodes:
        raise fault(start, "the fixed edges must be pairs of nodes, with -1 after the last")
    return list(zip(nodes[::2], nodes[1::2], strict=True))


def _node_numbers(lines: list[Line]) -> list[int]:
    return wholes(lines, "a node's number", -1, 10**15)


def _nodes(parts: Parts, section: str, size: int, axes: int) -> tuple[list[int], Floats]:
    start, lines = parts.section(section)
    points: dict[int, list[float]] = {}
    for number, line in lines:
        first, *others = line.split()
        if len(others) != axes:
            raise fault(number, f"a number and {axes} coordinates are due, not {shorten(line)}")
        if (node := whole(first, number, "a node's number", 0, 10**15)) in points:
            raise fault(number, f"node {node} is listed twice")
        points[node] = finite(others, number)
    if len(points) != size:
        raise fault(
            start, f"the section has {counted(len(points), 'node')}, but DIMENSION is {size:,}"
        )
    return list(points), np.array(list(points.values()))


def _matrix(parts: Parts, size: int) -> Floats:
    layout = parts.choice("EDGE_WEIGHT_FORMAT", ("FULL_MATRIX", *TRIANGLES))
    start, lines = parts.section("EDGE_WEIGHT")
    weights = np.fromiter(
        (weight for number, line in lines for weight in finite(line.split(), number)), np.float64
    )
    cells_of, offset = TRIANGLES.get(layout, (None, 0))
    due = size * (size + 1) // 2 - abs(offset) * size if cells_of else size * size
    if len(weights) != due:
        shape = f"a {layout} of {counted(size, 'node')}"
        raise fault(start, f"{shape} has {counted(due, 'weight')}, and this has {len(weights):,}")
    if not cells_of:
        return weights.reshape(size, size)
    matrix, (rows, columns) = np.zeros((size, size)), cells_of(size, offset)
    matrix[rows, columns] = matrix[columns, rows] = weights
    return matrix


def tour_of(parts: Parts) -> list[int]:
    """Return the first tour in a file's parts."""
    nodes = [*_node_numbers(parts.section("TOUR")[1]), -1]
    return nodes[: nodes.index(-1)]


def tour_text(problem: TSP, tour: Sequence[int]) -> str:
    """Return a tour as a TSPLIB file."""
    name = " ".join(problem.name.split())
    head = [f"NAME : {name}.tour", f"COMMENT : Length {problem.check(tour)}", "TYPE : TOUR"]
    body = [f"DIMENSION : {len(tour)}", "TOUR_SECTION", *map(str, tour), "-1", "EOF"]
    return "\n".join([*head, *body, ""])
