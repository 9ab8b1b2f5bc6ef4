"""What `lcs fit` does, in steps: learn from some rows and test on the rest, then learn from all."""

from collections.abc import Mapping
from typing import Any

from lcs import tables
from site_demos.bridge.records import Record

ROUND = 50
STEPS = 2 * ROUND
# A list costs more as the table grows, so a table of more cells than this gets fewer.
MANY_CELLS = 30_000


class Round:
    """One `Learner`, and the size of its population after each step."""

    def __init__(self, table: tables.Table, target: str, settings: Mapping[str, Any]) -> None:
        self.learner = tables.Learner(table, target, **settings)
        self.rows, self.trials = len(table), self.learner.remaining
        self.population: dict[str, list[int]] = {"x": [], "y": []}

    def step(self) -> None:
        due = self.trials * (len(self.population["x"]) + 1) // ROUND
        system = self.learner.run(due - self.learner.steps).system
        self.population["x"].append(self.learner.steps)
        self.population["y"].append(len(system.rules) if system else 0)


class Learning:
    def __init__(self, prepared: tables.Prepared, seed: int, settings: Mapping[str, Any]) -> None:
        self._prepared, self._settings = prepared, {**settings, "seed": seed}
        self._split = tables.hold_out(prepared.table, prepared.target, seed=seed)
        self._rounds = [Round(self._split.training, prepared.target, self._settings)]
        self.steps = 0
        self.model: tables.RuleModel | None = None
        self.score: tables.Score | None = None
        large = len(prepared.table) * len(prepared.table.names) > MANY_CELLS
        self._tested_at = {3, ROUND} if large else {2, 5, *range(10, ROUND + 1, 10)}
        self._lists: dict[str, list[float]] = {"x": [], "accuracy": [], "rules": []}

    @property
    def status(self) -> str:
        done, trials = self._rounds[-1].learner.steps, self._rounds[-1].trials
        return f"round {len(self._rounds)} of 2, trial {done:,} of {trials:,}"

    def step(self) -> None:
        if self.steps == ROUND:
            self._rounds.append(Round(self._prepared.table, self._prepared.target, self._settings))
        latest = self._rounds[-1]
        latest.step()
        self.steps += 1
        if self.steps in self._tested_at or self.steps == STEPS:
            self.model = self._prepared.complete(latest.learner.model())
        if self.model and self.steps in self._tested_at:
            self.score = tables.score(self.model, self._split)
            self._lists["x"].append(latest.learner.steps)
            self._lists["accuracy"].append(self.score.accuracy)
            self._lists["rules"].append(len(self.model.rules))

    def record(self) -> Record:
        return {
            "trials": self._rounds[0].trials,
            "learnt": len(self._split.training),
            "heldOut": len(self._split.held_out),
            "finished": self.steps == STEPS,
            "baseline": self.score.baseline if self.score else None,
            "populations": [each.population for each in self._rounds],
            "lists": self._lists,
        }
