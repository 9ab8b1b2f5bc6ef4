"""The results of an experiment: a tidy table, curves, a summary, and their files."""

import io
import json
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args

from lcs.errors import InputError, unknown
from lcs.experiments import figure, statistics
from lcs.experiments.formats import header, reading
from lcs.experiments.result import COLUMNS, Result
from lcs.experiments.statistics import Axis, Curve, Summary
from lcs.interruption import interruption_held
from lcs.records import Record
from lcs.spreadsheets import csv_text
from lcs.storage import check_loadable, write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from lcs.experiments.experiment import Experiment

OUTCOMES = (
    "solved",
    "inputs_to_solution",
    "seconds_to_solution",
    "ideal_share",
    "ending",
    "error",
)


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

    def __init__(self, experiment: "Experiment", results: Iterable[Result]) -> None:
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
        measures = [name for name in COLUMNS if name != "nodes" or "GP" in self.experiment.systems]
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
        problem, count = str(self.experiment.problem), len(self.results)
        return f"{problem[:1].upper()}{problem[1:]}, {count:,} run{'s' * (count != 1)}"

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
        from lcs.experiments.experiment import Experiment  # It imports this module.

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
        if not is_table:
            check_loadable(self.experiment.problem)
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
