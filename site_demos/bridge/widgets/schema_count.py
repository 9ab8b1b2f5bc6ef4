"""How many schemata a population holds, as it evolves."""

from collections.abc import Mapping
from typing import Any

from lcs import ga
from site_demos.bridge import Record, RunningDemo, controls
from site_demos.bridge.ga import bit_search

GENERATIONS = 60


class SchemaCount(RunningDemo):
    title = "The number of schemata in a population"
    unit = "generation"
    settings = controls(
        *(bit_search.SETTINGS[name] for name in ("size", "mutation_rate", "seed")),
        size={"default": 30},
        mutation_rate={"default": 0.0},
    )
    shown = ("size", "mutation_rate")

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.search = bit_search.build(bit_search.TEN_BITS | self.values)
        self.counts = [ga.count_schemata(self.search.population)]

    @property
    def steps(self) -> int:
        return self.search.steps

    @property
    def done(self) -> str | None:
        return "reached the generation limit" if self.steps >= GENERATIONS else None

    def step(self) -> None:
        self.search.step()
        self.counts.append(ga.count_schemata(self.search.population))

    def frame(self) -> Record:
        return {
            "counts": self.counts,
            "length": bit_search.TEN_BITS["length"],
            "generations": GENERATIONS,
        }

    def script(self) -> str:
        return (
            f"{bit_search.opening_code(bit_search.TEN_BITS | self.values)}"
            f"search = make(seed={self.values['seed']})\n"
            "print(ga.count_schemata(search.population))\n"
            f"for _ in range({self.steps or GENERATIONS}):\n"
            "    print(ga.count_schemata(search.run(1).population))\n"
        )
