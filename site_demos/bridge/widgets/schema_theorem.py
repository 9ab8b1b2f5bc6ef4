"""One generation bred many times from the same parents, against the theorem's bound."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs.settings import about
from site_demos.bridge import Record, RunningDemo, controls, declare
from site_demos.bridge.ga import bit_search
from site_demos.bridge.ga.typed_schema import read_schema

RUNS = 500


class SchemaTheorem(RunningDemo):
    title = "The schema theorem against measured runs"
    unit = "run"
    pace = 100
    settings = controls(
        declare("schema", "**1**1*1**", about("Ten of 0, 1 and *.")),
        *(
            bit_search.SETTINGS[name]
            for name in ("crossover_rate", "mutation_rate", "size", "seed")
        ),
    )
    shown = ("schema", "crossover_rate", "mutation_rate", "size")

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.recipe = bit_search.TEN_BITS | self.values
        self.schema = read_schema(values, "schema", self.recipe["length"])
        self.start = bit_search.build(self.recipe)
        self.counts: list[int] = []

    @property
    def steps(self) -> int:
        return len(self.counts)

    @property
    def done(self) -> str | None:
        return "all runs are in" if self.steps >= RUNS else None

    def step(self) -> None:
        seed = self.values["seed"] + 1 + self.steps
        search = bit_search.build(self.recipe | {"seed": seed}, self.start.population)
        search.step()
        self.counts.append(self.schema.count(search.population))

    def frame(self) -> Record:
        schema, population, fitness = self.schema, self.start.population, self.start.fitness
        crossover, mutation = self.values["crossover_rate"], self.values["mutation_rate"]
        bound = schema.bound(population, fitness, crossover, mutation)
        counts = np.array(self.counts, dtype=np.int32)
        return {
            "members": schema.count(population),
            "schema_fitness": schema.mean_fitness(population, fitness),
            "mean_fitness": fitness.mean(),
            "cut_loss": 1 - schema.crossover_survival(crossover),
            "mutation_loss": schema.order * mutation,
            "bound": bound,
            "expectation": schema.expectation(population, fitness, crossover, mutation),
            "runs": self.steps,
            "tally": np.bincount(counts),
            "measured": counts.mean() if self.counts else None,
            "below": (counts < round(bound, 9)).sum(),
        }

    def script(self) -> str:
        seed = self.values["seed"]
        rates = f"{self.values['crossover_rate']}, {self.values['mutation_rate']}"
        return (
            f"{bit_search.opening_code(self.recipe)}"
            f"schema = ga.Schema({self.schema.pattern!r})\n"
            f"start = make(seed={seed})\n"
            "counts = [\n"
            "    schema.count(make(seed=seed, population=start.population).run(1).population)\n"
            f"    for seed in range({seed + 1}, {seed + 1 + (self.steps or RUNS)})\n"
            "]\n"
            f"given = start.population, start.fitness, {rates}\n"
            'print(f"bound {schema.bound(*given):.2f}")\n'
            'print(f"exact {schema.expectation(*given):.2f}")\n'
            'print(f"measured {np.mean(counts):.2f}")\n'
        )
