"""Six ways to pick parents from one population: the copies measured, beside those expected."""

import numpy as np

from lcs import ga
from lcs.errors import SettingError
from lcs.ga.operators.operator import bind
from lcs.ga.types import Scores
from lcs.settings import about
from site_demos.bridge import SEED, Demo, Record, controls, declare

MOST_INDIVIDUALS, HIGHEST_FITNESS = 6, 10_000


class SelectionPressure(Demo):
    title = "Six ways to select parents"
    settings = controls(
        declare("rounds", 1, about("How often to pick a set of parents."), (1, 10, 100, 1000)),
        declare("fitness", "4 6 2 4", about("A number for each individual.")),
        declare("constant", 0, about("Added to every fitness.", 0, 100)),
        ga.tournament.function,
        ga.ranking.function,
        declare("temperature", 2.0, about("The lower, the more the best are favoured.", 0.1, 100)),
        SEED,
        size={"default": 2, "high": 20, "label": "Tournament size"},
        pressure={"label": "Ranking pressure"},
    )
    shown = ("rounds", "fitness", "constant")

    def _fitness(self) -> Scores:
        try:
            numbers = [float(word) for word in self.values["fitness"].replace(",", " ").split()]
        except ValueError:
            numbers = []
        in_range = all(0 <= number <= HIGHEST_FITNESS for number in numbers)
        if not (in_range and 2 <= len(numbers) <= MOST_INDIVIDUALS):
            raise SettingError(
                f"fitness must be 2 to {MOST_INDIVIDUALS} numbers from 0 to {HIGHEST_FITNESS:,}",
                "fitness",
            )
        return np.array([number + self.values["constant"] for number in numbers])

    def _operators(self) -> list[ga.Operator[np.ndarray]]:
        """The operators that see the raw fitness."""
        return [
            ga.roulette,
            ga.universal,
            ga.ranking(pressure=self.values["pressure"]),
            ga.tournament(size=self.values["size"]),
            ga.boltzmann(temperature=self.values["temperature"]),
        ]

    def _chances(self, fitness: Scores) -> dict[str, Scores]:
        """Each individual's chance at one pick, in theory: nothing is sampled."""
        count, pressure, size = len(fitness), self.values["pressure"], self.values["size"]
        worse = (fitness < fitness[:, None]).sum(axis=1)
        tied = (fitness == fitness[:, None]).sum(axis=1)
        rank = (worse + (tied - 1) / 2) / (count - 1)
        return {
            "roulette": ga.shares(fitness),
            "universal": ga.shares(fitness),
            "ranking": (2 - pressure + 2 * (pressure - 1) * rank) / count,
            "tournament": (((worse + tied) / count) ** size - (worse / count) ** size) / tied,
            "boltzmann": ga.shares(np.exp((fitness - fitness.max()) / self.values["temperature"])),
            "scaling": ga.shares(ga.sigma_scaling(fitness)),
        }

    def frame(self) -> Record:
        fitness = self._fitness()
        count, rng = len(fitness), np.random.default_rng(self.values["seed"])
        trials = [(operator, fitness) for operator in self._operators()]
        trials.append((ga.roulette, ga.sigma_scaling(fitness)))
        methods = {}
        for (name, chances), (operator, scores) in zip(
            self._chances(fitness).items(), trials, strict=True
        ):
            # Bound once, so that its settings are not checked again in every round.
            select = bind(operator, encoding=None)
            picks = np.array([select(rng, scores, count) for _ in range(self.values["rounds"])])
            methods[name] = {
                "expected": chances * count,
                "measured": np.bincount(picks.ravel(), minlength=count) / len(picks),
                "missed": (fitness[picks].max(axis=1) < fitness.max()).sum(),
            }
        return {"fitness": fitness, "methods": methods}

    def script(self) -> str:
        fitness, rounds = self._fitness().tolist(), self.values["rounds"]
        trials = "".join(f"    (ga.{operator!r}, fitness),\n" for operator in self._operators())
        return f"""import numpy as np
from lcs import ga

rng = np.random.default_rng({self.values["seed"]})
fitness = np.array({fitness})
for select, scores in [
{trials}    (ga.roulette(), ga.sigma_scaling(fitness)),
]:
    picks = np.concatenate([select(rng, scores, {len(fitness)}) for _ in range({rounds})])
    print(select, np.bincount(picks, minlength={len(fitness)}) / {rounds})
"""
