"""Millions of short lists, such as a formula's clauses, held in one array."""

from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from lcs.ga.types import Indices

# Past this many rows, making a list of each would take longer than a short search.
MOST_LISTED = 100_000


class Rows:
    """Rows of whole numbers, end to end in `items`."""

    def __init__(self, items: Indices, lengths: Indices) -> None:
        self.items, self.lengths = items, lengths
        self.bounds = np.concatenate([[0], lengths.cumsum()])

    def __len__(self) -> int:
        return len(self.lengths)

    def owners(self) -> Indices:
        """Return the row of each item."""
        return np.arange(len(self)).repeat(self.lengths)

    def tolist(self) -> list[list[int]]:
        """Return a list for each row."""
        items = self.items.tolist()
        return [items[start:end] for start, end in pairwise(self.bounds.tolist())]

    @cached_property
    def lists(self) -> Any:
        """The rows one at a time, as `lists[row]`."""
        return self.tolist() if len(self) <= MOST_LISTED else _Lists(self.items, self.bounds)


class _Lists:
    """Makes a row's list when it is asked for."""

    def __init__(self, items: Indices, bounds: Indices) -> None:
        self._items, self._starts, self._ends = items.data, bounds[:-1].data, bounds[1:].data

    def __getitem__(self, row: int) -> list[int]:
        return self._items[self._starts[row] : self._ends[row]].tolist()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Lists, (np.asarray(self._items), np.append(0, self._ends))


def open_clauses(clauses: Rows, variables: int) -> Rows:
    """Drop repeated literals, and the clauses that are always true or always false."""
    literals, owners = clauses.items, clauses.owners()
    # The lowest bit is the sign, so a literal sorts next to its repeats and its negation.
    keys = (owners.astype(np.int64) * (variables + 1) + np.abs(literals)) * 2 + (literals < 0)
    order = keys.argsort(kind="stable")
    keys = keys[order]
    differences = keys[1:] ^ keys[:-1]
    always_true = np.zeros(len(clauses), dtype=bool)
    always_true[owners[1:][differences == 1]] = True
    kept = ~always_true[owners]
    kept[order[1:][differences == 0]] = False
    lengths = np.bincount(owners[kept])
    return Rows(literals[kept], lengths[lengths > 0])


def occurrences(clauses: Rows, variables: int) -> Rows:
    """Return, for each literal, the clauses that hold it. Negative ones count from the end."""
    rows = np.where(clauses.items < 0, clauses.items + 2 * variables + 1, clauses.items)
    keys = np.sort(rows.astype(np.int64) << 32 | clauses.owners())
    return Rows((keys & 2**32 - 1).astype(np.intp), np.bincount(rows, minlength=2 * variables + 1))
