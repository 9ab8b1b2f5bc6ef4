"""What a worker tells the lab about a run. The reader's browser stores these, as JSON."""

import json
from dataclasses import dataclass
from typing import NotRequired, Self, TypedDict

import lcs
from lcs.experiments import Result, Run
from lcs.formats import header, reading
from lcs.gp.boolean.circuit import Circuit
from site_demos.bridge import Record

MOST_LISTED = 200


class Program(TypedDict):
    text: str
    nodes: int


class ProgramLearnt(TypedDict):
    program: Program
    idealProgram: NotRequired[Program]


class ListedRule(TypedDict):
    text: str
    ideal: bool


class IdealRule(TypedDict):
    text: str
    held: bool


class RulesLearnt(TypedDict):
    population: int
    condensed: bool
    rules: list[ListedRule]
    more: int
    """The rules that are left off a long list."""
    ideal: list[IdealRule] | None


@dataclass(frozen=True)
class Report:
    result: Result
    steps: int
    rules: Record | None
    """Its rules, or GP's program. Condensing takes time, so most reports leave it out."""

    @classmethod
    def of(cls, run: Run, with_rules: bool) -> Self:
        return cls(run.result, run.system.steps, _rules(run) if with_rules else None)

    def to_text(self) -> str:
        return json.dumps(header("lab-report") | vars(self) | {"result": self.result.to_record()})

    @classmethod
    def from_text(cls, text: str) -> Self:
        record = json.loads(text)
        with reading("lab-report", record):
            return cls(Result.from_record(record["result"]), record["steps"], record["rules"])


def _rules(run: Run) -> Record:
    learnt, problem = run.system.learnt(), run.job.problem
    shown = _program(learnt, problem) if "program" in learnt else _rule_lists(learnt, problem)
    return {"accuracy": run.system.test_accuracy, **shown}


def _program(learnt: Record, problem: lcs.Problem) -> ProgramLearnt:
    shown: ProgramLearnt = {"program": {"text": learnt["program"], "nodes": learnt["nodes"]}}
    problem = problem.problem if isinstance(problem, lcs.Noisy) else problem
    if isinstance(problem, lcs.Multiplexer):
        address, data = problem.groups
        choices = [f"d{line}" for line in range(data)]
        for bit in reversed(range(address)):
            pairs = zip(choices[::2], choices[1::2], strict=True)
            choices = [f"({one} if a{bit} else {zero})" for zero, one in pairs]
        ideal = Circuit(problem).primitives.parse(*choices)
        shown["idealProgram"] = {"text": str(ideal), "nodes": ideal.size}
    return shown


def _rule_lists(learnt: Record, problem: lcs.Problem) -> RulesLearnt:
    held, working = set(learnt["rules"]), learnt.get("condensed", learnt["rules"])
    known = problem.ideal_rules() if isinstance(problem, lcs.BooleanFunction) else None
    ideal = list(map(str, known or ()))
    return {
        "population": len(held),
        "condensed": "condensed" in learnt,
        "rules": [{"text": rule, "ideal": rule in ideal} for rule in working[:MOST_LISTED]],
        "more": max(0, len(working) - MOST_LISTED),
        "ideal": [{"text": rule, "held": rule in held} for rule in ideal] or None,
    }
