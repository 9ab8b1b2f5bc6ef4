"""Running jobs here, in worker processes or on an executor, and keeping each result."""

import os
import re
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, as_completed
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from typing import Protocol, runtime_checkable

from lcs.errors import InputError, SettingError, shorten
from lcs.experiments.journal import Journal
from lcs.experiments.result import Result
from lcs.experiments.runs import Job
from lcs.settings import Setting

WORKERS = Setting("", 1, 256, name="workers", kind="integer", unset="this process")

Futures = dict[Future[Result], Job]


@runtime_checkable
class Client(Protocol):
    """Dask's client. Its own futures are not the standard ones, but its executor's are."""

    def get_executor(self) -> Executor:
        """Return an executor that runs tasks on the cluster."""


def execute(
    jobs: Sequence[Job],
    executor: Executor | Client | None,
    workers: int | None,
    journal: str | os.PathLike[str] | None,
    progress: Callable[[Result], object] | None,
) -> list[Result]:
    """Return a result for every job: first those in the journal, then the rest as they end."""
    workers = WORKERS.check(workers)
    if isinstance(executor, Client):
        executor = executor.get_executor()
    if executor is not None and not hasattr(executor, "submit"):
        raise InputError(
            f"executor must be a concurrent.futures one or a Dask client, not {shorten(executor)}"
        )
    if executor is not None and workers is not None:
        raise SettingError("give an executor or workers, not both", "workers")
    log = None if journal is None else Journal(journal)
    known = log.results if log else {}
    report = progress or (lambda result: None)

    results = [replace(known[job.key], label=job.label) for job in jobs if job.key in known]
    for result in results:
        report(result)
    rest = [job for job in jobs if job.key not in known]
    with closing(_locally(rest, workers) if executor is None else _on(executor, rest)) as fresh:
        for result in fresh:
            # A failure stays out of the journal, so that resuming tries it again.
            if log and not result.error:
                log.add(result)
            results.append(result)
            report(result)
    return results


def _locally(jobs: Sequence[Job], workers: int | None) -> Generator[Result, None, None]:
    if workers is None:
        yield from map(Job.run, jobs)
        return
    while jobs:
        from lcs.experiments.processes import process_pool  # The browser has no processes.

        with process_pool(min(workers, len(jobs))) as pool:
            unfinished = yield from _until_broken(pool, jobs, {})
        # A pool cannot say which job killed a worker, but it starts its jobs in order.
        running, jobs = unfinished[:workers], unfinished[workers:]
        with ExitStack() as pools:
            alone = {
                pools.enter_context(process_pool(1)).submit(Job.run, job): job for job in running
            }
            yield from (_result(future, alone[future]) for future in as_completed(alone))


def _on(executor: Executor, jobs: Sequence[Job]) -> Generator[Result, None, None]:
    futures: Futures = {}
    try:
        unfinished = yield from _until_broken(executor, jobs, futures)
    finally:
        for future in futures:
            future.cancel()
    # A pool that loses a worker takes no more work, so processes of our own finish for it.
    yield from _locally(unfinished, getattr(executor, "_max_workers", 1))


def _until_broken(
    executor: Executor, jobs: Sequence[Job], futures: Futures
) -> Generator[Result, None, list[Job]]:
    """Fill `futures` and yield their results. Return the jobs that a broken executor left."""
    with suppress(BrokenExecutor):
        for job in jobs:
            futures[executor.submit(Job.run, job)] = job
    done = set()
    for future in as_completed(futures):
        if future.cancelled() or not isinstance(future.exception(), BrokenExecutor):
            done.add(futures[future].key)
            yield _result(future, futures[future])
    return [job for job in jobs if job.key not in done]


def _result(future: Future[Result], job: Job) -> Result:
    error = CancelledError("it was cancelled") if future.cancelled() else future.exception()
    # loky gives the code only within a paragraph of advice.
    if isinstance(error, BrokenExecutor) and (code := re.search(r"\((-?\d+)\)}", str(error))):
        error = ChildProcessError(f"its process died with exit code {code[1]}")
    return future.result() if error is None else job.failure(error)
