"""What `lcs fit` does, in steps: learn from some rows and test on the rest, then learn from all."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypedDict

from lcs import tables

ROUND = 50
STEPS = 2 * ROUND
# A list costs more as the table grows, so a table of more cells than this gets fewer.
MANY_CELLS = 30_000


Plan = tuple[tables.Prepared, tables.Split, Callable[[tables.Table], tables.Learner]]


def plan_learning(
    sheet: tables.Sheet, target: str, ignore: list[str], keep: list[str], seed: int, **settings: Any
) -> Plan:
    """Prepare a table, set rows aside for testing, and say how to learn."""
    prepared = tables.prepare(sheet, target, ignore=ignore, keep=keep)
    split = tables.hold_out(prepared.table, prepared.target, seed=seed)
    return prepared, split, partial(tables.Learner, target=prepared.target, seed=seed, **settings)


def report(plan: Plan, new_rows: bytes | None, options: dict[str, Any]) -> None:
    prepared, split, learner = plan
    score = tables.score(learner(split.training).run().model(), split)
    print(f"held-out accuracy {score.accuracy:.1%}, baseline {score.baseline:.1%}")
    model = prepared.complete(learner(prepared.table).run().model())
    print(model)
    if new_rows:
        rows = tables.line_up(tables.read(new_rows, schema=model.schema, **options), model)
        print(tables.predictions_csv(model, rows, explain=True), end="")


class Lists(TypedDict):
    x: list[int]
    accuracy: list[float | None]
    rules: list[int]


class Progress(TypedDict):
    trials: int
    learnt: int
    heldOut: int
    baseline: float | None
    finished: bool
    populations: list[dict[Literal["x", "y"], list[int]]]
    """One for each round that has begun."""
    lists: Lists


class Round:
    """One `Learner`, and the size of its population after each step."""

    def __init__(self, learner: tables.Learner) -> None:
        self.learner, self.trials = learner, learner.remaining
        self.population: dict[Literal["x", "y"], list[int]] = {"x": [], "y": []}

    def step(self) -> None:
        due = self.trials * (len(self.population["x"]) + 1) // ROUND
        system = self.learner.run(due - self.learner.steps).system
        self.population["x"].append(self.learner.steps)
        self.population["y"].append(len(system.rules) if system else 0)


class Learning:
    def __init__(self, plan: Plan) -> None:
        self.prepared, self._split, self._learner = plan
        self._rounds = [Round(self._learner(self._split.training))]
        self.steps = 0
        self.model: tables.RuleModel | None = None
        self.score: tables.Score | None = None
        large = len(self.prepared.table) * len(self.prepared.table.names) > MANY_CELLS
        self._tested_at = {3, ROUND} if large else {2, 5, *range(10, ROUND + 1, 10)}
        self._lists: Lists = {"x": [], "accuracy": [], "rules": []}

    @property
    def status(self) -> str:
        done, trials = self._rounds[-1].learner.steps, self._rounds[-1].trials
        return f"round {len(self._rounds)} of 2, trial {done:,} of {trials:,}"

    def step(self) -> None:
        if self.steps == ROUND:
            self._rounds.append(Round(self._learner(self.prepared.table)))
        latest = self._rounds[-1]
        latest.step()
        self.steps += 1
        if self.steps in self._tested_at or self.steps == STEPS:
            self.model = self.prepared.complete(latest.learner.model())
        if self.model and self.steps in self._tested_at:
            self.score = tables.score(self.model, self._split)
            self._lists["x"].append(latest.learner.steps)
            self._lists["accuracy"].append(self.score.accuracy)
            self._lists["rules"].append(len(self.model.rules))

    def record(self) -> Progress:
        return {
            "trials": self._rounds[0].trials,
            "learnt": len(self._split.training),
            "heldOut": len(self._split.held_out),
            "finished": self.steps == STEPS,
            "baseline": self.score.baseline if self.score else None,
            "populations": [each.population for each in self._rounds],
            "lists": self._lists,
        }
