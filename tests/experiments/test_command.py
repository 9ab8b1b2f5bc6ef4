import os
import signal
import sys
from pathlib import Path

import pytest

from lcs.cli import main
from lcs.experiments import Job, Results, figure, read_experiment
from tests.children import LCS, PIPES, child, wait_for_group
from tests.experiments.timeless import timeless

DEFINITION = """\
systems = ["UCS", "XCS"]
seeds = 2
budget = { XCS = 20 }
problem = { kind = "multiplexer", address_bits = 2 }
"""


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "race.toml").write_text(DEFINITION)

    def run(words):
        monkeypatch.setattr(sys, "argv", ["lcs", "experiment", *words.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


def test_the_command_prints_saves_plots_and_resumes(command, tmp_path):
    status, out, progress = command("race.toml --out a.json --out a.csv --plot a.png --workers 2")
    results = Results.load("a.json")
    assert (status, progress.splitlines()[-1][:3]) == (0, "4/4")
    assert timeless(results.results) == timeless(read_experiment("race.toml").run().results)
    solved, unsolved = (line.split() for line in out.splitlines()[3:5])
    assert (solved[1], solved[5]) == ("2/2", f"{results.summary[0].median_inputs:,.0f}")
    assert unsolved[:7] == ["XCS", "0/2", "0%", "to", "66%", "-", "-"]
    assert (tmp_path / "a.csv").read_text() == results.to_csv()
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")

    command("race.toml --out b.json")
    command("race.toml --out c.json --no-journal")
    assert Results.load("b.json").results == results.results != Results.load("c.json").results


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("absent.toml", "absent.toml"),
        ("race.toml --workers 0", "--workers"),
        ("race.toml --out a.xlsx", ".csv or .json"),
        ("race.toml --out absent/a.csv", "folder is missing"),
        ("race.toml --journal race.toml", "is the definition"),
        ("race.toml --plot a.doc", ".png"),
        ("race.toml --plot a.png", "extra `plot`"),
    ],
)
def test_bad_input_gives_one_line_before_any_run(words, cause, command, tmp_path, monkeypatch):
    monkeypatch.setattr(figure, "find_spec", lambda name: None)
    status, out, error = command(words)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
    assert [path.name for path in tmp_path.iterdir()] == ["race.toml"]


def test_failed_runs_are_reported_with_status_1(command, monkeypatch):
    def failing(jobs, workers):
        return (Job.failure(job, MemoryError("full")) for job in jobs)

    monkeypatch.setattr("lcs.experiments.execution._locally", failing)
    status, out, error = command("race.toml --out a.csv --plot a.svg")
    assert (status, error.count("MemoryError: full")) == (1, 4)
    assert "XCS: 2 failed" in out


def test_a_failed_plot_keeps_the_earlier_picture_and_the_results(command, monkeypatch):
    def fail(self, file, **_):
        file.write(b"half")
        raise OSError("out of ink")

    Path("a.svg").write_text("earlier")
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", fail)
    status, out, error = command("race.toml --out a.json --plot a.svg")
    assert (status, error.splitlines()[-1], "2/2" in out) == (2, "lcs: out of ink", True)
    assert (Path("a.svg").read_text(), len(Results.load("a.json").results)) == ("earlier", 4)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_keeps_what_is_done_and_leaves_no_worker(number, tmp_path):
    endless = "stop_when_solved = false\n" + DEFINITION.replace("XCS = 20", "UCS = 20, XCS = 1e12")
    (tmp_path / "race.toml").write_text(endless)
    words = [*LCS, "experiment", "race.toml", "--out", "a.json", "--workers", "2"]
    with child(words, cwd=tmp_path, **PIPES) as process:
        progress = [process.stderr.readline()[:3] for _ in range(2)]
        os.killpg(process.pid, number)  # A terminal signals the workers too.
        out, error = process.communicate()
        wait_for_group(process)
    assert (progress, process.returncode) == (["1/4", "2/4"], 128 + number)
    assert error == "lcs: interrupted after 2 of 4 runs; the same command resumes\n"
    assert "0/2" in out
    assert Results.load(tmp_path / "a.json").table["system"] == ["UCS", "UCS"]
