"""Scaling: `scale(scores, genomes)` returns the scores that selection will see."""

from typing import Annotated

import numpy as np

from lcs.ga.encodings import Encoding
from lcs.ga.operators.operator import operator
from lcs.ga.operators.selection import shares
from lcs.ga.types import Genomes, Scores
from lcs.settings import about

# Fitness sharing compares about this many pairs at a time, which bounds its memory.
BLOCK_PAIRS = 1 << 22


def _deviations(scores: Scores) -> tuple[Scores, Scores]:
    """Return how far the numeric scores are from their mean, and the same with NaN's places."""
    scores = np.asarray(scores, dtype=np.float64)
    numeric = scores[scores > -np.inf].clip(-1e150, 1e150)
    if not len(numeric) or numeric.min() == numeric.max():
        return np.zeros(1), np.where(scores > -np.inf, 0, -np.inf)
    mean = numeric.mean()
    return numeric - mean, np.where(scores > -np.inf, scores.clip(-1e150, 1e150) - mean, -np.inf)


def _about_one(deviations: Scores, unit: float) -> Scores:
    """Return 1 + deviation / unit, but no less than 0. NaN stays last."""
    scaled = np.maximum(1 + deviations / (unit or 1), 0)
    return np.where(deviations > -np.inf, scaled, -np.inf)


@operator("scaling")
def linear_scaling(
    scores: Scores,
    genomes: Genomes | None = None,
    *,
    multiple: Annotated[float, about("The best's score, if the mean's is 1.", 1.01, 100)] = 2.0,
) -> Scores:
    """Stretch scores so that the mean is 1 and the best `multiple`, or less if one would pass 0.

    A [scaling operator](selection.md#calling-a-scaling-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#selection-pressure).

    {{ settings lcs.ga.linear_scaling }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.linear_scaling(np.array([100.0, 100.0, 103.0])).tolist()
        [0.5, 0.5, 2.0]
    """
    numeric, deviations = _deviations(scores)
    return _about_one(deviations, max(numeric.max() / (multiple - 1), -numeric.min()))


@operator("scaling")
def sigma_scaling(
    scores: Scores,
    genomes: Genomes | None = None,
    *,
    sigmas: Annotated[float, about("Standard deviations from the mean to 0.", 0.1, 100)] = 2.0,
) -> Scores:
    """Score each as 1 + (score - mean) / (sigmas × standard deviation), but no less than 0.

    A [scaling operator](selection.md#calling-a-scaling-operator) for any encoding.

    Lesson: [One generation](../learn/one-generation.md#selection-pressure).

    {{ settings lcs.ga.sigma_scaling }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.sigma_scaling(np.array([100.0, 102.0])).tolist()
        [0.5, 1.5]
    """
    numeric, deviations = _deviations(scores)
    return _about_one(deviations, sigmas * numeric.std())


@operator("scaling")
def sharing(
    scores: Scores,
    genomes: Genomes,
    *,
    encoding: Encoding,
    radius: Annotated[float, about("The distance within which fitness is shared.", 1e-6, 1)] = 0.1,
) -> Scores:
    """Fitness sharing [@goldberg1987]: divide each score by the crowd around it.

    An individual at distance d counts as 1 - d / radius of a neighbour, by `encoding.distances`.
    Scores are first made positive, as by `shares`. The time grows with the square of the
    population. With any scaling, replacement is total by default, since survival goes by unscaled
    fitness.

    A [scaling operator](selection.md#calling-a-scaling-operator) for any encoding.

    Lesson: [Landscapes](../learn/landscapes.md#fitness-sharing).

    {{ settings lcs.ga.sharing }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> genomes = np.array([[0, 0], [0, 0], [1, 1]])
        >>> ga.shares(ga.sharing(np.ones(3), genomes, encoding=ga.Bits(2))).tolist()
        [0.25, 0.25, 0.5]
    """
    block = max(1, BLOCK_PAIRS // len(genomes))
    crowds = [
        (1 - encoding.distances(genomes[row : row + block], genomes) / radius).clip(0).sum(axis=1)
        for row in range(0, len(genomes), block)
    ]
    return np.where(scores > -np.inf, shares(scores) / np.concatenate(crowds).clip(1), -np.inf)
