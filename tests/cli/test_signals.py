"""No signal, dead terminal or full disk for the report costs a command its file."""

import json
import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import lcs
from lcs import cli, interruption
from lcs.experiments import Results
from tests.children import LCS, PIPES, child

SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
QUICK = {
    "run": "run xcs --steps 50",
    "resume": "resume saved.json --steps 5",
    "fit": "fit table.csv --target y --trials 100",
    "regress": "regress table.csv --target y --size 20 --generations 2",
    "experiment": "experiment race.toml --workers 1 --no-journal",
    "solve": "solve tsp towns.csv --seconds 0.1",
}
ENDLESS = {
    "run": "run xcs --steps 1000000000",
    "fit": "fit table.csv --target y --trials 10000000",
    "regress": "regress table.csv --target y --size 20 --generations 100000",
    "experiment": "experiment endless.toml --workers 1",
    "solve": "solve tsp towns.csv --seconds 1000",
}


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [f"{row * 37 % 101 / 4},{row * row % 67 / 4},{row**3 % 7 % 3}\n" for row in range(60)]
    Path("table.csv").write_text("a,b,y\n" + "".join(rows))
    Path("towns.csv").write_text(
        "".join(f"{town**2 % 997},{town**3 % 991}\n" for town in range(99))
    )
    race = 'problem = { kind = "parity", bits = 3 }\nseeds = 1\nstop_when_solved = false\n'
    Path("race.toml").write_text(race + 'systems = ["UCS"]\nbudget = 20')
    Path("endless.toml").write_text(
        race + 'systems = ["UCS", "XCS"]\nbudget = { UCS = 20, XCS = 1e12 }'
    )
    lcs.save(lcs.XCS(lcs.Multiplexer(2)), "saved.json")


def words(line):
    return [*line.split(), "--out", "out.json"]


def is_whole(name):
    if name == "solve":
        return Path("out.json").read_text().split()[-2:] == ["-1", "EOF"]
    return bool(Results.load("out.json").results if name == "experiment" else lcs.load("out.json"))


def wait_to_see(screen, text):
    shown = b""
    while text not in shown:
        shown += os.read(screen, 4096)


@pytest.mark.parametrize("name", ENDLESS)
def test_a_closed_terminal_leaves_the_file(name):
    screen, terminal = pty.openpty()
    streams = {"stdout": terminal, "stderr": terminal, "env": os.environ | {"TERM": "xterm"}}
    with child([*LCS, *words(ENDLESS[name])], **streams) as process:
        os.close(terminal)
        wait_to_see(screen, b"1/2" if name == "experiment" else b"0:00:00")
        os.close(screen)
        os.killpg(process.pid, signal.SIGHUP)
        assert process.wait() == 129
    assert is_whole(name)


def test_a_signal_that_the_parent_ignored_stays_ignored():
    screen, terminal = pty.openpty()
    streams = PIPES | {"stdin": subprocess.DEVNULL, "stderr": terminal}
    line = ["sh", "-c", 'trap "" HUP INT; exec "$@"', "sh", *LCS, *words(ENDLESS["run"]), "--json"]
    with child(line, env=os.environ | {"TERM": "xterm"}, **streams) as process:
        os.close(terminal)
        wait_to_see(screen, b"0:00:00")
        os.close(screen)
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
            process.send_signal(number)
        printed = json.loads(process.communicate()[0])
    assert (process.returncode, printed["stopped"]) == (143, "interrupted")
    assert lcs.load("out.json").steps == printed["steps"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs /dev/full")
@pytest.mark.parametrize("name", QUICK)
def test_the_file_is_saved_before_the_report_fails(name):
    with (
        Path("/dev/full").open("w") as full,
        child([*LCS, *words(QUICK[name])], **PIPES | {"stdout": full}) as process,
    ):
        error = process.communicate()[1]
    assert process.returncode == 2
    assert error.splitlines()[-1] == "lcs: [Errno 28] No space left on device"
    assert is_whole(name)


@pytest.mark.parametrize(("name", "number"), list(zip(QUICK, SIGNALS * 2, strict=True)))
def test_no_signal_cancels_a_save_or_its_report(name, number, monkeypatch, capsys):
    def fsync(_):
        for _ in range(3):
            signal.raise_signal(number)

    monkeypatch.setattr(interruption, "REPEAT_SECONDS", 0)
    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(sys, "argv", ["lcs", *words(QUICK[name])])
    with pytest.raises(SystemExit) as ending:
        cli.main()
    assert ending.value.code == 128 + number
    assert is_whole(name)
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize(("window", "finished"), [(1000, [True]), (0, [])])
def test_only_a_later_signal_gives_up_a_step(window, finished, monkeypatch):
    steps = []

    @interruption.interruption_held()
    def step():
        signal.raise_signal(signal.SIGTERM)
        signal.raise_signal(signal.SIGINT)
        steps.append(True)

    monkeypatch.setattr(interruption, "REPEAT_SECONDS", window)
    with interruption.StopRequests(), pytest.raises(KeyboardInterrupt):
        step()
    assert steps == finished
