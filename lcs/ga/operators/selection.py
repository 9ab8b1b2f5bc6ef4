"""Selection: `select(rng, scores, count)` returns the row numbers of `count` parents."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike

from lcs.arrays import as_array
from lcs.ga.draws import below
from lcs.ga.operators.operator import operator
from lcs.ga.types import Indices, Scores
from lcs.settings import about


def shares(scores: Scores) -> Scores:
    """Return each individual's share of the roulette wheel.

    Shares are in proportion to the scores. If any score is negative, as costs are, scores are
    measured from the worst one. Equal scores share alike, and NaN gets nothing.

    Lesson: [One generation](../learn/one-generation.md#the-roulette-wheel).

    Args:
        scores: An (n,) array, in which higher is better.

    Returns:
        An (n,) array that adds up to 1.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.shares(np.array([4.0, 6.0, 2.0, 4.0])).tolist()
        [0.25, 0.375, 0.125, 0.25]
    """
    weights = as_array(scores, np.float64, missing=-np.inf)
    if not 0 <= weights.min() <= weights.max() < 1e300:
        numeric = weights > -np.inf
        # Scaled by a power of two, which is exact, so that no difference or sum can overflow.
        weights = np.nan_to_num(weights) * 2.0**-64
        weights = np.where(numeric, weights - weights.min(where=numeric, initial=0), 0)
        if not weights.any():
            weights = numeric.astype(np.float64)
    total = weights.sum()
    return weights / total if total else np.full(len(weights), 1 / len(weights))


def wheel(scores: Scores, spins: ArrayLike) -> Indices:
    """Return the individual at which a roulette wheel stops, for each spin from 0 up to 1.

    Lesson: [One generation](../learn/one-generation.md#the-roulette-wheel).

    Args:
        scores: An (n,) array, in which higher is better.
        spins: Where the pointer lands, as shares of a full turn.

    Returns:
        Row numbers, in the shape of `spins`.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.wheel(np.array([4.0, 6.0, 2.0, 4.0]), [0.2, 0.25, 0.7, 0.99]).tolist()
        [0, 1, 2, 3]
    """
    edges = shares(scores).cumsum()
    places = np.minimum(spins, 1 - 2**-53) * edges[-1]
    return np.asarray(edges.searchsorted(places, side="right"), dtype=np.intp)


@operator("selection")
def roulette(rng: np.random.Generator, scores: Scores, count: int) -> Indices:
    """Spin a wheel on which each individual's slice is its `shares` entry, once for each parent.

    A [selection operator](selection.md#calling-a-selection-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#the-roulette-wheel).

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> picks = ga.roulette(np.random.default_rng(1), np.array([1.0, 3.0]), 10_000)
        >>> float(picks.mean().round(2))
        0.75
    """
    return wheel(scores, rng.random(count))


@operator("selection")
def tournament(
    rng: np.random.Generator,
    scores: Scores,
    count: int,
    *,
    size: Annotated[int, about("Rivals in each tournament.", 1, 1_000)] = 3,
) -> Indices:
    """Make each parent the best of `size` individuals drawn at random, with replacement.

    A [selection operator](selection.md#calling-a-selection-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#selection-pressure).

    {{ settings lcs.ga.tournament }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> picks = ga.tournament(np.random.default_rng(1), np.array([1.0, 3.0]), 10_000, size=2)
        >>> float(picks.mean().round(2))
        0.75
    """
    rivals = below(rng, len(scores), (count, size))
    return np.asarray(rivals[np.arange(count), np.asarray(scores)[rivals].argmax(axis=1)])


@operator("selection")
def universal(rng: np.random.Generator, scores: Scores, count: int) -> Indices:
    """Stochastic universal sampling: one spin of a wheel that has `count` evenly spaced pointers.

    Each individual is picked its expected number of times, rounded up or down.

    A [selection operator](selection.md#calling-a-selection-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#selection-pressure).

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> np.sort(ga.universal(np.random.default_rng(1), np.array([1.0, 3.0]), 4)).tolist()
        [0, 1, 1, 1]
    """
    # Shuffled, because neighbours in the result become mates.
    return wheel(scores, (rng.permutation(count) + rng.random()) / count)


@operator("selection")
def random_mating(rng: np.random.Generator, scores: Scores, count: int) -> Indices:
    """Pick without regard to fitness, and nobody twice before all have had a turn.

    It suits the replacements `"parents"` and `"best"`, which favour the fit by themselves.

    A [selection operator](selection.md#calling-a-selection-operator) for any encoding.

    Lesson: [Hybrid GAs](../learn/hybrids.md).

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> np.sort(ga.random_mating(np.random.default_rng(1), np.array([1.0, 9.0]), 4)).tolist()
        [0, 0, 1, 1]
    """
    turns = [rng.permutation(len(scores)) for _ in range(count // len(scores) + 1)]
    return np.concatenate(turns)[:count].astype(np.intp)


@operator("selection")
def ranking(
    rng: np.random.Generator,
    scores: Scores,
    count: int,
    *,
    pressure: Annotated[float, about("The best's chance, as a multiple of the mean.", 1, 2)] = 1.8,
) -> Indices:
    """Roulette on ranks: chances fall in a straight line from the best to the worst. Ties share.

    A [selection operator](selection.md#calling-a-selection-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#selection-pressure).

    {{ settings lcs.ga.ranking }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> picks = ga.ranking(np.random.default_rng(1), np.array([1.0, 1e9]), 10_000, pressure=1.5)
        >>> float(picks.mean().round(2))
        0.75
    """
    _, level, tied = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (tied.cumsum() - (tied + 1) / 2)[level] / max(1, len(scores) - 1)
    return wheel(2 - pressure + 2 * (pressure - 1) * ranks, rng.random(count))


@operator("selection")
def boltzmann(
    rng: np.random.Generator,
    scores: Scores,
    count: int,
    *,
    temperature: Annotated[
        float | None,
        about("The lower, the more the best are favoured.", 1e-12, unset="the scores' spread"),
    ] = None,
) -> Indices:
    """Roulette on exp(score / temperature). Unset, that is the scores' standard deviation.

    A [selection operator](selection.md#calling-a-selection-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#selection-pressure).

    {{ settings lcs.ga.boltzmann }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> scores = np.array([0.0, np.log(3)])
        >>> picks = ga.boltzmann(np.random.default_rng(1), scores, 10_000, temperature=1)
        >>> float(picks.mean().round(2))
        0.75
    """
    scores = np.asarray(scores, dtype=np.float64)
    numeric = scores > -np.inf
    if not numeric.any():
        return wheel(scores, rng.random(count))
    # Measured from the best, so that exp cannot overflow.
    behind = scores.clip(-1e150, 1e150) - min(max(scores.max(), -1e150), 1e150)
    heat = temperature or behind.std(where=numeric & (np.abs(scores) < 1e150) | (behind == 0)) or 1
    return wheel(np.where(numeric, np.exp(behind / heat), 0), rng.random(count))
