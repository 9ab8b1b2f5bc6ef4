"""The base of the figures that follow the strengths of given rules over many trials."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

import lcs
from site_demos.bridge.demo import RunningDemo
from site_demos.bridge.records import Record, thin
from site_demos.bridge.systems.given_rules import plain_script, plain_system


class StrengthDemo(RunningDemo):
    """Runs a plain CCS for a set number of trials, and notes every strength after each."""

    unit = "trial"
    trials: ClassVar[int]

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        problem, self._problem_code = self.problem()
        self.system = plain_system(problem, self.engine_values)
        self._strengths = [[standing.strength] for standing in self.system.population]

    @abstractmethod
    def problem(self) -> tuple[lcs.Problem, str]:
        """Return the problem, and the code that makes it."""

    @property
    def engine_values(self) -> dict[str, Any]:
        """The rules, and the settings of CCS."""
        return self.values

    @property
    def steps(self) -> int:
        return self.system.steps

    @property
    def done(self) -> str | None:
        return "finished" if self.steps >= self.trials else None

    def step(self) -> None:
        self.system.run(1)
        for column, standing in zip(self._strengths, self.system.population, strict=True):
            column.append(standing.strength)

    def frame(self) -> Record:
        columns = {str(place): column for place, column in enumerate(self._strengths)}
        history = thin({"step": range(self.steps + 1), **columns})
        return {
            "trials": history["step"],
            "rules": [
                {"text": str(standing.rule), "strengths": history[str(place)]}
                for place, standing in enumerate(self.system.population)
            ],
        }

    def script(self) -> str:
        return (
            plain_script(self._problem_code, self.engine_values)
            + f"for standing in system.run({self.steps or self.trials}).population:\n"
            + '    print(f"{standing.rule}  {standing.strength:.1f}")\n'
        )
