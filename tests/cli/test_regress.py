import csv
import json
import re
import shlex
import signal
import sys
from pathlib import Path

import numpy as np
import pytest

import lcs
from lcs import cli, gp, tables

GUIDE = (Path(__file__).parents[2] / "docs" / "guides" / "formulas.md").read_text()
QUICK = "--seed 1 --size 40 --generations 2"
A, B, C = np.random.default_rng(0).uniform(1, 5, (3, 40)).round(2)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Run `lcs` in a folder that has the guide's two tables."""
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], {})

    def run(line):
        capsys.readouterr()
        monkeypatch.setattr(sys, "argv", ["lcs", *shlex.split(line)])
        with pytest.raises(SystemExit) as ending:
            cli.main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


def write(columns):
    with Path("table.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])


def result(command, options=""):
    return json.loads(command(f"regress table.csv --target y --json {QUICK} {options}")[1])


def test_the_guides_commands(command):
    regress, predict, pick = re.findall(r"^\$ lcs (.*)", GUIDE, re.MULTILINE)
    report = command(f"{regress} --generations 3")[1]
    assert f"period = {lcs.load('period.json')}\n  string_length is the column" in report
    for part in ("ignored 'id'", "on 20 held-out rows", "by always answering the mean"):
        assert part in report
    assert list(map(float, command(predict)[1].split())) == pytest.approx([2.006, 3.009], abs=0.02)
    assert re.search(r"^\* +[35] ", command(f"{pick} --generations 1")[1], re.MULTILINE)


def test_the_scores_are_those_of_the_saved_formula(command):
    write({"a": A, "b": B, "y": A * B + C})
    printed = result(command, "--out model.json")
    split = tables.hold_out(tables.read("table.csv").table, "y", seed=1, stratified=False)
    truth, mean = split.held_out["y"].values, split.training["y"].values.mean()
    for name, values in (
        ("test", lcs.load("model.json").predict(split.held_out)),
        ("baseline", mean),
    ):
        error = np.mean((values - truth) ** 2)
        assert printed[name] == pytest.approx({"r2": 1 - error / truth.var(), "rmse": error**0.5})
    assert printed["formula"] in [entry["formula"] for entry in printed["front"]]


@pytest.mark.parametrize(
    "names", [("sin", "2nd", "λ"), ("a b", "a_b", "self"), ("lambda", "µ", "\x1b[2J")]
)
def test_the_printed_formula_computes_what_predict_prints(command, names):
    columns = dict(zip(names, (A, B, C), strict=True))
    write(columns | {"y": A + 2 * B - 3 * C})
    printed = result(command, "--out model.json")
    inputs = {word: columns[name] for word, name in printed["names"].items()}
    numbers = list(map(float, command("predict model.json table.csv")[1].split()))
    assert numbers == eval(printed["formula"], vars(np) | inputs).tolist()
    assert numbers == pytest.approx(A + 2 * B - 3 * C)
    assert printed["names"].get("a_b", "a_b") == "a_b"
    assert command(f"regress table.csv --target y {QUICK}")[1].replace("\n", "").isprintable()


def test_what_is_left_out_is_said_and_a_sparse_column_costs_no_rows(command):
    unusable = {"id": range(40), "town": ["Ely", "Rye"] * 20, "day": ["2020-01-31"] * 40}
    gaps = {"sparse": [1, 2, 3] + [""] * 37, "a": ["?", *A[1:]]}
    write(unusable | {"k": [7] * 40} | gaps | {"y": 2 * A})
    printed = result(command, "--out model.json")
    assert (printed["rows"], printed["formula"]) == (39, "2 * a")
    assert printed["notes"][2:] == [
        "ignored 'id' (an id, by its name)",
        "ignored 'town' (text, not numbers)",
        "ignored 'day' (dates, not numbers)",
        "ignored 'k' (it never varies)",
        "ignored 'sparse' (missing in 37 of 40 rows)",
        "left out 1 row with a value missing in ['a'], first on line 2",
    ]
    assert result(command, "--keep sparse --ignore a")["rows"] == 3

    Path("bare.csv").write_text("-1.5\n?\n4\n")
    _, numbers, notes = command("predict model.json bare.csv --out more.csv")
    assert numbers == "-3\nnan\n8\n"
    assert "no finite number for 1 row, first on line 2" in notes
    assert Path("more.csv").read_text() == "column 1,predicted y\n-1.5,-3\n?,\n4,8\n"
    assert "--explain needs rules" in command("predict model.json bare.csv --explain")[2]


def test_a_tiny_table_is_neither_split_nor_threaded_by_a_polynomial(command):
    write({"x": [1, 2, 3, 4, 5], "y": [1.1, 3.9, 9.2, 15.8, 25.1]})
    printed = result(command)
    assert (printed["held_out"], printed["test"]) == (0, None)
    assert printed["nodes"] <= 9 < printed["front"][-1]["nodes"]


def test_outliers(command):
    wild = np.where(np.arange(40) == 7, 99_999, A)
    write({"a": wild, "y": np.sin(wild)})
    assert result(command, "--hold-out 0")["formula"] == "sin(a)"
    write({"a": A, "y": wild})
    assert "line 9, 99999, outweighs" in command(f"regress table.csv --target y {QUICK}")[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("regress table.csv --target kind", "`lcs fit` learns rules for labels"),
        ("fit pendulums.csv --target period", "`lcs regress` finds a formula"),
        ("regress table.csv --target y", "line 4: '3..5' in the column 'x' is not a number"),
        ("regress table.csv --target y --ignore x", "ignored 'kind' (text, not numbers)"),
        ("regress table.csv --target y --ignore x --keep kind", "'kind' must hold numbers"),
        ("regress pendulums.csv --target last --functions +,sine", "--functions must be among"),
        ("regress pendulums.csv --target last --functions ,", "--functions must name"),
        ("regress pendulums.csv --target last --max-size 1", "--max-size must be"),
        ("regress table.csv --target y --out table.csv", "would overwrite the input"),
    ],
)
def test_bad_input_gets_one_line(command, line, message):
    write({"x": [1.5, 2.5, "3..5"], "y": [1, 2, 3], "kind": "aba"})
    status, printed, error = command(line)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert message in error


@pytest.mark.parametrize("stage", ["run", "front"])
def test_ctrl_c_prints_and_saves_the_best_so_far(command, monkeypatch, stage):
    usual, presses = getattr(gp.FormulaSearch, stage), [signal.SIGINT]

    def interrupted(*arguments, **keywords):
        if presses:
            signal.raise_signal(presses.pop())
        return usual(*arguments, **keywords)

    monkeypatch.setattr(gp.FormulaSearch, stage, interrupted)
    status, text, _ = command(f"regress pendulums.csv --target last --json --out m.json {QUICK}")
    printed = json.loads(text)
    assert (status, printed["stopped"]) == (130, "interrupted")
    assert printed["formula"] == str(lcs.load("m.json"))
    assert printed["test"]["r2"] > 0.9
