"""The pre-build step redoes only what changed, and never reuses a failed stage."""

import os
import re
from importlib.metadata import version

import pytest

from site_demos.bundle import stages
from site_demos.bundle.paths import PINS


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "ROOT", tmp_path)
    monkeypatch.setattr(stages, "CACHE", tmp_path / "cache")
    file = tmp_path / "source.txt"
    file.write_text("first")
    return file


def test_a_stage_runs_again_only_when_content_changes(source):
    runs = []

    def run_stage():
        stages.stage("example", [source], lambda _: runs.append(source.read_text()))

    run_stage()
    os.utime(source, (0, 0))
    run_stage()
    source.write_text("second")
    run_stage()
    assert runs == ["first", "second"]


def test_a_failed_stage_leaves_nothing_for_the_next_attempt(source):
    def fail(output):
        (output / "half").touch()
        raise RuntimeError("interrupted")

    with pytest.raises(RuntimeError, match="interrupted"):
        stages.stage("example", [source], fail)
    result = stages.stage("example", [source], lambda output: (output / "whole").touch())
    assert [file.name for file in result.iterdir()] == ["whole"]


def test_mirroring_removes_stale_files_and_leaves_equal_ones_untouched(tmp_path):
    folder = tmp_path / "generated"
    stages.mirror({"kept": b"one", "stale": b"one"}, folder)
    os.utime(folder / "kept", (0, 0))
    stages.mirror({"kept": b"one"}, folder)
    assert {file.name: file.stat().st_mtime for file in folder.iterdir()} == {"kept": 0}


def test_the_browser_has_the_same_versions_of_libraries_as_the_tests():
    lists = "".join(file.read_text() for file in PINS.glob("browser-*.txt"))
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", lists, re.MULTILINE))
    del pins["numpy"]  # Its build must match Pyodide.
    assert "openpyxl" in pins
    assert pins == {name: version(name) for name in pins}
