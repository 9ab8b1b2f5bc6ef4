"""Crossovers whose children are permutations. Row 0 pairs with row 1, row 2 with row 3, and so on.

Each works on all children at once: row i of `own` and of `mate` are the parents of child i.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError
from lcs.ga.draws import chosen, segments
from lcs.ga.encodings import Permutations
from lcs.ga.operators.blocks import in_blocks
from lcs.ga.operators.crossover import between_cuts
from lcs.ga.operators.operator import operator
from lcs.ga.types import Genomes, Indices, PairChance

SliceCrossover = Callable[[Genomes, Genomes, Indices, Indices], Genomes]


def _offsets(genomes: Genomes) -> Indices:
    """Added to a row's genes, these index that row of a flattened table."""
    return np.arange(0, genomes.size, genomes.shape[1])[:, None]


def _inside(starts: Indices, ends: Indices, length: int) -> NDArray[np.bool_]:
    return between_cuts(np.stack([starts, ends], axis=1), length)


def _partially_matched(own: Genomes, mate: Genomes, starts: Indices, ends: Indices) -> Genomes:
    inside, offsets = _inside(starts, ends, own.shape[1]).ravel(), _offsets(own)
    genes, incoming = (own + offsets).ravel(), (mate + offsets).ravel()[inside]
    stand_in = np.full(own.size, -1, dtype=np.intp)
    stand_in[incoming] = genes[inside]
    clashes = np.flatnonzero((stand_in[genes] >= 0) & ~inside)
    genes[inside] = incoming
    while len(clashes):
        genes[clashes] = replaced = stand_in[genes[clashes]]
        clashes = clashes[stand_in[replaced] >= 0]
    return np.asarray(genes.reshape(own.shape) - offsets)


def _ordered(own: Genomes, mate: Genomes, starts: Indices, ends: Indices) -> Genomes:
    length, offsets = own.shape[1], _offsets(own)
    # Turned to begin at the second cut, a child is the mate's other genes and then its own slice.
    children, donors = _turned(own, ends), _turned(mate, ends)
    to_fill = np.arange(length) < (length - ends + starts)[:, None]
    missing = np.empty(own.size, dtype=bool)
    missing[children + offsets] = to_fill
    children[to_fill] = donors.compress(missing.take(donors + offsets).ravel())
    return _turned(children, length - ends)


def _turned(genomes: Genomes, starts: Indices) -> Genomes:
    """Rotate each row so that it begins at its start."""
    count, length = genomes.shape
    twice = np.concatenate([genomes, genomes], axis=1)
    row, gene = twice.strides
    windows = np.ndarray((count, length + 1, length), twice.dtype, twice, 0, (row, gene, gene))
    return windows[np.arange(count), starts]


def _crossed_rows(rng: np.random.Generator, genomes: Genomes, probability: float) -> Indices:
    """Return the rows of the pairs that are crossed. A row's mate is `row ^ 1`."""
    return (2 * chosen(rng, len(genomes) // 2, probability)[:, None] + (0, 1)).ravel()


def _cross_slices(
    cross: SliceCrossover, rng: np.random.Generator, genomes: Genomes, probability: float
) -> Genomes:
    children, length = genomes.copy(), genomes.shape[1]
    rows = _crossed_rows(rng, genomes, probability)
    starts, ends = (cuts.repeat(2) for cuts in segments(rng, len(rows) // 2, length))
    children[rows] = cross(genomes.take(rows, axis=0), genomes.take(rows ^ 1, axis=0), starts, ends)
    return children


def _cross_at(cross: SliceCrossover, parents: ArrayLike, start: int, end: int) -> Genomes:
    pair = np.asarray(parents)
    symbols, numbers = np.unique(pair, return_inverse=True)
    if pair.shape != (2, len(symbols)) or not Permutations(len(symbols)).holds(
        numbers := numbers.reshape(pair.shape)
    ):
        raise InputError("the parents must be two orders of the same distinct symbols")
    if not 0 <= start <= end <= len(symbols):
        raise InputError(f"the slice {start}:{end} is not within {len(symbols)} genes")
    return np.asarray(symbols[cross(numbers, numbers[::-1], np.full(2, start), np.full(2, end))])


def pmx_at(parents: ArrayLike, start: int, end: int) -> Genomes:
    """Apply `pmx` to two parents, on the slice `start:end`.

    Lesson: [Crossover](../learn/crossover.md#keeping-places-pmx).

    Args:
        parents: A (2, genes) array that holds two orders of the same distinct symbols.
        start: The slice's first position, counted from 0.
        end: The position just past its last.

    Returns:
        The children, as a (2, genes) array.

    Raises:
        InputError: If the parents are not such orders, or the slice lies outside them.

    Examples:
        >>> from lcs import ga
        >>> children = ga.pmx_at([list("564912738"), list("213476589")], 3, 6)
        >>> ["".join(child) for child in children]
        ['529476138', '673912584']
    """
    return _cross_at(_partially_matched, parents, start, end)


def order_at(parents: ArrayLike, start: int, end: int) -> Genomes:
    """Apply `order_crossover` to two parents, on the slice `start:end`.

    Lesson: [Crossover](../learn/crossover.md#keeping-order-ox).

    Args:
        parents: A (2, genes) array that holds two orders of the same distinct symbols.
        start: The slice's first position, counted from 0.
        end: The position just past its last.

    Returns:
        The children, as a (2, genes) array.

    Raises:
        InputError: If the parents are not such orders, or the slice lies outside them.

    Examples:
        >>> from lcs import ga
        >>> ["".join(child) for child in ga.order_at([list("abcdef"), list("fdbeca")], 2, 4)]
        ['becdaf', 'cdbefa']
    """
    return _cross_at(_ordered, parents, start, end)


@operator("variation", Permutations)
@in_blocks(32_000)
def pmx(rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9) -> Genomes:
    """Partially matched crossover [@goldberg1985]. It keeps genes' positions.

    The parents trade a random slice. A gene outside it that now occurs twice gives way to the
    gene that its twin displaced.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Permutations`.

    Lesson: [Crossover](../learn/crossover.md#keeping-places-pmx).

    {{ settings lcs.ga.pmx }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> children = ga.pmx(np.random.default_rng(1), np.array([[0, 1, 2, 3], [3, 2, 0, 1]]))
        >>> ga.Permutations(4).holds(children)
        True
    """
    return _cross_slices(_partially_matched, rng, genomes, probability)


@operator("variation", Permutations)
@in_blocks(16_000)
def order_crossover(
    rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9
) -> Genomes:
    """Order crossover, OX [@davis1985]. It keeps genes' order.

    A child keeps a random slice of its parent. From the slice's end on, and wrapping round, the
    other genes follow in the mate's order, which is read from the same place.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Permutations`.

    Lesson: [Crossover](../learn/crossover.md#keeping-order-ox).

    {{ settings lcs.ga.order_crossover }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0, 1, 2, 3], [3, 2, 0, 1]])
        >>> ga.Permutations(4).holds(ga.order_crossover(np.random.default_rng(1), parents))
        True
    """
    return _cross_slices(_ordered, rng, genomes, probability)


@operator("variation", Permutations)
@in_blocks(64_000)
def cycle_crossover(
    rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9
) -> Genomes:
    """Cycle crossover, CX [@oliver1987]. Each gene stays where a parent had it.

    A child keeps its parent's genes on the cycle through the first position where the parents
    differ, and takes the mate's everywhere else.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Permutations`.

    Lesson: [Crossover](../learn/crossover.md#every-place-cx).

    {{ settings lcs.ga.cycle_crossover }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0, 1, 2, 3], [1, 0, 3, 2]])
        >>> ga.cycle_crossover(np.random.default_rng(1), parents, probability=1).tolist()
        [[0, 1, 3, 2], [1, 0, 2, 3]]
    """
    children, rows = genomes.copy(), _crossed_rows(rng, genomes, probability)[::2]
    own, mate = genomes[rows], genomes[rows + 1]
    offsets, where = _offsets(own), np.empty(own.size, dtype=np.intp)
    where[(own + offsets).ravel()] = np.arange(own.size)
    onward, kept = where[(mate + offsets).ravel()], np.zeros(own.size, dtype=bool)
    places = (own != mate).argmax(axis=1) + offsets[:, 0]
    while len(places):
        kept[places] = True
        places = onward[places]
        places = places[~kept[places]]
    cycle = kept.reshape(own.shape)
    children[rows], children[rows + 1] = np.where(cycle, own, mate), np.where(cycle, mate, own)
    return children


@operator("variation", Permutations)
@in_blocks(256_000)
def edge_recombination(
    rng: np.random.Generator, genomes: Genomes, *, probability: PairChance = 0.9
) -> Genomes:
    """Edge recombination, ER [@whitley1989]. It keeps neighbours.

    A child starts at its parent's first gene. It goes on to that neighbour, in either parent's
    ring, which has the fewest unused neighbours left; with none, to any unused gene.

    A [crossover operator](crossover.md#calling-a-crossover-operator) for `Permutations`.

    Lesson: [Crossover](../learn/crossover.md#keeping-roads-er).

    {{ settings lcs.ga.edge_recombination }}

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> parents = np.array([[0, 1, 2, 3, 4], [0, 4, 3, 2, 1]])
        >>> child = ga.edge_recombination(np.random.default_rng(1), parents)[0]
        >>> child.tolist() in parents.tolist()
        True
    """
    children, length = genomes.copy(), genomes.shape[1]
    rows = _crossed_rows(rng, genomes, probability)
    offsets = _offsets(genomes[rows])
    own, mate = genomes[rows] + offsets, genomes[rows ^ 1] + offsets
    neighbours, nobody = _neighbour_table(own, mate), own.size
    # A gene's count of unused neighbours; a used gene's is too high ever to be chosen.
    choices = np.append((neighbours != nobody).sum(axis=1, dtype=np.float64), np.inf)
    spare, scanned = rng.permuted(own, axis=1).ravel(), offsets[:, 0].copy()

    current, each = own[:, 0], np.arange(len(rows))
    for place in range(1, length):
        choices[current] = np.inf
        near = neighbours[current]
        choices[near] -= 1
        ranks = choices[near] + rng.random(near.shape)
        current = near[each, ranks.argmin(axis=1)]
        stuck = np.flatnonzero(choices[current] == np.inf)
        while len(stuck):
            current[stuck] = spare[scanned[stuck]]
            scanned[stuck] += 1
            stuck = stuck[choices[current[stuck]] == np.inf]
        own[:, place] = current
    children[rows] = own - offsets
    return children


def _neighbour_table(own: Genomes, mate: Genomes) -> Indices:
    """List each gene's neighbours in both rings. A repeat is replaced by the table's length."""
    table = np.empty((own.size, 4), dtype=np.intp)
    for column, (ring, shift) in enumerate([(own, 1), (own, -1), (mate, 1), (mate, -1)]):
        table[ring, column] = np.roll(ring, shift, axis=1)
    for column in (3, 2, 1):
        for earlier in range(column):
            table[table[:, column] == table[:, earlier], column] = own.size
    return table
