"""Eight bits that the reader toggles, and the point that they stand for."""

from typing import Annotated, Any, TypedDict

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import Demo, Pairs, Vector, controls, declare
from site_demos.bridge.ga.typed_schema import read_bits

BITS, HIGH = 4, 3


class Frame(TypedDict):
    levels: Vector
    point: Annotated[np.ndarray, tuple[float, float]]
    neighbours: Pairs
    top: int
    high: int


def decode(bits: str) -> Frame:
    encoding = ga.BinaryReals(2, bits=BITS, low=0, high=HIGH)
    genome = [int(bit) for bit in bits]
    return {
        "levels": encoding.levels(genome),
        "point": encoding.decode(genome),
        "neighbours": encoding.decode(np.eye(len(genome), dtype=int) ^ genome),
        "top": encoding.top_level,
        "high": HIGH,
    }


class Genotype(Demo):
    title = "A genotype of eight bits, and its phenotype"
    settings = controls(declare("bits", "01011100", about("The genotype.")))
    hidden = ("bits",)
    program = decode

    def inputs(self) -> dict[str, Any]:
        return {"bits": read_bits(self.values, "bits", 2 * BITS)}
