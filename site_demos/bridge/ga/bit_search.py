"""A GA on bit strings with every part named, and the script that builds the same one."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge import SEED, call, controls, declare
from site_demos.bridge.ga.search_demo import code

Values = Mapping[str, Any]

PROBLEMS = {
    "onemax": "OneMax",
    "royal_road": "Royal Road",
    "traps": "Traps",
    "interleaved": "Interleaved traps",
    "needle": "Needle",
    "flat": "Flat",
}
CROSSOVERS = {"one_point": "One-point", "uniform": "Uniform", "none": "None"}
CHOICE_LABELS = {
    "problem": PROBLEMS,
    "crossover": CROSSOVERS,
    "selection": {"roulette": "Roulette", "tournament": "Tournament"},
}
SETTINGS = controls(
    declare("problem", "onemax", about("The fitness function."), tuple(PROBLEMS)),
    declare("length", 32, about("Bits in a string.", 4, 64)),
    declare("block", 4, about("Bits in a trap, or in a block of the Royal Road.", 2, 8)),
    declare("size", 100, about("Strings in the population.", 2, 200, label="Population")),
    declare("selection", "roulette", about("How parents are chosen."), ("roulette", "tournament")),
    declare("rivals", 3, about("Rivals in each tournament.", 1, 20)),
    declare("crossover", "one_point", about("How parents are crossed."), tuple(CROSSOVERS)),
    declare("crossover_rate", 0.7, about("The chance that a pair is crossed.", 0, 1)),
    declare("mutation_rate", 0.01, about("The chance that a bit flips.", 0, 0.5)),
    declare("elite", 0, about("How many of the best pass on unchanged.", 0, 1)),
    SEED,
)
# The GA that the theorem assumes, on a OneMax small enough to list its schemata.
TEN_BITS = {name: setting.default for name, setting in SETTINGS.items()} | {"length": 10}
IMPORTS = "from functools import partial\n\nimport numpy as np\n\nfrom lcs import ga, problems\n"


def _flat(bits: NDArray[Any]) -> NDArray[np.float64]:
    return np.ones(len(bits))


def _fitness(values: Values) -> Callable[..., Any]:
    functions: dict[str, Callable[..., Any]] = {
        "onemax": problems.onemax,
        "royal_road": partial(problems.royal_road, block=values["block"]),
        "traps": partial(problems.traps, block=values["block"]),
        "interleaved": partial(problems.traps, block=values["block"], interleaved=True),
        "needle": problems.needle,
        "flat": _flat,
    }
    return functions[values["problem"]]


def highest(values: Values) -> float:
    """The best possible fitness, which on each problem is that of all ones."""
    return float(_fitness(values)(np.ones((1, values["length"]), dtype=np.int8))[0])


def variation(values: Values) -> list[ga.Operator[Any]]:
    """The chosen crossover, if there is one, and then mutation."""
    mutation = ga.flip(rate=values["mutation_rate"])
    if values["crossover"] == "none":
        return [mutation]
    return [getattr(ga, values["crossover"])(probability=values["crossover_rate"]), mutation]


def _options(values: Values) -> dict[str, Any]:
    roulette = values["selection"] == "roulette"
    return {
        "selection": ga.roulette if roulette else ga.tournament(size=values["rivals"]),
        "replacement": "total",
        "size": values["size"],
        "elite": values["elite"],
    } | ({"variation": variation(values)} if "crossover" in values else {})


def build(values: Values, population: NDArray[Any] | None = None) -> ga.GA:
    """Make the search. With the default settings it is the GA of the schema theorem."""
    encoding, seed = ga.Bits(values["length"]), values["seed"]
    return ga.GA(_fitness(values), encoding, population=population, seed=seed, **_options(values))


def opening_code(values: Values) -> str:
    """Write the imports and `make`, which builds what `build` does when it is given a seed.

    If the values name no crossover, `make` must be given the variation too.
    """
    fitness = _fitness(values)
    make = call(
        "partial",
        "ga.GA",
        "lambda genomes: np.ones(len(genomes))" if fitness is _flat else code(fitness),
        code(ga.Bits(values["length"])),
        *(f"{name}={code(value)}" for name, value in _options(values).items()),
    )
    return f"{IMPORTS}\nmake = {make}\n"
