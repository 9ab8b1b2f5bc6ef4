import itertools
import json
import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lcs
from lcs import ga, storage
from lcs.formats import FORMAT_VERSION
from lcs.migrations import upgraded
from tests.answers import ANSWERS, FOLDER, FUNCTIONS, answers, resumed
from tests.children import child

SAVED = sorted(FOLDER.glob("*.json"))


def ones(bits):
    return bits.sum(axis=1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.json"


@pytest.mark.parametrize("address_bits", [3, 4])
def test_a_resumed_run_is_the_unbroken_one(path, address_bits):
    system = lcs.SCS(lcs.Multiplexer(address_bits), preset="thesis", size=21).run(7)
    lcs.save(system, path)
    assert lcs.load(path).run(9).to_record() == system.run(9).to_record()


def test_a_search_resumes_with_nan_infinity_and_its_own_functions(path):
    def rough(bits):
        return np.select([bits[:, 0] == 1, bits[:, 1] == 1], [np.nan, np.inf], ones(bits) / 3)

    own = [ga.multi_point(points=3), lambda rng, genomes: rng.permuted(genomes, axis=1)]
    search = ga.GA(rough, ga.Bits(20), minimize=True, variation=own, seed=1).run(2)
    lcs.save(search, path)
    with pytest.raises(lcs.InputError, match="fitness="):
        lcs.load(path)
    with pytest.raises(lcs.InputError, match="operator of your own"):
        lcs.load(path, fitness=rough)
    assert lcs.load(path, fitness=rough, variation=own).run(3).to_record() == (
        search.run(3).to_record()
    )


def assert_holds(whole, part):
    if isinstance(part, dict):
        for key in part:
            assert_holds(whole[key], part[key])
    elif isinstance(part, list):
        for ours, theirs in zip(whole, part, strict=True):
            assert_holds(ours, theirs)
    else:
        assert whole == part


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.stem)
def test_files_of_every_released_format_open_whole(file):
    stored, engine = json.loads(file.read_text()), resumed(file)
    today = {"release": lcs.__version__, "version": FORMAT_VERSION}
    stored = upgraded(stored, stored["kind"], stored["version"]) | today
    assert_holds(json.loads(storage.dumps(engine)), stored)
    before = engine.steps
    engine.step()
    assert engine.steps == before + 1


@pytest.mark.parametrize("file", sorted(FOLDER.rglob("*.json")), ids=lambda file: file.stem)
def test_a_file_answers_as_it_did_in_the_release_that_wrote_it(file, path):
    expected = dict(map(json.loads, ANSWERS.read_text().splitlines()))
    loaded = resumed(file)
    assert answers(loaded) == expected[file.relative_to(FOLDER).as_posix()]
    lcs.save(loaded, path)
    again = resumed(path)
    assert answers(again) == answers(loaded)
    if isinstance(loaded, lcs.Engine):
        for _ in range(5):
            again.step()
            loaded.step()
        assert again.to_record() == loaded.to_record()


def test_a_failed_save_leaves_the_earlier_file_whole(path, monkeypatch):
    system = lcs.SCS(lcs.Multiplexer(2), seed=1)
    lcs.save(system, path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*run\.json"):
        lcs.save(system.run(3), path)
    assert lcs.load(path).steps == 0
    assert list(path.parent.iterdir()) == [path]


def test_saving_again_keeps_a_private_file_private(path):
    path.touch(mode=0o600)
    lcs.save(lcs.SCS(lcs.Multiplexer(2), seed=1), path)
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": "lcs", "vers', "not JSON, or is cut short"),
        ("[" * 200_000, "not JSON"),
        ("[]", "not a run or a model saved by lcs"),
        ('{"format": "lcs", "version": 99}', "upgrade lcs"),
        ('{"format": "lcs", "version": 1, "kind": "os.system"}', "'os.system' is not one of"),
        ('{"format": "lcs", "version": 1, "kind": "SCS"}', "problem'? is missing"),
    ],
    ids=range(6),
)
def test_other_files_are_refused_with_the_cause(path, text, message):
    path.write_text(text)
    with pytest.raises(lcs.InputError, match=rf"cannot load .*run\.json: .*{message}"):
        lcs.load(path)


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.stem)
@given(st.randoms(), st.sampled_from([None, -1, 7, 0.5, 1e99, 10**30, "x", [], {}, [[1]], True]))
def test_damage_gives_a_clear_error_or_a_working_run(file, random, damage):
    record = node = json.loads(file.read_text())
    functions = FUNCTIONS.get(record["kind"], {})
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or random.random() < 0.2:
            break
        node = node[key]
    node[key] = damage
    try:
        engine = storage.loads(json.dumps(record), **functions)
    except lcs.InputError as error:
        assert "\n" not in str(error)  # noqa: PT017
    else:
        before = engine.steps
        engine.step()
        assert engine.steps == before + 1


@pytest.mark.parametrize("stepwise", [False, True])
def test_ctrl_c_lets_the_step_end_so_the_run_is_the_unbroken_one(stepwise):
    def islands(press_at):
        calls = itertools.count()

        def fitness(bits):
            if next(calls) == press_at:
                signal.raise_signal(signal.SIGINT)
            return ones(bits)

        return ga.Islands(fitness, ga.Bits(30), islands=3, seed=1)

    world = islands(press_at=7)
    with pytest.raises(KeyboardInterrupt):
        [world.step() for _ in range(9)] if stepwise else world.run(9)
    assert world.to_record() == islands(press_at=None).run(2).to_record()


def test_a_subclass_is_not_mistaken_for_its_built_in_parent(path):
    class Own(lcs.Multiplexer):
        pass

    for problem in (Own(2), lcs.Noisy(Own(2), 0.1)):
        lcs.save(lcs.UCS(problem), path)
        with pytest.raises(lcs.InputError, match="files hold no code"):
            lcs.load(path)
        assert lcs.load(path, problem=problem).problem is problem


SAVING = """
import sys, lcs
search = lcs.ga.GA(lambda bits: bits.sum(axis=1), lcs.ga.Bits(300), seed=1)
while True:
    lcs.save(search.run(1), sys.argv[1])
    print(flush=True)
"""


def test_a_run_that_is_killed_while_it_saves_leaves_a_whole_file(path):
    with child([sys.executable, "-c", SAVING, path], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        # Frozen again and again, until it is caught with a draft half-way to its place.
        for _ in range(100_000):
            process.send_signal(signal.SIGSTOP)
            os.waitpid(process.pid, os.WUNTRACED)
            if drafts := list(path.parent.glob(".lcs-*")):
                break
            process.send_signal(signal.SIGCONT)
            time.sleep(0.0003)
        process.kill()
    assert drafts
    assert lcs.load(path, fitness=ones).run(1).steps > 1


def numbers_in(node, field=""):
    """Yield where each number stands, but for the later items of a list."""
    for key, value in node.items() if isinstance(node, dict) else list(enumerate(node))[:1]:
        name = key if isinstance(key, str) else field
        if isinstance(value, dict | list):
            yield from numbers_in(value, name)
        elif type(value) in (int, float):
            yield node, key, name


@pytest.mark.parametrize("file", sorted(FOLDER.rglob("*version-2*")), ids=lambda file: file.stem)
def test_a_number_written_as_text_or_as_true_is_refused_by_its_field(file):
    record = json.loads(file.read_text())
    for node, key, field in numbers_in(record):
        number = node[key]
        for node[key] in (str(number), True):
            with pytest.raises(lcs.InputError, match=field):
                storage.loads(json.dumps(record), **FUNCTIONS.get(record["kind"], {}))
        node[key] = number
