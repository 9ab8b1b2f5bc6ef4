"""The formula of the first figures in "Satisfiability", and the record that `Formula` draws."""

import numpy as np

from lcs import hybrids
from lcs.errors import SettingError
from lcs.hybrids.sat.assignment import Assignment
from lcs.settings import about
from site_demos.bridge.controls import declare
from site_demos.bridge.records import Record

VARIABLES, CLAUSES, DRAW = 5, 16, 45
"""This draw has one satisfying assignment, and one from which every flip does harm."""
FORMULA = hybrids.SAT.random(VARIABLES, CLAUSES, DRAW)
FORMULA_CODE = f"formula = hybrids.SAT.random({VARIABLES}, {CLAUSES}, seed={DRAW})"
BITS = declare("bits", "01110", about("The value of each variable."))


def assignment(bits: str, weights: list[int]) -> Assignment:
    if len(bits) != VARIABLES or set(bits) - {"0", "1"}:
        raise SettingError(f"bits must be {VARIABLES} digits, each 0 or 1", "bits")
    return Assignment(FORMULA, np.array(list(map(int, bits))), weights)


def formula_record(state: Assignment) -> Record:
    return {
        "bits": list(state.values[1:]),
        "makes": state.makes[1:],
        "breaks": state.breaks[1:],
        "clauses": [
            {"literals": sorted(clause, key=abs), "weight": weight, "false": place in state.false}
            for place, (clause, weight) in enumerate(zip(state.clauses, state.weights, strict=True))
        ],
    }
