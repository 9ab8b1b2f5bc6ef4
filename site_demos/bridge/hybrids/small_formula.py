"""The formula of the first figures in "Satisfiability", and the record that `Formula` draws."""

from typing import TypedDict

import numpy as np

from lcs import hybrids
from lcs.errors import SettingError
from lcs.hybrids.sat.assignment import Assignment
from lcs.settings import about
from site_demos.bridge.controls import declare

VARIABLES, CLAUSES, DRAW = 5, 16, 45
"""This draw has one satisfying assignment, and one from which every flip does harm."""
FORMULA = hybrids.SAT.random(VARIABLES, CLAUSES, DRAW)
BITS = declare("bits", "01110", about("The value of each variable."))


class Clause(TypedDict):
    literals: list[int]
    weight: int
    false: bool


class FormulaRecord(TypedDict):
    bits: list[int]
    makes: list[int]
    """For each variable, the weight of the clauses that its flip would make true."""
    breaks: list[int]
    clauses: list[Clause]


def check_bits(bits: str) -> None:
    if len(bits) != VARIABLES or set(bits) - {"0", "1"}:
        raise SettingError(f"bits must be {VARIABLES} digits, each 0 or 1", "bits")


def assignment(bits: str, weights: str = "1" * CLAUSES) -> Assignment:
    return Assignment(FORMULA, np.array(list(map(int, bits))), list(map(int, weights)))


def formula_record(state: Assignment) -> FormulaRecord:
    return {
        "bits": list(state.values[1:]),
        "makes": state.makes[1:],
        "breaks": state.breaks[1:],
        "clauses": [
            {"literals": sorted(clause, key=abs), "weight": weight, "false": place in state.false}
            for place, (clause, weight) in enumerate(zip(state.clauses, state.weights, strict=True))
        ],
    }
