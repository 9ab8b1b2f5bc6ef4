"""A fair assignment, made in one pass."""

import numpy as np

from lcs.hybrids.puzzle import Genome
from lcs.hybrids.sat.clauses import Rows

ROUNDS = 256


def greedy_assignment(clauses: Rows, variables: int) -> Genome:
    """Give each variable the value that most of its false clauses want, as in Johnson (1974).

    A clause counts double for each literal fewer that it has left. Ours: variables that are
    `ROUNDS` apart are set together.
    """
    genome = np.zeros(variables, dtype=np.int8)
    left, false = clauses.lengths.astype(np.int32), np.ones(len(clauses))
    rounds = ((np.abs(clauses.items) - 1) % ROUNDS).astype(np.uint8)
    order, owners = rounds.argsort(kind="stable"), clauses.owners()
    for turn, places in enumerate(np.split(order, np.bincount(rounds).cumsum()[:-1])):
        literals, owner, values = clauses.items[places], owners[places], genome[turn::ROUNDS]
        variable = (np.abs(literals) - 1) // ROUNDS
        votes = np.ldexp(false[owner], -left[owner]) * np.sign(literals)
        values[:] = np.bincount(variable, votes, len(values)) > 0
        false[owner[values[variable] == (literals > 0)]] = 0
        np.subtract.at(left, owner, np.int32(1))
    return genome
