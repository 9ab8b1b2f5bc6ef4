"""The three hill climbers start from one string, and try one move a step."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar, TypedDict

import numpy as np

from lcs import ga, problems
from lcs.ga.types import Genomes
from lcs.settings import about
from site_demos.bridge import SEED, GeneratorDemo, Vector, controls, declare

ENCODING = ga.BinaryReals(1, bits=8, high=255)
START = [0, 1, 1, 0, 0, 1, 0, 1]
AIM = 130
TRIES_SHOWN = 6
CLIMBERS: dict[str, Callable[..., Any]] = {
    "Swap bit": partial(ga.swap_bit, encoding=ENCODING),
    "Fill gap": ga.fill_gap,
    "Phenotype step": partial(ga.phenotype_step, encoding=ENCODING),
}


class Try(TypedDict):
    bits: str
    number: int
    fitness: float
    changed: Vector
    kept: bool


Climb = tuple[Try, list[Try]]
"""Where a climber is, and its latest tries, the last first."""


def climb(move: Callable[..., Genomes], goal: str, seed: int) -> Iterator[Climb]:
    """Try one move after another, and keep each that is better."""
    rng, genome = np.random.default_rng(seed), np.array([START])

    def judge(moved: Genomes, to_beat: float) -> Try:
        number = ENCODING.levels(moved).item()
        fitness = problems.onemax(moved)[0] if goal == "ones" else -abs(number - AIM)
        return {
            "bits": "".join(map(str, moved[0])),
            "number": number,
            "fitness": fitness,
            "changed": np.flatnonzero(moved != genome),
            "kept": fitness > to_beat,
        }

    now = judge(genome, -np.inf)
    tries: list[Try] = []
    while True:
        yield now, tries[:TRIES_SHOWN]
        moved = move(rng, genome)
        tries.insert(0, judge(moved, now["fitness"]))
        if tries[0]["kept"]:
            genome, now = moved, tries[0]


def climb_all(goal: str, seed: int) -> Iterator[dict[str, Climb]]:
    climbs = {name: climb(move, goal, seed) for name, move in CLIMBERS.items()}
    while True:
        yield {name: next(steps) for name, steps in climbs.items()}


def report(climbs: dict[str, Climb]) -> None:
    for now, _ in climbs.values():
        print(now["bits"], now["fitness"])


class Climbers(GeneratorDemo[dict[str, Climb]]):
    title = "Three hill climbers on one string"
    unit = "move"
    pace = 4
    settings = controls(
        declare("goal", "ones", about("What fitness rewards."), ("ones", "number")), SEED
    )
    shown = ("goal",)
    choice_labels: ClassVar = {"goal": {"ones": "many ones", "number": f"a number near {AIM}"}}
    program = climb_all
    printer = report
    planned_steps = 40
    ending = "out of moves"
