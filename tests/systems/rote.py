"""A system in one file, which only remembers the inputs that it has seen."""

from typing import Annotated

import numpy as np

import lcs
from lcs.problems.registry import read_problem
from lcs.settings import Settings, about


class RoteSettings(Settings):
    size: Annotated[int, about("The most inputs to remember.", 1, 100)] = 100


class Rote(lcs.System):
    purpose = "Remembers answers."
    settings_type, problem_type = RoteSettings, lcs.BooleanFunction
    steps = 0

    def __init__(self, problem, *, seed=None, **settings):
        super().__init__(problem, seed)
        self.settings, self.memory = RoteSettings(**settings), {}

    @classmethod
    def usual_budget(cls, problem):
        return 10 << problem.width

    def step(self):
        self.steps += 1
        rows = self.problem.sample(np.random.default_rng([self.seed, self.steps]), 1)
        if len(self.memory) < self.settings.size:
            self.memory["".join(map(str, rows[0]))] = int(self.problem.answer(rows)[0])

    def predict(self, inputs):
        return np.array([self.memory.get("".join(map(str, row)), -1) for row in inputs])

    @property
    def accuracy(self):
        return self.problem.accuracy(self.predict)

    def learnt(self):
        return {"rules": [f"{bits} : {answer}" for bits, answer in self.memory.items()]}

    def to_record(self):
        made = {"problem": self.problem.to_record(), "seed": self.seed, "size": self.settings.size}
        return made | {"steps": self.steps, "memory": self.memory}

    @classmethod
    def from_record(cls, record):
        problem = read_problem(record["problem"])
        system = cls(problem, seed=record["seed"], size=record["size"])
        system.steps, system.memory = record["steps"], dict(record["memory"])
        return system
