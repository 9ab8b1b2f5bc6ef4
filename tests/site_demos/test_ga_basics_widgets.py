"""The widgets of the first two GA lessons: their scripts, their theory and their refusals."""

import numpy as np
import pytest

import lcs
from site_demos.bridge.sessions import OPERATIONS, create


def printed(demo, capsys):
    exec(demo.script(), {})
    return capsys.readouterr().out.splitlines()


@pytest.mark.parametrize(
    ("widget", "texts"),
    [
        *(("cut_crossover", {"method": "uniform", "seed": str(seed)}) for seed in range(4)),
        ("cut_crossover", {"first": "a'\\", "second": 'x"é', "cuts": "1 7 9"}),
        *(
            ("permutation_crossover", {"method": method, "cuts": cuts, "seed": "5"})
            for method in ("pmx", "order", "cycle", "edge", "inversion")
            for cuts in ("2 7", "11 12")
        ),
    ],
)
def test_a_crossover_script_prints_the_children_drawn(widget, texts, capsys):
    demo = create(widget, texts)
    assert printed(demo, capsys) == [" ".join(child) for child in demo.frame()["children"]]


def test_a_later_generation_is_as_its_script_says(capsys):
    demo = create("one_generation", {"generations": "9", "rate": "0.2", "seed": "4"})
    demo.advance(1_000)
    children = [" ".join(map(str, child["genes"])) for child in demo.frame()["mutated"]]
    assert printed(demo, capsys) == children


def test_every_selection_measures_what_theory_expects(capsys):
    texts = {"rounds": "1000", "fitness": "1 5 5 9 2", "size": "3", "pressure": "1.4"}
    demo = create("selection_pressure", texts)
    for line, method in zip(printed(demo, capsys), demo.frame()["methods"].values(), strict=True):
        assert line.endswith(str(method["measured"]))
        # Four standard errors of the mean of 1,000 rounds.
        np.testing.assert_allclose(method["measured"], method["expected"], atol=0.14)


@pytest.mark.parametrize(
    ("widget", "setting", "text"),
    [
        ("selection_pressure", "fitness", "4 nan"),
        ("selection_pressure", "fitness", "four six"),
        ("genotype", "bits", "0101110x"),
        ("schema_cut", "mate", "101"),
        ("schema_members", "schema", "01x"),
        ("cut_crossover", "first", ""),
        ("cut_crossover", "second", "abcd"),
        ("cut_crossover", "cuts", "-1"),
        ("permutation_crossover", "first", "113456789"),
        ("permutation_crossover", "second", "abcdefghi"),
    ],
)
def test_a_bad_value_is_refused_at_its_control(widget, setting, text):
    with pytest.raises(lcs.SettingError) as refusal:
        OPERATIONS["check"](widget, {setting: text})
    assert refusal.value.setting == setting
