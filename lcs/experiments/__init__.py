"""Systems × settings × seeds: one definition for the browser, the command and any executor."""

from lcs.experiments.definitions import read_experiment
from lcs.experiments.experiment import Experiment, Results
from lcs.experiments.result import Result
from lcs.experiments.runs import Job, Run
from lcs.experiments.statistics import Curve, Summary

__all__ = ["Curve", "Experiment", "Job", "Result", "Results", "Run", "Summary", "read_experiment"]
