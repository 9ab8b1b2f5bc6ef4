"""Six ways to pick parents from one population: the copies measured, beside those expected."""

from typing import Any, TypedDict

import numpy as np

from lcs import SettingError, ga
from lcs.ga.operators.operator import bind
from lcs.ga.types import Scores
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Vector, controls, declare
from site_demos.bridge.number_lists import list_items

MOST_INDIVIDUALS, HIGHEST_FITNESS = 6, 10_000


class Copies(TypedDict):
    expected: Vector
    measured: Vector
    missed: int
    """The rounds in which the best was not picked."""


class Frame(TypedDict):
    fitness: Vector
    methods: dict[str, Copies]


def compare(
    numbers: list[float], rounds: int, size: int, pressure: float, temperature: float, seed: int
) -> Frame:
    rng, fitness, n = np.random.default_rng(seed), np.array(numbers), len(numbers)

    def copies(operator: ga.Operator[Any], chances: Scores, scores: Scores = fitness) -> Copies:
        """Measure an operator, beside each individual's chance at one pick in theory."""
        select = bind(operator, encoding=None)  # Its settings are checked only once.
        picks = np.array([select(rng, scores, n) for _ in range(rounds)])
        return {
            "expected": chances * n,
            "measured": np.bincount(picks.ravel(), minlength=n) / rounds,
            "missed": (fitness[picks].max(axis=1) < fitness.max()).sum(),
        }

    worse = (fitness < fitness[:, None]).sum(axis=1)
    tied = (fitness == fitness[:, None]).sum(axis=1)
    rank = (worse + (tied - 1) / 2) / (n - 1)
    by_rank = (2 - pressure + 2 * (pressure - 1) * rank) / n
    by_tournament = (((worse + tied) / n) ** size - (worse / n) ** size) / tied
    by_temperature = ga.shares(np.exp((fitness - fitness.max()) / temperature))
    scaled = ga.sigma_scaling(fitness)
    methods = {
        "Roulette": copies(ga.roulette, ga.shares(fitness)),
        "Universal sampling": copies(ga.universal, ga.shares(fitness)),
        "Ranking": copies(ga.ranking(pressure=pressure), by_rank),
        "Tournament": copies(ga.tournament(size=size), by_tournament),
        "Boltzmann": copies(ga.boltzmann(temperature=temperature), by_temperature),
        "Sigma scaling": copies(ga.roulette, ga.shares(scaled), scaled),
    }
    return {"fitness": fitness, "methods": methods}


def report(result: Frame) -> None:
    for name, copies in result["methods"].items():
        print(name, "expected", copies["expected"].round(2), "measured", copies["measured"])


class SelectionPressure(Demo):
    title = "Six ways to select parents"
    settings = controls(
        declare("rounds", 1, about("How often to pick a set of parents."), (1, 10, 100, 1000)),
        declare("fitness", "4 6 2 4", about("A number for each individual.")),
        declare("constant", 0, about("Added to every fitness.", 0, 100)),
        ga.tournament.function,
        ga.ranking.function,
        declare("temperature", 2.0, about("The lower, the more the best are favoured.", 0.1, 100)),
        SEED,
        size={"default": 2, "high": 20, "label": "Tournament size"},
        pressure={"label": "Ranking pressure"},
    )
    shown = ("rounds", "constant")
    program = compare
    printer = report

    def inputs(self) -> dict[str, Any]:
        words = list_items(self.values["fitness"], "fitness")
        try:
            numbers = [float(word) for word in words]
        except ValueError:
            numbers = []
        in_range = all(0 <= number <= HIGHEST_FITNESS for number in numbers)
        if not (in_range and 2 <= len(numbers) <= MOST_INDIVIDUALS):
            raise SettingError(
                f"fitness must be 2 to {MOST_INDIVIDUALS} numbers from 0 to {HIGHEST_FITNESS:,}",
                "fitness",
            )
        return self.values | {"numbers": [number + self.values["constant"] for number in numbers]}
