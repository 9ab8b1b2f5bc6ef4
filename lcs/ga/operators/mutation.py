"""Mutation: `vary(rng, genomes)` returns a changed copy of each row."""

import math
from typing import Annotated

import numpy as np

from lcs.ga.draws import below, chosen, distinct
from lcs.ga.encodings import Reals, Symbols
from lcs.ga.operators.operator import operator
from lcs.ga.types import DistributionIndex, GeneChance, Genomes, Indices
from lcs.settings import about


def _hits(
    rng: np.random.Generator, genomes: Genomes, rate: float | None
) -> tuple[Indices, Indices]:
    """Return the genes that mutate: their places in the flattened population, and their loci."""
    length = genomes.shape[1]
    # A genome of one gene would otherwise always change, and no child would be like its parent.
    places = chosen(rng, genomes.size, 1 / max(2, length) if rate is None else rate)
    return places, places % length


@operator("variation", Symbols)
def flip(
    rng: np.random.Generator, genomes: Genomes, *, encoding: Symbols, rate: GeneChance = None
) -> Genomes:
    """Give each gene its own chance to change: a bit flips, and a symbol becomes any other.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Symbols`.

    Lesson: [Steering a run](../learn/steering.md#per-gene-or-by-count).

    {{ settings lcs.ga.flip }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> genomes = np.array([[0, 1, 1]])
        >>> ga.flip(np.random.default_rng(1), genomes, encoding=ga.Bits(3), rate=1).tolist()
        [[1, 0, 0]]
    """
    places, loci = _hits(rng, genomes, rate)
    children = np.array(genomes, order="C")
    genes, sizes = children.reshape(-1), encoding.alphabets[loci]
    genes[places] = (genes[places] + 1 + below(rng, sizes - 1, len(places))) % sizes
    return children


@operator("variation", Symbols)
def count_mutation(
    rng: np.random.Generator, genomes: Genomes, *, encoding: Symbols, rate: GeneChance = None
) -> Genomes:
    """Change a set number of genes in each genome, each to another symbol of its alphabet.

    Of L genes, floor(L × rate) change, and one more with the fraction left over as its chance.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Symbols`.

    Lesson: [Steering a run](../learn/steering.md#per-gene-or-by-count).

    {{ settings lcs.ga.count_mutation }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, zeros = np.random.default_rng(1), np.zeros((3, 20), dtype=np.int8)
        >>> ga.count_mutation(rng, zeros, encoding=ga.Bits(20), rate=0.1).sum(axis=1).tolist()
        [2, 2, 2]
    """
    count, length = genomes.shape
    expected = 1 if rate is None else length * rate
    most = math.ceil(expected)
    loci = distinct(rng, count, most, length)
    sizes = encoding.alphabets[loci]
    shifts = 1 + below(rng, sizes - 1, loci.shape)
    spared = np.flatnonzero(rng.random(count) < most - expected)
    shifts[spared, below(rng, most, len(spared))] = 0

    children = genomes.copy()
    genes, places = children.reshape(-1), loci + np.arange(0, genomes.size, length)[:, None]
    genes[places] = (genes[places] + shifts) % sizes
    return children


@operator("variation", Reals)
def gaussian(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Reals,
    rate: GeneChance = None,
    sigma: Annotated[float, about("A step's spread, as a share of the gene's range.", 0, 10)] = 0.1,
) -> Genomes:
    """Give each gene its own chance of a normally distributed step, which ends at a bound.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Reals`.

    Lesson: [Steering a run](../learn/steering.md#mutation).

    {{ settings lcs.ga.gaussian }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, encoding = np.random.default_rng(1), ga.Reals(9_999, low=-10, high=10)
        >>> float(ga.gaussian(rng, np.zeros((1, 9_999)), encoding=encoding, rate=1).std().round(1))
        2.0
    """
    places, loci = _hits(rng, genomes, rate)
    return _stepped(genomes, encoding, places, loci, rng.normal(0, sigma, len(places)))


@operator("variation", Reals)
def polynomial(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Reals,
    rate: GeneChance = None,
    eta: DistributionIndex = 20.0,
) -> Genomes:
    """Polynomial mutation [@deb1996].

    Each gene has its own chance of a step d, as a share of its range, whose density is
    proportional to (1 - |d|) ** eta. A step ends at a bound.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Reals`.

    Lesson: [Steering a run](../learn/steering.md#mutation).

    {{ settings lcs.ga.polynomial }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, encoding = np.random.default_rng(1), ga.Reals(9_999, low=-11, high=11)
        >>> children = ga.polynomial(rng, np.zeros((1, 9_999)), encoding=encoding, rate=1)
        >>> float(abs(children).mean().round(1))
        1.0
    """
    places, loci = _hits(rng, genomes, rate)
    draws = 2 * rng.random(len(places)) - 1
    steps = np.copysign(1 - np.abs(draws) ** (1 / (eta + 1)), draws)
    return _stepped(genomes, encoding, places, loci, steps)


def _stepped(
    genomes: Genomes, encoding: Reals, places: Indices, loci: Indices, steps: Genomes
) -> Genomes:
    children = np.array(genomes, dtype=np.float64, order="C")
    genes = children.reshape(-1)
    moved = genes[places] + steps * encoding.span[loci]
    genes[places] = np.minimum(np.maximum(moved, encoding.low[loci]), encoding.high[loci])
    return children
