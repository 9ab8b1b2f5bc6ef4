"""The record that the lab's view draws."""

from collections.abc import Mapping

import numpy as np

from lcs.experiments import Curve, Job, Results
from site_demos.bridge import Record
from site_demos.bridge.lab.form import CHOICE_LABELS, MOST_SWEPT, OFFERED
from site_demos.bridge.lab.reports import Report

FEWEST_FOR_BAND = 3


def figure(results: Results, reports: Mapping[str, Report], inspected: int) -> Record:
    """Return the curves, the summary and one run's rules."""
    jobs = results.experiment.jobs
    variants = {job.label: job for job in jobs}
    colours = {label: _colour(job, results) for label, job in variants.items()}
    comparisons: dict[str, list[Record]] = {}
    for inputs, seconds in zip(results.curves("inputs"), results.curves("seconds"), strict=True):
        job = variants[inputs.label]
        title, label = _place(job, results)
        curves = {"inputs": _columns(inputs), "seconds": _columns(seconds)}
        line = {"label": label, "colour": colours[job.label], **curves}
        comparisons.setdefault(title, []).append(line)
    summary = [
        {
            "label": row.label,
            "colour": colours[row.label],
            "solved": row.solved,
            "finished": row.runs,
            "success": row.runs and [row.success_low, row.success_high],
            "inputs": row.median_inputs,
            "seconds": row.median_seconds,
            "accuracy": row.accuracy,
            "runs": [
                _mark(number, job, reports.get(job.key))
                for number, job in enumerate(jobs)
                if job.label == row.label
            ],
        }
        for row in results.summary
    ]
    return {
        "comparisons": [{"title": title, "lines": lines} for title, lines in comparisons.items()],
        "summary": summary,
        "inspection": _inspection(jobs, reports, inspected),
    }


def _place(job: Job, results: Results) -> tuple[str, str]:
    """Return the title of a variant's chart and its line's label. A sweep has a chart a system."""
    problem = results.experiment.problem
    for name, value in job.swept.items():
        return f"{job.system} on the {problem}", f"{CHOICE_LABELS['sweep'][name]} {value}"
    return f"The {problem}", job.system


def _colour(job: Job, results: Results) -> str:
    places = [results.experiment.sweep[name].index(value) for name, value in job.swept.items()]
    place = places[0] if places else list(OFFERED).index(job.system)
    return f"category-{1 + place % MOST_SWEPT}"


def _columns(curve: Curve) -> Record:
    # Two runs give an interval so wide that it would hide the other curves.
    banded = np.array(curve.runs) >= FEWEST_FOR_BAND
    # Rounded, since the first figure's numbers are part of the page.
    return {
        "x": [float(f"{x:.3g}") for x in curve.x],
        "mean": np.round(curve.mean, 3),
        "low": np.where(banded, curve.low, curve.mean).round(3),
        "high": np.where(banded, curve.high, curve.mean).round(3),
    }


def _mark(number: int, job: Job, report: Report | None) -> Record:
    mark = {"number": number, "seed": job.seed, "state": "waiting", "accuracy": None}
    if report is None:
        return mark
    result = report.result
    ended = "failed" if result.error else "solved" if result.solved else "unsolved"
    accuracy = result.accuracy[-1] if result.accuracy else None
    return mark | {"state": ended if result.done else "begun", "accuracy": accuracy}


def _inspection(jobs: tuple[Job, ...], reports: Mapping[str, Report], wanted: int) -> Record | None:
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
