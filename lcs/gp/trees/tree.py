"""Programs as trees that never change, so that a child shares all but one path with its parents."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from lcs.gp.trees.printing import drawing, formula

ANY = "any"
"""The type of everything in a set that names no types."""
MOST_DEPTH = 500


@dataclass(frozen=True, slots=True)
class Symbol:
    """What stands at a node: its name, the type that it gives, and the types that it takes."""

    name: str
    gives: str = ANY
    takes: tuple[str, ...] = ()
    value: float | None = None
    """The number, if this is a constant."""


def constant(value: float, gives: str = ANY) -> "Tree":
    """Return a leaf that holds a number."""
    return Tree(Symbol(repr(value + 0.0).removesuffix(".0"), gives, (), value + 0.0))


class Tree:
    """A program. `print` shows it as a formula, and equal trees compare equal.

    [`Primitives`][lcs.gp.Primitives] makes trees from text, and runs them.

    Lesson: [Programs as trees](../learn/trees.md).

    Args:
        symbol: What stands at the root. Its `name` is a function, an input or a number.
        children: A tree for each of that function's arguments.

    Attributes:
        size: The number of nodes.
        depth: The most links from the root to a leaf; 0 for a leaf.

    Examples:
        >>> from lcs import gp
        >>> tree = gp.Primitives(["+", "*"], inputs=["x"]).parse("x * (x + 1)")
        >>> tree.size, tree.depth, tree.prefix()
        (5, 2, ['*', 'x', '+', 'x', 1.0])
        >>> print(tree.drawn())
        *
        ├─ x
        └─ +
           ├─ x
           └─ 1
    """

    __slots__ = ("children", "depth", "forks", "memo", "size", "symbol")

    def __init__(self, symbol: Symbol, children: tuple["Tree", ...] = ()) -> None:
        size, forks, depth = 1, 1, 0
        for child in children:
            size += child.size
            forks += child.forks
            if child.depth >= depth:
                depth = child.depth + 1
        self.symbol, self.children = symbol, children
        self.size: int = size
        self.depth: int = depth
        self.forks: int = forks if children else 0
        self.memo: tuple[object, Any] = (None, None)

    def subtrees(self) -> Iterator["Tree"]:
        """Return every subtree, the root first and then those of each child in turn."""
        waiting = [self]
        while waiting:
            yield (tree := waiting.pop())
            waiting += tree.children[::-1]

    def replaced(self, place: int, subtree: "Tree") -> "Tree":
        """Return the tree with another subtree at one node.

        Args:
            place: The node's position among `subtrees()`.
            subtree: What goes there.
        """
        path: Path = []
        tree, place = self, range(self.size)[place]
        while place:
            place, branch = place - 1, 0
            while place >= tree.children[branch].size:
                place, branch = place - tree.children[branch].size, branch + 1
            path.append((tree, branch))
            tree = tree.children[branch]
        return grafted(path, subtree)

    def prefix(self) -> list[str | float]:
        """Return the names and numbers of `subtrees()`, which is how files hold a tree."""
        symbols = (tree.symbol for tree in self.subtrees())
        return [symbol.name if symbol.value is None else symbol.value for symbol in symbols]

    def drawn(self) -> str:
        """Return the tree drawn in text, a node a line."""
        return drawing(self)

    def __str__(self) -> str:
        return formula(self)

    def __repr__(self) -> str:
        return f"<Tree {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        return self is other or (self.size == other.size and self.prefix() == other.prefix())

    def __hash__(self) -> int:
        return hash(tuple(self.prefix()))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since pickle would recurse several frames for each level.
        return from_symbols, ([tree.symbol for tree in self.subtrees()],)


Path = list[tuple[Tree, int]]
"""The way to a node: each tree above it, and which of its children leads on."""


def grafted(path: Path, subtree: Tree) -> Tree:
    """Return the tree at the top of a path, with another subtree at its end."""
    for parent, branch in reversed(path):
        children = list(parent.children)
        children[branch] = subtree
        subtree = Tree(parent.symbol, tuple(children))
    return subtree


def from_symbols(symbols: list[Symbol]) -> Tree:
    """Return the tree whose nodes these are, in prefix order."""
    built: list[Tree] = []
    for symbol in reversed(symbols):
        built.append(Tree(symbol, tuple([built.pop() for _ in symbol.takes])))
    return built[0]


@contextmanager
def making_many() -> Iterator[None]:
    """Put off Python's search for cycles, which trees never have and which takes 40% of a run."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
