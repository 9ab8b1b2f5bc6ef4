from dataclasses import dataclass

import numpy as np
import pytest

import lcs
from site_demos.bridge import SEED, controls, thin
from site_demos.bridge.records import plain
from site_demos.bridge.scripts import call, differing
from site_demos.bridge.systems.input_map import input_map


def test_records_become_json_types():
    @dataclass
    class Point:
        at: object

    record = {
        1: np.array([[1.5, np.nan], [np.inf, 0]], dtype=np.float32),
        "point": Point((np.int8(3), np.True_, np.float64("-inf"))),
    }
    assert repr(plain(record)) == repr(
        {"1": [[1.5, None], [None, 0.0]], "point": {"at": [3, True, None]}}
    )
    with pytest.raises(TypeError, match="set"):
        plain({1})


@pytest.mark.parametrize("length", [0, 1, 2, 300, 301, 599, 600, 100_000])
def test_thin_keeps_both_ends_and_whole_rows(length):
    steps = list(range(length))
    thinned = thin({"step": steps, "double": [2 * step for step in steps]})
    kept = thinned["step"]
    assert min(length, 150) <= len(kept) <= 300
    assert kept == sorted(set(kept))
    assert (kept[:1], kept[-1:]) == (steps[:1], steps[-1:])
    assert thinned["double"] == [2 * step for step in kept]


@pytest.mark.parametrize("text", ["'); print('x", 'a\n"""\\', "long " * 30])
def test_the_readers_text_stays_text_in_a_script(text):
    assert eval(call("dict", "{'a': 1}", text=text)) == {"a": 1, "text": text}


def test_a_script_names_only_what_differs_from_the_engine():
    values = {"size": 7, "elite": lcs.SCSSettings().elite, "seed": 1}
    assert differing(lcs.SCSSettings, values) == {"size": 7}


def test_controls_narrow_and_drop_the_engines_settings():
    settings = controls(lcs.SCSSettings, SEED, size={"high": 50, "default": 9}, samples=None)
    assert (settings["size"].allowed, settings["size"].default) == (
        "a whole number from 2 to 50",
        9,
    )
    assert "samples" not in settings
    with pytest.raises(lcs.SettingError, match="did you mean 'size'"):
        controls(lcs.SCSSettings, sise={"high": 50})


def test_the_input_map_has_a_row_for_each_address():
    problem = lcs.Multiplexer(1)
    inputs = problem.inputs()
    predictions = lcs.RuleSet.parse("0 ## : 1\n1 #1 : 1").predict(inputs)
    assert input_map(1, predictions, problem.answer(inputs))["rows"] == ["wwrr", "nrnr"]
