"""Follows the share of the population that some schemata hold, through one run."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import numpy as np

from lcs import SettingError, ga
from lcs.settings import about
from site_demos.bridge import GeneratorDemo, Inactive, Matrix, controls, declare
from site_demos.bridge.ga.bit_search import CHOICE_LABELS, SETTINGS, bit_search, highest_fitness
from site_demos.bridge.ga.population_grid import Grid, population_grid
from site_demos.bridge.ga.typed_schema import read_schema

WATCHED = {
    "schema": "One schema",
    "blocks": "Each block, all ones",
    "contest": "First block: ones against zeros",
    "loci": "A 1 at each position",
}
Watch = tuple[ga.GA, list[list[int]]]


def follow(patterns: list[str], seed: int, **settings: Any) -> Iterator[Watch]:
    """Yield the search, and the members of each schema in each generation so far."""
    search = bit_search(seed, **settings)
    schemata = [ga.Schema(pattern) for pattern in patterns]
    counts = []
    while True:
        counts.append([schema.count(search.population) for schema in schemata])
        yield search, counts
        search.step()


def ones_lost(search: ga.GA) -> int:
    return int((~search.population.any(axis=0)).sum())


def report(watch: Watch) -> None:
    search, counts = watch
    print(*counts, sep="\n")
    print(f"best {search.fitness.max():g}")
    print("ones lost", ones_lost(search))


class Frame(TypedDict):
    grid: Grid
    counts: Matrix
    """For each schema, its members in each generation."""
    forecast: list[float]
    ratio: float | None
    best: float
    highest: float
    lost: int


class SchemaWatch(GeneratorDemo[Watch]):
    title = "Schemata in a running population"
    unit = "generation"
    settings = controls(
        declare("watch", "schema", about("Which schemata to follow."), tuple(WATCHED)),
        declare("schema", "111", about("Wildcards fill up the rest.")),
        *SETTINGS.values(),
        declare("generations", 50, about("The length of the run.", 1, 300)),
    )
    shown = ("schema", "size")
    inactive = (Inactive(["crossover_rate"], "There is no crossover.", when={"crossover": "none"}),)
    choice_labels = CHOICE_LABELS | {"watch": WATCHED}
    program = follow
    printer = report
    forwards = (bit_search,)
    ending = "reached the generation limit"

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._first = ga.Schema(self._patterns()[0])
        self._forecast = self._bounds() if values["watch"] == "schema" else []

    @property
    def planned_steps(self) -> int:
        return int(self.values["generations"])

    def inputs(self) -> dict[str, Any]:
        return self.values | {"patterns": self._patterns()}

    def _patterns(self) -> list[str]:
        watch, length = self.values["watch"], self.values["length"]
        if watch == "schema":
            return [read_schema(self.values, "schema", length)]
        block = 1 if watch == "loci" else self.values["block"]
        if length % block:
            raise SettingError(f"block must divide the {length} bits", "block")
        blocks, places = length // block, np.arange(length)
        owners = places % blocks if self.values["problem"] == "interleaved" else places // block
        wanted = [(0, "1"), (0, "0")] if watch == "contest" else [(at, "1") for at in range(blocks)]
        return ["".join(np.where(owners == owner, bit, "*")) for owner, bit in wanted]

    def _bounds(self) -> list[float]:
        """The count if the first generation's bound applied again and again, until it is all."""
        values, (search, measured) = self.values, self.latest
        rate = values["crossover_rate"] if values["crossover"] != "none" else 0
        bound = self._first.bound(search.population, search.fitness, rate, values["mutation_rate"])
        counts = [float(measured[0][0])]
        while 0 < counts[-1] < values["size"] and len(counts) <= values["generations"]:
            counts.append(min(counts[-1] * bound / counts[0], values["size"]))
        return counts

    def frame(self) -> Frame:
        search, counts = self.latest
        mean = search.history["mean"][-1]
        inside = self._first.mean_fitness(search.population, search.fitness)
        return {
            "grid": population_grid(search),
            "counts": np.array(counts).T,
            "forecast": self._forecast,
            "ratio": inside / mean if mean else None,
            "best": search.history["best"][-1],
            "highest": highest_fitness(self.values),
            "lost": ones_lost(search),
        }
