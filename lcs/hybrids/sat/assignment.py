"""An assignment that knows, after every flip, which clauses are false and what a flip would do."""

import numpy as np

from lcs.hybrids.puzzle import Genome
from lcs.hybrids.sat.problem import SAT


class Assignment:
    """Variables are numbered from 1, and each clause counts for its weight."""

    def __init__(self, formula: SAT, genome: Genome, weights: list[int]) -> None:
        self.clauses, self._occurrences = formula.open_clauses.lists, formula.occurrences.lists
        self.weights, self.values = weights, bytearray([0, *genome.tolist()])
        variables, truths = formula.genes + 1, formula.truths(genome)
        starts, lengths = formula.open_clauses.bounds[:-1], formula.open_clauses.lengths
        supporters = np.add.reduceat(truths, starts, dtype=np.intp)
        sole = np.bitwise_xor.reduceat(variables * truths, starts)
        self._supporters: list[int] = supporters.tolist()
        self._sole: list[int] = sole.tolist()
        """The XOR of a clause's true variables: with only one, that variable."""

        self.false: list[int] = np.flatnonzero(supporters == 0).tolist()
        self._places = {clause: place for place, clause in enumerate(self.false)}
        weight, false = np.array(weights, dtype=np.intp), supporters == 0
        critical = np.where(supporters == 1, weight, 0)
        breaks = np.bincount(sole * (supporters == 1), critical, len(self.values))
        self.breaks: list[int] = breaks.astype(np.int64).tolist()
        """For each variable, the weight of the clauses that its flip would make false."""
        mending = variables[false.repeat(lengths)]
        makes = np.bincount(mending, weight[false].repeat(lengths[false]), len(self.values))
        self.makes: list[int] = makes.astype(np.int64).tolist()
        """And of those that it would make true."""

    @property
    def genome(self) -> Genome:
        """The values as they are now."""
        return np.frombuffer(self.values[1:], dtype=np.int8)

    def flip(self, variable: int) -> None:
        """Change one variable, at the cost of only the clauses that name it."""
        supporters, sole, weights = self._supporters, self._sole, self.weights
        makes, breaks, false, places = self.makes, self.breaks, self.false, self._places
        now_true = -variable if self.values[variable] else variable
        self.values[variable] ^= 1
        for clause in self._occurrences[now_true]:
            if supporters[clause] == 1:
                breaks[sole[clause]] -= weights[clause]
            elif not supporters[clause]:
                breaks[variable] += weights[clause]
                for literal in self.clauses[clause]:
                    makes[abs(literal)] -= weights[clause]
                place, last = places.pop(clause), false.pop()
                if last != clause:
                    false[place], places[last] = last, place
            supporters[clause] += 1
            sole[clause] ^= variable
        for clause in self._occurrences[-now_true]:
            supporters[clause] -= 1
            sole[clause] ^= variable
            if supporters[clause] == 1:
                breaks[sole[clause]] += weights[clause]
            elif not supporters[clause]:
                breaks[variable] -= weights[clause]
                for literal in self.clauses[clause]:
                    makes[abs(literal)] += weights[clause]
                places[clause] = len(false)
                false.append(clause)

    def reweigh(self, clause: int, change: int) -> None:
        """Add to a clause's weight."""
        self.weights[clause] += change
        if self._supporters[clause] == 1:
            self.breaks[self._sole[clause]] += change
        elif not self._supporters[clause]:
            for literal in self.clauses[clause]:
                self.makes[abs(literal)] += change
