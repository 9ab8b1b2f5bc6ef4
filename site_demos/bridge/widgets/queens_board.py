"""Eight queens that the reader moves, freely or by trading rows."""

from itertools import combinations
from typing import TypedDict

import numpy as np

from lcs import hybrids
from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import Demo, Matrix, controls, declare

SIZE = 8
ROWS = "01234567"


class Frame(TypedDict):
    rows: list[int]
    cost: float
    threats: Matrix
    """By row, then column: the attacks on that column's queen if she stood there."""
    lines: list[tuple[int, int]]


def judge(rows: str) -> Frame:
    board, queens = hybrids.Queens(SIZE), list(map(int, rows))
    return {
        "rows": queens,
        "cost": board.check(queens),
        "threats": board.threats(queens, np.arange(SIZE)[:, None]),
        "lines": [
            (left, right)
            for left, right in combinations(range(SIZE), 2)
            if abs(queens[left] - queens[right]) in (0, right - left)
        ],
    }


class QueensBoard(Demo):
    title = "Eight queens to place"
    settings = controls(
        declare("rows", "03142657", about("A digit for each column's row.")),
        declare(
            "counts", False, about("Write on each square how many would attack a queen there.")
        ),
        declare("trade", False, about("A move trades two queens' rows.")),
    )
    shown = ("counts",)
    hidden = ("rows", "trade")
    program = judge

    def check(self) -> None:
        if len(self.values["rows"]) != SIZE or set(self.values["rows"]) - set(ROWS):
            raise SettingError(f"rows must be {SIZE} digits, each from 0 to {SIZE - 1}", "rows")
