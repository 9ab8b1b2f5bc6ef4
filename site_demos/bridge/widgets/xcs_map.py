"""The most numerous rules of XCS or UCS, and its condensed rules beside the ideal ones."""

from collections.abc import Sequence
from typing import TypedDict

import lcs
from lcs.systems.accuracy import RuleState
from site_demos.bridge.systems.accuracy_demo import MultiplexerDemo, print_estimates

LISTED_RULES = 20


def report(system: lcs.AccuracyBased) -> None:
    print(system.condensed(), end="\n\n")
    print_estimates(system)


class Frame(TypedDict):
    rules: Sequence[RuleState]
    distinct: int
    copies: int
    condensed: list[str]
    ideal: list[str]


class MapDemo(MultiplexerDemo):
    title = "The rules that XCS keeps"
    shown = ("system", "ga_subsumption", "set_subsumption")
    printer = report

    def frame(self) -> Frame:
        population = self.system.population
        return {
            "rules": population[:LISTED_RULES],
            "distinct": len(population),
            "copies": sum(state.numerosity for state in population),
            "condensed": [str(rule) for rule in self.system.condensed()],
            "ideal": [str(rule) for rule in lcs.Multiplexer(2).ideal_rules()],
        }
