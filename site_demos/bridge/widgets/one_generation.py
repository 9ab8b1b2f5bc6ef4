"""A generation of four individuals, taken apart: each spin, the cuts, and the mutations."""

from collections.abc import Iterator
from itertools import count
from typing import TypedDict

import numpy as np

from lcs import ga
from lcs.ga.types import Genomes
from lcs.settings import about
from site_demos.bridge import SEED, GeneratorDemo, Vector, controls, declare

FOUNDERS = ("10101100", "01111011", "00010001", "11001100")
SIZE, LENGTH = len(FOUNDERS), len(FOUNDERS[0])
# A spin for each parent, then crossover, mutation and replacement.
STAGES = SIZE + 3


class Scored(TypedDict):
    genes: Vector
    fitness: float


class Frame(TypedDict):
    generation: int
    population: list[Scored]
    shares: Vector
    spins: Vector
    picks: Vector
    cuts: list[int]
    crossed: list[Scored]
    mutated: list[Scored]


def scored(genomes: Genomes) -> list[Scored]:
    return [{"genes": genes, "fitness": genes.sum()} for genes in genomes]


def breed(rate: float, seed: int) -> Iterator[Frame]:
    """Yield the working after each stage of each generation."""
    rng = np.random.default_rng(seed)
    population = np.array([[int(bit) for bit in text] for text in FOUNDERS])
    for generation in count():
        fitness = population.sum(axis=1)
        spins = rng.random(SIZE)
        picks = ga.wheel(fitness, spins)
        for spun in range(SIZE + 1):
            working: Frame = {
                "generation": generation,
                "population": scored(population),
                "shares": ga.shares(fitness),
                "spins": spins[:spun],
                "picks": picks[:spun],
                "cuts": [],
                "crossed": [],
                "mutated": [],
            }
            yield working

        parents, cuts = population[picks], rng.integers(1, LENGTH, 2).tolist()
        crossed = np.vstack(
            [ga.cross_at(parents[:2], cuts[:1]), ga.cross_at(parents[2:], cuts[1:])]
        )
        working["cuts"], working["crossed"] = cuts, scored(crossed)
        yield working

        population = ga.flip(rng, crossed, encoding=ga.Bits(LENGTH), rate=rate)
        working["mutated"] = scored(population)
        yield working


def report(working: Frame) -> None:
    for individual in working["mutated"] or working["crossed"] or working["population"]:
        print(*individual["genes"])


class OneGeneration(GeneratorDemo[Frame]):
    title = "One generation of a genetic algorithm"
    pace = 0.6
    settings = controls(
        SEED,
        declare("rate", 0.05, about("Each bit's chance to flip.", 0, 1, label="Mutation rate")),
        declare("generations", 1, about("How many generations to breed.", 1, 100)),
    )
    shown = ("generations", "rate")
    program = breed
    printer = report
    ending = "the children are ready"

    @property
    def planned_steps(self) -> int:
        # The last replacement is left out, so that the finished figure shows all the working.
        return int(STAGES * self.values["generations"] - 1)
