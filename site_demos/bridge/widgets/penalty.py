"""A penalised population in the plane of weight and value."""

from collections.abc import Iterator
from typing import Any, TypedDict

from lcs import ga, hybrids
from site_demos.bridge import SEED, GeneratorDemo, Inactive, Vector, controls
from site_demos.bridge.ga.comparisons import best_feasible

ITEMS, SIZE, GENERATIONS = 60, 50, 100
PRESETS: dict[str, dict[str, Any]] = {
    "Light": {"weight": 0.5, "adaptive": False},
    "Heavy": {"weight": 20.0, "adaptive": False},
    "Adaptive": {"weight": 0.5, "adaptive": True},
}


class Frame(TypedDict):
    capacity: float
    optimum: float
    whole: tuple[float, float]
    """The weight and the value of all the items together."""
    weights: Vector
    values: Vector
    excesses: Vector
    top: float
    """The highest penalised fitness in the population."""
    best: float | None
    rates: list[float]
    generations: int


def penalised_search(seed: int, **penalty: Any) -> Iterator[Frame]:
    sack = hybrids.Knapsack.random(ITEMS)
    search = ga.Penalised(sack.value, ga.Bits(ITEMS), sack.excess, size=SIZE, seed=seed, **penalty)
    optimum, rates = sack.optimum(), [search.weight]
    while True:
        yield {
            "capacity": sack.capacity,
            "optimum": optimum,
            "whole": (sack.weights.sum(), sack.values.sum()),
            "weights": search.population @ sack.weights,
            "values": sack.value(search.population),
            "excesses": sack.excess(search.population),
            "top": search.fitness.max(),
            "best": best_feasible(search),
            "rates": rates,
            "generations": GENERATIONS,
        }
        search.step()
        rates.append(search.weight)


def report(state: Frame) -> None:
    print("best feasible", state["best"], "of", state["optimum"])


class Penalty(GeneratorDemo[Frame]):
    title = "A population under a penalty"
    unit = "generation"
    pace = 15
    settings = controls(
        ga.Penalty,
        SEED,
        weight={
            "default": 0.5,
            "low": 0.01,
            "high": 100,
            "label": "Penalty rate",
            "help": "The value that each unit of excess weight costs, at first.",
        },
        adaptive={"default": False, "help": "Let the rate follow the search."},
        patience={"help": "Generations on one side of the line before the rate changes."},
    )
    shown = ("weight", "adaptive")
    inactive = (
        Inactive(["patience"], "Only an adaptive penalty waits.", when={"adaptive": False}),
    )
    presets = PRESETS
    program = penalised_search
    printer = report
    forwards = (ga.Penalty,)
    planned_steps = GENERATIONS
    ending = "reached the generation limit"
