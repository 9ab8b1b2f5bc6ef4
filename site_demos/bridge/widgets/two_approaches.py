"""SCS and CCS learn one problem side by side, to show what an individual is in each."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

import lcs
from lcs.systems.scs.genome import decode
from site_demos.bridge import SEED, GeneratorDemo, controls
from site_demos.bridge.systems.input_map import InputMapRecord, answer_map

PROBLEM = lcs.Multiplexer(address_bits=2)
TRIALS_A_ROUND = 25
SETS_SHOWN = 2
RULES_SHOWN = 12


def side_by_side(seed: int) -> Generator[tuple[lcs.SCS, lcs.CCS], None, str]:
    pittsburgh, michigan = lcs.SCS(PROBLEM, seed=seed), lcs.CCS(PROBLEM, seed=seed)
    yield pittsburgh, michigan
    while not pittsburgh.stopped or michigan.accuracy < 1:
        pittsburgh.run(1)
        if michigan.accuracy < 1:
            michigan.run(TRIALS_A_ROUND)
        yield pittsburgh, michigan
    return "both get all 64 right"


def report(systems: tuple[lcs.SCS, lcs.CCS]) -> None:
    for system in systems:
        print(round(64 * system.accuracy), "of 64 right")


@dataclass
class Side:
    steps: int
    size: int
    individuals: list[tuple[list[str], float]]
    """Each one's rules, and its fitness or strength."""
    map: InputMapRecord


class Frame(TypedDict):
    pittsburgh: Side
    michigan: Side


class TwoApproaches(GeneratorDemo[tuple[lcs.SCS, lcs.CCS]]):
    title = "The Pittsburgh and Michigan approaches side by side"
    unit = "round"
    pace = 25
    settings = controls(SEED)
    planned_steps = 2_000
    ending = "out of rounds"
    program = side_by_side
    printer = report

    def frame(self) -> Frame:
        scs, ccs = self.latest
        genomes, fitness, population = scs.search.population, scs.search.fitness, ccs.population
        # The fittest and the median: the two fittest are nearly always twins.
        ranked = np.argsort(-fitness, kind="stable")[:: len(fitness) // SETS_SHOWN]
        sets = [([*map(str, decode(genomes[row], PROBLEM.groups))], fitness[row]) for row in ranked]
        strongest = sorted(population, key=lambda standing: -standing.strength)[:RULES_SHOWN]
        singles = [([str(standing.rule)], standing.strength) for standing in strongest]
        return {
            "pittsburgh": Side(scs.steps, len(fitness), sets, answer_map(scs)),
            "michigan": Side(ccs.steps, len(population), singles, answer_map(ccs)),
        }
