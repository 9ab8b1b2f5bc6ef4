import json
import re
import shlex
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import lcs
from lcs import cli, tables

GUIDE = (Path(__file__).parents[2] / "docs" / "guides" / "tables.md").read_text()
QUICK = "--seed 1 --trials 200 --blur 0"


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


def test_the_guides_commands(command):
    fit, predict, explain = map(command, re.findall(r"^\$ lcs (.*)", GUIDE, re.MULTILINE))
    assert fit[1].endswith(f"{lcs.load('model.json')}\n")
    for part in ("ignored 'id'", "50 held-out rows", "Baseline", "learnt from all 200 rows"):
        assert part in fit[1]
    assert predict[:2] == (0, "lend\nrefuse\n")
    assert re.match(r"lend\t(IF|ELSE) ", explain[1])
    assert Path("decisions.csv").read_text().startswith("Home,Income,predicted decision,rule\n")


def test_json_holds_the_same_as_python(command):
    printed = json.loads(command(f"fit loans.csv --target last --json {QUICK}")[1])
    table = tables.prepare(tables.read("loans.csv"), "last").table
    settings = {"seed": 1, "trials": 200, "blur": 0}
    split = tables.hold_out(table, "decision", seed=1)
    score = tables.score(tables.learn(split.training, "decision", **settings), split)
    assert printed["rules"] == str(tables.learn(table, "decision", **settings)).splitlines()
    assert printed["confusion"] == score.confusion.tolist()
    assert (printed["accuracy"], printed["baseline"]) == (score.accuracy, score.baseline)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fit loans.csv", "--target must name the column to predict: one of ['id',"),
        ("fit loans.csv --target decison", "did you mean 'decision'?"),
        ("fit loans.csv --target id", "is continuous"),
        ("fit one.csv --target last --ignore x", "only one class"),
        ("fit one.csv --target last", "line 4: '3..5' in the column 'x' is not a number"),
        ("fit loans.csv --target last --ignore last", "both the target and ignored"),
        ("fit loans.csv --target last --max-rules 0", "--max-rules must be"),
        ("fit loans.csv --target last --separator ab", "--separator must be one character"),
        ("fit loans.csv --target last --out ./loans.csv", "would overwrite the input"),
        ("fit loans.csv --target last --out no/model.json", "folder is missing"),
        ("fit absent.csv --target last", "absent.csv"),
        ("predict loans.csv loans.csv", "cannot load loans.csv: it is not JSON"),
        ("predict one.csv loans.csv --out one.csv", "would overwrite the input"),
    ],
)
def test_bad_input_gets_one_line(command, line, message):
    Path("one.csv").write_text("x,y,kind\n1.5,1,a\n2.5,2,a\n3..5,3,a\n")
    status, printed, error = command(line)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert message in error


def test_a_file_cannot_drive_the_terminal(command):
    rows = "".join(f"\x1b]0;{row % 2}\x07,\x9b2J{row % 2}\u202e\n" for row in range(12))
    Path("odd\x1b.csv").write_text(f"\x1b[2Jx,\x08kind\n{rows}", "utf-8")
    for line in (
        f"fit odd\x1b.csv --target last --out model.json {QUICK}",
        "predict model.json odd\x1b.csv --explain",
    ):
        status, printed, error = command(line)
        assert status == 0
        assert re.sub("[\n\t]", "", printed + error).isprintable()
    assert printed.count("\n") == 12


@pytest.mark.parametrize("rows", [200, 150], ids=["learning", "testing"])
def test_ctrl_c_prints_and_saves_the_rules_so_far(command, monkeypatch, rows):
    usual = tables.Learner.model

    def interrupted(learner, *stop):
        if len(learner._table) == rows:
            signal.raise_signal(signal.SIGINT)
        return usual(learner, *stop)

    monkeypatch.setattr(tables.Learner, "model", interrupted)
    status, printed, _ = command(f"fit loans.csv --target last --json --out model.json {QUICK}")
    result = json.loads(printed)
    assert (status, result["stopped"], result["accuracy"]) == (130, "interrupted", None)
    assert result["rules"] == str(lcs.load("model.json")).splitlines()


def test_ctrl_c_cuts_a_long_compaction_short(command, monkeypatch):
    usual = tables.Learner.model

    def interrupted(learner, stop):
        assert not stop()
        signal.raise_signal(signal.SIGINT)
        return usual(learner, stop)

    monkeypatch.setattr(tables.Learner, "model", interrupted)
    monkeypatch.setattr(import_module("lcs.cli.fit"), "GRACE_SECONDS", -1)
    status, printed, _ = command(f"fit loans.csv --target last --json --out model.json {QUICK}")
    assert status == 130
    assert json.loads(printed)["rules"] == [str(lcs.load("model.json"))]


def test_help_does_not_import_the_tables():
    words = [sys.executable, "-X", "importtime", "-m", "lcs", "--help"]
    result = subprocess.run(words, capture_output=True, text=True, check=True)
    assert "predict" in result.stdout
    assert "lcs.cli.terminal" in result.stderr
    assert "lcs.tables" not in result.stderr
    assert "numpy" not in result.stderr
