"""What `lcs regress` prints: for a person, and as JSON."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from lcs.cli.report import aligned
from lcs.cli.table_report import TableReport
from lcs.cli.terminal import shown
from lcs.errors import counted
from lcs.gp import Formula
from lcs.records import Floats, Record
from lcs.tables import Split, Table
from lcs.tables.evaluation import RegressionScore, regression_score

# A row that holds this share of the target's variance decides the fit.
OUTLYING = 0.5


@dataclass(frozen=True)
class Report(TableReport):
    """What was read, the front with its scores, and the chosen formula."""

    split: Split
    front: list[Formula]
    model: Formula

    def summary(self) -> Record:
        """Return the result for `--json`."""
        return self._summary(
            held_out=len(self.split.held_out),
            **self._entry(self.model),
            baseline=_finite(self._baseline()),
            front=list(map(self._entry, self.front)),
        )

    def text(self, file: Path) -> str:
        """Return the result for a person."""
        names = [
            f"  {name} is the column {column!r}"
            for name, column in self.model.names.items()
            if name != column
        ]
        formula = "\n".join(map(shown, [f"{self.model.target} = {self.model}", *names]))
        return self._text(file, self._front(), self._test() + self._outlier(), formula)

    def _entry(self, formula: Formula) -> Record:
        return {
            "formula": str(formula),
            "names": formula.names,
            "nodes": formula.size,
            "training": _finite(self._score(formula, self.split.training)),
            "test": _finite(self._score(formula, self.split.held_out)),
        }

    def _truth(self, rows: Table) -> Floats:
        return rows[self.prepared.target].as_numbers().values

    def _score(self, formula: Formula, rows: Table) -> RegressionScore | None:
        return regression_score(formula.predict(rows), self._truth(rows)) if len(rows) else None

    def _baseline(self) -> RegressionScore | None:
        mean, rows = float(self._truth(self.split.training).mean()), self.split.held_out
        return regression_score(mean, self._truth(rows)) if len(rows) else None

    def _front(self) -> str:
        parts = {"fitted R²": self.split.training, "held-out R²": self.split.held_out}
        parts = {heading: rows for heading, rows in parts.items() if len(rows)}
        cells = [["", "nodes", *parts]]
        for formula in self.front:
            scores = (_r2(self._score(formula, rows)) for rows in parts.values())
            cells.append(["*" * (formula is self.model), str(formula.size), *scores])
        lines = zip(aligned(cells).splitlines(), ["formula", *self.front], strict=True)
        early = ", until interrupted" if self.interrupted else ""
        return (
            f"The best formula of each size, fitted to {counted(len(self.split.training), 'row')} "
            f"with seed {self.seed}{early}. * marks the choice.\n\n"
        ) + "\n".join(shown(f"{line}   {formula}") for line, formula in lines)

    def _test(self) -> str:
        score, baseline = self._score(self.model, self.split.held_out), self._baseline()
        if not score or not baseline:
            return "No rows were held out, so the error on new rows is unknown."
        rows = counted(len(self.split.held_out), "held-out row")
        verdict = "" if score.rmse < baseline.rmse else "\nThe formula does no better than that."
        return (
            f"R² {_r2(score)}, RMSE {score.rmse:.4g} on {rows}.\n"
            f"Baseline R² {_r2(baseline)}, RMSE {baseline.rmse:.4g}, by always answering the mean."
            f"{verdict}"
        )

    def _outlier(self) -> str:
        truth = self._truth(self.prepared.table)
        distances = np.abs(truth - truth.mean())
        if len(truth) < 20 or distances.max() <= OUTLYING**0.5 * np.hypot.reduce(distances):
            return ""
        row = distances.argmax()
        return (
            f"\nThe target on line {self.prepared.lines[row]}, {truth[row]:zg}, outweighs all "
            "other rows together. Check that it is right."
        )


def _r2(score: RegressionScore | None) -> str:
    if not score or not math.isfinite(score.r2):
        return "undefined"
    return f"{score.r2:z.4f}" if score.r2 > -1000 else f"{score.r2:.2g}"


def _finite(score: RegressionScore | None) -> Record | None:
    if not score:
        return None
    return {name: one if math.isfinite(one) else None for name, one in asdict(score).items()}
