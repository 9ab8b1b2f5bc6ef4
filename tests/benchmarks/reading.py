"""Reading large tables beside pandas, and predicting for four million rows."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import pandas as pd

from lcs import tables

READERS = {"lcs": lambda path: tables.read(path).table, "pandas": pd.read_csv}


def files(folder, rng):
    numbers = pd.DataFrame(rng.normal(size=(100_000, 50))).add_prefix("x")
    mixed = numbers.round(4)
    for name in mixed.columns[40:]:
        mixed[name] = rng.choice(["red", "green", "blue"], len(mixed))
    forms = {
        "six digits": (numbers, {"float_format": "%.6g"}),
        "seventeen digits": (numbers, {}),
        "ten columns of labels, 3% missing": (mixed.mask(rng.random(mixed.shape) < 0.03), {}),
    }
    for name, (frame, options) in forms.items():
        frame.to_csv(folder / "table.csv", index=False, **options)
        yield name, folder / "table.csv"


def seconds(read, file):
    start = process_time()
    read(file)
    return process_time() - start


def four_million_rows(folder, rng):
    frame = pd.DataFrame(rng.normal(size=(4_000_000, 9)).round(4)).add_prefix("x")
    frame["colour"] = rng.choice(["red", "green", "blue"], len(frame))
    frame["kind"] = np.where((frame.x0 > frame.x1) & (frame.colour != "red"), "a", "b")
    frame[:2_000].to_csv(folder / "first.csv", index=False)
    frame.to_csv(folder / "new.csv", index=False)
    lcs, quiet = [sys.executable, "-m", "lcs"], {"stdout": subprocess.DEVNULL, "cwd": folder}
    subprocess.run([*lcs, "fit", "first.csv", "--target=kind", "--seed=1", "--out=m"], **quiet)
    # A child starts with its parent's peak of memory, so a small parent stands between.
    measure = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "seconds, peak = used.ru_utime + used.ru_stime, used.ru_maxrss / 1000;"
        "print(f'  {seconds:.0f} s, {peak:.0f} MB', file=sys.stderr)"
    )
    print(f"predict --out, 4,000,000 × 11, {(folder / 'new.csv').stat().st_size / 1e6:.0f} MB:")
    command = [*lcs, "predict", "m", "new.csv", "--out=out.csv"]
    subprocess.run([sys.executable, "-c", measure, *command], check=True, **quiet)


def main():
    rng = np.random.default_rng(1)
    with TemporaryDirectory() as folder:
        for name, file in files(Path(folder), rng):
            pairs = [[seconds(read, file) for read in READERS.values()] for _ in range(7)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            print(
                f"100,000 × 50, {name}: {ours:.2f} s, pandas {theirs:.2f} s, {ours / theirs:.1f}×"
            )
        four_million_rows(Path(folder), rng)
