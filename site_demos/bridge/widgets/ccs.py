"""CCS on a classification problem: its curves, its rules, and the auction for one input."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, ClassVar, Literal, TypedDict

import lcs
from lcs.problems.classification import Classification
from lcs.settings import about
from site_demos.bridge import Inactive, Made, Record, declare
from site_demos.bridge.systems.census import Census, Entry
from site_demos.bridge.systems.training import (
    PANELS,
    TrainingDemo,
    print_accuracy,
    training_controls,
)

MOST_BITS = 11
LISTED_RULES = 50
LISTED_BIDDERS = 4

PROBLEMS = {
    "multiplexer6": "4-to-1 multiplexer",
    "multiplexer11": "8-to-1 multiplexer",
    "parity": "parity",
    "table": "truth table",
    **{f"monks{number}": f"MONK's {number}" for number in (1, 2, 3)},
}
ORDERS: dict[str, Callable[[Entry], Any]] = {
    "strength": lambda entry: entry.strength,
    "copies": lambda entry: entry.copies,
    "matches": lambda entry: entry.matches,
    "right": lambda entry: entry.right / entry.matches,
    "text": lambda entry: entry.text,
}


def classifier(problem: lcs.Problem, seed: int, **settings: Any) -> lcs.CCS:
    return lcs.CCS(problem, seed=seed, **settings)


def chosen_problem(values: Mapping[str, Any]) -> Made[Classification]:
    name = values["problem"]
    if name == "parity":
        return Made(lcs.Parity, bits=values["bits"])
    if name == "table":
        table = lcs.TruthTable(values["outputs"])
        if table.width > MOST_BITS:
            raise lcs.SettingError(f"outputs must number at most {2**MOST_BITS:,} here", "outputs")
        return Made(lcs.TruthTable, table.outputs)
    if name.startswith("monks"):
        return Made(lcs.monks, int(name[-1]))
    return Made(lcs.Multiplexer, address_bits=2 if name == "multiplexer6" else 3)


@dataclass
class Tally:
    """An offer, with the bids of a rule's copies added up, and a count of those not listed."""

    answer: str
    total: float
    won: bool
    bids: list[tuple[str, float]]
    others: int


@dataclass
class Auction:
    groups: Sequence[int]
    """Empty unless the columns are bits."""
    columns: list[tuple[str, Sequence[str]]]
    answer: str
    offers: list[Tally]


class Frame(TypedDict):
    curves: dict[Literal["step", "accuracy", "rules", "distinct", "sound", "unsound"], list[float]]
    inputs: int
    size: int
    penalty: float
    rules: list[Entry]
    auction: Auction


class CCSDemo(TrainingDemo[lcs.CCS]):
    title = "CCS learning to classify"
    pace = 2_000
    settings = training_controls(
        10_000,
        declare("problem", "multiplexer6", about("The problem to learn."), tuple(PROBLEMS)),
        declare("bits", 4, about("The length of an input.", 1, MOST_BITS, label="Parity bits")),
        declare(
            "outputs",
            "0001 0111",
            about("Each input's answer, in counting order.", label="Truth table"),
        ),
        declare("probe", 20, about("The input to test, in counting order.", 0, 2**MOST_BITS - 1)),
        declare("sort", "strength", about("The column that orders the rules."), tuple(ORDERS)),
        declare("descending", True, about("List the highest first.")),
        discount=None,
    )
    choice_labels: ClassVar = {"problem": PROBLEMS}
    shown = ("problem", "penalty")
    inactive = (
        Inactive(["bits"], "Parity is not the problem chosen.", unless={"problem": "parity"}),
        Inactive(["outputs"], "The table is not the problem chosen.", unless={"problem": "table"}),
    )
    panels: ClassVar = {"Parity and truth table": ("bits", "outputs"), **PANELS}
    hidden = live = ("probe", "sort", "descending")
    presets: ClassVar = {
        "4-to-1": {"problem": "multiplexer6", "trials": 10_000, "penalty": None},
        "8-to-1": {"problem": "multiplexer11", "trials": 40_000, "penalty": None},
        "8-to-1, no penalty": {"problem": "multiplexer11", "trials": 40_000, "penalty": 0.0},
    }
    program = classifier
    printer = print_accuracy

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._chosen = chosen_problem(values)
        self.problem = self._chosen.value
        super().__init__(values)
        self._census = Census(self.problem)
        self._entries: list[Entry] = []
        self._rules: dict[int, Any] = {}

    def inputs(self) -> dict[str, Any]:
        return self.values | {"problem": self._chosen}

    def measure(self) -> Record:
        population = self.system.population
        # Kept for the frame, since listing the population is the dearest part of it.
        self._entries = entries = self._census.take(population)
        self._rules = {living.number: living.rule for living in population}
        return {
            "accuracy": self.system.accuracy,
            "rules": len(population),
            "distinct": len(entries),
            # Unlike sum, fsum rounds alike in every version of Python.
            "sound": fsum(entry.strength for entry in entries if entry.right == entry.matches),
            "unsound": fsum(entry.strength for entry in entries if entry.right < entry.matches),
        }

    def frame(self) -> Frame:
        curves = self.curves()
        # Sorting is stable, so ties stay in order of strength.
        entries = sorted(self._entries, key=ORDERS["strength"], reverse=True)
        entries.sort(key=ORDERS[self.values["sort"]], reverse=self.values["descending"])
        settings = self.system.settings
        return {
            "curves": curves,
            "inputs": len(self.problem.tests[1]),
            "size": settings.size,
            "penalty": settings.penalty,
            "rules": entries[:LISTED_RULES],
            "auction": self._auction(),
        }

    def _auction(self) -> Auction:
        rows, answers = self.problem.tests
        probe, actions = self.values["probe"] % len(rows), self.problem.actions
        offers = [offer for cycle in self.system.explain(rows[probe]) for offer in cycle.offers]
        tallies = []
        for offer in offers:
            bids: dict[str, float] = {}
            for bid in offer.bids:
                text = self._census.check(self._rules[bid.rule])[0]
                bids[text] = bids.get(text, 0.0) + bid.weighted
            ranked = sorted(bids.items(), key=lambda item: item[1], reverse=True)
            listed, others = ranked[:LISTED_BIDDERS], len(ranked[LISTED_BIDDERS:])
            tallies.append(
                Tally(actions[offer.action or 0], offer.total, offer.won, listed, others)
            )
        columns = self.problem.columns
        named = [(column.name, column.values) for column in columns]
        return Auction(columns.groups, [*named], actions[answers[probe]], tallies)
