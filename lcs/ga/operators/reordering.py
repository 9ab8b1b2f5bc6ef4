"""Mutations that work on whole parts of a genome: redrawing, swapping and reversing them."""

from typing import Annotated

import numpy as np

from lcs.errors import InputError, SettingError
from lcs.ga.draws import below, chosen, distinct
from lcs.ga.encodings import Encoding, Reals, Symbols
from lcs.ga.operators.operator import operator
from lcs.ga.types import GenomeChance, Genomes, Indices
from lcs.settings import about


@operator("variation")
def random_genotype(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Encoding,
    probability: GenomeChance = 0.02,
) -> Genomes:
    """Replace some genomes with new random ones.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for any encoding.

    Lesson: [Steering a run](../learn/steering.md#mutation).

    {{ settings lcs.ga.random_genotype }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, zeros = np.random.default_rng(1), np.zeros((1, 999), dtype=int)
        >>> fresh = ga.random_genotype(rng, zeros, encoding=ga.Bits(999), probability=1)
        >>> float(fresh.mean().round(1))
        0.5
    """
    children, rows = genomes.copy(), chosen(rng, len(genomes), probability)
    children[rows] = encoding.random(rng, len(rows))
    return children


@operator("variation", Symbols, Reals)
def random_chromosome(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Symbols | Reals,
    probability: GenomeChance = 0.2,
) -> Genomes:
    """In some genomes, draw one variable afresh: one gene, or all the bits of one number.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Symbols` and `Reals`.

    Lesson: [Steering a run](../learn/steering.md#mutation).

    {{ settings lcs.ga.random_chromosome }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, zeros = np.random.default_rng(1), np.zeros((1, 9))
        >>> int((ga.random_chromosome(rng, zeros, encoding=ga.Reals(9), probability=1) > 0).sum())
        1
    """
    children, rows = genomes.copy(), chosen(rng, len(genomes), probability)[:, None]
    size = encoding.chromosome
    loci = size * below(rng, encoding.length // size, rows.shape) + np.arange(size)
    if isinstance(encoding, Reals):
        children[rows, loci] = encoding.low[loci] + rng.random(loci.shape) * encoding.span[loci]
    else:
        children[rows, loci] = below(rng, encoding.alphabets[loci], loci.shape)
    return children


@operator("variation")
def swap_chromosomes(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Encoding,
    probability: GenomeChance = 0.2,
) -> Genomes:
    """In some genomes, exchange two variables: two like genes, or all the bits of two numbers.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for any encoding.

    Lesson: [Steering a run](../learn/steering.md#mutation).

    {{ settings lcs.ga.swap_chromosomes }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, encoding = np.random.default_rng(1), ga.BinaryReals(2, bits=2)
        >>> ga.swap_chromosomes(rng, np.array([[0, 1, 1, 1]]), encoding=encoding, probability=1)
        array([[1, 1, 0, 1]])
    """
    rows, size = chosen(rng, len(genomes), probability), encoding.chromosome
    if size == 1:
        return swapped(genomes, rows, *encoding.alike_loci(rng, len(rows)))
    if size == encoding.length:
        return genomes.copy()
    first, second = size * distinct(rng, len(rows), 2, encoding.length // size).T
    return swapped(genomes, rows, first, second, size)


@operator("variation")
def swap_segments(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Encoding,
    size: Annotated[int, about("Genes in a segment; 1 swaps two genes.", 1)] = 1,
    probability: GenomeChance = 0.2,
) -> Genomes:
    """In some genomes, exchange two segments that do not overlap, if the genome has room for them.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for any encoding.

    Lesson: [Steering a run](../learn/steering.md#mutation).

    {{ settings lcs.ga.swap_segments }}

    Raises:
        SettingError: If the encoding's genes do not all have one range.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, order = np.random.default_rng(1), np.array([[0, 1, 2, 3]])
        >>> ga.swap_segments(rng, order, encoding=ga.Permutations(4), size=2, probability=1)
        array([[2, 3, 0, 1]])
    """
    _check_alike("swap_segments", encoding)
    if 2 * size > encoding.length:
        return genomes.copy()
    rows = chosen(rng, len(genomes), probability)
    first, second = np.sort(distinct(rng, len(rows), 2, encoding.length - 2 * size + 2)).T
    return swapped(genomes, rows, first, second + size - 1, size)


def swapped(
    genomes: Genomes, rows: Indices, first: Indices, second: Indices, size: int = 1
) -> Genomes:
    """Return a copy in which each of the rows has exchanged the segments at two loci."""
    children, span = genomes.copy(), np.arange(size)
    one, other = (rows[:, None], first[:, None] + span), (rows[:, None], second[:, None] + span)
    children[one], children[other] = genomes[other], genomes[one]
    return children


@operator("variation")
def inversion(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Encoding,
    probability: GenomeChance = 0.2,
) -> Genomes:
    """In some genomes, reverse a segment of two or more genes. Each such segment is as likely.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for any encoding.

    Lesson: [Crossover](../learn/crossover.md#one-parent-inversion).

    {{ settings lcs.ga.inversion }}

    Raises:
        SettingError: If the encoding's genes do not all have one range.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> rng, order = np.random.default_rng(1), np.array([[0, 1]])
        >>> ga.inversion(rng, order, encoding=ga.Permutations(2), probability=1).tolist()
        [[1, 0]]
    """
    _check_alike("inversion", encoding)
    if encoding.length < 2:
        return genomes.copy()
    rows = chosen(rng, len(genomes), probability)
    starts, lasts = np.sort(distinct(rng, len(rows), 2, encoding.length)).T
    return _reversed(genomes, rows.tolist(), starts.tolist(), (lasts + 1).tolist())


def invert_at(genome: Genomes, start: int, end: int) -> Genomes:
    """Reverse the slice `start:end` of one genome.

    Lesson: [Crossover](../learn/crossover.md#one-parent-inversion).

    Args:
        genome: A (genes,) array.
        start: The slice's first position, counted from 0.
        end: The position just past its last.

    Returns:
        A changed copy, of the same shape.

    Raises:
        InputError: If the slice lies outside the genome.

    Examples:
        >>> from lcs import ga
        >>> ga.invert_at([1, 2, 3, 4, 5, 6, 7, 8, 9], 3, 6).tolist()
        [1, 2, 3, 6, 5, 4, 7, 8, 9]
    """
    if not 0 <= start <= end <= len(genome):
        raise InputError(f"the slice {start}:{end} is not within {len(genome)} genes")
    return np.asarray(_reversed(np.array([genome]), [0], [start], [end])[0])


def _reversed(genomes: Genomes, rows: list[int], starts: list[int], ends: list[int]) -> Genomes:
    children = genomes.copy()
    # A slice for each row is quicker than working out every gene's new place.
    for row, start, end in zip(rows, starts, ends, strict=True):
        children[row, start:end] = genomes[row, start:end][::-1]
    return children


def _check_alike(name: str, encoding: Encoding) -> None:
    if not encoding.genes_alike:
        raise SettingError(f"{name} moves genes, so they must all have one range", "variation")
