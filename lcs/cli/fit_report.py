"""What `lcs fit` prints: for a person, and as JSON."""

from dataclasses import dataclass
from pathlib import Path

from lcs.cli.report import aligned, percent
from lcs.cli.table_report import TableReport
from lcs.cli.terminal import shown
from lcs.errors import counted
from lcs.records import Record
from lcs.tables import RuleModel, Score

MOST_CLASSES = 15


@dataclass(frozen=True)
class Report(TableReport):
    """What was read, how the rules did on held-out rows, and the rules."""

    model: RuleModel
    score: Score | None

    def summary(self) -> Record:
        """Return the result for `--json`."""
        score = self.score
        return self._summary(
            held_out=score.rows if score else 0,
            accuracy=score.accuracy if score else None,
            baseline=score.baseline if score else None,
            classes=self.model.classes,
            confusion=score.confusion.tolist() if score else None,
            rules=[str(rule) for rule in self.model.rules],
        )

    def text(self, file: Path) -> str:
        """Return the result for a person."""
        rules = (
            f"{counted(len(self.model.rules), 'rule')}, learnt from all "
            f"{len(self.prepared.table):,} rows with seed {self.seed}. The first match answers."
        )
        return self._text(file, self._test(), rules, str(self.model))

    def _test(self) -> str:
        score = self.score
        if not score:
            cause = "Interrupted" if self.interrupted else "No rows were held out"
            return f"{cause}, so accuracy on new rows is unknown."
        others = len(self.prepared.table) - score.rows
        classes = [shown(label) for label in score.classes]
        headings, counts = classes, score.confusion.tolist()
        if len(classes) > MOST_CLASSES:
            headings = ["right", "wrong"]
            counts = [[row[place], sum(row) - row[place]] for place, row in enumerate(counts)]
        matrix = [["true \\ predicted", *headings]]
        for label, row in zip(classes, counts, strict=True):
            matrix.append([label, *(f"{count:,}" for count in row)])
        return (
            f"Accuracy {percent(score.accuracy)} on {counted(score.rows, 'held-out row')}, "
            f"by rules learnt from the other {others:,}.\n"
            f"Baseline {percent(score.baseline)}, by always answering {shown(score.majority)}.\n\n"
            f"{aligned(matrix)}"
        )
