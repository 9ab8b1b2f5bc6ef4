"""Cities from a TSPLIB file or a table of points, and tours in files of their own."""

import os
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from lcs import tables
from lcs.data.source import Source, read_bytes, read_text
from lcs.errors import InputError, shorten
from lcs.hybrids import columns
from lcs.hybrids.lines import lines_of, reading, stem_of
from lcs.hybrids.tsp import tsplib
from lcs.hybrids.tsp.problem import TSP
from lcs.storage import write_atomically

TSPLIB = re.compile(r"(DIMENSION|EDGE_WEIGHT_TYPE)[\s:]+\S+$|[A-Z_]+_SECTION", re.IGNORECASE)
AXES = (
    ("great_circle", ("lat", "latitude"), ("lon", "long", "lng", "longitude")),
    ("euclidean", ("x",), ("y",), ("z",)),
    ("euclidean", ("x",), ("y",)),
)


def read_tsp(source: Source) -> TSP:
    """Read cities from a TSPLIB file [@reinelt1991], or from a table of points.

    TSPLIB's types `TSP` and `ATSP` are read, with every explicit layout and with the distances
    that [`TSP`][lcs.hybrids.TSP] lists.

    A table is read as [`tables.read`][lcs.tables.read] does. Columns called `lat` and `lon` give
    kilometres over the Earth. Those called `x`, `y` and perhaps `z`, or the only two of numbers,
    give straight lines, unrounded. Cities are numbered from 1, or by a column such as `id`.

    Lesson: [The travelling salesman](../learn/tsp.md).

    Args:
        source: The file's path, or its bytes.

    Returns:
        The instance, with the file's own numbers for its cities.

    Raises:
        InputError: If the file is damaged, of another type or too large. The message names the
            line.
        OSError: If it cannot be read.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.read_tsp(b"town;x;y\\nA;0;0\\nB;1,5;0\\nC;1,5;2\\n").check([1, 2, 3])
        6
    """
    with reading(source):
        # A pipe can be read only once.
        data = read_bytes(source)
        name = stem_of(source, "cities")
        if any(TSPLIB.match(line) for _, line in islice(lines_of(read_text(data).content), 100)):
            return tsplib.instance_of(tsplib.parts_of(lines_of(read_text(data).content)), name)
        return _points(tables.read(data), name)


def _points(sheet: tables.Sheet, name: str) -> TSP:
    numbering = columns.numbering(sheet, beside=2)
    choices = ((metric, [columns.named(sheet, one) for one in axes]) for metric, *axes in AXES)
    metric, axes = next((choice for choice in choices if all(choice[1])), ("euclidean", []))
    if not axes and len(axes := columns.numeric(sheet, but=numbering)) != 2:
        raise InputError(
            "it is not TSPLIB, and as a table it needs the columns x and y, or lat and lon, "
            f"or just two of numbers; it has {shorten(list(sheet.names), 120)}"
        )
    points = np.column_stack([columns.complete(sheet, axis) for axis in axes])
    given = columns.complete(sheet, numbering) if numbering else range(1, len(sheet) + 1)
    return TSP(points, metric, numbers=list(map(int, given)), name=name)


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
