"""Scripts made from plain functions, and TypeScript types made from Python's."""

from base64 import b64encode
from collections import defaultdict
from math import sqrt
from typing import Literal, NotRequired, TypedDict

import numpy as np
import pytest

from lcs import hybrids
from site_demos.bridge import Demo, Gapped, GeneratorDemo, Made, controls, declare_file
from site_demos.bridge.files import hold, release
from site_demos.bundle.frame_types import typescript

POWER: int = 2


def root(number: float) -> float:
    # Comments stay.
    return sqrt(number**POWER)


def totals(numbers: bytes):
    total: float = 0
    yield total
    for number in numbers.split():
        total += root(int(number))
        yield total
    return "all added"


class Totals(GeneratorDemo[float]):
    settings = controls(declare_file("numbers", megabytes=1))
    program = totals


SCRIPT = """\
from itertools import islice
from math import sqrt
from pathlib import Path

POWER = 2


def root(number):
    # Comments stay.
    return sqrt(number**POWER)


def totals(numbers):
    total = 0
    yield total
    for number in numbers.split():
        total += root(int(number))
        yield total
    return "all added"


states = totals(numbers=Path("it's.txt").read_bytes())
*_, result = islice(states, 3)
print(result)
"""


def test_a_script_reads_the_file_and_stops_where_the_figure_is(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "it's.txt").write_bytes(b"3 -4 5")
    hold("key", "it's.txt", b64encode(b"3 -4 5").decode())
    demo = Totals({"numbers": "key"})
    demo.advance(2)
    assert demo.script() == SCRIPT
    exec(SCRIPT, {})
    assert float(capsys.readouterr().out) == demo.latest == 7
    demo.advance(9)
    assert (demo.steps, demo.latest, demo.done) == (3, 12, "all added")
    release("key")


class Node(TypedDict):
    kind: Literal["leaf", "call"]
    values: Gapped
    children: NotRequired[list["Node"]]


def test_a_record_becomes_a_type():
    modules = defaultdict(dict)
    name = typescript(Node, modules)
    assert [types["Node"] for types in modules.values()] == [
        '{\n  kind: "leaf" | "call";\n  values: Array<number | null>;\n'
        f"  children?: Array<{name}>;\n}}"
    ]
    with pytest.raises(TypeError, match="use Vector or Matrix"):
        typescript(np.ndarray, modules)


def corner(board, row):
    return {"threats": board.threats([row] * 4, [0] * 4).tolist()}


def board_for(formula):
    return hybrids.Queens(formula.variables)


def test_a_script_holds_the_calls_that_make_an_input(monkeypatch):
    monkeypatch.setattr("site_demos.bridge.sources.OURS", __name__)

    class Corner(Demo):
        program = corner

        def inputs(self):
            return {"board": Made(board_for, Made(hybrids.SAT.random, 4, 9, seed=1)), "row": 0}

    script = Corner({}).script()
    assert "board=board_for(hybrids.SAT.random(4, 9, seed=1))" in script
    exec(script, names := {})
    assert names["result"] == Corner({}).frame() == {"threats": [3, 3, 3, 3]}
