"""The record that the `InputMap` component draws."""

import numpy as np
from numpy.typing import NDArray

from site_demos.bridge.records import Record

MARKS = np.frombuffer(b"wrn", dtype=np.uint8)


def input_map(
    address_bits: int, predictions: NDArray[np.integer], answers: NDArray[np.integer]
) -> Record:
    """Mark every input of a multiplexer, in counting order, as right, wrong or not answered.

    Each row is one address, with a letter (r, w or n) for each value of the data lines.
    """
    marks = MARKS[np.where(predictions < 0, 2, predictions == answers)]
    return {
        "addressBits": address_bits,
        "rows": [row.tobytes().decode() for row in marks.reshape(2**address_bits, -1)],
    }
