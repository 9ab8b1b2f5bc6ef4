"""Hill climbers: small moves that the loop tries on its best genome, and keeps if they help."""

from typing import Annotated

import numpy as np

from lcs.ga.binary_reals import BinaryReals
from lcs.ga.draws import below
from lcs.ga.encodings import Bits, Encoding, Reals
from lcs.ga.operators.blocks import in_blocks
from lcs.ga.operators.operator import operator
from lcs.ga.operators.reordering import swapped
from lcs.ga.types import Genomes
from lcs.settings import about


@operator("variation")
def swap_bit(rng: np.random.Generator, genomes: Genomes, *, encoding: Encoding) -> Genomes:
    """Exchange two genes of each genome that share an alphabet.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for any encoding.

    Lesson: [Steering a run](../learn/steering.md#hill-climbing).

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.swap_bit(np.random.default_rng(1), np.array([[0, 1]]), encoding=ga.Bits(2)).tolist()
        [[1, 0]]
    """
    return swapped(genomes, np.arange(len(genomes)), *encoding.alike_loci(rng, len(genomes)))


@operator("variation", Reals, BinaryReals)
def phenotype_step(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    encoding: Reals | BinaryReals,
    step: Annotated[float, about("The longest step, as a share of the range.", 0, 1)] = 0.01,
) -> Genomes:
    """Phenotype mutation: move one decoded variable of each genome a small step up or down.

    In a binary string the step is at least one level, however many bits that changes.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Reals` and `BinaryReals`.

    Lesson: [Steering a run](../learn/steering.md#hill-climbing).

    {{ settings lcs.ga.phenotype_step }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> encoding, seven = ga.BinaryReals(1, 4, high=15), np.array([[0, 1, 1, 1]] * 4)
        >>> moved = ga.phenotype_step(np.random.default_rng(1), seven, encoding=encoding)
        >>> sorted(set(encoding.decode(moved).ravel().round().tolist()))
        [6.0, 8.0]
    """
    count = len(genomes)
    rows, moved = np.arange(count), below(rng, encoding.length // encoding.chromosome, count)
    steps = step * (2 * rng.random(count) - 1)
    if isinstance(encoding, Reals):
        children = genomes.astype(np.float64)
        children[rows, moved] += steps * encoding.span[moved]
        return encoding.clip(children)
    levels = encoding.levels(genomes)
    whole = np.copysign(1 + np.floor(np.abs(steps) * encoding.top_level), steps).astype(np.int64)
    levels[rows, moved] = (levels[rows, moved] + whole).clip(0, encoding.top_level)
    return encoding.from_levels(levels)


@operator("variation", Bits)
@in_blocks(32_000)
def fill_gap(
    rng: np.random.Generator,
    genomes: Genomes,
    *,
    longest: Annotated[int, about("The longest run that counts as a gap.", 1, 64)] = 3,
) -> Genomes:
    """Fill one short run of 0s between 1s, or of 1s between 0s. Each such gap is as likely.

    A [mutation operator](mutation.md#calling-a-mutation-operator) for `Bits`.

    Lesson: [Steering a run](../learn/steering.md#hill-climbing).

    {{ settings lcs.ga.fill_gap }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> ga.fill_gap(np.random.default_rng(1), np.array([[1, 1, 0, 0, 1]])).tolist()
        [[1, 1, 1, 1, 1]]
    """
    children, length = np.array(genomes, order="C"), genomes.shape[1]
    changes = np.zeros(genomes.shape, dtype=bool)
    np.not_equal(genomes[:, 1:], genomes[:, :-1], out=changes[:, 1:])
    starts = np.flatnonzero(changes)
    rows, runs = starts // length, np.diff(starts)
    gaps = np.flatnonzero((runs <= longest) & (rows[1:] == rows[:-1]))
    counts = np.bincount(rows[gaps], minlength=len(genomes))
    picked = gaps[(counts.cumsum() - counts + below(rng, counts, len(counts)))[counts > 0]]
    for offset in range(longest):
        children.reshape(-1)[starts[picked][runs[picked] > offset] + offset] ^= True
    return children
