"""A knapsack that the reader packs."""

from typing import TypedDict

import numpy as np

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Vector, controls, declare

ITEMS, ROOM = 10, 0.4


class Frame(TypedDict):
    values: Vector
    weights: Vector
    capacity: float
    optimum: float
    choice: Vector
    value: float
    weight: float
    excess: float
    repaired: int
    """What the setting `packed` would be after repair."""


def pack(packed: int, seed: int) -> Frame:
    """Judge a choice of items. `packed` has a bit for each."""
    sack = hybrids.Knapsack.random(ITEMS, ROOM, seed)
    choice = np.array([[packed >> item & 1 for item in range(ITEMS)]])
    repaired = sack.repair(np.random.default_rng(0), choice)[0]
    return {
        "values": sack.values,
        "weights": sack.weights,
        "capacity": sack.capacity,
        "optimum": sack.optimum(),
        "choice": choice[0],
        "value": sack.value(choice)[0],
        "weight": choice[0] @ sack.weights,
        "excess": sack.excess(choice)[0],
        "repaired": repaired @ 2 ** np.arange(ITEMS),
    }


def report(load: Frame) -> None:
    print("value", load["value"], "excess", load["excess"], "optimum", load["optimum"])


class Knapsack(Demo):
    title = "A knapsack to pack"
    settings = controls(
        declare("packed", 0, about("The items packed: a bit for each.", 0, 2**ITEMS - 1)),
        SEED,
        seed={"default": 0, "help": "Another seed gives other items."},
    )
    hidden = ("packed",)
    program = pack
    printer = report
