import csv
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import lcs
from lcs.experiments import Experiment, Result, Results
from lcs.experiments.statistics import student_95

EXPERIMENT = Experiment(lcs.Multiplexer(2), ["XCS"], seeds=20)
SAMPLE = Path(__file__).parent / "version-1-results.json"


def made(seed, accuracy, ending="spent the budget", error=None):
    """A run measured at 10, 100, 1,000... inputs, which take a millisecond each."""
    inputs = tuple(10**power for power in range(1, len(accuracy) + 1))
    columns = inputs, inputs, tuple(x / 1_000 for x in inputs), tuple(accuracy), inputs
    return Result(EXPERIMENT.jobs[seed - 1].key, "XCS", seed, *columns, ending, error)


def gathered(*results):
    return Results(EXPERIMENT, results)


def test_students_t_agrees_with_scipy():
    degrees = [*range(1, 60), 9_999]
    assert list(map(student_95, degrees)) == pytest.approx(stats.t.ppf(0.975, degrees), abs=0.001)


def test_the_band_is_the_t_interval_of_the_mean():
    values = [0.4, 0.5, 0.55, 0.7]
    (curve,) = gathered(*(made(seed, [x]) for seed, x in enumerate(values, 1))).curves()
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (*curve.low, *curve.high) == pytest.approx(tuple(expected), abs=1e-4)


def test_ended_runs_stay_in_the_mean_but_others_do_not():
    results = gathered(
        made(1, [0.5, 1]),
        made(2, [0.5, 0.5, 0.8]),
        made(3, [0.2], ending=None),
        made(4, [0, 0, 0], "failed", "Error"),
    )
    (curve,) = results.curves()
    assert (curve.x[0], curve.runs[0], curve.mean[0]) == (10, 3, pytest.approx(0.4))
    assert (curve.x[-1], curve.runs[-1], curve.mean[-1]) == (1_000, 2, 0.9)
    assert (curve.mean[-2], curve.low[-1], curve.high[-1]) == (0.75, 0, 1)
    assert results.curves("seconds")[0].x == pytest.approx(np.array(curve.x) / 1_000)


def test_one_run_on_a_coarse_clock_suits_a_log_axis():
    (curve,) = gathered(replace(made(1, [0.5, 0.75]), seconds=(0.0, 0.0))).curves("seconds")
    assert min(curve.x) > 0
    assert curve.low == curve.mean == curve.high == (0.75,)


@pytest.mark.parametrize("solved", [0, 7, 10, 11, 20])
def test_unsolved_runs_count_against_the_median(solved):
    results = (made(seed, [0.5, 1 if seed <= solved else 0.5]) for seed in range(1, 21))
    (row,) = gathered(*results).summary
    interval = stats.binomtest(solved, 20).proportion_ci(method="wilson")
    assert (row.success_low, row.success_high) == pytest.approx(tuple(interval), abs=1e-6)
    assert (row.median_inputs, row.median_seconds) == ((100, 0.1) if solved > 10 else (None, None))


def test_failed_and_unfinished_runs_are_not_called_unsolved():
    (row,) = gathered(made(1, [1]), made(2, [0.5], None), made(3, [], "failed", "Error")).summary
    assert (row.runs, row.failed, row.success_rate) == (1, 1, 1)


def test_csv_has_a_row_a_run_and_no_formula():
    text = gathered(made(2, [], "failed", '=1+1, "so"'), made(1, [0.5, 1, 0.75])).to_csv()
    first, second = csv.DictReader(text.splitlines())
    assert (first["inputs"], first["inputs_to_solution"], first["accuracy"]) == (
        "1000",
        "100",
        "0.75",
    )
    assert (second["error"], second["accuracy"]) == ('\'=1+1, "so"', "")


def test_a_run_of_another_experiment_is_refused():
    with pytest.raises(lcs.InputError, match="not one of this experiment's"):
        Results(Experiment(lcs.Parity(2), ["XCS"]), [made(1, [1])])


def test_a_version_1_file_opens_whole(tmp_path):
    results, stored = Results.load(SAMPLE), json.loads(SAMPLE.read_text())
    assert results.table["label_noise"] == [0, 0.1, 0, 0.1]
    results.save(tmp_path / "again.json")
    again = json.loads((tmp_path / "again.json").read_text())
    assert again["results"] == stored["results"]
    assert again["experiment"] | {"release": ""} == stored["experiment"] | {"release": ""}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("}]}", "", "not JSON"),
        ('"version": 1', '"version": 2', "later release"),
        ('"steps": [', '"steps": [1, ', "equally long"),
        ('"accuracy": [', '"accuracy": [NaN, ', r"accuracy\[0\] must be a number"),
        ('"ending"', '"end"', "ending is missing"),
    ],
)
def test_a_damaged_file_is_refused(old, new, message, tmp_path):
    (tmp_path / "file.json").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(lcs.InputError, match=message):
        Results.load(tmp_path / "file.json")


def test_the_figure_draws_each_curve_on_both_axes():
    results = Results.load(SAMPLE)
    for panel, against in zip(results.plot().axes, ("inputs", "seconds"), strict=True):
        drawn = [(tuple(line.get_xdata()), tuple(line.get_ydata())) for line in panel.lines]
        assert drawn == [(curve.x, curve.mean) for curve in results.curves(against)]
