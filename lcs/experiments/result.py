"""What one run measured."""

from dataclasses import dataclass
from typing import Self

from lcs.records import Amount, Count, Record, require, structure, unstructure

COLUMNS = ("steps", "inputs", "seconds", "accuracy", "rules", "nodes")
ONLY_GP: Record = {"nodes": [], "program": ""}
"""The fields that a record leaves out while they are empty."""


@dataclass(frozen=True)
class Result:
    """One run so far, as plain values. The curve's columns have an entry a checkpoint.

    Guide: [Run an experiment](../guides/experiments.md#what-is-measured).

    Attributes:
        key: Its job's key.
        label: Its variant.
        seed: Its seed.
        steps: Trials, or generations of SCS and GP.
        inputs: Inputs seen.
        seconds: Time spent learning, without the time spent measuring.
        accuracy: The share of the problem's test cases answered rightly.
        rules: Distinct rules; empty for GP.
        ending: Why it ended, in words; `None` while it runs.
        error: What went wrong, or `None`.
        final_rules: Once it has ended, its rules, one a line. Those of a Michigan system are
            condensed, except in a maze.
        ideal_share: Once it has ended, the share of a multiplexer's ideal rules that it holds.
        nodes: For GP alone, the nodes in its best program, simplified.
        program: For GP alone, once it has ended, that program.

    Examples:
        >>> import lcs
        >>> from lcs.experiments import Experiment
        >>> result = Experiment(lcs.Multiplexer(2), ["XCS"]).jobs[0].run()
        >>> result.solved, result.steps[:3], result.accuracy[-1]
        (True, (10, 20, 30), 1.0)
    """

    key: str
    label: str
    seed: Count
    steps: tuple[Count, ...] = ()
    inputs: tuple[Count, ...] = ()
    seconds: tuple[Amount, ...] = ()
    accuracy: tuple[Amount, ...] = ()
    rules: tuple[Count, ...] = ()
    ending: str | None = None
    error: str | None = None
    final_rules: str = ""
    ideal_share: Amount | None = None
    nodes: tuple[Count, ...] = ()
    program: str = ""

    @property
    def done(self) -> bool:
        """Whether the run has ended, even by failing."""
        return self.ending is not None

    @property
    def solved(self) -> bool:
        """Whether any checkpoint found every test case answered rightly."""
        return 1 in self.accuracy

    @property
    def inputs_to_solution(self) -> int | None:
        """The inputs seen at the first such checkpoint, or `None`."""
        return self.inputs[self.accuracy.index(1)] if self.solved else None

    @property
    def seconds_to_solution(self) -> float | None:
        """The learning time at the first such checkpoint, or `None`."""
        return self.seconds[self.accuracy.index(1)] if self.solved else None

    def to_record(self) -> Record:
        """Return the result as plain JSON values."""
        record = unstructure(self) | {"solved": self.solved}
        return {name: value for name, value in record.items() if value or name not in ONLY_GP}

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Return the result that a record holds.

        Args:
            record: What `to_record` returned.
        """
        result = structure(ONLY_GP | record, cls)
        curve = result.steps, result.inputs, result.seconds, result.accuracy
        lengths = {*map(len, curve), len(result.nodes or result.rules)}
        require(len(lengths) == 1, "a run's curve", "must have equally long columns")
        return result
