"""A file's cells as text, kept by column at about the cost of the file itself."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

# Blocks of about this size stay in the cache while their rows become columns.
BLOCK_CELLS, LEAST_BLOCK_ROWS = 8_000, 20
# No cell holds this character, since a file with it is refused as binary.
JOINT = "\0"
Line = tuple[int, list[str]]
"""A row's line in the file, and its cells."""


class Texts:
    """Rows of one width, of which the first may be a header."""

    def __init__(self, rows: Iterable[Line], width: int) -> None:
        self._blocks: list[list[str]] = [[] for _ in range(width)]
        lines, rows = array("l"), iter(rows)
        while block := list(islice(rows, max(LEAST_BLOCK_ROWS, BLOCK_CELLS // width))):
            numbers, cells = zip(*block, strict=True)
            lines.extend(numbers)
            for blocks, column in zip(self._blocks, zip(*cells, strict=True), strict=True):
                blocks.append(JOINT.join(column))
        self.lines, self.width = np.array(lines, dtype=np.intp), width

    def column(self, place: int) -> list[str]:
        """Return the cells of one column."""
        return JOINT.join(self._blocks[place]).split(JOINT)

    def first_row(self) -> list[str]:
        """Return the cells of the first row."""
        return [blocks[0].partition(JOINT)[0] for blocks in self._blocks]

    def last_row(self) -> list[str]:
        """Return the cells of the last row."""
        return [blocks[-1].rpartition(JOINT)[2] for blocks in self._blocks]

    def drop_last_row(self) -> None:
        """Forget the last row."""
        for blocks in self._blocks:
            others, joint, _ = blocks.pop().rpartition(JOINT)
            blocks += [others] if joint else []
        self.lines = self.lines[:-1]

    def filled(self) -> range:
        """Return the places of the columns, without the empty ones at either side."""
        places = [
            place
            for place, blocks in enumerate(self._blocks)
            if any(block.strip(f"{JOINT} \t") for block in blocks)
        ]
        return range(places[0], places[-1] + 1) if places else range(self.width)


@dataclass(frozen=True)
class Parsed:
    """A file that is split into cells, which are not yet read as numbers or labels."""

    texts: Texts
    header: bool
    notes: list[str]
    separator: str = ","
    mark: str | None = None
    """The decimal mark that its first rows show, if they show one."""
    declared: Sequence[str] = ()
    """For ARFF, the kind of each column."""
