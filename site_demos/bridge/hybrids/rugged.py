"""The problem and the local search of "Hybrid GAs"."""

from collections.abc import Callable
from typing import Any

import numpy as np

from lcs.settings import about
from site_demos.bridge.controls import declare

LENGTH = 60
SIZE = 20
WINDOW = declare("window", 6, about("Neighbouring bits that are scored together.", 1, 8))


def rugged(length: int, window: int) -> Callable[..., Any]:
    """Each window of bits on a ring scores 0 to 9, from a random table of its own."""
    tables = np.random.default_rng(0).integers(0, 10, (length, 2**window), dtype=np.int64)
    starts = np.arange(length)
    windows = (starts[:, None] + np.arange(window)) % length
    return lambda bits: tables[starts, bits[:, windows] @ 2 ** np.arange(window)].sum(axis=1)


def climb(rng: np.random.Generator, genomes: Any, *, score: Callable[..., Any]) -> Any:
    """Try each bit once, in a random order, and keep every flip that does no harm."""
    genomes, heights = genomes.copy(), score(genomes)
    for locus in rng.permutation(genomes.shape[1]):
        genomes[:, locus] ^= 1
        tried = score(genomes)
        genomes[tried < heights, locus] ^= 1
        heights = np.maximum(heights, tried)
    return genomes
