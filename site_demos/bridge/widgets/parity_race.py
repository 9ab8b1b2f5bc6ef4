"""Parity, sought with and without a function that each program defines for itself."""

from collections.abc import Mapping
from typing import Any

import lcs
from lcs import gp
from lcs.settings import about
from site_demos.bridge import SEED, Record, RunningDemo, controls, declare, thin
from site_demos.bridge.gp.programs import CIRCUIT_IMPORTS, best_tree, circuit_search
from site_demos.bridge.gp.tree_figure import tree_figure


class ParityRace(RunningDemo):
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

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        options = {name: values[name] for name in ("size", "generations", "seed")}
        self._runs = [
            circuit_search(lcs.Parity(values["bits"]), defined, max_size=100, **options)
            for defined in ([], [2])
        ]

    @property
    def steps(self) -> int:
        return max(search.steps for _, search, _ in self._runs)

    @property
    def done(self) -> str | None:
        stopped = all(search.stopped for _, search, _ in self._runs)
        return "both searches have ended" if stopped else None

    def step(self) -> None:
        for _, search, _ in self._runs:
            search.run(1)

    def frame(self) -> Record:
        task, search, _ = self._runs[1]
        main, body = best_tree(search).children
        # The body alone, on the four pairs of bits as the cases of one integer.
        gates = gp.Primitives(task.primitives.functions, ["a", "b"])
        table = gates.run(gates.grammar.built(body.prefix()), a=0b0011, b=0b0101)
        return {
            "cases": task.maximum,
            "runs": [
                {"history": thin(search.history), "size": best_tree(search).size}
                for _, search, _ in self._runs
            ],
            "main": tree_figure(main),
            "body": tree_figure(body),
            "table": f"{table % 16:04b}",
        }

    def script(self) -> str:
        steps = self.steps or self.values["generations"]
        ending = f"print(search.run({steps}).best.fitness)\nprint(search.best.phenotype)\n"
        return "\n".join([CIRCUIT_IMPORTS, *(code + ending for _, _, code in self._runs)])
