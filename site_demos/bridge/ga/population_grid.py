"""The record that the `PopulationGrid` component draws."""

from typing import TypedDict

import numpy as np

from lcs import ga

MOST_ROWS = 100


class Grid(TypedDict):
    rows: list[str]
    size: int
    """Of the whole population, which may be more than the rows."""


def population_grid(search: ga.GA) -> Grid:
    """Return a population of bit strings, fittest first; of a large one, evenly spaced ranks."""
    fitness = search.fitness
    ranked = np.argsort(fitness if search.settings.minimize else -fitness, kind="stable")
    shown = ranked[np.linspace(0, len(ranked) - 1, min(len(ranked), MOST_ROWS)).astype(int)]
    digits = (search.population[shown] + ord("0")).astype(np.uint8)
    return {"rows": [row.tobytes().decode() for row in digits], "size": len(ranked)}
