"""Trees as text. A formula is valid Python, and its brackets keep the tree's own order."""

from typing import Any, Protocol

PROGRAM, REPEAT = "program", "repeat"
ARGUMENTS = "abcd"
"""What a defined function calls its arguments."""
# How tightly each operator binds.
INFIX = {"or": 2, "and": 3, "<": 5, "+": 6, "-": 6, "*": 7, "/": 7}
CHOICE, NEGATION, SIGN, POWER, ATOM = 1, 4, 8, 9, 10


class Node(Protocol):
    """A tree, as far as printing goes."""

    symbol: Any
    children: tuple[Any, ...]


def formula(tree: Node) -> str:
    """Write a tree, with a line before it for each function that it defines."""
    if tree.symbol.name != PROGRAM:
        return _written(tree)[0]
    main, *bodies = tree.children
    # A definition's type is named for its heading, such as "f1(a, b):any".
    headings = [body.symbol.gives.partition(":")[0] for body in bodies]
    definitions = zip(headings, bodies, strict=True)
    return "\n".join([*(f"def {head}: return {body}" for head, body in definitions), str(main)])


def _written(tree: Node) -> tuple[str, int]:
    """Return a subtree's text, and how tightly that binds."""
    name, parts = tree.symbol.name, []
    for child in tree.children:
        parts.append(_written(child))

    def part(place: int, needed: int) -> str:
        text, binding = parts[place]
        return text if binding >= needed else f"({text})"

    if not parts:
        return name, SIGN if name.startswith("-") else ATOM
    if binding := INFIX.get(name):
        return f"{part(0, binding + (name == '<'))} {name} {part(1, binding + 1)}", binding
    if name == "not":
        return f"not {part(0, NEGATION)}", NEGATION
    if name == "if":
        return f"{part(1, CHOICE + 1)} if {part(0, CHOICE + 1)} else {part(2, CHOICE)}", CHOICE
    if name == "square":
        return f"{part(0, ATOM)}**2", POWER
    if name == "**":
        return f"{part(0, ATOM)}**{part(1, ATOM)}", POWER
    if name in ("log", "sqrt"):
        return f"{name}(abs({parts[0][0]}))", ATOM
    if name == REPEAT:
        return f"{name}({parts[0][0]}, {parts[1][0]}, lambda so_far, turn: {parts[2][0]})", ATOM
    return f"{name}({', '.join([text for text, _ in parts])})", ATOM


def drawing(tree: Node) -> str:
    """Draw a tree as a file browser does."""
    lines, waiting = [], [(tree, "", "")]
    while waiting:
        node, own, below = waiting.pop()
        lines.append(own + node.symbol.name)
        for place, child in enumerate(reversed(node.children)):
            marks = ("├─ ", "│  ") if place else ("└─ ", "   ")
            waiting.append((child, below + marks[0], below + marks[1]))
    return "\n".join(lines)
