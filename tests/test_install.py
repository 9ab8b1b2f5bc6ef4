"""The package installs and runs away from the checkout, where there is no Node."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest
from hatchling.builders.wheel import WheelBuilder

from site_demos.bundle.paths import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def built_wheel(folder):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    return wheel


def git_address(folder):
    """A repository of the working tree as it is now, committed or not."""
    repository = folder / "repository"
    run("git", "init", "--quiet", repository)
    git = ["git", f"--git-dir={repository / '.git'}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot", cwd=ROOT)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, pytest.param(git_address, marks=pytest.mark.long)])
def test_the_installed_command_solves_the_multiplexer(source, tmp_path):
    venv.create(tmp_path / "environment", symlinks=True)
    programs = tmp_path / "environment" / "bin"
    (programs / "git").symlink_to(shutil.which("git"))
    outside = {"cwd": tmp_path, "env": os.environ | {"PATH": str(programs), "PYTHONPATH": ""}}

    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", source(tmp_path), **outside)
    arguments = ["run", "scs", "--address-bits", "2", "--seed", "1", "--json"]
    result = json.loads(run(programs / "lcs", *arguments, **outside))

    assert result["accuracy"] == 1.0
    assert result["steps"] > 0
    assert result["rules"]
