"""Trails of food for the artificial ant."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from lcs.data.source import read_text
from lcs.errors import InputError, shorten

MOST_SIDE = 200
HEADINGS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
# A walk from the top left corner: each leg is a heading, then o for a pellet or - for a gap.
SANTA_FE = """
Eooo Sooooo Eooo-ooooo Soooo-oooo--ooooooo- Wooooo--oo-- Soooo-- Eoooo-- Noo- Eooooooo--
Nooo--oooo--- Eo--- Noo--oooo-- Eoo-- Noo- Eooo-- Soo-o--o--o-- Wooo--- So--- Eo--- So--- Wo---
So
"""


@dataclass(frozen=True, init=False)
class Trail:
    """Pellets on a grid whose edges wrap round. The ant starts at the top left, facing east.

    `print` shows it in the form that `parse` reads.

    Lesson: [The artificial ant](../learn/ant.md).

    Args:
        height: The number of rows, up to 200.
        width: The number of columns, up to 200.
        food: The (row, column) of each pellet. One under the ant's start is left out.

    Raises:
        InputError: If a side is out of range, or a pellet lies outside the grid.

    Examples:
        >>> from lcs import gp
        >>> len(gp.Trail.santa_fe().food)
        89
        >>> print(gp.Trail(2, 4, [(0, 1), (1, 3)]))
        .#..
        ...#
    """

    height: int
    width: int
    food: frozenset[tuple[int, int]]

    def __init__(self, height: int, width: int, food: Iterable[tuple[int, int]]) -> None:
        if not {height, width} <= set(range(1, MOST_SIDE + 1)):
            raise InputError(f"a trail's sides are from 1 to {MOST_SIDE}, not {height} by {width}")
        cells = frozenset((row, column) for row, column in food) - {(0, 0)}
        for row, column in cells:
            if row not in range(height) or column not in range(width):
                raise InputError(f"the pellet at ({row}, {column}) is outside the grid")
        vars(self).update(height=height, width=width, food=cells)

    @classmethod
    def santa_fe(cls) -> Self:
        """Return the Santa Fe trail of @koza1992: 89 pellets on a grid of 32 by 32."""
        row = column = 0
        food = []
        for leg in SANTA_FE.split():
            down, across = HEADINGS[leg[0]]
            for cell in leg[1:]:
                row, column = row + down, column + across
                food += [(row, column)] * (cell == "o")
        return cls(32, 32, food)

    @classmethod
    def parse(cls, text: str | bytes) -> Self:
        """Return the trail that a text draws.

        Args:
            text: A line for each row, with `#` for a pellet and `.` or a space for none. `S` may
                mark the start, at the top left. A first line may give the width and the height.
                Bytes are read as a text file's.

        Raises:
            InputError: If there is another character or no pellet. The message names the line.
        """
        if isinstance(text, bytes):
            try:
                text = read_text(text).content
            except InputError:
                raise InputError("a trail is plain text, drawn with # for food") from None
        lines = text.removeprefix("\ufeff").rstrip().splitlines()
        sides = re.fullmatch(r"\s*([0-9]{1,9})[\s,]+([0-9]{1,9})\s*", lines[0] if lines else "")
        rows = [line.rstrip() for line in lines[bool(sides) :]]
        width = int(sides[1]) if sides else max(map(len, rows), default=0)
        height = int(sides[2]) if sides else len(rows)
        cls(height or 1, width or 1, [])  # Refuses a vast grid before its rows are read.
        for place, row in enumerate(rows):
            if stray := (row if place else row.removeprefix("S")).strip("#. "):
                raise InputError(
                    f"line {place + 1 + bool(sides)} has {shorten(stray[0])}; "
                    "a trail is drawn with # for food and . for none"
                )
        food = [
            (at, found.start()) for at, row in enumerate(rows) for found in re.finditer("#", row)
        ]
        if not set(food) - {(0, 0)}:
            raise InputError("the trail has no food; draw it with #")
        return cls(height, width, food)

    def __str__(self) -> str:
        return "\n".join(
            "".join(".#"[(row, column) in self.food] for column in range(self.width))
            for row in range(self.height)
        )
