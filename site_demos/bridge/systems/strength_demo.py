"""The base of the figures that follow the strengths of given rules over many trials."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypedDict

import lcs
from site_demos.bridge.demo import EngineDemo
from site_demos.bridge.records import thin
from site_demos.bridge.systems.given_rules import GivenRules, plain_system


def print_strengths(system: lcs.CCS) -> None:
    for standing in system.population:
        print(f"{standing.rule}  {standing.strength:z.1f}")


class RuleStrengths(TypedDict):
    text: str
    strengths: list[float]


class StrengthRecord(TypedDict):
    trials: list[int]
    rules: list[RuleStrengths]


class StrengthDemo(EngineDemo[lcs.CCS], GivenRules):
    """Runs a plain CCS for `planned_steps` trials, and notes every strength after each."""

    unit = "trial"
    planned_steps = 150
    program = plain_system
    printer: ClassVar[Callable[..., None]] = print_strengths

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._strengths = {str(rule.number): [rule.strength] for rule in self.given}

    @property
    def done(self) -> str | None:
        return "finished" if self.steps >= self.planned_steps else None

    def advance(self, count: int) -> None:
        for _ in range(min(count, self.planned_steps - self.steps)):
            for standing in self.system.run(1).population:
                self._strengths[str(standing.number)].append(standing.strength)

    def frame(self) -> StrengthRecord:
        history = thin({"step": range(self.steps + 1), **self._strengths})
        return {
            "trials": history["step"],
            "rules": [
                {"text": str(standing.rule), "strengths": history[str(standing.number)]}
                for standing in self.given
            ],
        }
