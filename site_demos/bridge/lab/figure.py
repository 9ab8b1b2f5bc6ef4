"""The record that the lab's view draws."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypedDict, cast

import numpy as np

from lcs.experiments import Curve, Job, Results, Summary
from site_demos.bridge import Vector
from site_demos.bridge.lab.form import CHOICE_LABELS, MOST_SWEPT, OFFERED
from site_demos.bridge.lab.reports import ProgramLearnt, Report, RulesLearnt

FEWEST_FOR_BAND = 3
Colour = Literal["category-1", "category-2", "category-3", "category-4", "category-5"]


@dataclass
class Band:
    x: list[float]
    mean: Vector
    low: Vector
    high: Vector


class Line(TypedDict):
    label: str
    colour: Colour
    inputs: Band
    seconds: Band


class Comparison(TypedDict):
    title: str
    lines: list[Line]


class RunMark(TypedDict):
    number: int
    seed: int
    state: Literal["waiting", "begun", "solved", "unsolved", "failed"]
    accuracy: float | None


@dataclass
class SummaryRow:
    figures: Summary
    colour: Colour
    marks: list[RunMark]


class InspectedRun(TypedDict):
    number: int
    key: str
    name: str
    fileName: str
    accuracy: float | None
    error: str | None


class RulesInspection(InspectedRun, RulesLearnt): ...


class ProgramInspection(InspectedRun, ProgramLearnt): ...


class Frame(TypedDict):
    comparisons: list[Comparison]
    summary: list[SummaryRow]
    inspection: RulesInspection | ProgramInspection | None
    file: str
    """The name of the saved run that it goes on from, if any."""


def figure(results: Results, reports: Mapping[str, Report], inspected: int, file: str) -> Frame:
    """Return the curves, the summary and one run's rules."""
    jobs = results.experiment.jobs
    variants = {job.label: job for job in jobs}
    colours = {label: _colour(job, results) for label, job in variants.items()}
    comparisons: dict[str, list[Line]] = {}
    for inputs, seconds in zip(results.curves("inputs"), results.curves("seconds"), strict=True):
        title, label = _place(variants[inputs.label], results)
        comparisons.setdefault(title, []).append(
            Line(
                label=label,
                colour=colours[inputs.label],
                inputs=_band(inputs),
                seconds=_band(seconds),
            )
        )
    marks: dict[str, list[RunMark]] = {label: [] for label in variants}
    for number, job in enumerate(jobs):
        marks[job.label].append(_mark(number, job, reports.get(job.key)))
    return {
        "comparisons": [{"title": title, "lines": lines} for title, lines in comparisons.items()],
        "summary": [
            SummaryRow(row, colours[row.label], marks[row.label]) for row in results.summary
        ],
        "inspection": _inspection(jobs, reports, inspected),
        "file": file,
    }


def _place(job: Job, results: Results) -> tuple[str, str]:
    """Return the title of a variant's chart and its line's label. A sweep has a chart a system."""
    problem = results.experiment.problem
    for name, value in job.swept.items():
        return f"{job.system} on the {problem}", f"{CHOICE_LABELS['sweep'][name]} {value}"
    return f"The {problem}", job.system


def _colour(job: Job, results: Results) -> Colour:
    places = [results.experiment.sweep[name].index(value) for name, value in job.swept.items()]
    place = places[0] if places else list(OFFERED).index(job.system)
    return cast(Colour, f"category-{1 + place % MOST_SWEPT}")


def _band(curve: Curve) -> Band:
    # Two runs give an interval so wide that it would hide the other curves.
    banded = np.array(curve.runs) >= FEWEST_FOR_BAND
    # Rounded, since the first figure's numbers are part of the page.
    low, high = (np.where(banded, end, curve.mean).round(3) for end in (curve.low, curve.high))
    return Band([float(f"{x:.3g}") for x in curve.x], np.round(curve.mean, 3), low, high)


def _mark(number: int, job: Job, report: Report | None) -> RunMark:
    mark = RunMark(number=number, seed=job.seed, state="waiting", accuracy=None)
    if report:
        result = report.result
        ended: Any = "failed" if result.error else "solved" if result.solved else "unsolved"
        mark["state"] = ended if result.done else "begun"
        mark["accuracy"] = result.accuracy[-1] if result.accuracy else None
    return mark


def _inspection(jobs: tuple[Job, ...], reports: Mapping[str, Report], wanted: int) -> Any:
    begun = [number for number, job in enumerate(jobs) if job.key in reports]
    if not begun:
        return None
    number = wanted if wanted in begun else begun[0]
    job = jobs[number]
    report = reports[job.key]
    return {
        "number": number,
        "key": job.key,
        "name": f"{job.label}, seed {job.seed}",
        "fileName": f"{job.system.lower()}-seed-{job.seed}.json",
        "error": report.result.error,
        **(report.rules or {}),
    }
