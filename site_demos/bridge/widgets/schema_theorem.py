"""One generation bred many times from the same parents, against the theorem's bound."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any, TypedDict

import numpy as np

from lcs import ga
from lcs.settings import about
from site_demos.bridge import GeneratorDemo, Vector, controls, declare
from site_demos.bridge.ga.bit_search import SETTINGS, bit_search
from site_demos.bridge.ga.typed_schema import read_schema

LENGTH, RUNS = 10, 500


class Theory(TypedDict):
    members: int
    schema_fitness: float | None
    mean_fitness: float
    cut_loss: float
    mutation_loss: float
    bound: float
    expectation: float


Runs = tuple[Theory, list[int]]


def breed_again(
    pattern: str, size: int, crossover_rate: float, mutation_rate: float, seed: int
) -> Iterator[Runs]:
    """Breed from the same parents with one seed after another, and count the schema's members."""
    make = partial(
        bit_search,
        length=LENGTH,
        size=size,
        crossover_rate=crossover_rate,
        mutation_rate=mutation_rate,
    )
    schema, start = ga.Schema(pattern), make(seed)
    parents, fitness = start.population, start.fitness
    theory: Theory = {
        "members": schema.count(parents),
        "schema_fitness": schema.mean_fitness(parents, fitness),
        "mean_fitness": fitness.mean(),
        "cut_loss": 1 - schema.crossover_survival(crossover_rate),
        "mutation_loss": schema.order * mutation_rate,
        "bound": schema.bound(parents, fitness, crossover_rate, mutation_rate),
        "expectation": schema.expectation(parents, fitness, crossover_rate, mutation_rate),
    }
    counts: list[int] = []
    for run in count(1):
        yield theory, counts
        counts.append(schema.count(make(seed + run, parents).run(1).population))


def report(runs: Runs) -> None:
    theory, counts = runs
    print(f"bound {theory['bound']:z.2f}")
    print(f"exact {theory['expectation']:.2f}")
    print(f"measured {np.mean(counts):.2f}")


class Frame(Theory):
    runs: int
    tally: Vector
    """How many runs ended with 0 members, 1 member, and so on."""
    measured: float | None
    below: int


class SchemaTheorem(GeneratorDemo[Runs]):
    title = "The schema theorem against measured runs"
    unit = "run"
    pace = 100
    settings = controls(
        declare("schema", "**1**1*1**", about("Ten of 0, 1 and *.")),
        *(SETTINGS[name] for name in ("crossover_rate", "mutation_rate", "size", "seed")),
    )
    shown = ("schema", "crossover_rate", "mutation_rate")
    program = breed_again
    printer = report
    planned_steps = RUNS
    ending = "all runs are in"

    def inputs(self) -> dict[str, Any]:
        return self.values | {"pattern": read_schema(self.values, "schema", LENGTH)}

    def frame(self) -> Frame:
        theory, counts = self.latest[0], np.array(self.latest[1], dtype=np.int32)
        return {
            **theory,
            "runs": len(counts),
            "tally": np.bincount(counts),
            "measured": counts.mean() if len(counts) else None,
            "below": (counts < round(theory["bound"], 9)).sum(),
        }
