"""A system needs one file and one line of the registry, and has one default length everywhere."""

import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from click.testing import CliRunner

import lcs
from lcs import cli, gp, hybrids, tables
from lcs.experiments import Experiment
from lcs.registry import HOMES, SYSTEMS
from site_demos.bridge.sessions import create
from tests.systems.rote import Rote


@pytest.fixture
def registered():
    with patch.dict(HOMES):
        yield lcs.register(Rote)


def command(line):
    return CliRunner().invoke(cli.command, line.split(), catch_exceptions=False).stdout


def in_fresh_python(code):
    return subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])


def test_it_is_a_command_whose_run_saves_and_resumes(registered, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Remembers answers." in command("run --help")
    text = command("run rote --address-bits 1 --size 4 --seed 1 --out run.json")
    assert text.endswith("50.00% right at trial 80: reached the step limit\n")
    printed = json.loads(command("resume run.json --steps 5 --json"))
    assert printed["steps"] == 85
    assert printed["rules"] == Rote(lcs.Multiplexer(1), seed=1, size=4).run(85).learnt()["rules"]


@pytest.mark.parametrize("workers", [None, 1])
def test_it_is_swept_in_an_experiment(registered, workers):
    experiment = Experiment(lcs.Multiplexer(1), ["rote"], sweep={"size": [2, 8]}, seeds=1)
    table = experiment.run(workers=workers).table
    assert experiment.budget == {"Rote": 80}
    assert (table["rules"], table["accuracy"]) == ([2, 8], [0.25, 1])


def test_a_line_of_the_registry_puts_it_in_the_lab():
    code = """
import json
from lcs.registry import HOMES
HOMES["Rote"] = "tests.systems.rote"
from site_demos.bridge.sessions import create
others = dict.fromkeys(["scs", "ccs", "xcs", "ucs"], "false")
lab = create("lab", others | {"rote": "true", "rote_size": "16", "seeds": "1"})
lab.step()
print(json.dumps([lab.shown, lab.frame()["inspection"]]))
"""
    shown, run = json.loads(in_fresh_python(code))
    assert "rote" in shown
    assert (run["name"], run["population"], run["accuracy"]) == ("Rote, seed 1", 16, 0.25)


def test_a_file_can_name_only_what_is_registered(tmp_path):
    with patch.dict(HOMES):
        lcs.save(lcs.register(Rote)(lcs.Parity(2)).run(3), tmp_path / "run.json")
        assert lcs.load(tmp_path / "run.json").steps == 3
    with pytest.raises(lcs.InputError, match="'Rote' is not one of"):
        lcs.load(tmp_path / "run.json")


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (dict, "a subclass of lcs.System"),
        (type("Half", (lcs.System,), {}), "lacks accuracy, learnt, predict, step, steps"),
        (type("Xcs", (Rote,), {}), "XCS is taken"),
    ],
)
def test_what_could_not_run_is_not_registered(kind, words):
    with pytest.raises(lcs.InputError, match=words):
        lcs.register(kind)


def test_a_system_is_imported_only_when_it_is_used():
    code = """
import sys
from lcs.registry import SYSTEMS
assert "GP" in SYSTEMS and "numpy" not in sys.modules
from lcs.cli import command
command.main("run xcs --steps 1".split(), standalone_mode=False)
assert "lcs.gp" not in sys.modules
"""
    assert in_fresh_python(code).startswith(b"XCS on")


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_usual_steps_spend_an_experiments_budget(name):
    (job,) = Experiment(lcs.Multiplexer(3), [name], seeds=1).jobs
    system = job.start().system
    inputs_a_step = system.inputs_seen or 1
    assert 0 <= system.usual_steps * inputs_a_step - job.budget < inputs_a_step


@pytest.mark.parametrize(
    ("texts", "keys"),
    [
        ({}, "c346bd0d d623fcde c1757e48 d92bd2e5"),
        ({"problem": "11", "gp": "true"}, "235e6992 cb0458a7 b3069c2a 4d634bc3 44c0b78e"),
        ({"problem": "37", "scs": "false"}, "5ad70547 e2c8a01d 92b6c66e"),
    ],
)
def test_a_link_of_version_1_means_the_same_runs(texts, keys):
    # A key is a hash of a run's problem, settings and budget; journals and the store go by it.
    waiting = create("lab", texts | {"seeds": "1"}).accept([])["waiting"]
    assert [key[:8] for key in waiting] == keys.split()


TABLE = {"x": range(30), "y": [n * n % 7 for n in range(30)]}


@pytest.mark.parametrize(
    "make",
    [
        lambda: tables.Learner(TABLE, "y", seed=1, trials=5),
        lambda: gp.FormulaSearch(TABLE, "y", seed=1, size=20, generations=5),
        lambda: hybrids.Solver(hybrids.Queens(30), seed=1, method="plain", construction=False),
    ],
)
def test_every_search_has_the_shared_run(make):
    engine = make()
    assert engine.run(steps=2).run(seconds=0).steps == 3
    with pytest.raises(lcs.SettingError, match="steps"):
        engine.run(-1)


def test_learners_keep_their_own_word_for_steps():
    learner = tables.Learner(TABLE, "y", trials=5)
    search = gp.FormulaSearch(TABLE, "y", seed=1, size=20, generations=5)
    assert (learner.run(trials=2).remaining, search.run(generations=2).remaining) == (3, 3)
    assert (learner.run().steps, search.run(99).steps) == (5, 5)
