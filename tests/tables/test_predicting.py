import csv
import io
import json
import random
from pathlib import Path

import numpy as np
import pytest

import lcs
from lcs import InputError, storage, tables
from lcs.migrations import upgraded
from lcs.tables.clauses import Choice

SAVED = Path(__file__).parents[1] / "saved" / "models" / "version-1.json"
MODEL = lcs.load(SAVED)


def predict(text, model=MODEL, **options):
    return model.predict(tables.line_up(tables.read(text.encode(), **options), model).table)


def test_a_released_model_opens_whole_and_predicts_the_same():
    again, saved = json.loads(storage.dumps(MODEL)), json.loads(SAVED.read_text())
    saved = upgraded(saved, "RuleModel", 1)
    assert again | {"release": "", "schema": 0, "version": 1} == saved | {
        "release": "",
        "schema": 0,
    }
    assert (MODEL.layout, MODEL.ignored) == (("id", "size", "colour", "kind"), ("id",))
    assert [rule.text for rule in MODEL.rules] == [
        "IF size > 5 THEN a",
        "IF size is not missing AND colour != red THEN c",
        "IF size is not missing THEN b",
        "ELSE d",
    ]
    rows = {"size": [9, 2, 2, None, 2], "colour": ["red", "red", "café", "red", None]}
    assert MODEL.predict(rows) == list("abcdb")


def test_damage_to_a_model_gives_a_clear_error_or_a_model_that_works():
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    text, draw, errors = SAVED.read_text(), random.Random(0), []
    wrong = [None, True, -1, 1e308, 10**400, "", "size", "\ud800", [], [[]], ["a"], {}, {"a": 1}]
    for _ in range(600):
        record = json.loads(text)
        holder, key = draw.choice(list(places(record)))
        if draw.random() < 0.2:
            del holder[key]
        else:
            holder[key] = draw.choice(wrong)
        damaged = json.dumps(record)
        try:
            model = storage.loads(damaged[: draw.choice([None] * 9 + [draw.randrange(500)])])
            rows = tables.line_up(tables.read(b"size,colour\n2,red\n9,?\n?,blue"), model)
            assert tables.predictions_csv(model, rows, explain=True).encode().count(b"\n") == 4
        except InputError as error:
            errors.append(str(error))
    assert len(errors) > 400
    assert all(error.isprintable() for error in errors)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("id,size,colour,kind\n1,9,red,a\n2,2,red,?\n", "ab"),
        ("Colour ;note;SIZE\n RED;x;2,5\nCafé;y;2\n", "bc"),
        ("size,colour\n2,red\n", "b"),
        ("size,colour\n?,?\n", "d"),
        ("size,colour\n2,\n2,\n", "bb"),
        ("size,colour\n2,7\n", "c"),
        ("size,colour,id\n2,red,\n9,,\n", "ba"),
        ("1,2,red,b\n2,9,red,a\n", "ba"),
        ("1,2,red\n2,9,red\n", "ba"),
        ("2,red,b\n9,red,a\n", "ba"),
        ("2,red\n9,café\n", "ba"),
        ("2,red", "b"),
        ("a,b,c,size,colour\na,b,x,?,red\n", "d"),
        ("1,2,red,", "b"),
        ("2,", "b"),
        (",red\n2,red\n", "db"),
        ("@relation r\n@attribute colour {red}\n@attribute size real\n@data\nred,2", "b"),
    ],
)
def test_a_new_file_is_lined_up(text, labels):
    assert predict(text) == list(labels)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("size,shade\n2,red\n3,red\n", r"needs the columns \['colour'\]"),
        ("weight,shade\n2,red\n3,red\n", r"needs the columns \['size', 'colour'\]"),
        ("size,colour\n2,red\nbig,red\n", "line 3: 'big' in the column 'size' is not a number"),
        ("size,colour\n", "no rows"),
        ("1,2,3,4,5\n1,2,3,4,5\n", "has 5 columns"),
    ],
)
def test_a_file_that_does_not_fit_gets_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        predict(text)


def choosing(label, labels, layout=("code", "kind"), ignored=()):
    rules = [
        tables.TableRule((Choice("code", (label,)),), "1", 1, 1),
        tables.TableRule((), "0", 1, 1),
    ]
    return tables.RuleModel("kind", "10", {"code": labels}, rules, np.eye(2), layout, ignored)


def test_labels_that_look_like_numbers_or_differ_in_case():
    assert predict("code\n01\n1\n", choosing("01", ("01", "1", "x"))) == ["1", "0"]
    assert predict("code\n2.0\n3\n", choosing("2", ("2", "3", "more"))) == ["1", "0"]
    assert predict("code\nAa\nAA\naa\n", choosing("Aa", ("AA", "Aa"))) == ["1", "0", "0"]
    assert predict("code\nAA\n", choosing("Aa", ("Aa", "b")), keep_case=True) == ["0"]
    assert predict(
        "dark red\nblue\ndark red\n", choosing("dark red", ("dark red", "blue"))
    ) == list("101")


def test_a_row_that_fits_in_two_ways_is_refused():
    model = choosing("1", ("0", "1"), ("id", "code", "kind"), ("id",))
    with pytest.raises(InputError, match="unclear whether the file lacks the target"):
        predict("1,0", model)
    assert predict("1,0\n" * 12, model) == ["1"] * 12


def test_predictions_are_safe_for_spreadsheets():
    rows = tables.line_up(tables.read(b"size,colour,=name\n-2,red,=1+1\n9,@red,-2+3\n"), MODEL)
    assert list(csv.reader(io.StringIO(tables.predictions_csv(MODEL, rows, explain=True)))) == [
        ["size", "colour", "'=name", "predicted kind", "rule"],
        ["-2", "red", "'=1+1", "b", MODEL.explain(rows.table)[0].text],
        ["9", "'@red", "'-2+3", "a", MODEL.explain(rows.table)[1].text],
    ]
    assert rows.notes[-1] == "'colour': 1 row with a new label, first '@red' on line 3"


def test_rows_are_held_out_by_class_and_by_seed():
    table = tables.Table({"row": np.arange(51), "kind": list("a" * 40 + "b" * 8 + "ccd")})
    split = tables.hold_out(table, "kind", seed=1)
    held = split.held_out["row"].values.tolist()
    assert split.held_out["kind"].counts.tolist() == [10, 2, 1, 0]
    assert sorted(held + split.training["row"].values.tolist()) == list(range(51))
    assert tables.hold_out(table, "kind", seed=1).held_out["row"].values.tolist() == held
    assert tables.hold_out(table, "kind", seed=2).held_out["row"].values.tolist() != held
    assert tables.hold_out(table, "kind", share=0.9).training["kind"].counts.all()
    assert len(tables.hold_out(table, "row", stratified=False).held_out) == 13


def test_a_score_counts_each_answer():
    held_out = tables.Table({"code": list("xxyyy"), "kind": [1, 0, 0, 0, 0]})
    training = tables.Table({"code": list("xxy"), "kind": [1, 1, 0]})
    score = tables.score(choosing("x", ("x", "y")), tables.Split(training, held_out))
    assert score.confusion.tolist() == [[1, 0], [1, 3]]
    assert (score.accuracy, score.majority, score.baseline) == (0.8, "1", 0.2)
