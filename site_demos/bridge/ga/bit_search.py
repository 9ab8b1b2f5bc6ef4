"""A GA on bit strings with every part named, for the lessons on schemata."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np

from lcs import ga, problems
from lcs.ga.types import Genomes
from lcs.settings import about
from site_demos.bridge import SEED, controls

Problem = Literal["onemax", "royal_road", "traps", "interleaved", "needle", "flat"]
Selection = Literal["roulette", "tournament"]
Crossover = Literal["one_point", "uniform", "none"]
CHOICE_LABELS = {
    "problem": {
        "onemax": "OneMax",
        "royal_road": "Royal Road",
        "traps": "Traps",
        "interleaved": "Interleaved traps",
        "needle": "Needle",
        "flat": "Flat",
    },
    "crossover": {"one_point": "One-point", "uniform": "Uniform", "none": "None"},
    "selection": {"roulette": "Roulette", "tournament": "Tournament"},
}


def fitness_function(problem: str, block: int) -> Callable[..., Any]:
    functions: dict[str, Callable[..., Any]] = {
        "onemax": problems.onemax,
        "royal_road": partial(problems.royal_road, block=block),
        "traps": partial(problems.traps, block=block),
        "interleaved": partial(problems.traps, block=block, interleaved=True),
        "needle": problems.needle,
        "flat": lambda genomes: np.ones(len(genomes)),
    }
    return functions[problem]


def bit_search(
    seed: int,
    population: Genomes | None = None,
    problem: Annotated[Problem, about("The fitness function.")] = "onemax",
    length: Annotated[int, about("Bits in a string.", 4, 64)] = 32,
    block: Annotated[int, about("Bits in a trap, or in a block of the Royal Road.", 2, 8)] = 4,
    size: Annotated[int, about("Strings in the population.", 2, 200, label="Population")] = 100,
    selection: Annotated[Selection, about("How parents are chosen.")] = "roulette",
    rivals: Annotated[int, about("Rivals in each tournament.", 1, 20)] = 3,
    crossover: Annotated[Crossover, about("How parents are crossed.")] = "one_point",
    crossover_rate: Annotated[float, about("The chance that a pair is crossed.", 0, 1)] = 0.7,
    mutation_rate: Annotated[float, about("The chance that a bit flips.", 0, 0.5)] = 0.01,
    elite: Annotated[int, about("How many of the best pass on unchanged.", 0, 1)] = 0,
) -> ga.GA:
    """With its defaults, this is the GA of the schema theorem."""
    variation = [ga.flip(rate=mutation_rate)]
    if crossover != "none":
        variation.insert(0, getattr(ga, crossover)(probability=crossover_rate))
    return ga.GA(
        fitness_function(problem, block),
        ga.Bits(length),
        selection=ga.roulette if selection == "roulette" else ga.tournament(size=rivals),
        variation=variation,
        replacement="total",
        size=size,
        elite=elite,
        population=population,
        seed=seed,
    )


SETTINGS = controls(bit_search, SEED)


def highest_fitness(values: Mapping[str, Any]) -> float:
    """The best possible fitness, which on each problem is that of all ones."""
    ones = np.ones((1, values["length"]), dtype=np.int8)
    return float(fitness_function(values["problem"], values["block"])(ones)[0])
