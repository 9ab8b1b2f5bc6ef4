"""The fast paths of the reader, each against its slow and obvious twin."""

import csv
import io
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lcs import InputError, tables
from lcs.data import rows
from lcs.data.cells import pack
from lcs.data.decimals import bare_numbers
from lcs.data.regular import RegularSplitter


def as_float(text):
    try:
        return value if np.isfinite(value := float(text)) else np.nan
    except ValueError:
        return np.nan


def test_numbers_of_any_length_are_those_of_float():
    draw = random.Random(1)
    texts = [repr(draw.gauss(0, 1) * 10 ** draw.randint(-8, 18)) for _ in range(20_000)]
    for _ in range(30_000):
        digits = "".join(draw.choices("0123456789", k=draw.randint(1, 22)))
        point = draw.randint(0, len(digits))
        texts.append(f"{draw.choice(['', '-'])}{digits[:point]}.{digits[point:]}")
    # Halfway between two floats.
    texts += ["9007199254740993", "4503599627370496.5", "4503599627370497.5", "9" * 19]
    expected = list(map(float, texts))
    assert bare_numbers(pack(texts), ".")[0].tolist() == expected
    assert bare_numbers(pack([one.replace(".", ",") for one in texts]), ",")[0].tolist() == expected


@given(st.lists(st.text("0123456789.-+e ", max_size=6), min_size=1, max_size=5))
def test_what_is_no_number_is_never_read_as_one(texts):
    for text, value in zip(texts, bare_numbers(pack(texts), ".")[0], strict=True):
        assert np.isnan(value) or value == as_float(text)


CELLS = ["1", "2.5", "", " ", "é", 'a"b', "x,y", "p\nq", "#1", "# x", "long " * 9, "a", "B", " b"]


@pytest.mark.parametrize("separator", ",; ")
def test_regular_blocks_split_as_the_csv_module_does(separator, monkeypatch):
    def outcome(data):
        try:
            sheet = tables.read(data, separator=separator, header=True)
        except InputError as error:
            return str(error)
        cells = [[cell.strip() for cell in sheet.cells(name)] for name in sheet.names]
        return cells, sheet.lines.tolist(), sheet.split.notes

    draw, files = random.Random(2), []
    for _ in range(60):
        text = io.StringIO()
        odd = draw.sample(CELLS, 3)
        table = [draw.choices(["3", "4", *odd], [9, 9, 1, 1, 1], k=2) for _ in range(30)]
        table.insert(draw.randrange(30), draw.choice([["A", "b"], ["", ""], [], ["1", "2"]]))
        csv.writer(text, delimiter=separator).writerows([["a", "b"], *table])
        files.append(text.getvalue().encode())
    monkeypatch.setattr(rows, "BLOCK_CELLS", 6)
    monkeypatch.setattr(rows, "LEAST_BLOCK_ROWS", 1)
    fast = list(map(outcome, files))
    monkeypatch.setattr(RegularSplitter, "columns", lambda *_: None)
    assert fast == list(map(outcome, files))
    assert sum(not isinstance(one, str) for one in fast) > 30
