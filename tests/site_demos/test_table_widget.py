import base64
import csv
import io
import subprocess
import sys

import pytest

import lcs
from lcs import storage, tables
from lcs.tables.clauses import Absent, Choice, Interval
from site_demos.bridge import files
from site_demos.bridge.sessions import create
from site_demos.bridge.tables.built_in import BUILT_IN
from site_demos.bridge.tables.rule_list import _cut


def lab(content=None, **texts):
    if content is not None:
        files.hold("key", "mine.csv", base64.b64encode(content.encode()).decode())
        texts["file"] = "key"
    return create("table", {name: str(value) for name, value in texts.items()})


def finished(content=None, **texts):
    demo = lab(content, **texts)
    demo.advance(1_000)
    assert demo.done == "finished"
    return demo


def scores(**texts):
    demo = lab(**texts)
    demo.advance(50)
    learning = demo.frame()["learning"]
    return learning["lists"]["accuracy"][-1], learning["baseline"]


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("irises", [50, 50, 50]),
        ("wines", [59, 71, 48]),
        ("noughts_and_crosses", [332, 626]),
        ("monks", [216, 216]),
        ("multiplexer", [1024, 1024]),
    ],
)
def test_built_in_tables_have_their_published_classes(name, counts):
    sheet = tables.read(BUILT_IN[name].file.content)
    assert sheet.table[sheet.names[-1]].as_categories().counts.tolist() == counts


def test_the_pages_three_things_to_try():
    assert scores()[0] > 0.9
    assert scores(ignore=5)[0] > 0.9
    assert scores(ignore=2)[0] < 0.6
    accuracy, baseline = scores(target=5)
    assert baseline - 0.07 < accuracy < baseline == pytest.approx(1 / 3, abs=0.02)
    assert scores(data="noughts_and_crosses")[0] > 0.97
    assert scores(data="noughts_and_crosses", max_rules=5)[0] == pytest.approx(0.8, abs=0.04)


def test_a_built_in_tables_script_stands_alone():
    demo = finished(data="monks", seed=4, ignore=3, system="xcs", trials=500)
    command = [sys.executable, "-c", demo.script()]
    _, *rules = subprocess.check_output(command, text=True).splitlines()
    assert rules == str(storage.loads(demo.model_file()["text"])).splitlines()


def test_a_column_with_stray_text_stays_in_sight_to_be_ignored_or_kept():
    rows = [f"{row + 0.5 if row else 'oops'},{row % 2},{'ab'[row % 2]}" for row in range(30)]
    content = "\n".join(["size,odd,kind", *rows])
    frame = lab(content).frame()
    assert "line 2: 'oops'" in frame["problem"]
    assert len(frame["sheet"]["columns"]) == 3
    assert frame["learning"] is None
    assert (
        lab(content, ignore=1).frame()["problem"] == lab(content, keep=1).frame()["problem"] == ""
    )
    assert "is continuous" in lab(data="irises", target=1).frame()["problem"]


@pytest.mark.parametrize("content", ["x,kind\n1,a\n2,b", "x,kind\n" + "1,a\n1,b\n" * 9])
def test_a_table_with_nothing_to_test_on_or_to_learn_still_answers(content):
    demo = finished(content, row=5)
    assert demo.frame()["result"]["probe"]["rule"] is not None
    predictions = list(csv.reader(io.StringIO(demo.predictions()["text"])))
    assert len(predictions) == len(content.splitlines())


def test_too_many_columns_are_refused():
    with pytest.raises(lcs.InputError, match="201 columns, and this page takes 200"):
        lab("\n".join([",".join(["1"] * 201)] * 3))


@pytest.mark.parametrize(
    ("clause", "parts"),
    [
        (Interval("1", 1, 2), ("1 < ", "1", " ≤ 2")),
        (Interval("(a", 1, 2, or_missing=True), ("(1 < ", "(a", " ≤ 2 or missing)")),
        (Choice("a <= b", ("x != y",), negated=True), ("", '"a <= b"', ' ≠ "x != y"')),
        (Absent("(a"), ("", "(a", " is missing")),
    ],
)
def test_a_test_is_cut_around_its_column(clause, parts):
    assert _cut(clause) == parts
