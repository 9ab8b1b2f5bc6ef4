"""The multiplexer lab. One copy keeps the score, and others in a pool of workers do the runs."""

import json
import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from hashlib import sha256
from time import perf_counter
from typing import Any

import lcs
from lcs.errors import counted
from lcs.experiments import Results, Run
from lcs.storage import dumps
from site_demos.bridge import Record, RunningDemo, action
from site_demos.bridge.controls import as_text
from site_demos.bridge.lab import form
from site_demos.bridge.lab.adoption import read_system, values_of
from site_demos.bridge.lab.design import (
    design,
    experiment_on,
    print_results,
    print_resumed,
    resumed_run,
)
from site_demos.bridge.lab.figure import Frame, figure
from site_demos.bridge.lab.reports import Report


class Lab(RunningDemo):
    title = "The multiplexer lab"
    pace = 0
    own_session = True
    repeatable = False
    settings = form.SETTINGS
    shown = (*map(str.lower, form.OFFERED), "problem", "seeds")
    panels = form.PANELS
    live = ("inspect",)
    hidden = (*live, "resumed")
    inactive = form.INACTIVE
    presets = form.PRESETS
    choice_labels = form.CHOICE_LABELS
    program = experiment_on

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._file = ""
        self._experiment = self.call(experiment_on)
        # Seed by seed, so that every system has a curve early on.
        self._jobs = {job.key: job for job in sorted(self._experiment.jobs, key=lambda j: j.seed)}
        self._reports: dict[str, Report] = {}
        self._runs: dict[str, Run] = {}

    def inputs(self) -> dict[str, Any]:
        return design(self.values) | {"file": self._file}

    def printing(self) -> Callable[..., None]:
        return print_resumed if self.values["resumed"] else print_results

    @property
    def steps(self) -> int:
        return sum(report.steps for report in self._reports.values())

    @property
    def status(self) -> str:
        return f"{len(self._jobs) - len(self._waiting)} of {counted(len(self._jobs), 'run')}"

    @property
    def done(self) -> str | None:
        return None if self._waiting else "finished"

    def step(self) -> None:
        """Do the next run whole. Only the first figure is made in this way."""
        self.accept([self.work(self._waiting[0], seconds=math.inf)["report"]])

    def frame(self) -> Frame:
        return figure(self._results, self._reports, self.values["inspect"], self._file)

    @action
    def work(
        self,
        key: str,
        seconds: float | None,
        saved: str | None = None,
        keep: bool = False,
        until_tested: bool = False,
    ) -> Record:
        """Advance a run, from its saved state if one is given. `keep` asks for that state."""
        if key not in self._runs:
            self._runs[key] = _restored(saved) if saved else self._jobs[key].start()
        run = self._runs[key]
        if seconds is not None and until_tested:
            tests, deadline = len(run.result.steps), perf_counter() + seconds
            while len(run.result.steps) == tests and not run.done and perf_counter() < deadline:
                run.advance(0)
        elif seconds is not None:
            run.advance(seconds)
        if run.done:
            del self._runs[key]
        return _checkpoint(run, keep or run.done)

    @action
    def accept(self, reports: list[str]) -> Record:
        """Take in the workers' reports, and say how far the experiment has come."""
        for report in map(Report.from_text, reports):
            key = report.result.key
            if key not in self._jobs:
                raise lcs.InputError("its runs do not belong to its settings")
            earlier = self._reports.get(key, report)
            self._reports[key] = replace(report, rules=report.rules or earlier.rules)
        systems, problem = ", ".join(self._experiment.systems), self._experiment.problem
        swept = "".join(f", sweeping {name}" for name in self._experiment.sweep)
        source = f", from {self._file}" if self._file else ""
        return {
            "steps": self.steps,
            "done": self.done,
            "status": self.status,
            "title": f"{systems} on the {problem}{swept}{source}",
            "waiting": self._waiting,
        }

    @action
    def export(self, kind: str) -> Record:
        """Return the text of a file whose name ends in `csv`, `json` or `py`."""
        if kind == "py":
            return {"text": self.script()}
        results = self._results
        return {"text": results.to_csv() if kind == "csv" else json.dumps(results.to_record())}

    @action
    def run_file(self, saved: str) -> Record:
        """Return a saved run's system, as `lcs.save` writes it."""
        return {"text": dumps(_restored(saved).system)}

    @action
    def adopt(self, text: str) -> Record:
        """Return the settings of a run that goes on from a file."""
        given = values_of(read_system(text)) | {"resumed": _digest(text)}
        return {
            name: as_text(setting.check(given.get(name, setting.default)))
            for name, setting in self.settings.items()
        }

    @action
    def resume(self, text: str) -> Record:
        """Return the first checkpoint of the run that goes on from this lab's file."""
        for name, value in self.adopt(text).items():
            if name not in (*form.STOPPING, *self.live) and as_text(self.values[name]) != value:
                raise lcs.InputError(f"the saved run has another {self.settings[name].label}")
        run = resumed_run(self._experiment, read_system(text)).advance(0)
        return {"key": run.job.key, **_checkpoint(run, keep=True)}

    @action
    def name_file(self, name: str) -> Record:
        """Name the saved run. It is no setting, since a link must not tell of a reader's file."""
        self._file = name
        return {}

    @property
    def _waiting(self) -> list[str]:
        ended = {key for key, report in self._reports.items() if report.result.done}
        return [key for key in self._jobs if key not in ended]

    @property
    def _results(self) -> Results:
        return Results(self._experiment, [report.result for report in self._reports.values()])


def _restored(saved: str) -> Run:
    return Run.from_record(json.loads(saved))


def _checkpoint(run: Run, keep: bool) -> Record:
    return {
        "report": Report.of(run, with_rules=keep).to_text(),
        "saved": json.dumps(run.to_record()) if keep else None,
        "done": run.done,
    }


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
