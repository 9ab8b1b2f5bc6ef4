"""Working through a large population a few rows at a time."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np

from lcs.ga.types import Genomes

Vary = TypeVar("Vary", bound=Callable[..., Genomes])


def in_blocks(genes: int) -> Callable[[Vary], Vary]:
    """Make a variation operator take about this many genes at a time, and never part a pair.

    Its working arrays then stay in the cache, so its time grows only as fast as the population.
    """

    def decorate(vary: Vary) -> Vary:
        @wraps(vary)
        def blockwise(rng: np.random.Generator, genomes: Genomes, **settings: Any) -> Genomes:
            rows = 2 * max(1, genes // (2 * genomes.shape[1]))
            first = vary(rng, genomes[:rows], **settings)
            if len(genomes) <= rows:
                return first
            children = np.empty(genomes.shape, dtype=first.dtype)
            children[:rows] = first
            for start in range(rows, len(genomes), rows):
                block = slice(start, start + rows)
                children[block] = vary(rng, genomes[block], **settings)
            return children

        return cast(Vary, blockwise)

    return decorate
