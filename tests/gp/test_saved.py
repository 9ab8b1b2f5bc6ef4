import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lcs
from lcs import storage
from lcs.migrations import upgraded

SAVED = Path(__file__).parents[1] / "saved"
FORMULA, SEARCH = SAVED / "models" / "formula-version-1.json", SAVED / "trees" / "version-1.json"
DAMAGE = [None, -1, 7, 0.5, 1e99, 10**400, "x", "sin", "a\nb", "__import__", [], {}, [[1]], True]
FILES = pytest.mark.parametrize("file", [FORMULA, SEARCH], ids=["formula", "search"])


def opened(file, text):
    if file == FORMULA:
        return storage.loads(text)
    return storage.loads(text, fitness=lambda trees: [tree.size for tree in trees])


@FILES
def test_a_released_file_opens_whole(file):
    again = json.loads(storage.dumps(opened(file, file.read_text())))
    stored = upgraded(json.loads(file.read_text()), again["kind"], 1)
    stored.pop("schema", None)
    stored |= {"release": lcs.__version__, "version": 2}
    assert {key: again[key] for key in stored} == stored


def test_released_files_still_work():
    assert lcs.load(FORMULA).predict({"string length": [4]}) == pytest.approx([4.012], abs=0.02)
    search = opened(SEARCH, SEARCH.read_text()).run(1)
    assert (search.steps, search.best.fitness) == (3, search.best.genome[0].size)


@FILES
@given(st.randoms(), st.sampled_from(DAMAGE))
def test_damage_gives_a_clear_error_or_something_that_works(file, random, damage):
    record = node = json.loads(file.read_text())
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or random.random() < 0.2:
            break
        node = node[key]
    node[key] = damage
    try:
        loaded = opened(file, json.dumps(record))
    except lcs.InputError as error:
        assert "\n" not in str(error)  # noqa: PT017
        return
    if file == FORMULA:
        assert loaded.predict({name: [1, 2] for name in loaded.layout}).shape == (2,)
    else:
        before = loaded.steps
        loaded.step()
        assert loaded.steps == before + 1
