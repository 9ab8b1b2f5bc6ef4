"""An experiment and its results. Each makes the other: by running, and by loading."""

import hashlib
import io
import json
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args

from lcs.errors import InputError, SettingError, counted, unknown
from lcs.experiments import checks, figure, statistics
from lcs.experiments.checks import LABEL_NOISE, MOST_RUNS, MOST_VARIANTS
from lcs.experiments.execution import Client, execute
from lcs.experiments.result import COLUMNS, Result
from lcs.experiments.runs import Job
from lcs.experiments.statistics import Axis, Curve, Summary
from lcs.formats import header, reading
from lcs.interruption import interruption_held
from lcs.problems import BooleanFunction, Noisy, Problem
from lcs.problems.registry import is_registered, read_problem
from lcs.records import Record
from lcs.registry import SYSTEMS
from lcs.spreadsheets import csv_text
from lcs.storage import write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure

OUTCOMES = (
    "solved",
    "inputs_to_solution",
    "seconds_to_solution",
    "ideal_share",
    "ending",
    "error",
)


@dataclass(frozen=True, init=False, eq=False)
class Experiment:
    """Systems × settings × seeds on one problem. All of it is checked before anything runs.

    A *variant* is a system with one combination of swept values. There may be 200 variants and
    10,000 runs.

    Guide: [Run an experiment](../guides/experiments.md).

    Args:
        problem: Any [`Problem`][lcs.Problem] with an accuracy.
        systems: Names from `"SCS"`, `"CCS"`, `"XCS"`, `"UCS"`, `"GP"` and any that you
            [`register`][lcs.register], or a mapping from each name to its settings.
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
    ) -> "Results":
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
        names = {LABEL_NOISE, *SYSTEMS[system].keywords()}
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
            problem = read_problem(record["problem"])
            return cls(problem, **{name: record[name] for name in names})


class Results:
    """The runs of an experiment: all of them, or those that there are so far.

    Guide: [Run an experiment](../guides/experiments.md).

    Args:
        experiment: The definition.
        results: Results of its jobs, in any order. Of two for one job, the later counts.

    Attributes:
        experiment: The definition.
        results: Each [`Result`][lcs.experiments.Result], in the order of the jobs.

    Raises:
        InputError: If a result belongs to none of the jobs.

    Examples:
        >>> import lcs
        >>> from lcs.experiments import Experiment, Results
        >>> experiment = Experiment(lcs.Multiplexer(2), ["XCS", "UCS"], seeds=2)
        >>> results = Results(experiment, [job.run() for job in experiment.jobs])
        >>> results.table["system"], results.table["seed"]
        (['XCS', 'XCS', 'UCS', 'UCS'], [1, 2, 1, 2])
        >>> results.save("results.json")
        >>> Results.load("results.json").summary == results.summary
        True
    """

    def __init__(self, experiment: Experiment, results: Iterable[Result]) -> None:
        by_key = {result.key: result for result in results}
        if strays := by_key.keys() - {job.key for job in experiment.jobs}:
            raise InputError(f"the run {min(strays)} is not one of this experiment's")
        self.experiment = experiment
        self._jobs = [job for job in experiment.jobs if job.key in by_key]
        # Another experiment may have made the same run under another label.
        self.results = tuple(replace(by_key[job.key], label=job.label) for job in self._jobs)

    @property
    def table(self) -> dict[str, list[Any]]:
        """Columns with a row a run, as `pandas.DataFrame` takes them. `None` marks a gap.

        They are `variant`, `system`, each swept setting and `seed`; the last checkpoint's `steps`,
        `inputs`, `seconds`, `accuracy` and `rules`; and `solved`, `inputs_to_solution`,
        `seconds_to_solution`, `ideal_share`, `ending` and `error`. An experiment with GP also has
        `nodes`, after `rules`.
        """
        jobs, results = self._jobs, self.results
        measured = {SYSTEMS[name].measure for name in self.experiment.systems}
        measures = [name for name in COLUMNS if name != "nodes" or name in measured]
        return {
            "variant": [job.label for job in jobs],
            "system": [job.system for job in jobs],
            **{name: [job.swept.get(name) for job in jobs] for name in self.experiment.sweep},
            "seed": [job.seed for job in jobs],
            **{
                name: [(getattr(result, name) or [None])[-1] for result in results]
                for name in measures
            },
            **{name: [getattr(result, name) for result in results] for name in OUTCOMES},
        }

    def curves(self, against: Axis = "inputs") -> list[Curve]:
        """Return a learning curve for each variant.

        Args:
            against: The horizontal axis: `"inputs"` or `"seconds"`.

        Raises:
            SettingError: For any other axis.
        """
        if against not in get_args(Axis):
            raise unknown("axis", against, get_args(Axis))
        return [statistics.curve(*variant, against) for variant in self._variants().items()]

    @property
    def summary(self) -> list[Summary]:
        """A summary for each variant."""
        return [statistics.summary(*variant) for variant in self._variants().items()]

    def _variants(self) -> dict[str, list[Result]]:
        variants: dict[str, list[Result]] = {job.label: [] for job in self.experiment.jobs}
        for result in self.results:
            variants[result.label].append(result)
        return variants

    @property
    def title(self) -> str:
        """The problem and the number of runs, in words."""
        problem = str(self.experiment.problem)
        return f"{problem[:1].upper()}{problem[1:]}, {counted(len(self.results), 'run')}"

    def plot(self, path: str | os.PathLike[str] | None = None) -> "Figure":
        """Return the curves as a Matplotlib figure.

        Args:
            path: A `.png`, `.svg` or `.pdf` file to which it is also written, in one move.

        Raises:
            InputError: Without the extra `plot`, or for another kind of file.
            OSError: If the file cannot be written.
        """
        figure.check_drawable(path)
        drawn = figure.draw(self.title, self.curves("inputs"), self.curves("seconds"))
        if path is not None:
            picture = io.BytesIO()
            drawn.savefig(picture, format=Path(path).suffix[1:])
            write_atomically(Path(path), picture.getvalue())
        return drawn

    def to_csv(self) -> str:
        """Return the table as CSV. Text that a spreadsheet would compute gets a leading `'`."""
        table = self.table
        return csv_text([table, *zip(*table.values(), strict=True)])

    def to_record(self) -> Record:
        """Return the definition and every run as plain JSON values."""
        return header("results") | {
            "experiment": self.experiment.to_record(),
            "results": [result.to_record() for result in self.results],
        }

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the results that a record holds.

        Args:
            record: What `to_record` returned.

        Raises:
            InputError: If the record is damaged, of another kind or from a newer format.
        """
        with reading("results", record):
            experiment = Experiment.from_record(record["experiment"])
            return cls(experiment, map(Result.from_record, record["results"]))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the table if the name ends in `.csv`, and otherwise everything, as JSON.

        Args:
            path: The file to write. It is replaced in one move.

        Raises:
            InputError: For JSON, if the problem is of a class of your own.
            OSError: If the file cannot be written.
        """
        is_table = Path(path).suffix.lower() == ".csv"
        if not (is_table or is_registered(self.experiment.problem)):
            raise InputError("files hold no code, so results on your own problem are saved as .csv")
        with interruption_held(firmly=True):
            text = (
                self.to_csv() if is_table else json.dumps(self.to_record(), allow_nan=False) + "\n"
            )
            write_atomically(Path(path), text)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Return the results in a JSON file that `save` or the lab wrote.

        Args:
            path: The file to read.

        Raises:
            InputError: If the file is damaged, of another kind or from a newer format.
            OSError: If the file cannot be read.
        """
        try:
            return cls.from_record(json.loads(Path(path).read_bytes()))
        except (ValueError, RecursionError) as error:
            cause = error if isinstance(error, InputError) else f"it is not JSON ({error})"
            raise InputError(f"cannot load {os.fspath(path)}: {cause}") from None
