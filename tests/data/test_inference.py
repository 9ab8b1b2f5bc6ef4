"""What is inferred of a file, and the options that overrule it."""

import bz2
import datetime
import gzip
import io
import lzma
import random

import numpy as np
import openpyxl
import pandas as pd
import pytest

from lcs import InputError, SettingError, gp, tables
from lcs.data import source
from tests.data.test_reading import EXPECTED, PLAIN, content, read, sheet_of


def classes(sheet, target):
    table = tables.prepare(sheet, target).table
    return set(tables.learn(table, target, seed=1, trials=0).classes)


@pytest.mark.parametrize(
    "codes",
    [
        ["250.1", "250.10", "008.45"],
        ["1.1", "1.10", "1.2", "2.1"],
        ["3.9", "3.10", "3.1"],
        ["01234", "90210", "00501"],
        ["12345678901234567891", "12345678901234567892"],
    ],
)
def test_codes_stay_as_typed(codes):
    sheet = sheet_of(codes * 5)
    assert content(sheet)["x"] == codes * 5
    assert classes(sheet, "x") == set(codes)
    assert content(sheet_of(codes, per_column={"x": {"kind": "number"}}))["x"] == [
        *map(float, codes)
    ]


@pytest.mark.parametrize(
    "cells", [["1.5", "1.50", "2", "2.0"], ["01", "09", "12"], ["9.90", "9.9", "4.5"]]
)
def test_numbers_that_are_typed_unevenly_stay_numbers(cells):
    assert content(sheet_of(cells * 5))["x"] == [*map(float, cells * 5)]


@pytest.mark.parametrize("cells", [["1.0", "2.0"], ["0,5", "1,5"], ["10%", "20%"], ["2.5", "2.50"]])
def test_classes_are_named_as_typed(cells):
    assert classes(sheet_of(cells * 5), "x") == set(cells)


@pytest.mark.parametrize("cells", [["1.5", "1.50"], ["1", "01"], ["9,90", "9,9"]])
def test_spellings_that_tell_the_classes_apart_are_codes(cells):
    assert tables.prepare(sheet_of(cells * 9), "kind").table["x"].labels == tuple(sorted(cells))
    mixed = sheet_of([*cells, *reversed(cells)] * 9)
    assert tables.prepare(mixed, "kind").columns[0].kind == "numbers"


def test_rows_of_labels_are_never_taken_for_captions():
    draw = random.Random(1)
    for count in [3, 6, 10] * 10:
        labels = [draw.randrange(count) for _ in range(100)]
        rows = "".join(f"item {one},{'ab'[one % 2]}\n" for one in labels)
        assert (len(read("x,kind\nfrog,c\n" + rows)), len(read(rows))) == (101, 100)


def test_a_second_header_in_another_order_is_refused():
    with pytest.raises(InputError, match="line 6 has the columns in another order"):
        read("Q1,Q2,Q3\n" + ANSWERS + "Q2,Q1,Q3\n" + ANSWERS)


def test_every_level_of_a_saved_index_is_left_out():
    part = pd.DataFrame({"w": [1.5, 2.5] * 9, "y": list("ab") * 9})
    for text in (
        pd.concat([part, part], keys=["p", "q"]).to_csv(),
        pd.concat([part, part]).reset_index().to_csv(),
    ):
        assert tables.prepare(read(text), "y").table.names == ("w", "y")


def test_an_average_under_the_totals_is_skipped_too():
    assert len(read("name,x\na,1\nb,2\nc,6\nTotal,9\nAverage,3\n")) == 3


def test_a_bare_na_among_quoted_labels_is_missing():
    assert content(read('"x","y"\n1,"CA"\n2,"NY"\n3,NA\n'))["y"] == ["CA", "NY", None]


def test_a_class_has_two_spellings_only_where_the_others_have_too():
    assert classes(sheet_of(["250", "250.0", "401"] * 9), "x") == {"250", "250.0", "401"}
    assert classes(sheet_of(["1", "2"] * 9 + ["1.0", "2.0"] * 9), "x") == {"1", "2"}
    assert classes(sheet_of(["1", "2"] * 9 + ["1.0"]), "x") == {"1", "2"}


def test_a_formula_reads_codes_as_numbers():
    sheet = read("day,y\n" + "".join(f"{day:03},{2 * day}\n" for day in list(range(1, 7)) * 3))
    prepared = tables.prepare(sheet, "y", numeric=True)
    formula = prepared.complete(gp.regress(prepared.table, "y", seed=1))
    assert formula.predict({"day": ["010"]}).tolist() == [20]


@pytest.mark.parametrize(
    ("others", "label"),
    [
        (["EU", "APAC"], True),
        (["K", "CL"], True),
        (["M", "F"], False),
        (["YES", "NO"], False),
        (["a", "b"], False),
    ],
)
def test_na_is_a_label_among_codes(others, label):
    cells = [*others, "NA"] * 4
    assert ("NA" in classes(sheet_of(cells), "x")) is label
    assert "NA" in classes(sheet_of(cells, missing=[]), "x")
    assert "NA" not in classes(sheet_of(cells, per_column={1: {"missing": "NA"}}), "x")


ANSWERS = "Weekly,Town,Yes\nNever,Village,No\nDaily,Town,Yes\nNever,Town,No\n"
QUESTIONS = 'Q1,Q2,Q3\nHow often?,Where?,Join?\n"{""Id"":1}","{""Id"":2}","{""Id"":3}"\n'


@pytest.mark.parametrize(
    "text",
    [
        QUESTIONS + ANSWERS * 6,
        "Q1,Q2,Q3\nHow often,Home,Would join\n" + ANSWERS * 6,
        (QUESTIONS + ANSWERS * 3) * 2,
        ("Q1,Q2,Q3\n" + ANSWERS * 2) * 3,
        "Q1,Q2,Q3\n" + ANSWERS * 3 + "q1, q2, q3\n" + ANSWERS * 3,
    ],
)
def test_further_and_repeated_header_rows_are_no_data(text):
    assert content(read(text)) == content(read("Q1,Q2,Q3\n" + ANSWERS * 6))


def test_a_row_of_units_is_skipped_and_a_slip_is_not():
    body = "".join(f"{row},{row / 2},{'ab'[row % 2]}\n" for row in range(9))
    assert len(read("mass,length,kind\nkg,m,\n" + body)) == 9
    assert len(read("mass,length,kind\nkg,m,\n" + body, header_rows=1)) == 10
    assert "'one'" in read("mass,length,kind\none,2,a\n" + body).notes[-1]


@pytest.mark.parametrize("delimiter", [" ", ",", "\t"])
@pytest.mark.parametrize("above", ["", "made by hand\n", "run 7\n\n"])
def test_the_header_of_savetxt_is_a_comment(delimiter, above):
    text, header = io.StringIO(), above + delimiter.join("aby")
    np.savetxt(text, np.arange(12).reshape(4, 3), delimiter=delimiter, header=header, footer="a b")
    assert content(read(text.getvalue())) == {
        name: [at, at + 3, at + 6, at + 9] for at, name in enumerate("aby")
    }


@pytest.mark.parametrize("row", ["1.5 'a b' x", "1.5,'a b',x,{3}", "1.5\t'a b', x {0.5} % note"])
def test_arff_rows_as_weka_reads_them(row):
    head = "@relation r\n@attribute n real\n@attribute s string\n@attribute k {x y}\n@data\n"
    assert content(read(head + row)) == {"n": [1.5], "s": ["a b"], "k": ["x"]}


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1253", "ύψος χρώμα κόκκινο"),
        ("cp1251", "рост цвет красный"),
        ("cp1250", "výška třída červená"),
        ("cp1252", "año país España"),
        ("cp1252", "price£ kind red"),
        ("cp932", "身長 種類 赤い"),
    ],
)
def test_a_code_page_is_recognised(encoding, words):
    first, second, label = words.split()
    data = (f"{first};{second}\n" + f"1;{label}\n2;{label}\n" * 9).encode(encoding)
    assert read(data).names == read(data, encoding=encoding).names == (first, second)
    with pytest.raises(InputError, match="line 1 is not utf-8 text"):
        read(data, encoding="utf-8")


@pytest.mark.parametrize("module", [gzip, lzma, bz2])
def test_a_compressed_file_is_unpacked_within_the_limit(module, monkeypatch):
    data = module.compress(PLAIN.encode())
    assert content(read(data)) == EXPECTED
    with pytest.raises(InputError, match="compressed, and damaged"):
        read(data[:-9])
    monkeypatch.setattr(source, "MOST_BYTES", 1_000)
    with pytest.raises(InputError, match="use a sample"):
        read(module.compress(PLAIN.encode() * 100))


def workbook():
    book = openpyxl.Workbook()
    pets, other = book.create_sheet("Pets"), book.create_sheet("Other")
    for row in [["My pets"], [], ["size", "share", "zip", "born", "kind"]]:
        pets.append(row)
    for at in range(4):
        pets.append([1.234 + at, 0.07, 501, datetime.date(2020, 1, 1 + at), "café\nau lait"])
        pets.cell(4 + at, 2).number_format, pets.cell(4 + at, 3).number_format = "0%", "00000"
    for row in [["x"], [1], [2]]:
        other.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_is_read_as_it_shows():
    sheet = read(workbook())
    assert [column[0] for column in content(sheet).values()] == [
        1.234,
        7,
        "00501",
        "2020-01-01",
        "café au lait",
    ]
    assert str(sheet.schema).splitlines()[1::2] == ["share: number, in %", "born: date"]
    assert sheet.lines.tolist() == [4, 5, 6, 7]
    assert "the sheet 'Pets'" in sheet.notes[0]
    assert content(read(workbook(), worksheet="other")) == content(read(workbook(), worksheet=3))
    with pytest.raises(SettingError, match="'Pets', 'Other'"):
        read(workbook(), worksheet="Cats")
    with pytest.raises(InputError, match="damaged"):
        read(workbook()[:-30])


def test_each_guess_can_be_overruled_for_one_column():
    text = "note\nx;y\nid;a;b;c;d\n1;1.234;5 apples;-99;Red\n2;2.500;7;4;red\n"
    stated = {
        "id": {"kind": "number"},
        "a": {"decimal": "."},
        "b": {"unit": "apples"},
        "c": {"missing": ["-99.0"]},
        "last": {"keep_case": True},
    }
    sheet = read(text, skip=2, decimal=",", per_column=stated)
    assert list(content(sheet).values()) == [
        [1, 2],
        [1.234, 2.5],
        [5, 7],
        [None, 4],
        ["Red", "red"],
    ]
    assert tables.prepare(sheet, "d").table.names == sheet.names


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"per_column": {"size": {"knd": "id"}}}, "did you mean 'kind'"),
        ({"per_column": {"size": {"kind": "text"}}}, "number, label, date, id"),
        ({"per_column": {"sise": {"kind": "id"}}}, "did you mean 'size'"),
        ({"encoding": "klingon"}, "encoding must be"),
        ({"skip": -1}, "skip must be"),
        ({"header": False, "header_rows": 2}, "with a header"),
    ],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises(InputError, match=message):
        read(PLAIN, **options)


@pytest.mark.parametrize("cells", [["45.000", "950"], ["45.000", "52.500"]])
def test_points_among_semicolons_are_not_guessed(cells):
    with pytest.raises(InputError, match="give the decimal mark"):
        tables.prepare(sheet_of(cells, ";"), "kind")


def test_whole_numbers_keep_the_files_mark_but_are_not_reported_with_it():
    sheet = read("price;stock;kind\n1,5;3;a\n2,25;3;b\n4;8;a\n")
    assert sheet.schema["stock"].decimal == ","
    details = [column.details for column in tables.prepare(sheet, "kind").columns]
    assert details == ["decimal comma", "", ""]
