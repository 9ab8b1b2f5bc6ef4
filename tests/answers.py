"""What a saved file means: the answers of the run or model that it holds.

`python -m tests.answers FILE...` adds files of `tests/saved` to `answers.jsonl`. Run it with the
release that wrote them.
"""

import hashlib
import json
import sys
from pathlib import Path

import numpy as np

import lcs

FOLDER = Path(__file__).parent / "saved"
ANSWERS = FOLDER / "answers.jsonl"
ROWS = {"size": [1, 9, None, 3], "colour": ["red", "red", "blue", "café"], "string length": [4] * 4}


def ones(genomes):
    return genomes.sum(axis=1) if genomes.ndim > 1 else [tree.size for tree in genomes]


FUNCTIONS = {
    "GA": {"fitness": ones},
    "Islands": {"fitness": ones},
    "Penalised": {"fitness": ones, "violation": ones},
}


def resumed(path):
    return lcs.load(path, **FUNCTIONS.get(json.loads(path.read_text())["kind"], {}))


def answers(loaded):
    if not isinstance(loaded, lcs.Engine):
        return {"text": str(loaded), "predictions": list(map(str, loaded.predict(ROWS)))}
    shared = {"steps": loaded.steps, "history": loaded.history["step"]}
    if not hasattr(loaded, "predict"):
        genes = [
            gene for one in getattr(loaded, "islands", [loaded]) for gene in one.population.flat
        ]
        return shared | {"best": loaded.history["best"], "genomes": _digest(list(map(str, genes)))}
    width = loaded.problem.width
    inputs = np.arange(64)[:, None] * 2_654_435_761 >> np.arange(width) % 32 & 1
    learnt = loaded.rules if hasattr(loaded, "rules") else loaded.program
    predictions = " ".join(map(str, loaded.predict(inputs)))
    return shared | {"learnt": _digest(learnt), "predictions": predictions}


def _digest(value):
    return hashlib.sha256(str(value).encode()).hexdigest()[:16]


if __name__ == "__main__":
    with ANSWERS.open("a") as file:
        for path in map(Path, sys.argv[1:]):
            name = path.resolve().relative_to(FOLDER.resolve()).as_posix()
            print(json.dumps([name, answers(resumed(path))]), file=file)
