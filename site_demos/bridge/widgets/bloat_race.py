"""Trees that grow with no control, beside the same run under a cure."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, TypedDict

import lcs
from lcs import ga, gp
from lcs.settings import about
from site_demos.bridge import SEED, GeneratorDemo, Inactive, controls, declare, thin
from site_demos.bridge.ga.search_demo import FitnessColumns
from site_demos.bridge.gp.programs import idle_nodes
from site_demos.bridge.gp.tree_figure import TreeRecord, tree_figure

CURES = {
    "none": "no control",
    "limit": "size limit",
    "ties": "parsimony in ties",
    "cost": "cost per node",
    "hoist": "hoist mutation",
}
# Far enough off to let trees bloat, and near enough to keep a browser alive.
UNCONTROLLED = {"size": 100, "scaling": (), "deepest": 4, "max_depth": 200, "max_size": 10_000}
TASK = gp.Circuit(lcs.Multiplexer(3))
Runs = dict[str, tuple[ga.GA, list[float]]]
"""For each cure, a search and the mean size of each of its generations."""


class Growth(FitnessColumns):
    size: list[float]


class Run(TypedDict):
    label: str
    history: Annotated[dict[str, list[Any]], Growth]
    tree: TreeRecord
    """The fittest of this generation."""
    idle: list[int]


class Frame(TypedDict):
    cases: int
    runs: list[Run]


def race(
    cure: str, limit: int, cost: float, hoist: float, generations: int, seed: int
) -> Iterator[Runs]:
    usual = [gp.subtree_crossover, gp.subtree_mutation, gp.point_mutation]
    changes: dict[str, dict[str, Any]] = {
        "none": {},
        "limit": {"max_size": limit},
        "ties": {"scaling": gp.parsimony},
        "cost": {"scaling": gp.parsimony(cost=cost)},
        "hoist": {"variation": [*usual, gp.hoist_mutation(probability=hoist)]},
    }
    runs: Runs = {}
    for name in dict.fromkeys(["none", cure]):
        runs[name] = TASK.search(**UNCONTROLLED | changes[name], seed=seed), []
    for generation in range(generations + 1):
        for search, sizes in runs.values():
            if generation:
                search.step()
            sizes.append(sum(tree.size for tree in search.population.flat) / len(search.population))
        yield runs


def report(runs: Runs) -> None:
    for search, sizes in runs.values():
        print(search.best.fitness, sizes[-1])


def _run(cure: str, search: ga.GA, sizes: list[float]) -> Run:
    leader = search.population[search.fitness.argmax(), 0]
    return {
        "label": CURES[cure],
        "history": thin({**search.history, "size": sizes}),
        "tree": {**tree_figure(leader), "formula": ""},
        "idle": idle_nodes(TASK, leader),
    }


class BloatRace(GeneratorDemo[Runs]):
    title = "The size and fitness of evolving trees"
    unit = "generation"
    pace = 12
    settings = controls(
        declare("cure", "none", about("What to compare with no control."), tuple(CURES)),
        declare("limit", 100, about("The most nodes that the size limit allows.", 5, 5_000)),
        declare("cost", 1.0, about("The right answers that each node costs.", 0, 100)),
        declare("hoist", 1.0, about("The chance of a hoist mutation in each child.", 0, 1)),
        declare("generations", 100, about("Stop after this many generations.", 1, 200)),
        SEED,
    )
    shown = ("cure", "seed")
    inactive = (
        Inactive(["limit"], "Limit is for another cure.", unless={"cure": "limit"}),
        Inactive(["cost"], "Cost is for another cure.", unless={"cure": "cost"}),
        Inactive(["hoist"], "Hoist is for another cure.", unless={"cure": "hoist"}),
    )
    choice_labels: ClassVar = {"cure": CURES}
    program = race
    printer = report

    @property
    def done(self) -> str | None:
        return "reached the last generation" if self.steps >= self.values["generations"] else None

    def frame(self) -> Frame:
        runs = [_run(cure, *run) for cure, run in self.latest.items()]
        return {"cases": TASK.maximum, "runs": runs}
