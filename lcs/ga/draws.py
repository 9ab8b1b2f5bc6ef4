"""Random draws that encodings and operators share."""

from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.ga.types import Indices


def drawn_seed(rng: np.random.Generator) -> int:
    """Draw a seed for another generator."""
    return int(rng.integers(2**53, dtype=np.int64))


def quick_draws(rng: np.random.Generator) -> Random:
    """Return a generator that is far quicker than NumPy's at one number at a time."""
    return Random(drawn_seed(rng))


def below(rng: np.random.Generator, limit: ArrayLike, shape: int | tuple[int, ...]) -> Indices:
    """Draw whole numbers from 0 up to a limit. For a few, this is far quicker than `integers`."""
    return np.multiply(rng.random(shape), limit).astype(np.intp)


def distinct(rng: np.random.Generator, rows: int, count: int, limit: int) -> Indices:
    """Draw `count` different numbers below `limit` for each row; all sets are equally likely."""
    if count * count > 16 * limit:
        return rng.permuted(np.tile(np.arange(limit, dtype=np.intp), (rows, 1)), axis=1)[:, :count]
    # Floyd's method, for all rows at once: a repeat gives way to the newest number in range.
    drawn = below(rng, np.arange(limit - count + 1.0, limit + 1)[:, None], (count, rows))
    for place in range(1, count):
        repeats = np.logical_or.reduce(drawn[:place] == drawn[place])
        drawn[place][repeats] = limit - count + place
    return drawn.T


def chosen(rng: np.random.Generator, count: int, probability: float) -> Indices:
    """Return the numbers below `count` that come up when each has this chance."""
    if probability > 0.05 or count < 4_000:
        return np.flatnonzero(rng.random(count) < probability)
    # For rare events, drawing how many and then which costs only as much as there are.
    hits = rng.choice(count, rng.binomial(count, probability), replace=False, shuffle=False)
    return np.asarray(hits, dtype=np.intp)


def coins(rng: np.random.Generator, shape: tuple[int, int]) -> NDArray[np.bool_]:
    """Toss a fair coin for each cell, 64 tosses to a random number."""
    count = shape[0] * shape[1]
    words = np.asarray(rng.bit_generator.random_raw(-(-count // 64)))
    return np.unpackbits(words.view(np.uint8), count=count).view(bool).reshape(shape)


def segments(rng: np.random.Generator, rows: int, length: int) -> tuple[Indices, Indices]:
    """Draw the start and end of a slice for each row; all that are not empty are equally likely."""
    one, other = distinct(rng, rows, 2, length + 1).T
    return np.minimum(one, other), np.maximum(one, other)
