"""Writing CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable

FORMULA_STARTS = frozenset("=+-@\t\r")
SIGNED_NUMBER = re.compile(r"[-+][$£€]?[0-9.,][0-9., ]*([eE][-+]?[0-9]+)?( ?[%$£€])?")


def csv_text(
    rows: Iterable[Iterable[object]], separator: str = ",", *, signed_numbers: bool = False
) -> str:
    """Return rows as CSV. Text that a spreadsheet would compute gets a leading `'`.

    With `signed_numbers`, text such as -1,5 is a number as it was written, and needs none.
    """

    def guarded(cell: str) -> str:
        return cell if signed_numbers and SIGNED_NUMBER.fullmatch(cell) else f"'{cell}"

    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(
        [
            guarded(cell) if isinstance(cell, str) and cell[:1] in FORMULA_STARTS else cell
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue()
