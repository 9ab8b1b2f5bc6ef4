"""Cities from a TSPLIB file or a table, and tours in files of their own."""

import os
import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from lcs import data
from lcs.data.source import Source, read_bytes, read_text, reading
from lcs.data.workbook import is_workbook
from lcs.errors import InputError, counted, unknown
from lcs.hybrids.columns import Choice, counts_up
from lcs.hybrids.lines import lines_of, stem_of
from lcs.hybrids.tsp import matrix_tables, point_tables, tsplib
from lcs.hybrids.tsp.problem import TSP
from lcs.storage import write_atomically

TSPLIB = re.compile(r"(DIMENSION|EDGE_WEIGHT_TYPE)[\s:]+\S+$|[A-Z_]+_SECTION", re.IGNORECASE)
LAYOUTS = ("points", "matrix")


def read_tsp(
    source: Source,
    *,
    layout: str | None = None,
    columns: Choice | None = None,
    metric: str | None = None,
    encoding: str | None = None,
    **options: Any,
) -> TSP:
    """Read cities from a TSPLIB file [@reinelt1991], a table of points or a matrix of distances.

    - TSPLIB's types `TSP` and `ATSP` are read, with every explicit layout, with fixed edges, and
      with the distances that [`TSP`][lcs.hybrids.TSP] lists.
    - In a table of points, a latitude and a longitude give kilometres over the Earth, under names
      such as `lat`, `stop_lon` or `Latitude (deg)`. Columns called `x`, `y` and perhaps `z`, or the
      only two of numbers, give straight lines, unrounded. Cities are numbered from 1, or by a
      column such as `id`.
    - In a matrix, each row holds the distances from one city. Names may stand along the top, down
      the side, or both. A half that is all empty or all 0 mirrors the other. Cities are numbered
      from 1, unless the header numbers them.

    Lesson: [The travelling salesman](../learn/tsp.md).

    Args:
        source: The file's path, `-` for standard input, or its bytes. It may be compressed.
        layout: `"points"` or `"matrix"`, for a table that could be either.
        columns: The two or three columns that hold the coordinates.
        metric: Any of `TSP`'s, for points. For `"great_circle"` the latitude comes first, unless
            the names say otherwise.
        encoding: That of the text, if the guess is wrong.
        **options: For a table, those of [`tables.read`][lcs.tables.read].

    Returns:
        The instance, with the file's own numbers for its cities. Its `notes` say how a table was
            read.

    Raises:
        InputError: If the file is damaged, unclear, of another type or too large. The message
            names the line.
        OSError: If it cannot be read.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.read_tsp(b"town;x;y\\nA;0;0\\nB;1,5;0\\nC;1,5;2\\n").check([1, 2, 3])
        6
    """
    if layout not in (None, *LAYOUTS):
        raise unknown("layout", layout, LAYOUTS)
    if columns is not None or metric:
        if layout == "matrix":
            raise InputError("columns and a metric are for points, not for a matrix")
        layout = "points"
    with reading(source):
        content, name = read_bytes(source), stem_of(source, "cities")
        if not is_workbook(content):
            text = read_text(content, encoding).content
            if any(TSPLIB.match(line) for _, line in islice(lines_of(text), 100)):
                if layout:
                    raise InputError("it is TSPLIB, which gives its own layout and metric")
                return tsplib.instance_of(tsplib.parts_of(lines_of(text)), name)
            content = text.encode()

        header = options.pop("header", None)
        with_header = cache(lambda header: data.read(content, header=header, **options))
        if layout != "points" and (square := _matrix(with_header, header, layout == "matrix")):
            return matrix_tables.cities_of(square, with_header, name)
        return point_tables.cities_of(with_header(header), name, columns, metric)


def _matrix(
    with_header: Callable[[bool | None], data.Sheet], header: bool | None, certain: bool
) -> matrix_tables.Square | None:
    """Return the table's cells if they are a matrix of distances, and not points."""
    sheet = with_header(header)
    nearly_square = abs(len(sheet) + sheet.header - len(sheet.names)) <= 2
    square = matrix_tables.square_in(with_header(False), header) if nearly_square else None
    if certain and not square:
        size = f"{counted(len(sheet), 'row')} of {len(sheet.names):,}"
        raise InputError(f"a matrix has a row and a column for each city, and this has {size}")
    if not square or certain or square.order:
        return square
    if not square.holds_distances:
        return None
    bare = not square.top and not square.left
    with_ids = square.size == 3 and bare and not square.symmetric and counts_up(square.cells[0])
    headed = square.size <= 4 and square.top
    if square.size == 2 or with_ids or (headed and point_tables.named_axes(with_header(True))[1]):
        raise InputError("it may be points or distances; give the layout, points or matrix")
    return square


def read_tour(source: Source) -> list[int]:
    """Return the cities of the tour in a TSPLIB tour file, for a problem's `check`.

    Lesson: [The travelling salesman](../learn/tsp.md).

    Args:
        source: The file's path, or its bytes.

    Raises:
        InputError: If the file is damaged.
        OSError: If it cannot be read.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.read_tour(b"TYPE : TOUR\\nTOUR_SECTION\\n1 3 2\\n-1\\n")
        [1, 3, 2]
    """
    with reading(source):
        return tsplib.tour_of(tsplib.parts_of(lines_of(read_text(source).content)))


def write_tour(problem: TSP, tour: Sequence[int], path: str | os.PathLike[str]) -> None:
    """Write a tour as a TSPLIB tour file. A failed write leaves any earlier file whole.

    Lesson: [The travelling salesman](../learn/tsp.md).

    Args:
        problem: The instance.
        tour: Its cities' numbers, in order.
        path: The file to write.

    Raises:
        InputError: If that is not a tour of the instance.
        OSError: If the file cannot be written.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.write_tour(hybrids.TSP([[0, 0], [3, 0], [3, 4]]), [0, 2, 1], "short.tour")
        >>> hybrids.read_tour("short.tour")
        [0, 2, 1]
    """
    write_atomically(Path(path), tsplib.tour_text(problem, tour))
