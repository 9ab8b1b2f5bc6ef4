"""A problem takes one file and one line of the registry."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import lcs
from lcs.problems.registry import PROBLEMS, needs, read_problem

NEW_FILE = """
from dataclasses import dataclass
from typing import Annotated

import numpy as np

import lcs
from lcs.settings import about

@dataclass(frozen=True)
class Majority(lcs.BooleanFunction):
    bits: Annotated[int, about("The length of an input.", 1, 99)] = 3

    @property
    def groups(self):
        return (self.bits,)

    def answer(self, inputs):
        return (2 * np.sum(inputs, axis=1) > self.bits).astype(int)
"""
# In a process of its own, since the commands and the lab's form are built when they are imported.
EVERYWHERE = """
import json, pathlib
from click.testing import CliRunner
import lcs
from lcs.problems.registry import PROBLEMS
from majority import Majority

PROBLEMS["majority"] = Majority

from lcs.cli.run import run
from lcs.experiments import read_experiment
from site_demos.bridge.lab import adoption, design, form
from site_demos.bridge.widgets.lab import Lab

typed = "ucs --problem majority --bits 4 --steps 50 --seed 1 --json --out run.json"
printed = CliRunner().invoke(run, typed.split(), catch_exceptions=False).stdout
pathlib.Path("e.toml").write_text('problem = "majority"\\nsystems = ["XCS"]')
values = {name: setting.default for name, setting in form.SETTINGS.items()}
values |= adoption.values_of(lcs.XCS(Majority()))
lab = Lab(values)
experiment = lab.call(design.experiment_on)
exec(lab.script().rpartition("print_results(")[0], made := {})
problems = lcs.load("run.json"), read_experiment("e.toml"), experiment, made["experiment"]
offered = "majority" in form.SETTINGS["problem"].choices
print(json.dumps([json.loads(printed)["steps"], offered, *(repr(p.problem) for p in problems)]))
"""


def test_a_new_problem_appears_everywhere(tmp_path):
    (tmp_path / "majority.py").write_text(NEW_FILE)
    script = f"import sys; sys.path.append({str(Path(__file__).parents[2])!r})\n{EVERYWHERE}"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [50, True, "Majority(bits=4)", *["Majority(bits=3)"] * 3]


@pytest.mark.parametrize("name", [name for name in PROBLEMS if not needs(PROBLEMS[name])])
def test_a_registered_problem_is_made_again_from_its_record(name):
    problem = PROBLEMS[name]()
    again = read_problem(json.loads(json.dumps(problem.to_record())))
    assert lcs.XCS(again, seed=1).step() == lcs.XCS(problem, seed=1).step()
