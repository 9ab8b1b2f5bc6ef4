"""Backtracking, min-conflicts, and a GA over permutations with and without repair."""

import numpy as np

from lcs import ga
from lcs.hybrids.breeding import Founding, hybrid_ga, plain_ga
from lcs.hybrids.puzzle import Genome, Work
from lcs.hybrids.queens.problem import Queens

SQUARES_A_STEP = 2_000
# How many partners an attacked queen tries, and how many queens try, in one pass of repair.
PARTNERS, QUEENS_A_PASS = 8, 2_000


def backtracking(board: Queens, rng: np.random.Generator, start: Genome | None) -> Work:
    """Put a queen on each column's first safe row; with none left, move the one before."""
    size = board.size
    rows: list[int] = []
    taken, rising, falling = [False] * size, [False] * (2 * size), [False] * (2 * size)
    row = deepest = tries = 0
    while True:
        column = len(rows)
        while row < size and (taken[row] or rising[row + column] or falling[row - column]):
            row, tries = row + 1, tries + 1
        if row < size:
            taken[row] = rising[row + column] = falling[row - column] = True
            rows.append(row)
            row = 0
        elif rows:
            row, column = rows.pop(), column - 1
            taken[row] = rising[row + column] = falling[row - column] = False
            row += 1
        else:
            return
        if (tries := tries + 1) >= SQUARES_A_STEP or len(rows) > max(deepest, size - 2):
            # The queens that have no place yet stand on the free rows, in order.
            deeper, deepest, tries = len(rows) > deepest, max(deepest, len(rows)), 0
            free = (row for row in range(size) if not taken[row])
            yield np.array([*rows, *free]) if deeper else None


def min_conflicts(board: Queens, rng: np.random.Generator, start: Genome | None) -> Work:
    """Move an attacked queen to the safest row of her column, as in Minton and others (1992)."""
    size, columns = board.size, np.arange(board.size)
    while True:
        rows = np.zeros(size, dtype=np.intp)
        level, rising, falling = (np.zeros(2 * size, dtype=np.int32) for _ in range(3))
        # Every queen is first put down in the same way; then 100 moves and one a queen may follow.
        for move in range(2 * size + 100):
            if (column := move) >= size:
                threats = level[rows] + rising[rows + columns] + falling[rows - columns + size]
                yield rows
                attacked = np.flatnonzero(threats > 3) if threats.max() > 3 else columns
                column = int(attacked[int(rng.random() * len(attacked))])
                _count(level, rising, falling, rows[column], column, -1)
            elif not move % max(1, 100_000 // size):
                yield None
            threats = level[:size] + rising[column:][:size] + falling[size - column :][:size]
            safest = np.flatnonzero(threats == threats.min())
            rows[column] = safest[int(rng.random() * len(safest))]
            _count(level, rising, falling, rows[column], column, 1)


def _count(level: Genome, rising: Genome, falling: Genome, row: int, column: int, by: int) -> None:
    level[row] += by
    rising[row + column] += by
    falling[row - column + len(level) // 2] += by


def plain(board: Queens, rng: np.random.Generator, start: Genome | None) -> Work:
    """A permutation rules out shared rows, which leaves the GA only the diagonals."""
    variation = [ga.pmx(probability=0.7), ga.swap_chromosomes(probability=0.8)]
    return plain_ga(board.attacks, ga.Permutations(board.size), rng, variation=variation)


def hybrid(board: Queens, rng: np.random.Generator, start: Genome | None) -> Work:
    """The same GA, in which every individual has its conflicts repaired."""

    def found(rows: Genome | None) -> Founding:
        rows, before = rng.permutation(board.size) if rows is None else rows, np.inf
        while (attacks := board.cost(rows)) < before:
            rows, before = repair(rng, rows), attacks
            yield rows
        return rows

    variation = [ga.pmx(probability=0.3), ga.each_genome(repair)]
    encoding = ga.Permutations(board.size)
    return hybrid_ga(board.attacks, encoding, rng, found, variation, start)


def repair(rng: np.random.Generator, genome: Genome) -> Genome:
    """Let each attacked queen trade rows with another, if the pair is then attacked less."""
    size, columns = len(genome), np.arange(len(genome))
    up = np.bincount(genome + columns, minlength=2 * size)
    down = np.bincount(genome - columns + size, minlength=2 * size)
    attacked = np.flatnonzero(up[genome + columns] + down[genome - columns + size] > 2)
    queens = rng.permutation(attacked)[: max(QUEENS_A_PASS, size // 10)]
    # The fewer are attacked, the longer each may look.
    tries = min(size, max(PARTNERS, size // max(1, len(queens))), 500)
    partners = (rng.random((len(queens), tries)) * size).astype(np.intp).tolist()
    rows, rising, falling = genome.tolist(), up.tolist(), down.tolist()

    for one, others in zip(queens.tolist(), partners, strict=True):
        for other in others:
            mine, theirs = rows[one], rows[other]
            old = mine + one, theirs + other, mine - one + size, theirs - other + size
            new = theirs + one, mine + other, theirs - one + size, mine - other + size
            now = rising[old[0]] + rising[old[1]] + falling[old[2]] + falling[old[3]] - 4
            if rising[new[0]] + rising[new[1]] + falling[new[2]] + falling[new[3]] < now:
                rows[one], rows[other] = theirs, mine
                diagonals = rising, rising, falling, falling
                for counts, left, entered in zip(diagonals, old, new, strict=True):
                    counts[left] -= 1
                    counts[entered] += 1
                break
    return np.array(rows, dtype=np.intp)
