"""Which trees are well formed, and how to grow one at random. A grammar holds no code."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import Self

from lcs.errors import InputError, counted, shorten, unknown
from lcs.gp.trees.tree import MOST_DEPTH, Symbol, Tree, constant, from_symbols
from lcs.records import Record, require, structure, unstructure
from lcs.rules.conditions import Draw

Range = tuple[float, float]
SHARED_DEPTH, MOST_SHARED = 2, 2_000


@dataclass
class _Saved:
    symbols: list[list[str]]
    """For each, its name, the type that it gives, and those that it takes."""
    constants: dict[str, Range]
    root: str


class Grammar:
    """Symbols by the type that they give, the types that have random constants, and the root's."""

    def __init__(
        self, symbols: Iterable[Symbol], constants: Mapping[str, Range], root: str
    ) -> None:
        self.symbols, self.constants, self.root = list(symbols), dict(constants), root
        self._named = {(symbol.gives, symbol.name): symbol for symbol in self.symbols}
        for low, high in self.constants.values():
            if not -1e300 < low <= high < 1e300:
                raise InputError(f"constants need a finite range, not ({low}, {high})")
        self.least_depths = self._least_depths()
        self.types = sorted(self.least_depths)
        # `None` stands for a constant that is yet to be drawn.
        self._leaves: dict[str, list[Tree | None]] = {
            kind: [Tree(one) for one in self.symbols if one.gives == kind and not one.takes]
            + [None] * (kind in self.constants)
            for kind in self.types
        }
        self._fitting: dict[tuple[str, int], list[Symbol]] = {}
        self._small: dict[tuple[int, ...], Tree] = {}

    def __getstate__(self) -> Record:
        # In another process, the addresses by which subtrees are shared would mean other things.
        return vars(self) | {"_small": {}}

    def _least_depths(self) -> dict[str, int]:
        """Return the depth of each type's smallest tree, as Montana's tables hold it."""
        least = dict.fromkeys(self.constants, 0)
        for depth in range(len(self.symbols) + 1):
            ready = (
                symbol.gives
                for symbol in self.symbols
                if all(least.get(kind, depth) < depth for kind in symbol.takes)
            )
            if not (new := [kind for kind in ready if kind not in least]) and depth:
                break
            least |= dict.fromkeys(new, depth)
        for kind in [self.root, *(kind for symbol in self.symbols for kind in symbol.takes)]:
            if kind not in least:
                raise InputError(
                    f"no tree can give the type {shorten(kind)}; it needs an input or a constant"
                )
        return least

    def grown(self, kind: str, depth: int, full_to: int, random: Draw) -> Tree:
        """Return a random tree of at most this depth, with no leaf above `full_to` if it can."""
        leaves = self._leaves[kind]
        if (forks := self._fitting.get((kind, depth))) is None:
            forks = self._fitting[kind, depth] = self._forks_within(kind, depth)
        # Leaves are at most half of the choice, or many inputs would leave trees tiny.
        share = min(len(leaves), len(forks)) if full_to <= 0 else 0
        if (pick := floor(random() * (len(forks) + share))) >= len(forks):
            return self.leaf(kind, random)
        children = []
        for taken in forks[pick].takes:
            children.append(self.grown(taken, depth - 1, full_to - 1, random))
        if depth > SHARED_DEPTH:
            return Tree(forks[pick], tuple(children))
        # Small subtrees recur all over a population. As one object, each is worked out once.
        if len(self._small) > MOST_SHARED:
            self._small.clear()
        if (tree := self._small.get(key := (id(forks[pick]), *map(id, children)))) is None:
            tree = self._small[key] = Tree(forks[pick], tuple(children))
        return tree

    def _forks_within(self, kind: str, depth: int) -> list[Symbol]:
        room = max(depth, self.least_depths[kind])
        return [
            symbol
            for symbol in self.symbols
            if symbol.gives == kind
            and symbol.takes
            and max(self.least_depths[taken] for taken in symbol.takes) < room
        ]

    def leaf(self, kind: str, random: Draw) -> Tree:
        """Return a random leaf of a type that has any."""
        leaves = self._leaves[kind]
        return leaves[floor(random() * len(leaves))] or self._constant(kind, random)

    def _constant(self, kind: str, random: Draw) -> Tree:
        low, high = self.constants[kind]
        # Three digits keep formulas readable.
        number = float(f"{low + random() * (high - low):.3g}")
        return constant(min(max(low, number), high), kind)

    def renamed(self, tree: Tree, random: Draw) -> Tree:
        """Return a tree with another symbol at its root, if there is one with the same types."""
        old = tree.symbol
        alike = [
            symbol
            for symbol in self.symbols
            if (symbol.gives, symbol.takes) == (old.gives, old.takes) and symbol.name != old.name
        ]
        drawn = not old.takes and old.gives in self.constants
        if (pick := floor(random() * (len(alike) + drawn))) < len(alike):
            return Tree(alike[pick], tree.children)
        return self._constant(old.gives, random) if drawn else tree

    def built(self, items: Sequence[str | float], counts: Sequence[int] | None = None) -> Tree:
        """Return the tree that has these names and numbers in prefix order."""
        symbols, wanted = [], [(self.root, 0)]
        for place, item in enumerate(items):
            if not wanted:
                raise InputError(f"the tree is complete before {shorten(item)}")
            kind, depth = wanted.pop()
            symbols.append(symbol := self._symbol(item, kind))
            if counts and counts[place] != len(symbol.takes):
                raise InputError(
                    f"{item} takes {counted(len(symbol.takes), 'argument')}, not {counts[place]}"
                )
            if depth > MOST_DEPTH:
                raise InputError(f"a tree may be {MOST_DEPTH} deep")
            wanted += [(taken, depth + 1) for taken in reversed(symbol.takes)]
        if wanted:
            raise InputError("the tree is incomplete")
        return from_symbols(symbols)

    def _symbol(self, item: str | float, kind: str) -> Symbol:
        if isinstance(item, str):
            if symbol := self._named.get((kind, item)):
                return symbol
            if any(symbol.name == item for symbol in self.symbols):
                raise InputError(f"{item} cannot stand where the type {shorten(kind)} is due")
            raise unknown("primitive", item, {symbol.name for symbol in self.symbols})
        if isinstance(item, bool) or not isinstance(item, int | float) or not abs(item) <= 1.7e308:
            raise InputError(f"a constant must be a finite number, not {shorten(item)}")
        return constant(float(item), kind).symbol

    def to_record(self) -> Record:
        """Return the grammar as plain JSON values."""
        symbols = [[symbol.name, symbol.gives, *symbol.takes] for symbol in self.symbols]
        return unstructure(_Saved(symbols, self.constants, self.root))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Undo `to_record`."""
        saved = structure(record, _Saved)
        require(
            all(row[1:] for row in saved.symbols), "symbols", "must each have a name and a type"
        )
        symbols = [Symbol(name, gives, tuple(takes)) for name, gives, *takes in saved.symbols]
        return cls(symbols, saved.constants, saved.root)
