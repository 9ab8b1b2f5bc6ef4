import json
import os
import pty
import signal
import subprocess
import sys

import pytest

import lcs
from lcs import gp
from tests.children import LCS, child


def command(*words):
    return subprocess.run([*LCS, *map(str, words)], capture_output=True, text=True)


def test_json_holds_the_same_run_as_python():
    result = command("run", "scs", "--address-bits", 2, "--seed", 4, "--json")
    system = lcs.SCS(lcs.Multiplexer(2), seed=4).run()
    printed = json.loads(result.stdout)
    assert (printed["steps"], printed["accuracy"]) == (system.steps, 1.0)
    assert printed["rules"] == str(system.rules).splitlines()
    assert result.stderr == ""


def test_the_table_shares_out_every_input():
    lines = command("run", "scs", "--address-bits", 2, "--seed", 4).stdout.splitlines()
    assert sum(int(line.split()[-2]) for line in lines if " : " in line) == 64
    assert lines[-1].startswith("64/64 right (100%)")


def test_gp_prints_its_program_in_place_of_rules(tmp_path):
    program = gp.GP(lcs.Multiplexer(2), seed=3).run().program
    words = "run", "gp", "--address-bits", 2, "--seed", 3, "--steps", 2, "--json"
    printed = json.loads(command(*words, "--out", tmp_path / "run.json").stdout)
    early = lcs.load(tmp_path / "run.json").program
    assert (printed["program"], printed["nodes"]) == (str(early), early.size)
    assert "rules" not in printed
    text = command("resume", tmp_path / "run.json").stdout
    assert f"program of {program.size} nodes\n{program}\n\n64/64 right" in text


def test_a_saved_run_resumes(tmp_path):
    command("run", "scs", "--seed", 1, "--steps", 5, "--out", tmp_path / "run.json")
    resumed = command("resume", tmp_path / "run.json", "--steps", 6, "--json")
    assert resumed.stdout == command("run", "scs", "--seed", 1, "--steps", 11, "--json").stdout
    assert json.loads(resumed.stdout)["steps"] == 11


@pytest.mark.parametrize(
    ("start", "more"),
    [
        ("scs --address-bits 3 --generations 2", 2),
        ("scs --address-bits 3 --target 0.6", 2),
        ("scs", 2),
        ("gp --address-bits 3 --size 20 --generations 2", None),
    ],
)
def test_a_run_that_met_its_stop_rule_goes_on(start, more, tmp_path):
    file = tmp_path / "run.json"
    command("run", *start.split(), "--seed", 1, "--out", file)
    system = lcs.load(file)
    assert system.stopped
    command("resume", file, "--out", file, *(["--steps", more] if more else []))
    system.step()
    system.step()
    resumed = lcs.load(file)
    assert (resumed.history, resumed.learnt()) == (system.history, system.learnt())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("run scs --size 1", "--size must be a whole number from 2 to 10,000, not 1"),
        ("run scs --mutation-rate lots", "--mutation-rate must be a number from 0 to 1"),
        ("run scs --address-bits 5", "--address-bits must be from 1 to 4"),
        ("run gp --address-bits 4", "--address-bits must be from 1 to 3 for GP"),
        ("run scs --steps -3", "--steps must be a whole number of 0 or more"),
        ("run scs --sise 3", "--size"),
        ("run ccs --length 3", "--length needs --problem corridor"),
        ("run ccs --problem truth-table", "needs --outputs"),
        ("run ccs --address-bits 12", "may have 2,000 columns"),
        ("run scs --out missing/run.json", "folder is missing"),
        ("resume missing.json", "No such file"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(words, message):
    result = command(*words.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_a_terminal_shows_progress_and_ctrl_c_prints_the_best_so_far(tmp_path):
    screen, terminal = pty.openpty()
    words = "run scs --seed 1 --stop generations --generations 99999999 --json --out"
    with child(
        [*LCS, *words.split(), tmp_path / "run.json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
    ) as process:
        os.close(terminal)
        shown = b""
        while b"/2048" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        printed = json.loads(process.communicate()[0])
    os.close(screen)
    assert (process.returncode, printed["stopped"]) == (130, "interrupted")
    unbroken = lcs.SCS(lcs.Multiplexer(3), seed=1, stop="generations", generations=99999999)
    assert lcs.load(tmp_path / "run.json").to_record() == unbroken.run(printed["steps"]).to_record()
    assert printed["rules"] == str(unbroken.rules).splitlines()


def test_importing_lcs_loads_only_numpy_and_attrs():
    code = (
        "import sys, numpy.random; old = set(sys.modules); from lcs import *\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - old} - sys.stdlib_module_names)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - {"numpy"} == {"lcs", "attr", "attrs"}


def test_ccs_gives_the_same_run_as_python():
    words = "run ccs --address-bits 2 --seed 4 --steps 900 --ga-timing RANDOM --json"
    printed = json.loads(command(*words.split()).stdout)
    system = lcs.CCS(lcs.Multiplexer(2), seed=4, ga_timing="random").run(900)
    assert (printed["steps"], printed["accuracy"]) == (900, system.accuracy)
    assert printed["rules"] == str(system.rules).splitlines()


@pytest.mark.parametrize(
    ("words", "expected"),
    [("corridor --length 3", "3.00 moves (the optimum is 3.00)"), ("iris", "THEN setosa")],
)
def test_ccs_reports_in_the_problems_own_terms(words, expected):
    assert expected in command(*f"run ccs --seed 1 --steps 2000 --problem {words}".split()).stdout


@pytest.mark.parametrize("name", ["xcs", "ucs"])
def test_accuracy_based_systems_print_their_condensed_rules(name):
    words = f"run {name} --address-bits 2 --seed 4".split()
    ideal = str(lcs.Multiplexer(2).ideal_rules()).splitlines()
    assert [line[:11] for line in command(*words).stdout.splitlines() if " : " in line] == ideal
    printed = json.loads(command(*words, "--json").stdout)
    assert (printed["accuracy"], printed["condensed"]) == (1, ideal)
    assert set(ideal) < set(printed["rules"])
