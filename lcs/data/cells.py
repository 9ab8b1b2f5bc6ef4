"""A column's cells as they were written, kept at about the cost of the file itself."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.data.options import ColumnOptions
from lcs.data.schema import Kind

Rows = NDArray[np.integer[Any]] | NDArray[np.bool_] | slice
Packed = NDArray[Any]
"""Texts in UTF-8: an array of one width if none is longer than `WIDEST`, or else of objects."""
Block = tuple[ArrayLike, list[Packed]]
"""Some rows of a file: their lines, and their columns."""
WIDEST = 32


@dataclass(frozen=True)
class Style:
    """What is known of how a column is written, before it is read."""

    separator: str | None = None
    """The file's, or `None` for text that came from Python."""
    mark: str | None = None
    """The decimal mark that the file's first rows show, if they show one."""
    certain: bool = False
    """Whether the file's format fixes that mark."""
    bare_na: bool = False
    """Whether the file's quotes show that NA is no label."""
    stated: ColumnOptions = field(default_factory=ColumnOptions)


@dataclass(frozen=True, eq=False)
class Cells:
    """The text of one column, with each row's line in the file if it came from one."""

    packed: Packed
    lines: NDArray[np.intp] | None = None
    style: Style = field(default_factory=Style)

    def texts(self) -> list[str]:
        """Return every cell."""
        return _decoded(self.packed.tolist())

    def distinct(self) -> tuple[list[str], NDArray[np.intp]]:
        """Return the different cells in the order of their first rows, and each row's place."""
        first: dict[bytes, int] = {}
        rows = np.fromiter(map(first.setdefault, self.packed.tolist(), count()), np.intp, len(self))
        places = np.empty(len(self), dtype=np.intp)
        places[list(first.values())] = np.arange(len(first))
        return _decoded(first), places[rows]

    def text(self, row: int) -> str:
        """Return one cell."""
        return _decoded([self.packed[row]])[0]

    def place(self, row: int) -> str:
        """Say where a row is."""
        return f"row {row + 1}" if self.lines is None else f"line {self.lines[row]}"

    def __getitem__(self, rows: Rows) -> Self:
        lines = None if self.lines is None else self.lines[rows]
        return replace(self, packed=self.packed[rows], lines=lines)

    def __len__(self) -> int:
        return len(self.packed)


def pack(texts: Sequence[str]) -> Packed:
    """Return texts as an array."""
    encoded = [text.encode(errors="surrogatepass") for text in texts]
    longest = max(map(len, encoded), default=0)
    return np.array(encoded, dtype=f"S{max(1, longest)}" if longest <= WIDEST else object)


def _decoded(encoded: Iterable[bytes]) -> list[str]:
    return [cell.decode(errors="surrogatepass") for cell in encoded]


def spread(rows: int, most: int) -> slice:
    """Return up to `most` rows, from the first to near the last."""
    return slice(None, None, rows // most + 1)


@dataclass(frozen=True)
class Split:
    """A file that is split into cells, which are not yet read as numbers or labels."""

    head: list[list[str]]
    """The header's rows, if it has any."""
    columns: list[Packed]
    lines: NDArray[np.intp]
    style: Style
    notes: list[str]
    declared: Sequence[Kind] = ()
    """What the file itself says of each column, as ARFF does."""

    def filled(self) -> range:
        """Return the places of the columns, without the empty ones at either side."""

        def is_filled(place: int) -> bool:
            named = any(row[place].strip() for row in self.head)
            return named or any(cell.strip() for cell in self.columns[place])

        places = range(len(self.columns))
        first = next(filter(is_filled, places), 0)
        return range(first, next(filter(is_filled, reversed(places)), places[-1]) + 1)


def joined(blocks: Iterable[Block], width: int) -> tuple[NDArray[np.intp], list[Packed]]:
    """Join blocks of rows, each with its lines and its columns."""
    lines, pieces = [np.empty(0, np.intp)], [[pack([])] for _ in range(width)]
    for numbers, columns in blocks:
        lines.append(np.asarray(numbers, dtype=np.intp))
        for own, column in zip(pieces, columns, strict=False):
            own.append(column)
    # Each column's pieces are freed as it is joined.
    return np.concatenate(lines), [np.concatenate(pieces.pop()) for _ in range(width)][::-1]


def block_of(rows: Iterable[tuple[int, list[str]]]) -> Block:
    """Turn rows of one width, each with its line, into a block."""
    rows = list(rows)
    columns = zip(*(cells for _, cells in rows), strict=True)
    return [line for line, _ in rows], list(map(pack, columns))
