"""`lcs fit` on tables of many classes, and how soon it answers Ctrl-C."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

PRESSES = 5


def write_clusters(file, classes, rows, columns):
    """Each class is a normal cluster, whose centre is drawn ten times as widely as its rows."""
    rng, answers = np.random.default_rng(0), np.arange(rows) % classes
    inputs = 10 * rng.normal(size=(classes, columns))[answers] + rng.normal(size=(rows, columns))
    names = ",".join([*(f"x{place}" for place in range(columns)), "class"])
    line = "%.3f," * columns + "c%d"
    np.savetxt(file, np.column_stack([inputs, answers]), line, header=names, comments="")


def start_fit(file, model, stdout):
    words = ["fit", file, "--target=class", "--seed=0", "--json", "--out", model]
    return subprocess.Popen(
        [sys.executable, "-m", "lcs", *words],
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        # A job that was started in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def whole_fit(file, model):
    """Return the clock time of a fit, and a description of its cost and result."""
    start = time.perf_counter()
    with start_fit(file, model, subprocess.PIPE) as process:
        report = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, (
        f"{usage.ru_utime + usage.ru_stime:5.1f} s, {usage.ru_maxrss / 1000:4.0f} MB, "
        f"{len(report['rules']):,} rules in {model.stat().st_size / 1e6:.2f} MB, "
        f"accuracy {report['accuracy']:.1%}"
    )


def wait_after_ctrl_c(file, model, delay):
    """Return the clock time from a press until the command has saved, reported and ended."""
    with start_fit(file, model, subprocess.DEVNULL) as process:
        time.sleep(delay)
        process.send_signal(signal.SIGINT)
        start = time.perf_counter()
        # A run may be quicker than the timed one, and end before the press.
        return time.perf_counter() - start if process.wait() else None


def main():
    shapes = [(100, 2_000, 5), (250, 5_000, 5), (500, 10_000, 5), (1_000, 20_000, 5)]
    shapes += [(1_000, 20_000, 50), (30, 100_000, 50), (30, 1_000_000, 2)]
    with TemporaryDirectory() as folder:
        file, model = Path(folder) / "table.csv", Path(folder) / "model.json"
        for classes, rows, columns in shapes:
            write_clusters(file, classes, rows, columns)
            seconds, result = whole_fit(file, model)
            print(f"{classes:5,} classes, {rows:9,} × {columns:2}: {result}", flush=True)
            if rows >= 20_000:
                # Most presses fall in the first fit, after which a model has yet to be saved.
                delays = seconds * np.linspace(0.1, 0.6, PRESSES)
                waits = filter(None, (wait_after_ctrl_c(file, model, delay) for delay in delays))
                print("  seconds after Ctrl-C:", *(f"{wait:.2f}" for wait in waits), flush=True)
