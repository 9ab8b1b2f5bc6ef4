"""A small formula whose variables the reader flips, and whose clauses may be made heavier."""

from collections.abc import Mapping
from typing import Any

from lcs.errors import SettingError
from lcs.settings import about
from site_demos.bridge import Demo, Record, controls, declare
from site_demos.bridge.hybrids.small_formula import (
    BITS,
    CLAUSES,
    FORMULA_CODE,
    assignment,
    formula_record,
)

WEIGHTS = "123456789"


class Formula(Demo):
    title = "A formula to satisfy"
    settings = controls(
        BITS,
        declare("weighted", False, about("Show weights and gains.")),
        declare("weights", "1" * CLAUSES, about("A digit for each clause's weight.")),
    )
    hidden = ("bits", "weighted", "weights")

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        if len(values["weights"]) != CLAUSES or set(values["weights"]) - set(WEIGHTS):
            raise SettingError(f"weights must be {CLAUSES} digits, each from 1 to 9", "weights")
        self._state = assignment(values["bits"], list(map(int, values["weights"])))

    def frame(self) -> Record:
        return formula_record(self._state)

    def script(self) -> str:
        values = enumerate(self._state.values[1:], 1)
        solution = [variable if value else -variable for variable, value in values]
        return (
            f"from lcs import hybrids\n\n{FORMULA_CODE}\n"
            f"for place in formula.unmet({solution}):\n"
            '    print("false:", formula.clauses[place])\n'
        )
