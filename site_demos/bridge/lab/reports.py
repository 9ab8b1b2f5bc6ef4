"""What a worker tells the lab about a run. The reader's browser stores these, as JSON."""

import json
from dataclasses import dataclass
from typing import Self

import lcs
from lcs.experiments import Result, Run
from lcs.experiments.formats import header, reading
from lcs.gp.boolean.circuit import Circuit
from lcs.gp.boolean.system import GP
from site_demos.bridge import Record

MOST_LISTED = 200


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


def _program(system: GP) -> Record:
    programs, problem = {"program": system.program}, system.task.problem
    if isinstance(problem, lcs.Multiplexer):
        address, data = problem.groups
        choices = [f"d{line}" for line in range(data)]
        for bit in reversed(range(address)):
            pairs = zip(choices[::2], choices[1::2], strict=True)
            choices = [f"({one} if a{bit} else {zero})" for zero, one in pairs]
        programs["idealProgram"] = Circuit(problem).primitives.parse(*choices)
    shown = {name: {"text": str(tree), "nodes": tree.size} for name, tree in programs.items()}
    return {"accuracy": system.accuracy, **shown}


def _rules(run: Run) -> Record:
    system, problem = run.system, run.job.problem
    if isinstance(system, GP):
        return _program(system)
    population = system.rules
    working = population if isinstance(system, lcs.SCS) else system.condensed()
    ideal = problem.ideal_rules() if isinstance(problem, lcs.BooleanFunction) else None
    held, wanted = set(population), set(ideal or ())
    return {
        "accuracy": problem.accuracy(system.predict),
        "population": len(population),
        "condensed": not isinstance(system, lcs.SCS),
        "rules": [{"text": str(rule), "ideal": rule in wanted} for rule in working[:MOST_LISTED]],
        "more": max(0, len(working) - MOST_LISTED),
        "ideal": ideal and [{"text": str(rule), "held": rule in held} for rule in ideal],
    }
