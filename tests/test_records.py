"""The converter gives back what it was given, and names the first value that is out of place."""

import json
import random
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
import pytest

from lcs import InputError, ga
from lcs.records import Amount, AtLeast, Count, Floats, Hex, Integers, structure, unstructure


@dataclass
class Part:
    condition: Hex
    copies: Annotated[int, AtLeast(1)]


@dataclass
class Other:
    name: str


@dataclass
class Whole:
    steps: Count
    offset: int
    weight: Amount | None
    level: float
    done: bool
    mode: Literal[1, "fast"]
    parts: list[Part]
    either: tuple[Part | Other, ...]
    pair: tuple[int, Hex]
    named: dict[str, Floats]
    cells: Integers | None
    settings: ga.Penalty
    numpy: np.random.Generator
    python: random.Random


def whole():
    return Whole(
        *(3, -2, None, -0.5, True, "fast", [Part(2**80, 1)], (Other("a"), Part(-3, 2)), (1, 255)),
        *({"best": np.array([1.5, np.nan, -np.inf])}, np.array([[2**62 + 1, 0]])),
        *(ga.Penalty(weight=2), np.random.default_rng(1), random.Random(1)),
    )


def test_a_state_comes_back_through_json():
    state, record = whole(), unstructure(whole())
    back = structure(json.loads(json.dumps(record, allow_nan=False)), Whole)
    assert unstructure(back) == record == json.loads(json.dumps(record))
    assert (back.parts, back.either, back.pair) == (state.parts, state.either, state.pair)
    assert (record["pair"], record["named"]) == ([1, "ff"], {"best": [1.5, "nan", "-inf"]})
    assert back.cells.tolist() == [[2**62 + 1, 0]]
    assert back.numpy.random() == state.numpy.random()
    assert back.python.random() == state.python.random()


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("steps", "3", "steps must be a whole number of 0 or more, not '3'"),
        ("steps", True, "steps must be a whole number"),
        ("steps", -1, "steps must be a whole number"),
        ("offset", 1.0, "offset must be a whole number, not 1.0"),
        ("weight", -1, "weight must be a number of 0 or more"),
        ("level", float("nan"), "level must be a number"),
        ("level", 10**400, "level "),
        ("done", 1, "done must be true or false"),
        ("mode", True, "mode must be one of 1, fast"),
        ("parts", "", "parts must be a list"),
        ("parts", [[]], "parts[0] must be an object"),
        ("parts", [{"condition": "f"}], "parts[0].copies is missing"),
        ("parts", [{"condition": 15, "copies": 1}], "parts[0].condition must be text"),
        ("parts", [{"condition": "x", "copies": 1}], "parts[0].condition "),
        ("either", [{"kind": "os.system"}], "either[0].kind must be one of Part, Other"),
        ("either", [{"kind": "Other", "name": 1}], "either[0].name must be text"),
        ("pair", [1], "pair must be a list of 2"),
        ("named", {"best": [1, "2"]}, "named['best'] must be equal rows of numbers, not '2'"),
        ("cells", [1, True], "cells must be equal rows of whole numbers"),
        ("cells", [[1], [1, 2]], "cells must be equal rows"),
        ("cells", [2**64], "cells holds too large a number"),
        ("settings", {"weight": "1"}, "settings is wrong: weight must be a number"),
        ("numpy", {"bit_generator": "PCG64"}, "numpy.has_uint32 is missing"),
        ("python", {"version": 3, "words": [1]}, "python is wrong"),
    ],
)
def test_a_value_of_another_type_is_refused_by_name(field, value, message):
    with pytest.raises(InputError) as caught:
        structure(unstructure(whole()) | {field: value}, Whole)
    assert str(caught.value).startswith(f"it is damaged: {message}")
