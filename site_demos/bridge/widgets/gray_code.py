"""One number in binary and in Gray code, with the numbers that a single flip reaches."""

from typing import TypedDict

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import Demo, Vector, controls, declare

BITS = 4
TOP = 2**BITS - 1


class Code(TypedDict):
    genes: Vector
    neighbours: Vector
    """The number that a flip of each bit gives."""
    flips: Vector
    """How many flips away each number is."""


def write(number: int, gray: bool) -> Code:
    encoding = ga.BinaryReals(1, bits=BITS, high=TOP, gray=gray)
    genomes = encoding.encode(np.arange(TOP + 1)[:, None])
    return {
        "genes": genomes[number],
        "neighbours": encoding.levels(np.eye(BITS, dtype=int) ^ genomes[number]).ravel(),
        "flips": (genomes != genomes[number]).sum(axis=1),
    }


def both_codes(number: int) -> dict[str, Code]:
    return {"Binary": write(number, gray=False), "Gray code": write(number, gray=True)}


class GrayCode(Demo):
    title = "Binary against Gray code"
    settings = controls(declare("number", 7, about("The number to write.", 0, TOP)))
    shown = ("number",)
    program = both_codes
