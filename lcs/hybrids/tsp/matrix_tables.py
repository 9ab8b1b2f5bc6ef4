"""Cities from a table of the distance from each to each, with or without their names."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lcs.data import Sheet
from lcs.data.amounts import as_float
from lcs.data.table import Numbers
from lcs.errors import InputError, shorten
from lcs.hybrids import columns
from lcs.hybrids.lines import NUMBER, fault
from lcs.hybrids.tsp.maps import Floats
from lcs.hybrids.tsp.problem import MOST_IN_MATRIX, TSP

# What people write for the distance from a city to itself, when not a number.
NO_DISTANCE = {"", "-", "--", "\N{EN DASH}", "\N{EM DASH}", "x", "na", "n/a", "nan", "inf", "∞"}


@dataclass(frozen=True)
class Square:
    """A table's cells, as a list for each column, that make a square but for names."""

    cells: list[list[str]]
    top: bool
    """Whether the first row holds names."""
    left: bool
    """Whether the first column does."""

    @property
    def size(self) -> int:
        """The number of cities."""
        return len(self.cells) - self.left

    @cached_property
    def column_names(self) -> list[str]:
        """The cities along the top."""
        return [column[0].strip() for column in self.cells[self.left :]] if self.top else []

    @cached_property
    def row_names(self) -> list[str]:
        """The cities down the side."""
        return [cell.strip() for cell in self.cells[0][self.top :]] if self.left else []

    @cached_property
    def order(self) -> list[int]:
        """The column of each row's city, if both sides name the same cities; otherwise empty."""
        places = {name.casefold(): place for place, name in enumerate(self.column_names)}
        order = [places.get(name.casefold(), -1) for name in self.row_names]
        return order if sorted(order) == [*range(self.size)] else []

    def cell(self, row: int, column: int) -> str:
        """Return a distance as it was written."""
        return self.cells[self.left + column][self.top + row].strip()

    @property
    def symmetric(self) -> bool:
        """Whether each distance is written alike both ways."""
        pairs = ((row, column) for row in range(self.size) for column in range(row))
        return all(self.cell(row, column) == self.cell(column, row) for row, column in pairs)

    @property
    def holds_distances(self) -> bool:
        """Whether the names, the diagonal or the symmetry show this to be a matrix."""
        if self.order:
            return True
        # Other numbers at the edge are more likely data, of a table that is square by chance.
        sides = filter(None, (self.row_names, self.column_names))
        if any(all(map(NUMBER.match, side)) and not columns.counts_up(side) for side in sides):
            return False
        diagonal = {_own_distance(self.cell(city, city)) for city in range(self.size)}
        if self.size < 3:
            return diagonal <= {0, ""} and self.size == 2 and self.symmetric
        return diagonal <= {0, ""} or len(diagonal) == 1 or self.symmetric


def square_in(plain: Sheet, header: bool | None) -> Square | None:
    """Return the cells of a table that was read with no header, if they make a square."""
    cells = [plain.cells(name) for name in plain.names]
    if spare := len(plain) - len(cells):
        fits = abs(spare) == 1 and header in (None, spare == 1)
        return Square(cells, top=spare == 1, left=spare == -1) if fits else None
    if header is None:
        header = len(cells) > 1 and _has_names(Square(cells, top=True, left=True))
    return Square(cells, top=header, left=header)


def _has_names(square: Square) -> bool:
    """Tell whether the first row and column of a square table are names, and not one more city."""
    corner, next_one = square.cells[0][0].strip(), square.cell(0, 0)
    edges = {*square.column_names, *square.row_names}
    if any(cell.lower() not in NO_DISTANCE and not NUMBER.match(cell) for cell in edges):
        return True
    if NUMBER.match(corner):
        return False
    if corner != next_one or (square.order and not square.symmetric):
        return True
    numbers = columns.whole_numbers(square.column_names)
    if (len(numbers) > 3 and numbers == sorted(numbers)) or columns.counts_up(square.column_names):
        raise InputError(
            "its first row may be the cities' numbers or distances; say whether it is a header"
        )
    return False


def _own_distance(cell: str) -> float | str:
    """Return a cell of the diagonal in a form that can be compared."""
    if cell.lower() in NO_DISTANCE:
        return ""
    number = as_float(cell.partition(" ")[0].replace(",", "."))
    return cell if number is None or math.isnan(number) else number


def cities_of(square: Square, with_header: Callable[[bool], Sheet], name: str) -> TSP:
    """Return the cities of a matrix, in which each row holds the distances from its city."""
    if (size := square.size) > MOST_IN_MATRIX:
        raise InputError(f"a matrix may have {MOST_IN_MATRIX:,} cities, not {size:,}")
    sheet, order = with_header(square.top), square.order or [*range(size)]
    if not 0 < size == len(sheet) <= len(sheet.names):
        raise InputError("a matrix needs a row and a column of distances for each city")
    matrix = np.column_stack([_distances(sheet, sheet.names[place - size]) for place in order])
    np.fill_diagonal(matrix, 0)

    mirrored = _mirror_triangle(matrix)
    for row, column in np.argwhere(~np.isfinite(matrix))[:1]:
        raise fault(
            int(sheet.lines[row]),
            f"distance {order[column] + 1:,} is {shorten(square.cell(row, order[column]))}; "
            "where there is no road, write a large number such as 1e9",
        )
    numbers = columns.whole_numbers(square.row_names if square.order else square.column_names)
    problem = TSP(distances=matrix, numbers=numbers or range(1, size + 1), name=name)
    shape = "symmetric" if problem.symmetric else "with a row for the distances from each"
    problem.notes = [
        f"a matrix of {size:,} cities, {'one half of it given' if mirrored else shape}",
        f"cities are numbered by {'the header' if numbers else 'row, from 1'}",
    ]
    return problem


def _distances(sheet: Sheet, name: str) -> Floats:
    if isinstance(column := sheet.table[name], Numbers):
        return column.values
    # A mark on the diagonal, such as `inf`, may have made a column of labels.
    return np.array([as_float(_with_point(cell)) for cell in sheet.cells(name)], dtype=np.float64)


def _with_point(cell: str) -> str:
    """Turn a decimal comma into a point, unless it may part thousands."""
    whole, _, fraction = cell.strip().partition(",")
    return cell if len(fraction) in (0, 3) else f"{whole}.{fraction}"


def _mirror_triangle(matrix: Floats) -> bool:
    """Fill a half that is all empty or all 0 from the other, and tell whether there was one."""
    upper = np.triu(np.ones(matrix.shape, dtype=bool), 1)
    for half in (upper, upper.T):
        if not np.nan_to_num(matrix[half]).any() and np.nan_to_num(matrix.T[half]).any():
            matrix[half] = matrix.T[half]
            return True
    return False
