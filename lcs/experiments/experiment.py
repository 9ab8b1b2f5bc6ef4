"""The definition of an experiment, and the jobs that follow from it."""

import hashlib
import json
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, Self

from lcs.errors import SettingError
from lcs.experiments import checks
from lcs.experiments.checks import LABEL_NOISE, MOST_RUNS, MOST_VARIANTS, SETTINGS
from lcs.experiments.execution import Client, execute
from lcs.experiments.formats import header, reading
from lcs.experiments.result import Result
from lcs.experiments.results import Results
from lcs.experiments.runs import Job
from lcs.problems import PROBLEMS, BooleanFunction, Noisy, Problem
from lcs.records import Record, read_instance


@dataclass(frozen=True, init=False, eq=False)
class Experiment:
    """Systems × settings × seeds on one problem. All of it is checked before anything runs.

    A *variant* is a system with one combination of swept values. There may be 200 variants and
    10,000 runs.

    Guide: [Run an experiment](../guides/experiments.md).

    Args:
        problem: Any [`Problem`][lcs.Problem] with an accuracy.
        systems: Names from `"SCS"`, `"CCS"`, `"XCS"`, `"UCS"` and `"GP"`, or a mapping from each
            name to its settings.
        sweep: Values for each setting, tried in every combination on the systems that have it.
            `"label_noise"` sweeps the rate of [`Noisy`][lcs.Noisy].
        seeds: A list, or a count that stands for 1, 2, 3 and so on.
        budget: The inputs that a run may see: one number, or a mapping from system to number.
            A system without one gets a budget that suits it and the problem. SCS and GP finish
            the generation in which they pass their budget.
        stop_when_solved: End a run at the first checkpoint with an accuracy of 1. A system's own
            stop rules hold either way: give SCS `stop="generations"` to keep it going. GP
            always stops once it agrees with all its labels.

    Attributes:
        jobs: A [`Job`][lcs.experiments.Job] for each run, variant by variant.

    Raises:
        InputError: If any run could not start, or there would be too many.

    Examples:
        >>> import lcs
        >>> from lcs.experiments import Experiment
        >>> sweep = {"power": [5, 10]}
        >>> experiment = Experiment(lcs.Multiplexer(2), ["SCS", "UCS"], sweep=sweep, seeds=2)
        >>> [job.label for job in experiment.jobs if job.seed == 1]
        ['SCS', 'UCS, power=5', 'UCS, power=10']
        >>> experiment.budget
        {'SCS': 20000000, 'UCS': 20000}
    """

    problem: Problem
    systems: Mapping[str, Mapping[str, Any]]
    sweep: Mapping[str, tuple[Any, ...]]
    seeds: tuple[int, ...]
    budget: Mapping[str, int]
    stop_when_solved: bool
    jobs: tuple[Job, ...] = field(init=False, repr=False)

    def __init__(
        self,
        problem: Problem,
        systems: Iterable[str] | Mapping[str, Mapping[str, Any]],
        *,
        sweep: Mapping[str, Iterable[Any]] | None = None,
        seeds: int | Iterable[int] = 10,
        budget: float | Mapping[str, float] | None = None,
        stop_when_solved: bool = True,
    ) -> None:
        problem, named = checks.checked_problem(problem), checks.checked_systems(systems)
        vars(self).update(
            problem=problem,
            systems=named,
            sweep=checks.checked_sweep(sweep, problem, named),
            seeds=checks.checked_seeds(seeds),
            budget=checks.checked_budget(budget, problem, named),
            stop_when_solved=checks.STOP.check(stop_when_solved),
        )
        self._check_size()
        vars(self)["jobs"] = tuple(
            replace(variant, seed=seed, key=f"{variant.key}-{seed}")
            for system in named
            for variant in self._variants(system)
            for seed in self.seeds
        )

    def run(
        self,
        executor: Executor | Client | None = None,
        *,
        journal: str | os.PathLike[str] | None = None,
        progress: Callable[[Result], object] | None = None,
        workers: int | None = None,
    ) -> Results:
        """Do every run. Wherever they are done, the results differ only in their seconds.

        A run that fails is kept with its `error`, and costs no other run. If a process pool breaks
        because a worker died, its unfinished runs are done in fresh processes on this machine.

        Args:
            executor: Any `concurrent.futures` executor or a Dask `Client`, which is left open.
                Without it or `workers`, runs are done one by one in this process.
            journal: A file that gains a line for each finished run. Runs already in it are not
                done again.
            progress: Called with each run's result, starting with those in the journal.
            workers: In place of an executor, start this many processes, from 1 to 256. The script
                needs no `__main__` guard, and no worker outlives it.

        Returns:
            The results of all its jobs.

        Raises:
            InputError: If `journal` names a file that is not a journal.
            OSError: If the journal cannot be written.
            SettingError: If `workers` is out of range, or is given with an executor.

        Examples:
            >>> import lcs
            >>> from lcs.experiments import Experiment
            >>> Experiment(lcs.Multiplexer(1), ["UCS"], seeds=2).run().table["solved"]
            [True, True]
        """
        return Results(self, execute(self.jobs, executor, workers, journal, progress))

    def _sweep_of(self, system: str) -> dict[str, tuple[Any, ...]]:
        names = {LABEL_NOISE, *SETTINGS[system]}
        return {name: values for name, values in self.sweep.items() if name in names}

    def _check_size(self) -> None:
        variants = sum(math.prod(map(len, self._sweep_of(name).values())) for name in self.systems)
        for noun, count, most in (
            ("variants", variants, MOST_VARIANTS),
            ("runs", variants * len(self.seeds), MOST_RUNS),
        ):
            if count > most:
                raise SettingError(f"an experiment may have {most:,} {noun}, not {count:,}")

    def _variants(self, system: str) -> Iterator[Job]:
        sweep = self._sweep_of(system)
        for values in product(*sweep.values()):
            swept = dict(zip(sweep, values, strict=True))
            label = ", ".join([system, *(f"{name}={value}" for name, value in swept.items())])
            settings, problem = {**self.systems[system], **swept}, self.problem
            if (noise := settings.pop(LABEL_NOISE, 0)) and isinstance(problem, BooleanFunction):
                problem = Noisy(problem, noise)
            limits = self.budget[system], self.stop_when_solved
            identity = json.dumps([problem.to_record(), system, settings, *limits], sort_keys=True)
            key = hashlib.sha256(identity.encode()).hexdigest()[:16]
            job = Job(problem, system, settings, self.seeds[0], *limits, swept, label, key)
            try:
                job.start()  # Only the system knows which settings and problems go together.
            except SettingError as error:
                raise SettingError(f"{label}: {error}", error.setting) from None
            yield job

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Experiment) and self.to_record() == other.to_record()

    def __hash__(self) -> int:
        return hash(frozenset(self.jobs))

    def to_record(self) -> Record:
        """Return the definition as plain JSON values, with every budget filled in."""
        return header("experiment") | {
            "problem": self.problem.to_record(),
            "systems": {name: dict(settings) for name, settings in self.systems.items()},
            "sweep": {name: list(values) for name, values in self.sweep.items()},
            "seeds": list(self.seeds),
            "budget": dict(self.budget),
            "stop_when_solved": self.stop_when_solved,
        }

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the experiment that a record defines.

        Args:
            record: What `to_record` returned.

        Raises:
            InputError: If the record is damaged, of another kind or from a newer format.
        """
        with reading("experiment", record):
            names = ("systems", "sweep", "seeds", "budget", "stop_when_solved")
            problem = read_instance(record["problem"], PROBLEMS)
            return cls(problem, **{name: record[name] for name in names})
