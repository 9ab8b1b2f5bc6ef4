"""The table lab: readable rules from a reader's file, or from a built-in table."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import PurePath
from typing import Any, ClassVar, TypedDict
from urllib.parse import parse_qsl

from lcs import InputError, storage, tables
from lcs.settings import about
from lcs.tables.prediction import predictions_file
from lcs.tables.preparation import ColumnError
from site_demos.bridge import (
    SEED,
    Made,
    Matrix,
    ReaderFile,
    Record,
    RunningDemo,
    action,
    controls,
    declare,
)
from site_demos.bridge.tables.built_in import BUILT_IN, as_file
from site_demos.bridge.tables.learning import STEPS, Learning, Progress, plan_learning, report
from site_demos.bridge.tables.preview import PREVIEW_ROWS, Preview, preview, preview_rows
from site_demos.bridge.tables.rule_list import Probe, RuleRecord, probe, rule_record
from site_demos.bridge.uploads import Upload, Uploader

MEGABYTES, MOST_COLUMNS = 5, 200
MOST_CLASSES_SHOWN = 30
DETAILS = ("target", "ignore", "keep", "row", "cells")
NEW_ROWS = Uploader("new_rows", MEGABYTES, "new_")
FILE = Uploader("file", MEGABYTES, "", details=(*DETAILS, *NEW_ROWS.names))


@lru_cache(maxsize=1)
def _read(upload: Upload) -> tables.Sheet:
    sheet = upload.read(tables.read)
    if len(sheet.names) > MOST_COLUMNS:
        raise InputError(
            f"the file has {len(sheet.names):,} columns, and this page takes {MOST_COLUMNS}; "
            "use lcs fit at the command line"
        )
    return sheet


class Result(TypedDict):
    rules: list[RuleRecord]
    classes: Sequence[str]
    confusion: Matrix | None
    """Held-out rows by true class, then by answer; `None` if there are too many classes."""
    probe: Probe


class Frame(TypedDict):
    builtIn: dict[str, str]
    megabytes: float
    name: str
    about: str
    sheet: Preview
    problem: str
    """Why nothing can be learnt with this target."""
    learning: Progress | None
    result: Result | None


class TableLab(RunningDemo):
    title = "Readable rules from a table"
    pace = 40
    settings = controls(
        declare("data", "outings", about("The built-in table."), tuple(BUILT_IN)),
        *FILE.settings,
        declare("target", 0, about("The position of the column to predict; 0 is the last.", 0)),
        declare("ignore", "", about("The positions of columns to leave out.")),
        declare("keep", "", about("The positions of columns to use even if they look like ids.")),
        declare("row", 0, about("The row of the preview to try.", 0, PREVIEW_ROWS - 1)),
        declare("cells", "", about("Changes to that row, as in a URL's query.")),
        *NEW_ROWS.settings,
        tables.LearnerSettings,
        SEED,
        max_rules={"high": 200},
        trials={"high": 1_000_000},
        size={"high": 5_000},
    )
    hidden = ("data", *DETAILS, *FILE.names, *NEW_ROWS.names)
    live = ("row", "cells", *NEW_ROWS.names)
    choice_labels: ClassVar = {"system": {"ucs": "UCS", "xcs": "XCS", "ccs": "CCS"}}
    forwards = (tables.LearnerSettings,)
    program = plan_learning
    printer = report

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._own, self._built_in = self.file("file"), BUILT_IN[values["data"]]
        self._file = self._own or self._built_in.file
        self._upload = FILE.of(self._file, values)
        self._sheet = _read(self._upload)
        self._target = (self._columns("target") or self._sheet.names)[-1]
        self._ignore = [name for name in self._columns("ignore") if name != self._target]
        self._keep = [name for name in self._columns("keep") if name not in self._ignore]
        self._problem = ""
        self._learning: Learning | None = None
        # The table stays in sight, since the way out is to choose among its columns.
        try:
            self._learning = Learning(self.call(plan_learning))
        except ColumnError as error:
            self._problem = f"{error}. Untick it to ignore it; tick it again to keep it."
        except InputError as error:
            self._problem = str(error)
        prepared = self._learning.prepared if self._learning else None
        self._preview = preview(self._sheet, self._target, self._ignore, prepared)

    def inputs(self) -> dict[str, Any]:
        source = self._own or Made(as_file, Made(self._built_in.recipe))
        sheet = Made(tables.read, source, **self._upload.options)
        sheet.value = self._sheet
        # Not before there is a plan, which a bad option of the new rows must not stop.
        new_rows = NEW_ROWS.given(self.values) if self._learning else None
        chosen = {
            "sheet": sheet,
            "target": self._target,
            "ignore": self._ignore,
            "keep": self._keep,
        }
        return super().inputs() | chosen | {"options": new_rows.options if new_rows else {}}

    def _columns(self, setting: str) -> list[str]:
        positions = [int(one) for one in re.findall(r"[0-9]+", str(self.values[setting])[:2_000])]
        # Another separator or worksheet may leave the reader's file with fewer columns.
        gone = [one for one in positions if self._own and one > len(self._sheet.names)]
        return [self._sheet.column(one) for one in positions if one and one not in gone]

    @property
    def steps(self) -> int:
        return self._learning.steps if self._learning else 0

    @property
    def done(self) -> str | None:
        if not self._learning:
            return "see the message below"
        return "finished" if self.steps == STEPS else None

    @property
    def status(self) -> str:
        return self._learning.status if self._learning else "cannot learn"

    def step(self) -> None:
        if self._learning and not self.done:
            self._learning.step()

    def frame(self) -> Frame:
        return {
            "builtIn": {name: table.title for name, table in BUILT_IN.items()},
            "megabytes": MEGABYTES,
            "name": self._file.name if self._own else self._built_in.title,
            "about": "" if self._own else self._built_in.about,
            "sheet": self._preview,
            "problem": self._problem,
            "learning": self._learning.record() if self._learning else None,
            "result": self._result(),
        }

    def _result(self) -> Result | None:
        if not (self._learning and self._learning.model and self._learning.score):
            return None
        model, score = self._learning.model, self._learning.score
        rows = preview_rows(self._sheet)
        row = rows[min(self.values["row"], len(rows) - 1)]
        typed = dict(parse_qsl(self.values["cells"], keep_blank_values=True))
        shown = score.rows and len(score.classes) <= MOST_CLASSES_SHOWN
        return {
            "rules": [rule_record(rule, model) for rule in model.rules],
            "classes": score.classes,
            "confusion": score.confusion if shown else None,
            "probe": probe(model, self._sheet, row, typed),
        }

    @property
    def _model(self) -> tables.RuleModel:
        if not (self._learning and self._learning.model):
            raise InputError("there are no rules yet; press Run")
        return self._learning.model

    @action
    def model_file(self) -> Record:
        return _download(self._file, "-model.json", storage.dumps(self._model))

    @action
    def table_file(self) -> Record:
        return _download(self._built_in.file, ".csv", self._built_in.file.content.decode() + "\n")

    @action
    def predictions(self) -> Record:
        return self._predictions(self._file, self._sheet)

    @action
    def new_predictions(self) -> Record:
        if not (upload := NEW_ROWS.given(self.values)):
            raise InputError("choose a file of new rows")
        return self._predictions(upload.file, upload.read(tables.read, schema=self._model.schema))

    def _predictions(self, file: ReaderFile, sheet: tables.Sheet) -> Record:
        rows = tables.line_up(sheet, self._model)
        text = "".join(predictions_file(self._model, rows, explain=True))
        return _download(file, "-predictions.csv", text, *rows.notes)


def _download(source: ReaderFile, ending: str, text: str, *notes: str) -> Record:
    return {"name": PurePath(source.name).stem + ending, "text": text, "notes": notes}
