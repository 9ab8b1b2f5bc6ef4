"""A saved model reads files, data frames and typed rows by the schema of its first file."""

import io

import pandas as pd
import polars as pl
import pytest
from click.testing import CliRunner

from lcs import InputError, cli, gp, storage, tables
from lcs.estimators import RuleClassifier


def model_of(low, high, separator=";", encoding="utf-8"):
    """Rules that say low or high for these cells of the column x."""
    cells = [(cell, "low") for cell in low * 9] + [(cell, "high") for cell in high * 9]
    text = "".join(f"{x}{separator}{kind}\n" for x, kind in [("x", "kind"), *cells])
    prepared = tables.prepare(tables.read(text.encode(encoding), header=True), "kind")
    model = prepared.complete(tables.learn(prepared.table, "kind", seed=1, trials=0))
    return storage.loads(storage.dumps(model))


def from_file(model, text, **options):
    sheet = tables.read(text.encode() if isinstance(text, str) else text, **options)
    return model.predict(tables.line_up(sheet, model).table)


WAYS = {
    "file": lambda model, cells: from_file(model, "x\tn\n" + "".join(f"{x}\t1\n" for x in cells)),
    "one column": lambda model, cells: from_file(model, "\n".join(["x", *cells])),
    "sheet": lambda model, cells: model.predict(
        tables.read(("x\tn\n" + "".join(f"{x}\t1\n" for x in cells)).encode(), header=True).table
    ),
    "typed": lambda model, cells: model.predict({"x": cells}),
    "pandas": lambda model, cells: model.predict(pd.DataFrame({" X": cells})),
    "polars": lambda model, cells: model.predict(pl.DataFrame({"x": cells})),
}
EUROS = ["1.000,50 €", "2.000 €"], ["4.000,50 €", "6.000 €"]
KILOS = ["1 kg", "2 kg"], ["30 kg", "40 kg"]
SHARES = ["10%", "20%"], ["80%", "90%"]
BARE = ["1", "2"], ["30", "40"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("first", "cells"),
    [
        (EUROS, ["1.124 €", "5.124 €"]),
        (EUROS, ["1 500", "5 000"]),
        (EUROS, ["1500.25", "5000.75 EUR"]),
        (KILOS, ["900g", "0.05 T"]),
        (KILOS, ["2", "35"]),
        (SHARES, ["0.9%", "85"]),
        ((["San Diego"], ["El Paso"]), ["  SAN DIEGO", " El Paso "]),
        ((["1.1", "2.1"], ["1.10", "2.10"]), ["1.1", "1.10"]),
        ((["EU", "APAC"], ["NA"]), ["EU", "NA"]),
    ],
)
def test_later_text_is_read_by_the_schema(first, cells, way):
    assert WAYS[way](model_of(*first), cells) == ["low", "high"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("first", "cells", "cause"),
    [
        (KILOS, ["5 m", "6 m"], "another unit"),
        (EUROS, ["$5", "$6"], "another unit"),
        (SHARES, ["0.9", "0.1"], "fraction"),
        (BARE, ["500 g", "900 g"], "has a unit"),
        (BARE, ["NA", "NA"], "empty in all 2 rows"),
    ],
)
def test_what_contradicts_the_schema_is_refused_by_name(first, cells, cause, way):
    with pytest.raises(InputError, match=f"'x'.*{cause}"):
        WAYS[way](model_of(*first), cells)


def test_a_refusal_has_a_way_out():
    assert from_file(model_of(*SHARES), "x\n0.9\n", per_column={"x": {"unit": "%"}}) == ["low"]
    assert from_file(model_of(*KILOS), "x\n900\n", per_column={"x": {"unit": "g"}}) == ["low"]
    assert len(from_file(model_of(*BARE), "x\n?\n?\n")) == 2


def test_a_mark_that_makes_implausible_numbers_is_not_applied():
    model = model_of(["0,5", "1,5"], ["7,5", "8,5"])
    with pytest.raises(InputError, match="give the decimal mark"):
        from_file(model, "x,n\n1.125,1\n")
    assert from_file(model, "x,n\n1.125,1\n", decimal=".") == ["low"]
    with pytest.raises(InputError, match="give the decimal mark"):
        model_of(["1200"], ["60000"]).predict({"x": ["45.000"]})
    with pytest.raises(InputError, match="thousandfold off"):
        model_of(*EUROS).predict(pd.read_csv(io.StringIO("x\n1.124\n5.124")))


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_numbers_in_a_frame_are_checked_too(frame):
    with pytest.raises(InputError, match="may hold fractions"):
        model_of(*SHARES).predict(frame({"x": [0.9, 0.2]}))
    with pytest.raises(InputError, match="empty in all 2 rows"):
        model_of(*BARE).predict(frame({"x": [None, None]}))
    with pytest.raises(InputError, match=r"may be any of \['1.1', '1.10'\]"):
        model_of(["1.1"], ["1.10"]).predict(frame({"x": [1.1]}))
    assert model_of(["007"], ["123"]).predict(frame({"x": [7, 123]})) == ["low", "high"]


@pytest.mark.parametrize("label", ["NA", "None"])
def test_a_label_that_pandas_drops_is_put_back(label):
    frame = pd.read_csv(io.StringIO(f"x\nEU\n{label}\n"))
    assert model_of(["EU", "APAC"], [label]).predict(frame) == ["low", "high"]
    with pytest.raises(InputError, match="keep_default_na"):
        model_of(["EU", "APAC", ""], [label]).predict(frame)


def test_a_short_file_is_decoded_as_the_first_was():
    model = model_of(["κόκκινο", "ψ"], ["ζ"], encoding="cp1253")
    assert from_file(model, "x\nψ\nζ".encode("cp1253")) == ["low", "high"]


def test_a_row_of_empty_cells_gets_its_line():
    assert len(from_file(model_of(*BARE), "x,b\n40,1\n,\n\n1,1\n,\n")) == 3
    assert len(from_file(model_of(*BARE), "x\n40\n\n1\n\n")) == 3


def test_a_model_keeps_no_labels_that_its_rules_do_not_test():
    rows = "".join(f"Person {n},{n},{'ab'[n > 9]}\n" for n in range(20))
    prepared = tables.prepare(tables.read(f"name,x,kind\n{rows}".encode()), "kind")
    saved = storage.dumps(prepared.complete(tables.learn(prepared.table, "kind", seed=1, trials=0)))
    assert "Person" not in saved
    assert str(storage.loads(saved).schema) == "name: id\nx: number\nkind: label"


def test_a_formula_reads_by_its_schema():
    sheet = tables.read(
        ("mass;y\n" + "".join(f"{n},5 kg;{2 * n + 1}\n" for n in range(9))).encode()
    )
    formula = storage.loads(storage.dumps(gp.regress(sheet.table, "y", seed=1)))
    assert formula.predict({"mass": ["1.500 g"]}).tolist() == [3]


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_frame_gives_its_names_and_not_its_saved_index(frame):
    table = frame({"Unnamed: 0": range(40), "size": [0] * 19 + [5, 0] + [5] * 19})
    kinds = ["a"] * 20 + ["b"] * 20
    assert list(RuleClassifier(trials=0).fit(table, kinds).model_.columns) == ["size"]
    numbers = frame({"side": [1, 2, 3, 4, 5], "area": [1, 4, 9, 16, 25]})
    assert gp.regress(numbers, "area", seed=1).predict(frame({"side": [6]})).tolist() == [36]


def test_the_command_line_has_the_same_options_and_writes_for_excel(tmp_path):
    model, out = tmp_path / "model.json", tmp_path / "out.csv"
    rows = "".join(f"{n % 3 + 1};{'café' if n % 3 == 1 else 'thé'}\n" for n in range(30))
    fit = ["fit", "-", "--target=2", "--per-column", "colour", "kind=label", "--trials=0"]
    result = CliRunner().invoke(cli.command, [*fit, f"--out={model}"], f"colour;drink\n{rows}")
    assert "IF colour " in result.stdout
    assert storage.load(model).schema["colour"].kind == "label"
    result = CliRunner().invoke(
        cli.command, ["predict", str(model), "-", f"--out={out}"], "colour\n2"
    )
    assert result.stdout == "café\n"
    assert out.read_bytes() == "colour,predicted drink\n2,café\n".encode("utf-8-sig")
