"""A formula evolving to fit points that are generated, drawn, or read from a reader's table."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, TypedDict

import numpy as np

from lcs import InputError, SettingError, tables
from lcs.errors import shorten
from lcs.gp.regression.task import FUNCTIONS
from lcs.records import Floats
from lcs.settings import about
from site_demos.bridge import Made, controls, declare
from site_demos.bridge.gp.curves import SEARCH_SETTINGS, CurveDemo, Fits, Points, near
from site_demos.bridge.uploads import Upload, Uploader

SIDE, MOST_DRAWN, MOST_DOTS, MEGABYTES = 10, 150, 400, 2
X = np.linspace(0.25, 9.75, 39)
SETS = {
    "wave": near(lambda x: 2 + 0.6 * x + 2 * np.sin(1.4 * x), X, 0.15, 1),
    "throw": near(lambda x: 9 - 0.35 * (x - 5) ** 2, X, 0.15, 2),
    "cooling": near(lambda x: 2 + 8 * np.exp(-0.6 * x), X, 0.1, 3),
    "jump": near(lambda x: np.where(x < 5, 3.0, 7.0), X, 0.1, 4),
}
PARTS = {"all": " ".join(FUNCTIONS), "arithmetic": "+ - * / square", "polynomial": "+ - * square"}
NOT_NUMBERS = {"labels": "holds text", "dates": "holds dates", "empty": "is empty"}
FILE = Uploader("file", MEGABYTES, "file_", details=("across", "up"))


class TableRecord(TypedDict):
    name: str
    names: Sequence[str]
    columns: list[str]
    """The names of the columns of numbers."""
    rows: int
    left_out: int
    faults: list[str]
    """Why columns that seem to hold numbers are not offered."""
    notes: list[str]


class Frame(Fits):
    sets: list[str]
    most_drawn: int
    table: TableRecord | None
    names: Annotated[list[str], tuple[str, str]]
    spans: tuple[tuple[float, float], tuple[float, float]]
    points: Points


def points_at(x: list[float], y: list[float]) -> Points:
    return {"x": np.array(x), "y": np.array(y)}


def two_columns(sheet: tables.Sheet, across: str, up: str) -> dict[str, Floats]:
    ignore = [name for name in sheet.names if name not in (across, up)]
    table = tables.prepare(sheet, up, ignore=ignore, keep=[across], numeric=True).table
    return {name: table[name].as_numbers().values for name in (across, up)}


@lru_cache(maxsize=1)
def _read(upload: Upload) -> tuple[Made[tables.Sheet], list[str]]:
    """Return a table and its columns of numbers, with any ids first."""
    sheet = upload.made(tables.read)
    readings = sheet.value.readings.items()
    names = [
        name
        for name, reading in readings
        if reading.kind == "numbers" or reading.numbers is not None
    ]
    if len(names) < 2:
        faults = "".join(f"; {reading.fault}" for _, reading in readings if reading.fault)
        raise InputError(f"a curve needs two columns of numbers, and it has {len(names)}{faults}")
    return sheet, sorted(names, key=lambda name: sheet.value.schema[name].kind != "id")


def _drawn(text: str) -> Points:
    pairs = [] if text == "none" else text.split("_")
    try:
        x, y = np.array([pair.split("-") for pair in pairs], dtype=float).reshape(len(pairs), 2).T
        sound = len(pairs) <= MOST_DRAWN and (np.maximum(x, y) <= SIDE).all()
    except ValueError:
        sound = False
    if not sound:
        message = f"points must be up to {MOST_DRAWN} pairs from 0 to {SIDE}, as in 1-2.5_3-4"
        raise SettingError(message, "points")
    return {"x": x, "y": y}


def _span(values: Floats) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    margin = (high - low) / 20 or abs(low) / 20 or 1
    return low - margin, high + margin


class Curve(CurveDemo):
    title = "A formula evolving to fit points"
    settings = controls(
        declare("data", "wave", about("The generated points."), tuple(SETS)),
        declare("points", "", about("Drawn points, as in 1-2.5_3-4, or none.")),
        *FILE.settings,
        declare("across", "", about("The column to work from; by default the last but one.")),
        declare("up", "", about("The column to predict; by default the last.")),
        declare("functions", "all", about("What formulas are built of."), tuple(PARTS)),
        *SEARCH_SETTINGS,
        generations={"default": 30},
    )
    shown = ("functions", "seed")
    hidden = ("data", "points", "across", "up", "nodes", *FILE.names)
    choice_labels: ClassVar = {
        "functions": {"all": "all ten", "arithmetic": "+ − × ÷", "polynomial": "+ − ×"}
    }

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._file: TableRecord | None = None
        if upload := FILE.given(values):
            table = self._use(upload.file.name, *_read(upload))
        else:
            points = _drawn(values["points"]) if values["points"] else SETS[values["data"]]
            table = Made(points_at, points["x"].tolist(), points["y"].tolist())
        self.begin(table, PARTS[values["functions"]])

    def _use(self, file: str, read: Made[tables.Sheet], columns: list[str]) -> Made[Any]:
        up = self.values["up"] if self.values["up"] in columns else columns[-1]
        others = [name for name in columns if name != up]
        across = self.values["across"] if self.values["across"] in others else others[-1]
        sheet, table = read.value, Made(two_columns, read, across, up)
        faults = [reading.fault for reading in sheet.readings.values() if reading.fault]
        self._file = {
            "name": file,
            "names": sheet.names,
            "columns": columns,
            "rows": len(table.value[up]),
            "left_out": len(sheet) - len(table.value[up]),
            "faults": faults,
            "notes": [note for note in sheet.notes if note not in faults]
            + [
                f"{shorten(name)} is not offered, since it {NOT_NUMBERS[reading.kind]}"
                for name, reading in sheet.readings.items()
                if name not in columns and not reading.fault
            ],
        }
        return table

    def frame(self) -> Frame:
        x, y = self.table.values()
        spans = (_span(x), _span(y)) if self._file else ((0, SIDE), (0, SIDE))
        stride = len(x) // MOST_DOTS + 1
        return {
            "sets": list(SETS),
            "most_drawn": MOST_DRAWN,
            "table": self._file,
            "names": self.names,
            "spans": spans,
            "points": {"x": x[::stride], "y": y[::stride]},
            **self.fits(spans[0]),
        }
