import base64
from pathlib import Path

import numpy as np
import pytest

import lcs
from site_demos.bridge import files
from site_demos.bridge.sessions import create

TABLE = "id,t,name,h\n" + "".join(f"{n},{n / 2},a,{'' if n == 3 else n * n}\n" for n in range(9))


def demo(widget, content=None, **texts):
    if content:
        files.hold("key", "mine.csv", base64.b64encode(content.encode()).decode())
        texts["file"] = "key"
    return create(widget, {name: str(value) for name, value in texts.items()})


@pytest.mark.parametrize(
    ("widget", "texts"),
    [
        ("curve", {"points": "1-2_2-4.5_3-5_7-1", "nodes": 5}),
        ("curve", {"content": TABLE}),
        ("overfitting", {}),
    ],
    ids=["drawn", "table", "overfitting"],
)
def test_the_script_prints_the_front_and_the_formula_on_show(
    widget, texts, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    Path("mine.csv").write_text(TABLE)
    running = demo(widget, size=30, **texts)
    running.advance(2)
    frame = running.frame()
    exec(running.script(), {})
    front = [f"{entry['nodes']} {entry['text']}" for entry in frame["front"]]
    assert capsys.readouterr().out.splitlines() == [*front, frame["front"][frame["place"]]["text"]]


def test_a_table_gives_its_last_two_measurements():
    frame = demo("curve", TABLE, size=30).frame()
    assert (frame["names"], frame["table"]["left_out"]) == (["t", "h"], 1)
    assert frame["front"][frame["place"]]["text"] == "4 * t**2"
    with pytest.raises(lcs.InputError, match="two columns of numbers, and it has 1"):
        demo("curve", "a,b\n1,x\n2,y\n")


@pytest.mark.parametrize("points", ["1", "1-2-3", "1-11", "nan-1", "a-b", "_".join(["1-1"] * 151)])
def test_bad_points_are_refused(points):
    with pytest.raises(lcs.SettingError, match="points must be"):
        demo("curve", points=points)


@pytest.mark.parametrize("points", ["none", "1-1_1-2_2-3"])
def test_too_few_points_give_no_curve(points):
    empty = demo("curve", points=points)
    assert (empty.done, empty.frame()["front"]) == ("too few points", [])


def test_scaling_is_the_least_squares_line():
    frame = demo("linear_scaling").frame()
    line = np.polyfit(np.sin(frame["points"]["x"]), frame["points"]["y"], 1)
    assert [frame["weight"], frame["offset"]] == pytest.approx(line)
    errors = frame["unscaled"], frame["scaled"], demo("linear_scaling", tree=6).frame()["unscaled"]
    assert [round(one["error"], 2) for one in errors] == [5.85, 0.11, 1.74]


def test_tuning_succeeds_only_from_the_right_valley():
    starts = 1.0, 1.3, 1.4, 1.45, 2.0, 2.1
    ends = [demo("fitted_constant", start=start).frame()["tuned"]["number"] for start in starts]
    assert [round(end, 1) == 1.7 for end in ends] == [False, False, True, True, True, False]
