"""One variant and one seed: the job, and its run from checkpoint to checkpoint."""

import math
import sys
import time
from dataclasses import dataclass, replace
from typing import Any, Self

from lcs.errors import InputError
from lcs.experiments.result import Result
from lcs.formats import header, reading
from lcs.migrations import upgraded
from lcs.problems import BooleanFunction, Problem
from lcs.problems.registry import read_problem
from lcs.records import Amount, Count, Record, structure
from lcs.registry import HOMES, SYSTEMS
from lcs.systems import System

# A thread's own CPU time is not inflated by other runs. The browser has no such clock.
learning_clock = time.perf_counter if sys.platform == "emscripten" else time.thread_time


@dataclass(frozen=True)
class Job:
    """All that one run needs. An experiment lists its jobs.

    Guide: [Run an experiment](../guides/experiments.md#use-more-cores-or-a-cluster).

    Attributes:
        problem: The problem, with any label noise.
        system: The name of its system, such as `"XCS"`.
        settings: The system's keyword settings, swept ones included.
        seed: The seed.
        budget: The inputs that the run may see.
        stop_when_solved: Whether it ends at the first checkpoint with an accuracy of 1.
        swept: The swept values that apply to it.
        label: Its variant: the system and the swept values.
        key: Equal for jobs that make the same run, in any experiment.

    Examples:
        >>> import lcs
        >>> from lcs.experiments import Experiment
        >>> job = Experiment(lcs.Multiplexer(2), ["UCS"], sweep={"size": [200, 400]}).jobs[0]
        >>> job.label, job.settings, job.seed, job.run().solved
        ('UCS, size=200', {'size': 200}, 1, True)
    """

    problem: Problem
    system: str
    settings: Record
    seed: int
    budget: int
    stop_when_solved: bool
    swept: Record
    label: str
    key: str

    def __hash__(self) -> int:
        return hash(self.key)

    def __getstate__(self) -> tuple[Record, Any]:
        # A worker process may not have met a system that the user registered.
        return vars(self), HOMES[self.system]

    def __setstate__(self, state: tuple[Record, Any]) -> None:
        vars(self).update(state[0])
        HOMES[self.system] = state[1]

    def start(self) -> "Run":
        """Return a run that has made its system, and has taken no step."""
        began = learning_clock()
        kind: Any = SYSTEMS[self.system]
        system = kind(self.problem, seed=self.seed, **self.settings)
        return Run(self, system, Result(self.key, self.label, self.seed), learning_clock() - began)

    def run(self) -> Result:
        """Return the result of the whole run. A failure is not raised, but held in its `error`."""
        try:
            return self.start().advance().result
        except Exception as error:
            return self.failure(error)

    def failure(self, error: BaseException) -> Result:
        """Return the result of a run that was lost to an error.

        Args:
            error: The exception, whose type and message the result keeps.
        """
        return _failed(Result(self.key, self.label, self.seed), error)

    def to_record(self) -> Record:
        """Return the job as plain JSON values."""
        return vars(self) | {"problem": self.problem.to_record()}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the job that a record holds.

        Args:
            record: What `to_record` returned.
        """
        counts: Record = {name: structure(record[name], Count, name) for name in ("seed", "budget")}
        return cls(**record | counts | {"problem": read_problem(record["problem"])})


class Run:
    """A job under way, which can be advanced in slices of time, saved and resumed.

    It is measured at fixed steps, each a tenth beyond the last but at least 10 trials or one
    generation, and at its end. So only its seconds depend on how or where it is run.

    [`Job.start`][lcs.experiments.Job.start] makes one.

    Guide: [Run an experiment](../guides/experiments.md#what-is-measured).

    Args:
        job: The job to run.
        system: Its learner, as far as it has got.
        result: The measurements up to there.
        seconds: The learning time so far.

    Attributes:
        job: What is being run.
        system: The learner. Read it freely, but leave its steps to `advance`.
        result: What has been measured so far.

    Examples:
        >>> import lcs
        >>> from lcs.experiments import Experiment, Run
        >>> job = Experiment(lcs.Multiplexer(2), ["XCS"]).jobs[0]
        >>> run = Run.from_record(job.start().advance(0.001).to_record())
        >>> while not run.done:
        ...     run = run.advance(0.05)
        >>> run.result.accuracy == job.run().accuracy
        True
    """

    def __init__(self, job: Job, system: System, result: Result, seconds: float) -> None:
        self.job, self.system, self.result = job, system, result
        self._seconds = seconds

    @property
    def done(self) -> bool:
        """Whether the run has ended, even by failing."""
        return self.result.done

    @property
    def inputs(self) -> int:
        """The inputs seen: one a trial, or for SCS and GP all the examples at each evaluation."""
        return self.system.inputs_seen

    def advance(self, seconds: float = math.inf) -> Self:
        """Go on for a time, or to the end. A failure is not raised, but held in the result.

        Args:
            seconds: About how long to go on. Even 0 takes a step.

        Returns:
            The run itself.
        """
        deadline = time.perf_counter() + seconds
        try:
            while not self.done:
                self._learn(deadline)
                if self._is_due():
                    self._measure()
                if time.perf_counter() >= deadline:
                    break
        except Exception as error:
            self.result = _failed(self.result, error)
        return self

    @property
    def _checkpoint(self) -> int:
        least = 1 if self.system.generational else 10
        last = self.result.steps[-1] if self.result.steps else 0
        return last + max(least, last // 10)

    def _is_due(self) -> bool:
        spent = self.inputs >= self.job.budget
        return spent or self.system.steps >= self._checkpoint or bool(self.system.stopped)

    def _learn(self, deadline: float) -> None:
        if self._is_due():
            return
        system = self.system
        # A generation's count of inputs is known only afterwards, so those come one at a time.
        end = min(self._checkpoint, self.job.budget)
        steps = 1 if system.generational else end - system.steps
        began = learning_clock()
        system.run(steps, seconds=None if deadline == math.inf else deadline - time.perf_counter())
        self._seconds += learning_clock() - began

    def _measure(self) -> None:
        system, result = self.system, self.result
        accuracy = system.test_accuracy
        sizes: Record = {system.measure: (*getattr(result, system.measure), system.complexity)}
        self.result = replace(
            result,
            steps=(*result.steps, system.steps),
            inputs=(*result.inputs, self.inputs),
            seconds=(*result.seconds, self._seconds),
            accuracy=(*result.accuracy, accuracy),
            **sizes,
        )
        if accuracy == 1 and self.job.stop_when_solved:
            self._end("solved")
        elif system.stopped or self.inputs >= self.job.budget:
            self._end(system.stopped or "spent the budget")

    def _end(self, ending: str) -> None:
        learnt, problem = self.system.learnt(), self.system.problem
        rules: list[str] = learnt.get("rules", [])
        ideal = None
        if "rules" in learnt and isinstance(problem, BooleanFunction):
            ideal = problem.ideal_rules()
        self.result = replace(
            self.result,
            ending=ending,
            final_rules="\n".join(learnt.get("condensed", rules)),
            ideal_share=len({*map(str, ideal)} & {*rules}) / len(ideal) if ideal else None,
            program=learnt.get("program", ""),
        )

    def to_record(self) -> Record:
        """Return the whole state as plain JSON values."""
        return header("run") | {
            "job": self.job.to_record(),
            "system": self.system.to_record(),
            "result": self.result.to_record(),
            "seconds": self._seconds,
        }

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the run that a record holds, ready to go on.

        Args:
            record: What `to_record` returned.

        Raises:
            InputError: If the record is damaged, of another kind or from a newer format.
        """
        with reading("run", record):
            job, result = Job.from_record(record["job"]), Result.from_record(record["result"])
            if result.key != job.key:
                raise InputError("it is damaged: its result belongs to another job")
            kind = SYSTEMS[job.system]
            system = kind.from_record(upgraded(record["system"], kind.__name__, record["version"]))
            return cls(job, system, result, structure(record["seconds"], Amount, "seconds"))


def _failed(result: Result, error: BaseException) -> Result:
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return replace(result, ending="failed", error=cause)
