"""The shapes that operators pass around."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.settings import about

Genomes = NDArray[Any]
"""A population: one row for each individual."""
Scores = NDArray[np.float64]
"""Fitness as operators see it: higher is better, and minus infinity stands for NaN."""
Indices = NDArray[np.intp]

Fitness = Callable[[Genomes], ArrayLike]
Decoder = Callable[[Genomes], ArrayLike]
Selection = Callable[..., Indices]
Scaling = Callable[..., Scores]
Variation = Callable[..., Genomes]

PairChance = Annotated[float, about("The chance that a pair of parents is crossed.", 0, 1)]
GenomeChance = Annotated[float, about("The chance that a genome is changed.", 0, 1)]
GeneChance = Annotated[
    float | None, about("The chance that a gene changes.", 0, 1, unset="one gene a genome")
]
DistributionIndex = Annotated[
    float, about("The distribution index: the higher, the nearer a child to its parent.", 0, 1_000)
]
