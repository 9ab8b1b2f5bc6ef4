import csv
import io
import random
from pathlib import Path

import numpy as np
import pytest

import lcs
from lcs import InputError, tables
from lcs.data import rows, source
from lcs.data.table import Numbers
from tests.public_data import PUBLIC_DATA

PLAIN = "size,colour,kind\n1.5,red,a\n2.25,café,b\n?,red,a\n-4,café,b\n5,red,a\n"
EXPECTED = {
    "size": [1.5, 2.25, None, -4, 5],
    "colour": ["red", "café", "red", "café", "red"],
    "kind": list("ababa"),
}
ARFF = r"""% a remark, with 'a quote
@RELATION pets
@attribute 'body size' REAL
@attribute code{1,2, 'NA'}
@attribute "note" string
@attribute born date "yyyy-MM-dd"
@data
1.5, 2, 'a, \'b\' 5%', 2020-01-31 % a remark
?,NA,"c",?

{0 3, 2 'd, e', 3 2021-02-03}
"""


def read(text, **options):
    return tables.read(text.encode() if isinstance(text, str) else text, **options)


def values(column):
    if isinstance(column, Numbers):
        return [None if np.isnan(value) else value for value in column.values.tolist()]
    return [None if code < 0 else column.labels[code] for code in column.codes]


def content(sheet):
    return {name: values(column) for name, column in sheet.table.items()}


def sheet_of(cells, separator="\t", name="x", **options):
    rows = [[name, "kind"], *([cell, "ab"[row % 2]] for row, cell in enumerate(cells))]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return read(text.getvalue(), header=True, **options)


FORMS = {
    "plain": PLAIN,
    "tabs": PLAIN.replace(",", "\t"),
    "pipes": PLAIN.replace(",", " | "),
    "spaces": " " + PLAIN.replace(",", "  \t"),
    "a no-break space": PLAIN.replace(",", " ").replace(" ", "\u00a0", 1),
    "decimal commas": PLAIN.replace(",", ";").replace(".", ","),
    "spaces and decimal commas": PLAIN.replace(",", " ").replace(".", ","),
    "sep line": "sep=:\n" + PLAIN.replace(",", ":"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "Windows": PLAIN.encode("cp1252"),
    "UTF-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "mark and quotes": '\ufeff"size"' + PLAIN[4:].rstrip(),
    "titles": "Pets, by size\nMade on Monday\n\n" + PLAIN,
    "padded titles": "Pets,,\n,,\n" + PLAIN + ",,\n",
    "title over spaces": "My pets, and how big they are\n" + PLAIN.replace(",", " "),
    "title as wide as the table": "All my pets\n\n" + PLAIN.replace(",", " "),
    "comments": "# made by hand\n" + PLAIN + "# end\n",
    "empty columns": "".join(f",{line},,\n" for line in PLAIN.splitlines()),
    "comma after the header": PLAIN.replace("kind", "kind,"),
    "comma after the rows": PLAIN.replace("a\n", "a,\n").replace("b\n", "b,\n"),
    "stray spaces": PLAIN.replace(",", " ,\u00a0"),
    "case": PLAIN.replace("5,red,a\n2", "5,RED,a\n2"),
    "decomposed accents": PLAIN.replace("é", "e\u0301", 1),
    "repeated header": PLAIN.replace("?", "size,colour,kind\n?"),
    **{f"missing {cell}": PLAIN.replace("?", cell) for cell in ("", "NA", "N/A", "NaN", "#N/A")},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_table_reads_the_same(form):
    assert content(read(FORMS[form])) == EXPECTED


def test_lines_count_titles_blanks_and_quoted_newlines():
    sheet = read('Title\n\nsize,kind\n1,"a\nb"\n\n2,c\n')
    assert sheet.lines.tolist() == [4, 7]
    assert content(sheet)["kind"] == ["a b", "c"]
    assert sheet.notes[1:] == [
        "skipped 1 title row above line 3",
        "skipped 1 blank row, first on line 6",
        "line 3 is the header",
    ]


def test_one_column_is_not_cut_up():
    assert content(read("size\n1,5\n2\n2,25\n")) == {"size": [1.5, 2, 2.25]}


def test_a_target_needs_rows_and_classes():
    with pytest.raises(InputError, match="only one row"):
        tables.prepare(read("size,kind\n"), "kind")
    with pytest.raises(InputError, match="labels that hardly recur"):
        tables.prepare(sheet_of("abcdefghij"), "x")


def test_blocks_join_up(monkeypatch):
    monkeypatch.setattr(rows, "BLOCK_CELLS", 4)
    monkeypatch.setattr(rows, "LEAST_BLOCK_ROWS", 1)
    assert content(read(PLAIN)) == EXPECTED


def test_arff_follows_its_declarations():
    sheet = read(ARFF)
    assert content(sheet) == {
        "body size": [1.5, None, 3],
        "code": ["2", "NA", "1"],
        "note": ["a, 'b' 5%", "c", "d, e"],
        "born": ["2020-01-31", None, "2021-02-03"],
    }
    assert sheet.lines.tolist() == [8, 9, 11]
    assert tables.prepare(sheet, "code").table.names == ("body size", "code", "note")


@pytest.mark.parametrize(
    ("first", "header"),
    [
        ("a,b,c,class", True),
        ("2019,2020,2021,2022", True),
        ("0,1,2,3", True),
        ("2000,2005,2020,class", True),
        (",b,c,class", True),
        ("1,0,2,1", False),
        ("?,1,,0", False),
    ],
)
@pytest.mark.parametrize("cells", ["012", ["0", "1", "2", "1500.5", "2500", "1999"]])
def test_a_header_is_told_from_a_row(first, header, cells):
    draw = random.Random(1)
    body = "".join(",".join(draw.choices(cells, k=4)) + "\n" for _ in range(40))
    assert read(f"{first}\n{body}").header is header
    assert len(read(f"{first}\n{body}", header=not header)) == 40 + header


def test_a_header_is_told_among_labels_alone():
    draw = random.Random(1)
    body = "".join(",".join(draw.choices("xob", k=4)) + "\n" for _ in range(30))
    assert read(body).names == ("column 1", "column 2", "column 3", "column 4")
    assert read("a,b,c,x\n" + body).names == tuple("abcx")


def test_a_first_row_that_recurs_is_data():
    sheet = read("red,stop\ngreen,go\n" * 6)
    assert (sheet.header, len(sheet)) == (False, 12)


def test_names_are_made_unique_and_found_loosely():
    sheet = read("a,,a,a (2),Petal Length,3\n" + "1,2,3,4,5,6\n7,8,9,1,2,3\n")
    assert sheet.names == ("a", "column 2", "a (3)", "a (2)", "Petal Length", "3")
    wanted = ["FIRST", "2", " petal_length", "3", 3, "last"]
    assert [sheet.names.index(sheet.column(text)) for text in wanted] == [0, 1, 4, 5, 2, 5]
    with pytest.raises(InputError, match="did you mean 'Petal Length'"):
        sheet.column("Petal Lenght")
    with pytest.raises(InputError, match="from 1 to 6"):
        sheet.column("0")


def test_a_header_from_r_lacks_a_name_for_the_row_names():
    sheet = read('"size" "kind"\n"1" 2.5 "a"\n"2" 3.5 "b"\n"3" 1 "a"\n')
    assert sheet.names == ("column 1", "size", "kind")


@pytest.mark.parametrize(
    ("cells", "separator", "numbers", "note"),
    [
        (["1,234.5", "12", "-1,000,000"], ",", [1234.5, 12, -1e6], ""),
        (["1.234,5", "1.000", "0,5"], ";", [1234.5, 1000, 0.5], "mark is a comma"),
        (["1 234", "1\u202f000", "1'500"], ",", [1234, 1000, 1500], ""),
        (["1,234", "999"], ",", [1234, 999], "read '1,234' as 1234"),
        (["1,234", "999"], ";", [1.234, 999], "read '1,234' as 1.234"),
        (["$-", "$(12.00)", "($3.50)", "4.25-"], ",", [0, -12, -3.5, -4.25], "without their '$'"),
        ([" -   ", " (5.00)", " 7.00 "], ",", [0, -5, 7], ""),
        (["1 kg", "2 kg", "500 g"], ",", [1, 2, 0.5], "converted 'g' to 'kg'"),
        (["45%", "4.5 %", "0"], ",", [45, 4.5, 0], "without their '%'"),
        (["£1,200.50", "-£3", "(£4)", "5"], ",", [1200.5, -3, -4, 5], "without their '£'"),
        (["1,5 €", "−2 €"], ";", [1.5, -2], "without their '€'"),
        (["1.5 kg", "2kg"], ",", [1.5, 2], "without their 'kg'"),
        (["1e3", ".5", "+2.", "-"], ",", [1000, 0.5, 2, None], "read '-' as missing"),
    ],
)
def test_numbers_as_people_write_them(cells, separator, numbers, note):
    sheet = sheet_of(cells, separator)
    assert content(sheet)["x"] == numbers
    assert note in " ".join(sheet.notes)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["1.5", "2", "3O", "4"], "line 4: '3O' in the column 'x' is not a number"),
        (["1", "2", "1", "2", "1", "1_2"], "line 7: '1_2'"),
        (["1.5", "inf", "2"], "line 3: 'inf'"),
        (["1.5", "2.5", "3,5"], "line 4: '3,5' .* another decimal mark"),
        (["1,234", "2,345"], "line 2: '1,234' .* give the decimal mark"),
        (["45%", "0.5"], "line 3: '0.5' .* another unit"),
        (["$4", "€5"], "line 3: '€5' .* another unit"),
    ],
)
def test_doubtful_numbers_stop_with_their_line(cells, message):
    with pytest.raises(InputError, match=message):
        tables.prepare(sheet_of(cells), "kind")
    assert values(tables.prepare(sheet_of(cells), "kind", keep=["x"]).table["x"]) == cells


def test_a_stated_decimal_mark_settles_doubt():
    assert content(sheet_of(["1,234"], decimal=","))["x"] == [1.234]
    assert content(sheet_of(["1,234"], decimal="."))["x"] == [1234]
    assert content(sheet_of(["1.234"], decimal=","))["x"] == [1234]


@pytest.mark.parametrize(
    "cells", [["none", "some", "None of it", "-"], ["2", "3", "4", "5more"] * 5, ["1-2", "3-5"]]
)
def test_labels_stay_labels(cells):
    assert values(tables.prepare(sheet_of(cells), "kind").table["x"]) == cells


def test_numbers_with_unknown_words_get_a_note():
    notes = sheet_of([f"{count} apples" for count in range(20)]).notes
    assert notes[-1] == "'x': read as labels, since '0 apples' is more than a number"


def test_case_is_merged_aloud_unless_it_matters():
    careless = ["yes", "yes", "Yes", "no", "no", "NO. "]
    assert content(sheet_of(careless))["x"] == ["yes"] * 3 + ["no"] * 3
    assert "merged 'Yes', 'yes' as 'yes'; 'NO.', 'no' as 'no'" in sheet_of(careless).notes[-1]
    assert len(sheet_of(careless, keep_case=True).table["x"].labels) == 4
    for genotypes in (["AA", "Aa", "aa", "Aa"], ["AaBb", "AABb", "aabb", "aaBB"]):
        assert content(sheet_of(genotypes))["x"] == genotypes
        assert "apart" in sheet_of(genotypes).notes[-1]


@pytest.mark.parametrize(
    "form",
    [
        *("2024-03-{}", "{}/03/2024", "3/{}/24", "{}.03.2024", "{} March 2024", "Mar {}, 2024"),
        *("{}-Mar-24", "2024-03-{}T10:30:00Z", "{}/03/2024 9:30 PM", "10:{}", "20{}-03"),
    ],
)
def test_dates_are_left_out_aloud(form):
    rows = "".join(f'"{form.format(10 + row % 3)}",{row},{row % 2}\n' for row in range(12))
    prepared = tables.prepare(read("when,size,kind\n" + rows), "kind")
    assert prepared.table.names == ("size", "kind")
    assert "ignored 'when' (dates" in prepared.notes[0]


@pytest.mark.parametrize(
    ("name", "cell", "ignored"),
    [
        ("PassengerId", lambda row: 7 * row, True),
        ("", lambda row: row, True),
        ("No.", lambda row: row + 1, True),
        ("ticket", lambda row: f"{'' if row % 4 else 'PC '}{row % 150}", True),
        ("town", lambda row: f"town {row % 50}", False),
        ("name", lambda row: f"person {row}", True),
        ("", lambda row: row * 7 % 120, True),
        ("Unnamed: 0", lambda row: 5 * row, True),
        ("index", lambda row: 5 * row, True),
        ("uv index", lambda row: row % 11, False),
        ("code", lambda row: 100_000 + row * 7919 % 10_007, True),
        ("code", lambda row: 100_000 + 50_000 * (row % 2) + row, False),
        ("income", lambda row: 100_000 + row * 7919 % 10_007, False),
        ("age", lambda row: row + 1, False),
        ("acid", lambda row: 3 * row, False),
        ("number of rooms", lambda row: row, False),
    ],
)
def test_ids_are_told_from_whole_numbers(name, cell, ignored):
    rows = "".join(f"{cell(row)},{row % 3},{'ab'[row % 2]}\n" for row in range(200))
    sheet = read(f"{name},size,kind\n{rows}")
    assert bool(tables.prepare(sheet, "kind").columns[0].ignored) is ignored
    assert len(tables.prepare(sheet, "kind", keep=[1]).table.names) == 3


def test_rows_without_a_target_are_left_out():
    prepared = tables.prepare(read(PLAIN), "size", ignore=["KIND"])
    assert prepared.lines.tolist() == [2, 3, 5, 6]
    assert prepared.notes == [
        "left out 1 row with no target ('?'), first on line 4",
        "ignored 'kind' (as asked)",
    ]
    assert [(column.kind, column.distinct) for column in prepared.columns] == [
        ("numbers", 4),
        ("labels", 2),
        ("labels", 2),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n,,\n", "empty"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        (b"PK\x03\x04\x14\0", "zip archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel workbook.*CSV"),
        (PLAIN + "1,red\n", "line 7 has 2 cells, but other rows have 3; add"),
        (PLAIN.replace("2.25", "2,25"), "line 3 has 4 cells.*quotes"),
        ("1,red\n" + PLAIN[17:], "line 1 has 2 cells"),
        (PLAIN.replace("café,b", 'café,"b', 1), "line 3 opens a quote"),
        (ARFF.replace("@data", ""), "line 8 must be @attribute"),
        (ARFF.replace("REAL", "relational"), "line 3 has the type 'relational'"),
        (ARFF + "1,7,c,?", "line 12 has '7', which is not a declared label"),
        (ARFF + "1,2", "line 12 has 2 values for 4"),
        (ARFF + "{9 1}", "line 12 must be a sparse row"),
        ("a," * 10_001 + "\n1,2", "10,000 columns"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_file_gets_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_CELLS", "MOST_ROWS"])
def test_a_file_past_a_limit_is_refused(limit, monkeypatch, tmp_path):
    (tmp_path / "big.csv").write_text(PLAIN, "utf-8")
    monkeypatch.setattr(source, limit, 5)
    with pytest.raises(InputError, match=r"use a (sample|part)"):
        tables.read(tmp_path / "big.csv")


@pytest.mark.parametrize(
    ("name", "target", "shape", "header", "ignored", "missing", "classes"),
    [
        ("agaricus-lepiota.data", "first", (8124, 23), False, [], 2480, [4208, 3916]),
        ("breast-cancer-wisconsin.data", "last", (699, 11), False, [1], 16, [458, 241]),
        ("house-votes-84.data", "first", (435, 17), False, [], 392, [267, 168]),
        ("monks-1.train", "first", (124, 8), False, [8], 0, [62, 62]),
        ("monks-1.test", "first", (432, 8), False, [8], 0, [216, 216]),
        ("monks-2.train", "first", (169, 8), False, [8], 0, [105, 64]),
        ("monks-2.test", "first", (432, 8), False, [8], 0, [290, 142]),
        ("tic-tac-toe.data", "last", (958, 10), False, [], 0, [332, 626]),
        ("vote.arff", "class", (435, 17), True, [], 392, [267, 168]),
        ("winequality-red.csv", "quality", (1599, 12), True, [], 0, [10, 53, 681, 638, 199, 18]),
    ],
)
def test_public_tables(name, target, shape, header, ignored, missing, classes):
    path = PUBLIC_DATA / "tabular" / name
    if not path.exists():
        pytest.skip("the public data sets are absent")
    sheet = tables.read(path)
    prepared = tables.prepare(sheet, target)
    assert ((len(sheet), len(sheet.names)), sheet.header) == (shape, header)
    assert [place for place, column in enumerate(prepared.columns, 1) if column.ignored] == ignored
    assert sum(column.missing for column in prepared.columns) == missing
    assert prepared.table[prepared.target].as_categories().counts.tolist() == classes


def test_a_damaged_file_gives_a_result_or_one_clear_line():
    model = lcs.load(Path(__file__).parents[1] / "saved" / "models" / "version-1.json")
    fitting = "7,2.5,red,a\n8,?,café,b\n9,4,red,b\n"
    samples = [text.encode() if isinstance(text, str) else text for text in FORMS.values()]
    samples += [ARFF.encode(), fitting.encode()] * 8
    pieces = [*(bytes([byte]) for byte in b"\"',;\t \n\r\0\xff%{}\\#-.(9"), b"1e999", "²٣".encode()]
    draw, outcomes = random.Random(0), set()
    for _ in range(700):
        data = bytearray(draw.choice(samples))
        for _ in range(draw.randint(1, 4)):
            start = draw.randrange(len(data) + 1)
            data[start : start + draw.choice([0, 0, 1, 3, 40])] = draw.choice([b"", *pieces])
        for use in (
            lambda sheet: tables.hold_out(tables.prepare(sheet, "last").table, sheet.names[-1]),
            lambda sheet: tables.predictions_csv(model, tables.line_up(sheet, model)),
        ):
            try:
                use(tables.read(bytes(data)))
                outcomes.add("result")
            except InputError as error:
                outcomes.add("error" if str(error).isprintable() else str(error))
    assert outcomes == {"result", "error"}


@pytest.mark.parametrize("block_cells", [1, 6, 100])
@pytest.mark.parametrize("totals", ["Summe;1.204,50 €;", "TOTAL:;1.205 €;2", "Total;-;2"])
def test_a_row_of_totals_is_skipped(totals, block_cells, monkeypatch):
    monkeypatch.setattr(rows, "BLOCK_CELLS", block_cells)
    monkeypatch.setattr(rows, "LEAST_BLOCK_ROWS", 1)
    sheet = tables.read(f"id;paid;left\n7;1,5 €;1\n8;1.200 €;0\n9;3 €;1\n;;\n{totals}\n".encode())
    assert sheet.table["id"].values.tolist() == [7, 8, 9]
    assert sheet.lines.tolist() == [2, 3, 4]
    assert "skipped the row of totals on line 6" in sheet.notes


@pytest.mark.parametrize(
    "rows",
    [
        "Shell,1,2\nEsso,2,2\nTotal,7,1",
        "Shell,1,a\nEsso,2,b\nTotal,3,a",
        "Total,1,2\nEsso,2,2\nTotal,3,4",
        "Shell,0,2\nEsso,0,2\nTotal,0,1",
    ],
)
def test_a_row_that_is_only_called_total_is_kept(rows):
    assert len(tables.read(f"firm,pumps,kind\n{rows}\n".encode())) == 3
