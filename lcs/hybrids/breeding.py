"""The one GA loop, run in short steps so that a solver can keep its time limit."""

from collections.abc import Callable, Generator
from typing import Any

import numpy as np

from lcs import ga
from lcs.ga.draws import drawn_seed
from lcs.ga.types import Fitness
from lcs.hybrids.puzzle import Genome, Work

Founding = Generator[Genome | None, None, Genome]
"""The making of one first individual, which may pause on the way."""
# Populations are kept to about this many genes, so that a generation is over quickly.
PLAIN_GENES, HYBRID_GENES = 200_000, 2_000_000


def plain_ga(
    fitness: Fitness,
    encoding: ga.Encoding,
    rng: np.random.Generator,
    genes: int = PLAIN_GENES,
    **options: Any,
) -> Work:
    """Run a GA that knows nothing of the problem but its cost."""
    size = min(max(4, genes // encoding.length), 100)
    search = ga.GA(fitness, encoding, seed=drawn_seed(rng), size=size, minimize=True, **options)
    yield from _generations(search)


def hybrid_ga(
    fitness: Fitness,
    encoding: ga.Encoding,
    rng: np.random.Generator,
    found: Callable[[Genome | None], Founding],
    variation: list[Any],
    start: Genome | None,
    size: int = 4,
    patience: int = 100,
) -> Work:
    """Breed good founders a pair at a time; when they stall, start again with twice as many.

    A small population gives an answer soon and a large one a better answer, so this suits any
    time limit. A child competes only with its own parent, which keeps the population varied.
    It has stalled after `patience` children for each member with no new best. The first
    founder is made from `start`, and the others from `None`.
    """
    while True:
        founders = []
        for _ in range(size):
            founders.append((yield from found(start)))
            start = None
            yield founders[-1]
        search = ga.GA(
            fitness,
            encoding,
            seed=drawn_seed(rng),
            population=founders,
            size=size,
            minimize=True,
            selection=ga.random_mating,
            variation=variation,
            replacement="parents",
            gap=0,
            stagnation=patience * size // 2,
        )
        yield from _generations(search)
        size = max(size, min(2 * size, HYBRID_GENES // encoding.length, 1_000))


def _generations(search: ga.GA) -> Work:
    yield search.best.phenotype
    record = search.best.fitness
    while not search.stopped:
        best = search.step().best
        yield search.best.phenotype if best < record else None
        record = min(record, best)
