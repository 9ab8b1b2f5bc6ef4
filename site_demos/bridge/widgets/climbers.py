"""The three hill climbers start from one string, and try one move a step."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar

import numpy as np

from lcs import ga, problems
from lcs.settings import about
from site_demos.bridge import SEED, Record, RunningDemo, controls, declare
from site_demos.bridge.ga.search_demo import code

ENCODING = ga.BinaryReals(1, bits=8, high=255)
START = [0, 1, 1, 0, 0, 1, 0, 1]
AIM = 130
TRIES = 40
TRIES_SHOWN = 6
CLIMBERS: dict[str, Callable[..., Any]] = {
    "Swap bit": partial(ga.swap_bit, encoding=ENCODING),
    "Fill gap": ga.fill_gap,
    "Phenotype step": partial(ga.phenotype_step, encoding=ENCODING),
}
FITNESS_CODE = {
    "ones": "problems.onemax(genome)[0]",
    "number": f"-abs(encoding.levels(genome).item() - {AIM})",
}


class Climb:
    """One climber's string, and the moves that it has tried."""

    def __init__(self, move: Callable[..., np.ndarray], goal: str, seed: int) -> None:
        self._move, self._goal, self._rng = move, goal, np.random.default_rng(seed)
        self._genome = np.array([START])
        self.now = self._described(self._genome)
        self.tries: list[Record] = []

    def _described(self, genome: np.ndarray) -> Record:
        number = ENCODING.levels(genome).item()
        fitness = problems.onemax(genome)[0] if self._goal == "ones" else -abs(number - AIM)
        return {"bits": "".join(map(str, genome[0])), "number": number, "fitness": fitness}

    def try_move(self) -> None:
        moved = self._move(self._rng, self._genome)
        tried = self._described(moved)
        kept = tried["fitness"] > self.now["fitness"]
        self.tries.append({**tried, "changed": np.flatnonzero(moved != self._genome), "kept": kept})
        if kept:
            self._genome, self.now = moved, tried


class Climbers(RunningDemo):
    title = "Three hill climbers on one string"
    unit = "move"
    pace = 4
    settings = controls(
        declare("goal", "ones", about("What fitness rewards."), tuple(FITNESS_CODE)), SEED
    )
    shown = ("goal",)
    choice_labels: ClassVar = {"goal": {"ones": "many ones", "number": f"a number near {AIM}"}}

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._moves = 0
        self._climbs = {
            name: Climb(move, values["goal"], values["seed"]) for name, move in CLIMBERS.items()
        }

    @property
    def steps(self) -> int:
        return self._moves

    @property
    def done(self) -> str | None:
        return "out of moves" if self._moves >= TRIES else None

    def step(self) -> None:
        self._moves += 1
        for climb in self._climbs.values():
            climb.try_move()

    def frame(self) -> Record:
        return {
            "climbs": [
                {"name": name, "now": climb.now, "tries": climb.tries[::-1][:TRIES_SHOWN]}
                for name, climb in self._climbs.items()
            ]
        }

    def script(self) -> str:
        return (
            "from functools import partial\n\nimport numpy as np\nfrom lcs import ga, problems\n\n"
            f"encoding = {code(ENCODING)}\n\n"
            f"def fitness(genome):\n    return {FITNESS_CODE[self.values['goal']]}\n\n"
            "swap_bit = partial(ga.swap_bit, encoding=encoding)\n"
            "phenotype_step = partial(ga.phenotype_step, encoding=encoding)\n"
            "for move in swap_bit, ga.fill_gap, phenotype_step:\n"
            f"    rng, genome = np.random.default_rng({self.values['seed']}), np.array([{START}])\n"
            f"    for _ in range({self._moves or TRIES}):\n"
            "        moved = move(rng, genome)\n"
            "        if fitness(moved) > fitness(genome):\n"
            "            genome = moved\n"
            '    print("".join(map(str, genome[0])), fitness(genome))\n'
        )
