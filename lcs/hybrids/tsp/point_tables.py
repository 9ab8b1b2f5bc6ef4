"""Cities from a table with a row for each: which columns are the coordinates, and of what kind."""

import re

import numpy as np

from lcs.data import Sheet
from lcs.data.names import words_of
from lcs.errors import InputError, shorten
from lcs.hybrids import columns
from lcs.hybrids.tsp.metrics import ON_THE_GLOBE
from lcs.hybrids.tsp.problem import TSP

LATITUDE = "latitudine|latitude|latitud|lattitude|lati|lat|breitengrad|breite|breedtegraad|широта"
LONGITUDE = (
    "longitudine|longitude|longitud|longtitude|longi|long|lon|lng|längengrad|laengengrad|länge"
    "|lengtegraad|долгота"
)
X, Y, Z = (rf"\b{axis}(?=\b|coord|pos)|(?<=coord){axis}\b|(?<=pos){axis}\b" for axis in "xyz")
AXES = (
    ("great_circle", LATITUDE, LONGITUDE),
    ("euclidean", X, Y),
    ("euclidean", "easting", "northing"),
)
ROAD_ENDS = {"from", "to", "origin", "destination", "source", "target"}
BOTH_IN_A_CELL = re.compile(r"\d\.\d+°?\s?[NSEW]?[,; ]+-?\d+\.\d")
UNIT = re.compile(r"[(\[].*")
ADVICE = "give the columns that hold the coordinates"


def named_axes(sheet: Sheet) -> tuple[str, list[str]]:
    """Return the metric and the columns that the names call for, or no columns if none do."""
    for metric, first, second in AXES:
        if pair := _pair(sheet, first, second):
            heights = _stems(sheet, Z) if first == X else {}
            stem = _stems(sheet, X).get(pair[0])
            return metric, pair + [name for name, own in heights.items() if own == stem][:1]
    return "euclidean", []


def cities_of(sheet: Sheet, name: str, choice: columns.Choice | None, metric: str | None) -> TSP:
    """Return the cities of a table, by the columns and the metric given, or else by its names."""
    numbering = columns.numbering(sheet, beside=2)
    if choice is not None:
        axes = columns.chosen(sheet, choice, (2, 3))
        on_the_globe = len(axes) == 2 and any(
            _says(one, LATITUDE) and _says(other, LONGITUDE) for one, other in (axes, axes[::-1])
        )
        usual = "great_circle" if on_the_globe else "euclidean"
    else:
        usual, axes = named_axes(sheet)
        axes = axes or _only_numbers(sheet, numbering)
    metric = metric or usual
    if metric in ON_THE_GLOBE:
        axes = axes[1::-1] if _says(axes[0], f"{LONGITUDE}|{X}") else axes[:2]
        _check_signs(sheet)
    points = np.column_stack([columns.complete(sheet, axis) for axis in axes])
    if metric == "great_circle" and _says(axes[0], "rad|radians"):
        points = np.degrees(points)

    numbering = None if numbering in axes else numbering
    numbers = columns.whole_numbers(sheet.cells(numbering)) if numbering else None
    problem = TSP(points, metric, numbers=numbers or range(1, len(sheet) + 1), name=name)
    kind = {"euclidean": "straight lines", "great_circle": "kilometres over the Earth"}
    problem.notes = [
        *columns.notes_on(sheet),
        f"lengths are {kind.get(metric, metric)}, from {' and '.join(map(shorten, axes))}",
        f"cities are numbered by {shorten(numbering) if numbering else 'row, from 1'}",
    ]
    return problem


def _spaced(name: str) -> str:
    return " ".join(words_of(name, numbers=True))


def _says(name: str, axis: str) -> bool:
    return bool(re.search(rf"\b(?:{axis})\b", _spaced(name)))


def _stems(sheet: Sheet, axis: str) -> dict[str, str]:
    """Return each name that holds an axis's word, and the name without that and its unit."""
    spaced = {name: _spaced(UNIT.sub("", name)) for name in sheet.names}
    return {name: re.sub(axis, "", own) for name, own in spaced.items() if re.search(axis, own)}


def _pair(sheet: Sheet, first: str, second: str) -> list[str]:
    """Return two columns whose names differ only in the axis, or else the only two to name one."""
    some, others = _stems(sheet, first), _stems(sheet, second)
    pairs = [[one, other] for one in some for other in others if some[one] == others[other]]
    pairs = [pair for pair in pairs if not some[pair[0]]] or pairs
    if not pairs:
        firsts = [name for name in sheet.names if _says(name, first)]
        seconds = [name for name in sheet.names if _says(name, second)]
        pairs = [[one, other] for one in firsts for other in seconds if one != other]
    if len(pairs) > 1:
        raise InputError(f"it has several pairs of coordinates, {shorten(pairs, 120)}; {ADVICE}")
    return pairs[0] if pairs else []


def _only_numbers(sheet: Sheet, numbering: str | None) -> list[str]:
    """Return the only two columns of numbers, unless the rest shows that they are no points."""
    names = shorten(list(sheet.names), 120)
    if len(columns.mentioning(sheet, ROAD_ENDS)) > 1:
        raise InputError(f"it seems to list roads, with {names}; save the distances as a matrix")
    for name in sheet.names:
        if BOTH_IN_A_CELL.search(sheet.cells(name)[0]):
            raise InputError(f"{shorten(name)} seems to hold both coordinates; give each a column")
        if _says(name, f"{LATITUDE}|{LONGITUDE}"):
            raise InputError(
                f"of latitude and longitude it names only {shorten(name)}; {ADVICE}, and the metric"
            )
    axes = columns.numeric(sheet, but=[numbering])
    if len(axes) == 3 and columns.counts_up(sheet.cells(axes[0])):
        axes = axes[1:]
    if len(axes) != 2:
        raise InputError(
            "it is neither TSPLIB nor a matrix of distances, and it lacks the columns x and y, or "
            f"lat and lon, or just two of numbers; it has {names}; {ADVICE}, or the layout"
        )
    return axes


def _check_signs(sheet: Sheet) -> None:
    for name in sheet.names:
        sides = {cell.strip().upper() for cell in sheet.cells(name)}
        says_side = {"ns", "ew", "hemisphere", "hem", "ref", "dir"} & {*words_of(name)}
        if sides in ({"N", "S"}, {"E", "W"}) and (says_side or len(name) <= 3 or not sheet.header):
            raise InputError(
                f"{shorten(name)} seems to give hemispheres; remove it, and write south and west "
                "as negative degrees"
            )
