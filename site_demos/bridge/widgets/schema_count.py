"""How many schemata a population holds, as it evolves."""

from collections.abc import Iterator
from typing import TypedDict

from lcs import ga
from site_demos.bridge import GeneratorDemo, controls
from site_demos.bridge.ga.bit_search import SETTINGS, bit_search

LENGTH, GENERATIONS = 10, 60


class Frame(TypedDict):
    counts: list[int]
    length: int
    generations: int


def count_schemata(size: int, mutation_rate: float, seed: int) -> Iterator[Frame]:
    search = bit_search(seed, length=LENGTH, size=size, mutation_rate=mutation_rate)
    counts = []
    while True:
        counts.append(ga.count_schemata(search.population))
        yield {"counts": counts, "length": LENGTH, "generations": GENERATIONS}
        search.step()


class SchemaCount(GeneratorDemo[Frame]):
    title = "The number of schemata in a population"
    unit = "generation"
    settings = controls(
        *(SETTINGS[name] for name in ("size", "mutation_rate", "seed")),
        size={"default": 30},
        mutation_rate={"default": 0.0},
    )
    shown = ("size", "mutation_rate")
    program = count_schemata
    planned_steps = GENERATIONS
    ending = "reached the generation limit"
