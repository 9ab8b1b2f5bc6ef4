"""The first part of a report on a table: what was understood of the file."""

from dataclasses import asdict, dataclass
from pathlib import Path

from lcs.cli.report import aligned
from lcs.cli.terminal import shown
from lcs.errors import counted
from lcs.records import Record
from lcs.tables import Prepared, Sheet

MOST_COLUMNS = 60


@dataclass(frozen=True)
class TableReport:
    """What was read, and how the learning ended."""

    sheet: Sheet
    prepared: Prepared
    seed: int
    interrupted: bool

    def _summary(self, **results: object) -> Record:
        return {
            "rows": len(self.prepared.table),
            "target": self.prepared.target,
            "columns": [asdict(column) for column in self.prepared.columns],
            "notes": self.sheet.notes + self.prepared.notes,
            **results,
            "seed": self.seed,
            "stopped": "interrupted" if self.interrupted else "finished",
        }

    def _text(self, file: Path, *results: str) -> str:
        size = f"{counted(len(self.sheet), 'row')}, {counted(len(self.sheet.names), 'column')}"
        notes = [f"  {note}" for note in self.sheet.notes + self.prepared.notes]
        understood = "\n".join(map(shown, [f"{file}: {size}", *notes]))
        return "\n\n".join([understood, self._columns(), *results])

    def _columns(self) -> str:
        rows = [("column", "kind", "distinct", "missing", "", "")]
        for place, column in enumerate(self.prepared.columns):
            role = "target" if column.name == self.prepared.target else column.ignored and "ignored"
            if place < MOST_COLUMNS or role == "target":
                counts = f"{column.distinct:,}", f"{column.missing:,}"
                rows.append((shown(column.name), column.kind, *counts, role, shown(column.details)))
        more = len(self.prepared.columns) + 1 - len(rows)
        return aligned(rows) + (f"\nand {more:,} more, which --json lists" if more else "")
