"""A small formula whose variables the reader flips, and whose clauses may be made heavier."""

from lcs.errors import SettingError
from lcs.hybrids.sat.assignment import Assignment
from lcs.settings import about
from site_demos.bridge import Demo, controls, declare
from site_demos.bridge.hybrids.small_formula import (
    BITS,
    CLAUSES,
    FormulaRecord,
    assignment,
    check_bits,
    formula_record,
)

WEIGHTS = "123456789"


def report(state: Assignment) -> None:
    for place in state.false:
        print("false:", state.clauses[place])


class Formula(Demo):
    title = "A formula to satisfy"
    settings = controls(
        BITS,
        declare("weighted", False, about("Show weights and gains.")),
        declare("weights", "1" * CLAUSES, about("A digit for each clause's weight.")),
    )
    hidden = ("bits", "weighted", "weights")
    program = assignment
    printer = report

    def check(self) -> None:
        check_bits(self.values["bits"])
        if len(self.values["weights"]) != CLAUSES or set(self.values["weights"]) - set(WEIGHTS):
            raise SettingError(f"weights must be {CLAUSES} digits, each from 1 to 9", "weights")

    def frame(self) -> FormulaRecord:
        return formula_record(self.call(assignment))
