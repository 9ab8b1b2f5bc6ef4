"""`lcs solve`, as a user runs it."""

import json
import signal
import sys

import numpy as np
import pytest
from click.testing import CliRunner

from lcs import cli, hybrids
from tests.children import PIPES, child


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.savetxt("towns.csv", np.random.default_rng(0).random((1_500, 2)), delimiter=",")
    (tmp_path / "clash.cnf").write_text("p cnf 2 3\n1 0\n-1 0\n2 0\n")
    (tmp_path / "sizes.txt").write_text("0.1\n0.3\n0.2\n")


def solve(*words):
    result = CliRunner().invoke(cli.command, ["solve", *words], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_tour_is_printed_written_and_repeatable():
    found = json.loads(solve("tsp", "towns.csv", "--seconds", "0.3", "--json", "--out", "a.tour"))
    assert (found["stopped"], found["optimal"]) == ("reached the time limit", False)
    assert hybrids.read_tour("a.tour") == found["solution"]
    again = hybrids.Solver(hybrids.read_tsp("towns.csv"), seed=found["seed"]).run(found["steps"])
    assert (again.solution, again.cost) == (found["solution"], found["cost"])


def test_a_proven_optimum_ends_a_long_run():
    packed = solve("binpacking", "sizes.txt", "--capacity", "0.3", "--seconds", "1000")
    assert packed.endswith("bins: 2, which is optimal\n\n0 2\n1\n")
    board = json.loads(solve("queens", "30", "--seconds", "1000", "--json"))
    assert hybrids.Queens(30).check(board["solution"]) == 0


def test_a_formula_is_never_called_unsatisfiable():
    text = solve("sat", "clash.cnf", "--seconds", "0.1")
    assert "false clauses: 1, from a quick construction, on which the search" in text
    assert "unsat" not in text.lower()


def test_the_tour_may_not_overwrite_the_cities():
    result = CliRunner().invoke(cli.command, ["solve", "tsp", "towns.csv", "--out", "towns.csv"])
    assert (result.exit_code, "would overwrite" in result.output) == (2, True)


def test_ctrl_c_prints_the_best_so_far():
    command = [sys.executable, "-m", "lcs", "solve", "tsp", "towns.csv", "--seconds=300", "--json"]
    with child(command, **PIPES) as process:
        assert "length" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate()[0])
    assert (process.returncode, found["stopped"]) == (130, "interrupted")
    assert sorted(found["solution"]) == list(range(1, 1_501))


def test_a_construction_is_not_called_the_best_found():
    text = solve("tsp", "towns.csv", "--seconds", "0")
    assert "from a quick construction, with no search" in text
    assert "the best found" in solve("tsp", "towns.csv", "--target", "31", "--seed", "1")


@pytest.mark.parametrize(
    ("formula", "lines"),
    [
        ("p cnf 2 2\n1 0\n-2", ["s SATISFIABLE", "v 1 -2 0"]),
        ("p cnf 1 2\n1 0\n-1 0", ["s UNKNOWN"]),
        ("p cnf 1 2\n1 0\n0", ["s UNSATISFIABLE"]),
    ],
)
def test_the_competitions_lines(formula, lines, tmp_path):
    (tmp_path / "a.cnf").write_text(formula)
    printed = solve("sat", "a.cnf", "--competition", "--seconds", "0.01").splitlines()
    assert [line for line in printed if not line.startswith("c ")] == lines


def test_the_tour_is_saved_though_it_cannot_be_printed(monkeypatch):
    def full(*_, **__):
        raise OSError("No space left on device")

    monkeypatch.setattr("click.echo", full)
    with pytest.raises(OSError, match="No space"):
        solve("tsp", "towns.csv", "--seconds", "0", "--out", "a.tour")
    assert sorted(hybrids.read_tour("a.tour")) == list(range(1, 1_501))


def test_standard_input_is_read_as_the_options_say():
    table = "όνομα|β|α\nΑ|0|0\nΒ|3|0\nΓ|3|4\n".encode("cp1253")  # noqa: RUF001
    words = ["solve", "tsp", "-", "--encoding=cp1253", "--separator=|", "--columns=β,3", "--json"]
    found = json.loads(CliRunner().invoke(cli.command, words, input=table).stdout)
    assert (found["name"], found["cost"]) == ("cities", 12)
    assert any("straight lines, from 'β'" in note for note in found["notes"])


def test_an_error_names_no_option_that_the_command_lacks():
    assert (
        "Error: queens must be" in CliRunner().invoke(cli.command, ["solve", "queens", "0"]).stderr
    )
