import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import lcs
from lcs.experiments import Experiment, Job, journal
from tests.children import PIPES, child, wait_for_group
from tests.experiments.faults import Fatal, Raising
from tests.experiments.timeless import timeless

EXPERIMENT = Experiment(
    lcs.Multiplexer(2),
    ["SCS", "CCS", "XCS", "UCS"],
    sweep={"label_noise": [0, 0.1]},
    seeds=2,
    budget={"SCS": 100_000, "CCS": 300, "XCS": 300, "UCS": 300},
)


def small(problem=None, seeds=4):
    return Experiment(problem or lcs.Parity(3), ["UCS"], seeds=seeds, budget=50)


@pytest.fixture(scope="module")
def serial():
    return timeless(EXPERIMENT.run().results)


@pytest.fixture
def started(monkeypatch):
    """The seeds of the runs that are really done."""
    seeds, run = [], Job.run
    monkeypatch.setattr(Job, "run", lambda job: seeds.append(job.seed) or run(job))
    return seeds


@contextmanager
def dask_client(count):
    from distributed import Client, LocalCluster

    private = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    # Even without a dashboard the scheduler serves health checks, by default on all addresses.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=count, scheduler_kwargs=scheduler, **private) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor, dask_client])
def test_every_executor_gives_the_serial_results(pool, serial):
    with pool(2) as executor:
        assert timeless(EXPERIMENT.run(executor).results) == serial
        if pool is dask_client:
            assert timeless(EXPERIMENT.run(executor.get_executor()).results) == serial
    assert [result.error for result in serial] == [None] * 16


def test_workers_give_the_serial_results(serial):
    assert timeless(EXPERIMENT.run(workers=2).results) == serial


UNGUARDED = """
import multiprocessing, lcs
from lcs.experiments import Experiment

class Own(lcs.Parity):
    pass

multiprocessing.set_start_method("{method}")
print(Experiment(Own(3), ["UCS"], seeds=3, budget=50).run(workers=2).table["error"])
"""


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_script_needs_no_main_guard(method, tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED.format(method=method))
    with child([sys.executable, tmp_path / "script.py"], **PIPES) as process:
        assert process.communicate() == ("[None, None, None]\n", "")


ENDLESS = """
import lcs
from lcs.experiments import Experiment

budget = {"UCS": 20, "XCS": 1e12}
race = Experiment(lcs.Parity(3), ["UCS", "XCS"], seeds=2, budget=budget, stop_when_solved=False)
race.run(workers=2, progress=lambda result: print(result.label, flush=True))
"""


def test_no_worker_outlives_a_killed_parent():
    with child([sys.executable, "-c", ENDLESS], **PIPES) as process:
        assert [process.stdout.readline() for _ in range(2)] == ["UCS\n"] * 2
        process.kill()
        wait_for_group(process)


def test_a_run_that_raises_loses_no_others_and_is_tried_again(tmp_path, started):
    for _ in range(2):
        results = small(Raising(3)).run(journal=tmp_path / "journal")
        assert results.table["error"] == [None, "RuntimeError: no luck", None, None]
    assert started == [1, 2, 3, 4, 2]


@pytest.mark.parametrize("own", [True, False])
def test_a_killed_worker_loses_only_its_own_run(own):
    experiment = small(Fatal(3), seeds=12)
    with ProcessPoolExecutor(2) as pool:
        results = experiment.run(workers=2) if own else experiment.run(pool)
    death = "ChildProcessError: its process died with exit code -9"
    assert results.table["error"] == [None, death, *[None] * 10]


def test_an_interrupted_experiment_resumes(tmp_path, started):
    def interrupt(result):
        if result.seed == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        small().run(journal=tmp_path / "journal", progress=interrupt)
    reported = []
    results = small().run(journal=tmp_path / "journal", progress=reported.append)
    assert started == [1, 2, 3, 4]
    assert timeless(reported) == timeless(results.results) == timeless(small().run().results)


def test_a_cut_off_line_costs_only_its_run(tmp_path, started):
    path = tmp_path / "journal"
    small().run(journal=path)
    path.write_bytes(cut := path.read_bytes()[:-40])
    assert small().run(journal=path).results == small().run(journal=path).results
    assert started == [1, 2, 3, 4, 4]
    assert path.read_bytes().startswith(cut)


def test_experiments_share_a_journal_without_mixing(tmp_path, started):
    path = tmp_path / "journal"
    first = small(seeds=2).run(journal=path).results
    small(lcs.Parity(2), seeds=2).run(journal=path)
    assert small(seeds=3).run(journal=path).results[:2] == first
    assert started == [1, 2, 1, 2, 3]


def test_runs_of_another_release_are_done_again(tmp_path, started, monkeypatch):
    small(seeds=1).run(journal=tmp_path / "journal")
    monkeypatch.setattr(journal, "__version__", "99.0")
    small(seeds=1).run(journal=tmp_path / "journal")
    assert started == [1, 1]


@pytest.mark.parametrize("content", [b"my notes\n", b'{"format": "lcs"}\n', b"\x89PNG\xff"])
def test_a_file_that_is_no_journal_is_left_alone(content, tmp_path):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(lcs.InputError, match="as a journal"):
        small().run(journal=tmp_path / "file")
    assert (tmp_path / "file").read_bytes() == content
