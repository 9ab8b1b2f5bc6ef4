"""WalkSAT, and a GA over bits with and without a weighted flip search."""

from collections.abc import Callable
from math import floor
from random import Random

import numpy as np

from lcs import ga
from lcs.ga.draws import quick_draws
from lcs.hybrids.breeding import PLAIN_GENES, Founding, hybrid_ga, plain_ga
from lcs.hybrids.puzzle import Genome, Work
from lcs.hybrids.sat.assignment import Assignment
from lcs.hybrids.sat.problem import SAT

FLIPS_A_STEP = 200
NOISE = 0.55
# The flip search looks at no more false clauses than this for each flip.
CLAUSES_SEEN = 24
SIDEWAYS, RISES_BEFORE_FADING = 0.15, 10


def walksat(formula: SAT, rng: np.random.Generator, start: Genome | None) -> Work:
    """Pick a false clause and flip one of its variables, as in Selman, Kautz and Cohen (1994)."""
    random = quick_draws(rng).random
    if start is None:
        start = ga.Bits(formula.variables).random(rng, 1)[0]
    state = Assignment(formula, start, [1] * len(formula.open_clauses))
    record = len(state.false) + 1
    while True:
        for _ in range(_flips_a_step(formula)):
            if not state.false:
                break
            state.flip(walk_choice(state, random)[1])
            if len(state.false) < record <= CLAUSES_SEEN:
                break
        yield state.genome if len(state.false) < record else None
        record = min(record, len(state.false))


def _flips_a_step(formula: SAT) -> int:
    """A solver scores the whole formula after a step, which must not outweigh the flips."""
    return max(FLIPS_A_STEP, len(formula.open_clauses.items) // 500)


def walk_choice(state: Assignment, random: Callable[[], float]) -> tuple[int, int, bool]:
    """Return a false clause, the variable of it to flip, and whether that was left to chance."""
    place = state.false[floor(random() * len(state.false))]
    clause = state.clauses[place]
    harms = [state.breaks[abs(literal)] for literal in clause]
    # A harmless flip is always taken. Otherwise it is the least harmful, or any.
    if greedy := (least := min(harms)) == 0 or random() >= NOISE:
        clause = [one for one, harm in zip(clause, harms, strict=True) if harm == least]
    return place, abs(clause[floor(random() * len(clause))]), not greedy


def plain(formula: SAT, rng: np.random.Generator, start: Genome | None) -> Work:
    """Uniform crossover and bit flips, on the count of false clauses."""
    genes = 5 * PLAIN_GENES * formula.variables // max(formula.variables, len(formula.genes))
    return plain_ga(formula.false_clauses, ga.Bits(formula.variables), rng, genes)


def hybrid(formula: SAT, rng: np.random.Generator, start: Genome | None) -> Work:
    """Each child climbs by flips, under clause weights that the whole population shares."""
    encoding, search = ga.Bits(formula.variables), FlipSearch(formula, quick_draws(rng))

    def found(genome: Genome | None) -> Founding:
        # A founder may pause, so it can climb for as long as a large formula needs.
        genome = encoding.random(rng, 1)[0] if genome is None else genome
        return search.climb(genome, 20 * formula.variables)

    def climbed(rng: np.random.Generator, genome: Genome) -> Genome:
        return [best for best in search.climb(genome, 5 * FLIPS_A_STEP) if best is not None][-1]

    variation = [ga.uniform(probability=0.3), ga.each_genome(climbed)]
    return hybrid_ga(formula.false_clauses, encoding, rng, found, variation, start)


class FlipSearch:
    """Greedy flips. Where none gains, the false clauses get heavier until one does."""

    def __init__(self, formula: SAT, draws: Random) -> None:
        self._formula, self._random = formula, draws.random
        self._weights = [1] * len(formula.open_clauses)
        self._heavy: list[int] = []
        self._rises, self._flips_a_step = 0.0, _flips_a_step(formula)

    def climb(self, genome: Genome, moves: int) -> Founding:
        """Make this many moves, pausing with each new best. Return the best."""
        state, random = Assignment(self._formula, genome, self._weights), self._random
        clauses, false, makes, breaks = state.clauses, state.false, state.makes, state.breaks
        best, record, unsaved = genome, len(false) + 1, False
        for move in range(1, moves + 1):
            start = floor(random() * len(false)) if len(false) > CLAUSES_SEEN else 0
            most, chosen = 0, []
            for clause in false[start : start + CLAUSES_SEEN]:
                for literal in clauses[clause]:
                    variable = abs(literal)
                    if (gain := makes[variable] - breaks[variable]) > most:
                        most, chosen = gain, [variable]
                    elif gain == most:
                        chosen.append(variable)
            if most or (chosen and random() < SIDEWAYS):
                state.flip(chosen[floor(random() * len(chosen))])
            else:
                # Copying is slow, so a record is kept only where the way down ends.
                if move > 1 and len(false) < record:
                    best, record, unsaved = state.genome, len(false), True
                if not false:
                    break
                self._raise_weights(state, false[start : start + CLAUSES_SEEN])
            if not move % self._flips_a_step:
                yield best if unsaved else None
                unsaved = False
        best = state.genome if len(false) <= record else best
        yield best
        return best

    def _raise_weights(self, state: Assignment, clauses: list[int]) -> None:
        for clause in clauses:
            if self._weights[clause] == 1:
                self._heavy.append(clause)
            state.reweigh(clause, 1)
        self._rises += len(clauses) / len(state.false)
        # Old lessons fade, or the weights would come to hide the formula itself.
        if self._rises >= RISES_BEFORE_FADING:
            for clause in self._heavy:
                state.reweigh(clause, -1)
            self._rises, self._heavy = 0, [one for one in self._heavy if self._weights[one] > 1]
