"""Parity, sought with and without a function that each program defines for itself."""

from collections.abc import Iterator
from typing import TypedDict

import lcs
from lcs import ga, gp
from lcs.settings import about
from site_demos.bridge import (
    SEED,
    GeneratorDemo,
    controls,
    declare,
    thin,
)
from site_demos.bridge.ga.search_demo import FitnessHistory
from site_demos.bridge.gp.programs import best_tree, report_best
from site_demos.bridge.gp.tree_figure import Drawn

GATES = gp.Primitives(gp.Circuit(lcs.Parity(3)).primitives.functions, ["a", "b"])


class Frame(TypedDict):
    histories: list[FitnessHistory]
    """Without a defined function, and with one."""
    main: Drawn
    body: Drawn
    table: str
    """The body's answers to 00, 01, 10 and 11."""


def race(bits: int, size: int, generations: int, seed: int) -> Iterator[list[ga.GA]]:
    tasks = [gp.Circuit(lcs.Parity(bits), defined=defined) for defined in ([], [2])]
    searches = [
        task.search(max_size=100, size=size, generations=generations, seed=seed) for task in tasks
    ]
    yield searches
    while not all(search.stopped for search in searches):
        yield [search.run(1) for search in searches]


def report(searches: list[ga.GA]) -> None:
    for search in searches:
        report_best(search)


class ParityRace(GeneratorDemo[list[ga.GA]]):
    title = "Parity with and without a defined function"
    unit = "generation"
    pace = 5
    settings = controls(
        declare("bits", 5, about("The number of inputs.", 3, 8)),
        declare("size", 1_000, about("Programs in each population.", 10, 4_000)),
        declare("generations", 40, about("Stop after this many generations.", 1, 500)),
        SEED,
    )
    shown = ("bits", "seed")
    program = race
    printer = report

    @property
    def done(self) -> str | None:
        return "both searches have ended" if all(one.stopped for one in self.latest) else None

    def frame(self) -> Frame:
        main, body = best_tree(self.latest[1]).children
        # The body alone, on the four pairs of bits as the cases of one integer.
        table = GATES.run(GATES.grammar.built(body.prefix()), a=0b0011, b=0b0101)
        histories = [thin(search.history) for search in self.latest]
        return {"histories": histories, "main": main, "body": body, "table": f"{table % 16:04b}"}
