"""Follows the share of the population that some schemata hold, through one run."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from lcs import SettingError, ga
from lcs.settings import about
from site_demos.bridge import Record, RunningDemo, controls, declare
from site_demos.bridge.ga import bit_search
from site_demos.bridge.ga.population_grid import population_grid
from site_demos.bridge.ga.typed_schema import read_schema

WATCHED = {
    "schema": "One schema",
    "blocks": "Each block, all ones",
    "contest": "First block: ones against zeros",
    "loci": "A 1 at each position",
}


class SchemaWatch(RunningDemo):
    title = "Schemata in a running population"
    unit = "generation"
    settings = controls(
        declare("watch", "schema", about("Which schemata to follow."), tuple(WATCHED)),
        declare("schema", "111", about("Wildcards fill up the rest.")),
        *bit_search.SETTINGS.values(),
        declare("generations", 50, about("The length of the run.", 1, 300)),
    )
    shown = ("schema", "size")
    choice_labels = bit_search.CHOICE_LABELS | {"watch": WATCHED}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.search = bit_search.build(values)
        self.schemata = self._watched()
        self.counts: list[list[int]] = []
        self._record()
        self.forecast = self._forecast() if values["watch"] == "schema" else []

    def _watched(self) -> list[ga.Schema]:
        watch, length = self.values["watch"], self.values["length"]
        if watch == "schema":
            return [read_schema(self.values, "schema", length)]
        block = 1 if watch == "loci" else self.values["block"]
        if length % block:
            raise SettingError(f"block must divide the {length} bits", "block")
        count, places = length // block, np.arange(length)
        owners = places % count if self.values["problem"] == "interleaved" else places // block
        wanted = [(0, "1"), (0, "0")] if watch == "contest" else [(at, "1") for at in range(count)]
        return [ga.Schema("".join(np.where(owners == owner, bit, "*"))) for owner, bit in wanted]

    def _record(self) -> None:
        population = self.search.population
        self.counts.append([schema.count(population) for schema in self.schemata])

    @property
    def steps(self) -> int:
        return self.search.steps

    @property
    def done(self) -> str | None:
        return "reached the generation limit" if self.steps >= self.values["generations"] else None

    def step(self) -> None:
        self.search.step()
        self._record()

    def frame(self) -> Record:
        search, mean = self.search, self.search.history["mean"][-1]
        inside = self.schemata[0].mean_fitness(search.population, search.fitness)
        return {
            "grid": population_grid(search),
            "counts": np.array(self.counts).T,
            "forecast": self.forecast,
            "ratio": inside / mean if mean else None,
            "best": search.history["best"][-1],
            "highest": bit_search.highest(self.values),
            "lost": (~search.population.any(axis=0)).sum(),
        }

    def _forecast(self) -> list[float]:
        """The count if the first generation's bound applied again and again, until it is all."""
        rate = self.values["crossover_rate"] if self.values["crossover"] != "none" else 0
        search, counts = self.search, [float(self.counts[0][0])]
        bound = self.schemata[0].bound(
            search.population, search.fitness, rate, self.values["mutation_rate"]
        )
        while 0 < counts[-1] < self.values["size"] and len(counts) <= self.values["generations"]:
            counts.append(min(counts[-1] * bound / counts[0], self.values["size"]))
        return counts

    def script(self) -> str:
        patterns = "".join(f"    {schema.pattern!r},\n" for schema in self.schemata)
        return (
            f"{bit_search.opening_code(self.values)}"
            f"patterns = [\n{patterns}]\n"
            f"search = make(seed={self.values['seed']})\n"
            f"for _ in range({self.steps or self.values['generations']}):\n"
            "    search.step()\n"
            "    print([ga.Schema(pattern).count(search.population) for pattern in patterns])\n"
            'print(f"best {search.fitness.max():g}")\n'
            'print("ones lost", (~search.population.any(axis=0)).sum())\n'
        )
