"""Readers' files of every kind, through the widgets that take them."""

import base64
import csv
import gzip
import io
import json
import lzma
from pathlib import Path
from urllib.parse import urlencode

import openpyxl
import pytest

import lcs
from site_demos.bridge import files
from site_demos.bridge.sessions import create


def table(head, row, count=40):
    return "\n".join([head, *map(row, range(count))]) + "\n"


def widget(name, content, **texts):
    return create(name, {"file": held("mine.csv", content), **texts})


def held(name, content):
    data = content if isinstance(content, bytes) else content.encode()
    files.hold(name, name, base64.b64encode(data).decode())
    return name


def learnt(content, **texts):
    lab = widget("table", content, trials="600", **texts)
    assert lab.frame()["problem"] == ""
    lab.advance(100)
    return lab


def answers(download):
    text = download["text"].removeprefix("\ufeff")
    separator = ";" if ";rule" in text else ","
    return [row[-2] for row in csv.reader(io.StringIO(text), delimiter=separator)][1:]


def new_answers(lab, content, **texts):
    lab.values |= {"new_rows": held("new.csv", content), **texts}
    return answers(lab.new_predictions())


def tried(lab, **cells):
    lab.values["cells"] = urlencode(cells)
    result = lab.frame()["result"]
    rule = result["probe"]["rule"]
    return result["probe"], None if rule is None else result["rules"][rule]["answer"]


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def half(n):
    return "ab"[n % 8 > 3]


PLAIN = table("size,kind", lambda n: f"{n % 8},{half(n)}")
GERMAN = table("Preis;Größe", lambda n: f"{n % 8 + 1}.{n + 100},50 €;{half(n)}")
KILOS = table("weight,load", lambda n: f"{n % 8 * 10 + 1} kg,{half(n)}")
ARFF = "@relation r\n@attribute size numeric\n@attribute kind {a,b}\n@data"
ACCOUNTS = (" $(12.00)", " $(9.00)", " $(3.00)", " $-  ", " $4.00 ", " $5.00", " $7.50", " $9.00")
SURVEY = 'Q1,Q2\nHow often?,Would you join?\n"{""ImportId"":""1""}","{""ImportId"":""2""}"'
AB = ("a", "b")
KINDS = {
    "index": (table(",size,kind", lambda n: f"{n * 7 % 41},{n % 8},{half(n)}"), "size", AB),
    "codes": (
        table("dose,code", lambda n: f"{n % 8},{('250.1', '250.10')[n % 8 > 3]}"),
        "dose",
        ("250.1", "250.10"),
    ),
    "sections": (
        table("part,kind", lambda n: f"{('1.1', '1.10')[n % 8 > 3]},{half(n)}"),
        "part",
        AB,
    ),
    "regions": (
        table("size,region", lambda n: f"{n % 8},{('EU', 'NA')[n % 8 > 3]}"),
        "size",
        ("EU", "NA"),
    ),
    "spaced": (
        table("id,city,kind", lambda n: f"{n}, San {'JKLMNOPQ'[n % 8]}, {half(n)}"),
        "city",
        AB,
    ),
    "survey": (table(SURVEY, lambda n: f"{n % 8},{half(n)}"), "Q1", AB),
    "savetxt": (table("# x y", lambda n: f"{n % 8:e} {int(n % 8 > 3)}"), "x", ("0", "1")),
    "accounts": (table("sum,kind", lambda n: f"{ACCOUNTS[n % 8]},{half(n)}"), "sum", AB),
    "greek": (PLAIN.replace("size,kind", "ύψος,είδος φυτού").encode("cp1253"), "ύψος", AB),
    "arff spaces": (table(ARFF, lambda n: f"{n % 8} {half(n)}"), "size", AB),
    "arff weights": (table(ARFF, lambda n: f"{n % 8},{half(n)},{{2}}"), "size", AB),
    "gzip": (gzip.compress(PLAIN.encode()), "size", AB),
    "xz": (lzma.compress(PLAIN.encode()), "size", AB),
    "xlsx": (workbook([("size", "kind"), *((n % 8, half(n)) for n in range(40))]), "size", AB),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_file_is_learnt_as_it_was_meant(kind):
    content, column, classes = KINDS[kind]
    lab = learnt(content)
    frame = lab.frame()
    assert [one["name"] for one in frame["sheet"]["columns"] if one["role"] == "input"] == [column]
    assert answers(lab.predictions()) == [classes[n % 8 > 3] for n in range(40)]
    assert frame["result"]["probe"]["truth"] == classes[0]


def test_new_rows_are_read_by_the_models_schema():
    german, kilos = learnt(GERMAN), learnt(KILOS)
    assert new_answers(german, "Alter\tPreis\n1\t7.000\n2\t2.500\n") == ["b", "a"]
    assert new_answers(german, "Preis\n7 000\n2 500\n") == ["b", "a"]
    assert new_answers(kilos, "weight\n500 g\n70000 g\n") == ["a", "b"]
    assert len(new_answers(kilos, "weight,b\n90,1\n,\n10,1\n")) == 3
    with pytest.raises(lcs.InputError, match="'weight'"):
        new_answers(kilos, "weight\n5 m\n6 m\n")
    grams = json.dumps([{"column": "weight", "unit": "g"}])
    assert new_answers(kilos, "weight\n500\n70000\n", new_per_column=grams) == ["a", "b"]


def test_the_schema_is_shown_and_reads_a_typed_row():
    lab = learnt(GERMAN)
    assert lab.frame()["sheet"]["columns"][0]["details"] == "decimal comma, in €"
    (cell,) = tried(lab)[0]["inputs"]
    assert (cell["text"], cell["meaning"]) == ("1.100,50 €", "1100.5 €")
    for text, meaning, answer in [("7.124 €", "7124 €", "b"), ("3.124", "3124 €", "a")]:
        probe, given = tried(lab, Preis=text)
        assert (probe["inputs"][0]["meaning"], given) == (meaning, answer)
    assert tried(lab, Preis="")[0]["inputs"][0]["meaning"] == "missing"
    probe, given = tried(lab, Preis="3 kg")
    assert given is None
    assert "'3 kg' in the column 'Preis'" in probe["problem"]


def test_only_predictions_with_accents_start_with_a_byte_order_mark():
    assert learnt(GERMAN).predictions()["text"].startswith("\ufeffPreis;Größe")
    assert learnt(PLAIN).predictions()["text"].startswith("size,kind")


def test_the_script_has_the_options_of_both_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    content, new = "title\n" + PLAIN.replace(",", ":").replace("0:", "-9:"), "size\nx\n7\n"
    Path("mine.csv").write_text(content)
    Path("new.csv").write_text(new)
    labelled = json.dumps([{"column": "size", "kind": "label", "unit": ""}, {"column": ""}])
    lab = learnt(content, separator=":", skip="1", missing="-9; n.a.", per_column=labelled)
    column = lab.frame()["sheet"]["columns"][0]
    assert (column["kind"], column["missing"]) == ("7 labels", 5)
    new_answers(lab, new, new_missing="x")
    assert "'missing': ['x']" in lab.script()
    exec(lab.script(), {})
    assert capsys.readouterr().out.endswith(lab.new_predictions()["text"])


def test_links_may_say_whether_there_is_a_header():
    rows = [create("table", {"header": one}).frame()["sheet"]["rows"] for one in ("guess", "yes")]
    assert rows == [600, 600]
    assert create("table", {"header": "no"}).frame()["sheet"]["rows"] == 601


def test_a_target_that_the_options_took_away_gives_way_to_the_last_column():
    columns = widget("table", PLAIN, target="7", ignore="6").frame()["sheet"]["columns"]
    assert [column["role"] for column in columns] == ["input", "target"]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"skip": "two"}, "skip must be a number of lines"),
        ({"per_column": "[1]"}, "not a list of columns"),
        ({"per_column": '[{"column": "sise", "unit": "g"}]'}, "did you mean 'size'"),
    ],
)
def test_bad_options_are_refused_by_name(texts, message):
    with pytest.raises(lcs.InputError, match=message):
        widget("table", PLAIN, **texts)


@pytest.mark.parametrize("name", ["table", "curve", "tsp_race", "packing_race"])
def test_the_limit_holds_for_what_a_file_unpacks_to(name):
    with pytest.raises(lcs.InputError, match=r"unpacks to more than the \d MB"):
        widget(name, gzip.compress(b"1,2\n" * 2_000_000, 1))
    with pytest.raises(lcs.InputError, match="compressed twice"):
        widget(name, gzip.compress(lzma.compress(b"1,2\n")))
    with pytest.raises(lcs.InputError, match="damaged"):
        widget(name, gzip.compress(PLAIN.encode())[:-20])


def test_a_workbook_has_a_limit_too():
    with pytest.raises(lcs.InputError, match="unpacks to more than the 8 MB"):
        widget("curve", workbook([[f"{n}" + "x" * 30_000] for n in range(300)]))


def test_the_curve_says_why_a_column_is_not_offered():
    content = table("t,v,name,h", lambda n: f"{n / 2},{n % 7}.5,a,{n * n if n != 3 else 'oops'}")
    shown = widget("curve", content, size="30").frame()["table"]
    assert shown["columns"] == ["t", "v"]
    assert shown["faults"][0].startswith("line 5: 'oops' in the column 'h'")
    assert "'name' is not offered, since it holds text" in shown["notes"]
    mended = widget("curve", content, size="30", file_missing="oops")
    assert (mended.frame()["names"], mended.frame()["table"]["faults"]) == (["v", "h"], [])
    assert "missing=['oops']" in mended.script()


def test_the_curve_reads_codes_as_numbers():
    curve = widget("curve", table("t,h", lambda n: f"{n % 9:03},{n % 9 * 2}"), size="30")
    assert curve.table["t"][:3].tolist() == [0, 1, 2]
