"""Every way to keep to a constraint, each run several times on one knapsack."""

from collections.abc import Iterator
from typing import Any, TypedDict

from lcs import ga, hybrids
from lcs.settings import about
from site_demos.bridge import SEED, GeneratorDemo, controls, declare
from site_demos.bridge.ga.comparisons import best_feasible, in_turn

RUNS = 8
WAYS = ("Static penalty", "Adaptive penalty", "Repair", "Special operator", "Decoder")


def best_value(way: str, sack: hybrids.Knapsack, rate: float, seed: int) -> float | None:
    """Return the best feasible value in 100 generations of 50, if there is one."""
    items = len(sack.values)
    bits, orders = ga.Bits(items), ga.Permutations(items)
    common: dict[str, Any] = {"size": 50, "seed": seed}
    search: ga.GA
    if way == "Repair":
        search = ga.GA(sack.value, bits, repair=sack.repair, **common)
    elif way == "Special operator":
        empty = [[0] * items] * 50
        search = ga.GA(sack.value, bits, population=empty, variation=sack.exchange, **common)
    elif way == "Decoder":
        search = ga.GA(sack.value, orders, decoder=sack.decode, **common)
    else:
        common["adaptive"] = way == "Adaptive penalty"
        search = ga.Penalised(sack.value, bits, sack.excess, weight=rate, **common)
    return best_feasible(search.run(100))


class Frame(TypedDict):
    optimum: float
    ends: dict[str, list[float | None]]


def race(items: int, room: float, stock: int, rate: float, seed: int) -> Iterator[Frame]:
    sack = hybrids.Knapsack.random(items, room, stock)
    optimum = sack.optimum()
    for ends in in_turn(WAYS, lambda way, seed: best_value(way, sack, rate, seed), seed):
        yield {"optimum": optimum, "ends": ends}


def report(results: Frame) -> None:
    print("Optimum", results["optimum"])
    for way, ends in results["ends"].items():
        print(way, ends)


class ConstraintRace(GeneratorDemo[Frame]):
    title = "Five ways to keep to a constraint"
    unit = "run"
    pace = 20
    settings = controls(
        declare(
            "rate", 20.0, about("Where both penalties start.", 0.01, 100, label="Penalty rate")
        ),
        declare("room", 0.25, about("The capacity, as a share of all the weight.", 0.02, 0.9)),
        declare("items", 60, about("Items to choose from.", 10, 120)),
        declare("stock", 0, about("Each number gives other items.", 0, 10**6, label="Knapsack")),
        SEED,
        seed={"high": 2**53 - RUNS},
    )
    shown = ("rate", "room")
    program = race
    printer = report
    planned_steps = RUNS * len(WAYS)
    ending = f"ran each {RUNS} times"
