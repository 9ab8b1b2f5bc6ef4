"""The record that the `InputMap` component draws."""

from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

import lcs

MARKS = np.frombuffer(b"wrn", dtype=np.uint8)


class InputMapRecord(TypedDict):
    addressBits: int
    rows: list[str]
    right: int


def answer_map(system: lcs.SCS | lcs.CCS) -> InputMapRecord:
    """Mark the answers of a system whose problem is a multiplexer."""
    problem = system.problem
    assert isinstance(problem, lcs.Multiplexer)
    inputs, answers = problem.tests
    return input_map(problem.address_bits, system.predict(inputs), answers)


def input_map(
    address_bits: int, predictions: NDArray[np.integer], answers: NDArray[np.integer]
) -> InputMapRecord:
    """Mark every input of a multiplexer, in counting order, as right, wrong or not answered.

    Each row is one address, with a letter (r, w or n) for each value of the data lines.
    """
    marks = MARKS[np.where(predictions < 0, 2, predictions == answers)]
    return {
        "addressBits": address_bits,
        "rows": [row.tobytes().decode() for row in marks.reshape(2**address_bits, -1)],
        "right": int((predictions == answers).sum()),
    }
