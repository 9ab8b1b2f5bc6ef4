"""Trees that grow with no control, beside the same run under a cure."""

from collections.abc import Mapping
from typing import Any, ClassVar

import lcs
from lcs import gp
from lcs.settings import about
from site_demos.bridge import SEED, Record, RunningDemo, controls, declare, thin
from site_demos.bridge.gp.programs import CIRCUIT_IMPORTS, circuit_search, idle_nodes
from site_demos.bridge.gp.tree_figure import tree_figure

CURES = {
    "none": "no control",
    "limit": "size limit",
    "ties": "parsimony in ties",
    "cost": "cost per node",
    "hoist": "hoist mutation",
}
# Far enough off to let trees bloat, and near enough to keep a browser alive.
UNCONTROLLED = {"size": 100, "scaling": (), "deepest": 4, "max_depth": 200, "max_size": 10_000}


class Run:
    """One search, and the mean size of each of its generations."""

    def __init__(self, cure: str, values: Mapping[str, Any]) -> None:
        hoist = gp.hoist_mutation(probability=values["hoist"])
        usual = [gp.subtree_crossover, gp.subtree_mutation, gp.point_mutation]
        changes: dict[str, dict[str, Any]] = {
            "none": {},
            "limit": {"max_size": values["limit"]},
            "ties": {"scaling": gp.parsimony},
            "cost": {"scaling": gp.parsimony(cost=values["cost"])},
            "hoist": {"variation": [*usual, hoist]},
        }
        self.label = CURES[cure]
        self.task, self.search, self.code = circuit_search(
            lcs.Multiplexer(3), **UNCONTROLLED | changes[cure], seed=values["seed"]
        )
        self.sizes = [self._mean_size()]

    def _mean_size(self) -> float:
        trees = self.search.population
        return float(sum(tree.size for tree in trees.flat) / len(trees))

    def step(self) -> None:
        self.search.step()
        self.sizes.append(self._mean_size())

    def record(self) -> Record:
        search = self.search
        leader = search.population[search.fitness.argmax(), 0]
        history = {"step": search.history["step"], "best": search.history["best"]}
        return {
            "label": self.label,
            "history": thin(history | {"size": self.sizes}),
            "tree": {**tree_figure(leader), "formula": ""},
            "idle": idle_nodes(self.task, leader),
        }


class BloatRace(RunningDemo):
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
    choice_labels: ClassVar = {"cure": CURES}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._runs = [Run(cure, values) for cure in dict.fromkeys(["none", values["cure"]])]

    @property
    def steps(self) -> int:
        return self._runs[0].search.steps

    @property
    def done(self) -> str | None:
        return "reached the last generation" if self.steps >= self.values["generations"] else None

    def step(self) -> None:
        for run in self._runs:
            run.step()

    def frame(self) -> Record:
        return {"cases": self._runs[0].task.maximum, "runs": [run.record() for run in self._runs]}

    def script(self) -> str:
        ending = (
            f"for _ in range({self.steps or self.values['generations']}):\n    search.step()\n"
            "sizes = [tree.size for tree in search.population.flat]\n"
            "print(search.best.fitness, sum(sizes) / len(sizes))\n"
        )
        return "\n".join([CIRCUIT_IMPORTS, *(run.code + ending for run in self._runs)])
