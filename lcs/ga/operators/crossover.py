"""Crossover: `vary(rng, genomes)` pairs row 0 with row 1, row 2 with row 3, and so on."""

from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError
from lcs.ga.draws import chosen, coins, distinct
from lcs.ga.encodings import Reals, Symbols
from lcs.ga.operators.blocks import in_blocks
from lcs.ga.operators.operator import operator
from lcs.ga.types import DistributionIndex, Genomes, Indices, PairChance
from lcs.settings import about


def exchange(genomes: Genomes, swapped: NDArray[np.bool_]) -> Genomes:
    """Return the children of pairs that trade the genes marked in `swapped`, a row a pair."""
    children = np.array(genomes, order="C")
    # XOR on the raw bits trades genes of any number type without a branch for each gene.
    raw = children.view(f"u{children.itemsize}")
    first, second = raw[0:-1:2], raw[1::2]
    difference = first ^ second
    difference *= swapped.view(np.uint8)
    first ^= difference
    second ^= difference
    return children


def between_cuts(cuts: Indices, length: int) -> NDArray[np.bool_]:
    """Mark every other segment of each row, starting after its first cut."""
    rows, points = cuts.shape
    edges = np.zeros((rows, points + 2), dtype=np.intp)
    edges[:, 1:-1] = np.sort(cuts, axis=1)
    edges[:, -1] = length
    marked = np.zeros((rows, points + 1), dtype=bool)
    marked[:, 1::2] = True
    return marked.repeat((edges[:, 1:] - edges[:, :-1]).ravel()).reshape(rows, length)


def cross_at(parents: ArrayLike, cuts: ArrayLike) -> Genomes:
    """Cross two parents at cuts of your choice. A cut is the number of genes before it.

    Lesson: [Crossover](../learn/crossover.md#at-a-cut).

    Args:
        parents: A (2, genes) array.
        cuts: Whole numbers from 0 to `genes`, in any order.

    Returns:
        The children, as a (2, genes) array.

    Raises:
        InputError: If the array has another shape, or a cut lies outside it.

    Examples:
        >>> from lcs import ga
        >>> ga.cross_at([[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]], [3]).tolist()
        [[1, 2, 3, 9, 0], [6, 7, 8, 4, 5]]
    """
    pair, places = np.asarray(parents), np.array([cuts], dtype=np.intp)
    if pair.ndim != 2 or len(pair) != 2 or ((places < 0) | (places > pair.shape[1])).any():
        raise InputError("cross_at needs two parents of one length, and cuts within that length")
    return np.where(between_cuts(places, pair.shape[1]), pair[::-1], pair)


@operator("variation", Symbols, Reals)
def multi_point(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    points: Annotated[int, about("Cuts in each pair.", 1, 1_000)] = 2,
    probability: PairChance = 0.9,
) -> Genomes:
    """Cut both parents at the same places, and trade every other segment.

    Cuts fall between genes, at different places, and every set of places is equally likely. A
    genome too short for so many cuts is cut everywhere.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Symbols` and `Reals`.

    Lesson: [Crossover](../learn/crossover.md#at-a-cut).

    {{ settings lcs.ga.multi_point }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0, 0, 0], [1, 1, 1]])
        >>> ga.multi_point(np.random.default_rng(1), parents, points=2, probability=1).tolist()
        [[0, 1, 0], [1, 0, 1]]
    """
    pairs, length = len(genomes) // 2, genomes.shape[1]
    cuts = 1 + distinct(rng, pairs, min(points, length - 1), length - 1)
    cuts[rng.random(pairs) >= probability] = length
    return exchange(genomes, between_cuts(cuts, length))


@operator("variation", Symbols, Reals)
def one_point(
    rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9
) -> Genomes:
    """Cut both parents at one place between genes, and trade the tails.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Symbols` and `Reals`.

    Lesson: [Crossover](../learn/crossover.md#at-a-cut).

    {{ settings lcs.ga.one_point }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0, 0], [1, 1]])
        >>> ga.one_point(np.random.default_rng(1), parents, probability=1).tolist()
        [[0, 1], [1, 0]]
    """
    return multi_point.function(rng, genomes, points=1, probability=probability)


@operator("variation", Symbols, Reals)
def two_point(
    rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9
) -> Genomes:
    """Cut both parents at two different places between genes, and trade the middles.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Symbols` and `Reals`.

    Lesson: [Crossover](../learn/crossover.md#at-a-cut).

    {{ settings lcs.ga.two_point }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0, 0, 0], [1, 1, 1]])
        >>> ga.two_point(np.random.default_rng(1), parents, probability=1).tolist()
        [[0, 1, 0], [1, 0, 1]]
    """
    return multi_point.function(rng, genomes, points=2, probability=probability)


@operator("variation", Symbols, Reals)
def uniform(
    rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9
) -> Genomes:
    """Toss a coin for each gene, to say whether the parents trade it.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Symbols` and `Reals`.

    Lesson: [Crossover](../learn/crossover.md#by-the-toss-of-a-coin).

    {{ settings lcs.ga.uniform }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0] * 1_000, [1] * 1_000])
        >>> float(ga.uniform(np.random.default_rng(1), parents, probability=1)[0].mean().round(1))
        0.5
    """
    return exchange(genomes, _half_of_the_genes(rng, genomes, probability))


def _half_of_the_genes(
    rng: np.random.Generator, genomes: Genomes, probability: float
) -> NDArray[np.bool_]:
    marked = coins(rng, (len(genomes) // 2, genomes.shape[1]))
    marked[rng.random(len(marked)) >= probability] = False
    return marked


@operator("variation", Reals)
@in_blocks(32_000)
def sbx(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Reals,
    eta: DistributionIndex = 15.0,
    probability: PairChance = 0.9,
) -> Genomes:
    """Simulated binary crossover [@deb1995].

    Each gene of a crossed pair takes part with a chance of one half. Its two values keep their
    mean, their distance is scaled by a factor near 1, and a coin says which child gets which.
    Values beyond a bound move to it.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Reals`.

    Lesson: [Crossover](../learn/crossover.md#real-numbers).

    {{ settings lcs.ga.sbx }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0.4] * 5, [0.6] * 5])
        >>> ga.sbx(np.random.default_rng(1), parents, encoding=ga.Reals(5)).mean(axis=0).round(9)
        array([0.5, 0.5, 0.5, 0.5, 0.5])
    """
    children, length = np.array(genomes, dtype=np.float64, order="C"), genomes.shape[1]
    genes = children.reshape(-1)
    cells = np.flatnonzero(_half_of_the_genes(rng, genomes, probability))
    first = cells + cells // length * length
    second = first + length
    # The factor is u ** (1 / (eta + 1)) or its inverse, alike often; its sign deals the values out.
    inverted, negated = 1 - 2.0 * coins(rng, (2, len(cells)))
    factor = negated * np.exp(rng.standard_exponential(len(cells)) * inverted / (eta + 1))
    one, other = genes[first], genes[second]
    mean, reach = (one + other) / 2, (one - other) / 2 * factor
    genes[first], genes[second] = mean + reach, mean - reach
    return encoding.clip(children)


@operator("variation", Reals)
@in_blocks(16_000)
def blend(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Reals,
    alpha: Annotated[float, about("How far beyond its parents a gene may fall.", 0, 10)] = 0.5,
    probability: PairChance = 0.9,
) -> Genomes:
    """BLX-alpha [@eshelman1993].

    Each gene of each child is drawn evenly from its parents' interval, widened on both sides by
    `alpha` times its length. Values beyond a bound move to it.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Reals`.

    Lesson: [Crossover](../learn/crossover.md#real-numbers).

    {{ settings lcs.ga.blend }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, parents = np.random.default_rng(1), np.array([[0.4] * 999, [0.6] * 999])
        >>> children = ga.blend(rng, parents, encoding=ga.Reals(999), probability=1)
        >>> float(children.min().round(2)), float(children.max().round(2))
        (0.3, 0.7)
    """
    children = np.array(genomes, dtype=np.float64)
    rows = 2 * chosen(rng, len(genomes) // 2, probability)
    start = children[rows]
    distance = children[rows + 1] - start
    start -= alpha * distance
    distance *= 1 + 2 * alpha
    for child in (rows, rows + 1):
        genes = rng.random(start.shape)
        genes *= distance
        genes += start
        children[child] = genes
    return encoding.clip(children)
