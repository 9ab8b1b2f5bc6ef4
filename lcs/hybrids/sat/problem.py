"""A formula in conjunctive normal form: all clauses must hold, each by any of its literals."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lcs.engine import chosen_seed
from lcs.errors import InputError, shorten
from lcs.ga.draws import distinct
from lcs.ga.types import Genomes
from lcs.hybrids.puzzle import Genome, Puzzle
from lcs.hybrids.sat.clauses import Rows, occurrences, open_clauses
from lcs.hybrids.sat.construction import greedy_assignment

MOST_VARIABLES, MOST_CLAUSES = 1_000_000, 2_000_000


class SAT(Puzzle):
    """A formula. A solution has a signed literal for each variable, such as `[1, -2, 3]`.

    The cost is the number of clauses that are false. A cost above 0 proves nothing: these methods
    cannot tell an unsatisfiable formula from a hard one.

    Lesson: [Satisfiability](../learn/sat.md).

    Args:
        clauses: Up to 2,000,000 lists of literals: 3 for variable 3, and -3 for its negation.
        variables: How many there are, up to 1,000,000; by default the highest that is named.
        name: What reports call it.

    Raises:
        InputError: If a literal is 0, is not a whole number or names no variable.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.solve(hybrids.SAT([[1, 2], [-1, 2], [-2, -1]]), seed=1).solution
        [-1, 2]
    """

    measure = "false clauses"

    def __init__(
        self,
        clauses: Iterable[Iterable[int]] | Rows,
        variables: int | None = None,
        name: str = "formula",
    ) -> None:
        # Rows come from a reader or a generator, which has checked them.
        if not isinstance(clauses, Rows) or variables is None:
            clauses, variables = _checked(clauses, variables)
        self.name, self.variables, self._given = name, variables, clauses
        self.open_clauses = open_clauses(clauses, variables)
        self._empty = int(np.count_nonzero(clauses.lengths == 0))
        literals = self.open_clauses.items
        self.genes, self._positive = np.abs(literals) - 1, literals > 0

    @cached_property
    def clauses(self) -> list[list[int]]:
        """The clauses as they were given."""
        return self._given.tolist()

    @classmethod
    def random(cls, variables: int, clauses: int, seed: int = 0) -> Self:
        """Return a random formula with three literals a clause. It may be unsatisfiable.

        Args:
            variables: How many, at least 3.
            clauses: How many. Formulas are hardest at about 4.26 for each variable.
            seed: The same seed gives the same formula.
        """
        variables, clauses = _count(variables, "variables"), _count(clauses, "clauses")
        if not (3 <= variables <= MOST_VARIABLES and 0 <= clauses <= MOST_CLAUSES):
            raise InputError(
                f"there may be 3 to {MOST_VARIABLES:,} variables, and {MOST_CLAUSES:,} clauses"
            )
        rng = np.random.default_rng(chosen_seed(seed))
        signs = np.where(rng.random((clauses, 3)) < 0.5, 1, -1)
        literals = (distinct(rng, clauses, 3, variables) + 1) * signs
        rows = Rows(literals.ravel().astype(np.intp), np.full(clauses, 3))
        return cls(rows, variables, f"random 3-SAT {seed}")

    @property
    def bound(self) -> int:
        return self._empty

    def false_clauses(self, assignments: Genomes) -> NDArray[np.intp]:
        """Return how many clauses each assignment leaves false, as (n,): a fitness for a GA.

        Args:
            assignments: An (n, variables) array of 0 and 1.
        """
        starts = self.open_clauses.bounds[:-1]
        holding = np.logical_or.reduceat(self.truths(assignments), starts, axis=1)
        return np.asarray(len(self.open_clauses) - holding.sum(axis=1) + self._empty)

    def truths(self, assignments: Genomes) -> NDArray[np.bool_]:
        """Return whether each literal of each clause is true.

        Args:
            assignments: Rows of 0 and 1.
        """
        return np.asarray(assignments.take(self.genes, axis=-1) == self._positive)

    @cached_property
    def occurrences(self) -> Rows:
        """For each literal, the open clauses that hold it."""
        return occurrences(self.open_clauses, self.variables)

    def check(self, solution: Any) -> int:
        return len(self.unmet(solution))

    def unmet(self, solution: Any) -> list[int]:
        """Return the positions, from 0, of the clauses that a solution leaves false.

        Args:
            solution: A signed literal for each variable.

        Raises:
            InputError: If it is not a solution at all.
        """
        if sorted(map(abs, solution)) != list(range(1, self.variables + 1)):
            raise InputError(f"a solution has one literal for each of {self.variables:,} variables")
        true = np.isin(self._given.items, list(solution))
        supporters = np.bincount(self._given.owners()[true], minlength=len(self._given))
        return list(np.flatnonzero(supporters == 0).tolist())

    def any_genome(self) -> Genome:
        return np.zeros(self.variables, dtype=np.int8)

    def construct(self) -> Genome:
        return greedy_assignment(self.open_clauses, self.variables)

    def cost(self, genome: Genome) -> int:
        return int(self.false_clauses(genome[None])[0])

    def decode(self, genome: Genome) -> list[Any]:
        return [place if bit else -place for place, bit in enumerate(genome.tolist(), 1)]


def _checked(clauses: Any, variables: int | None) -> tuple[Rows, int]:
    try:
        lists = [list(clause) for clause in clauses]
        named = set(chain.from_iterable(lists))
    except TypeError:
        raise InputError("clauses are lists of literals, as in [[1, -2], [2]]") from None
    if wrong := [item for item in named if not isinstance(item, Integral) or not item]:
        raise InputError(f"a literal is a whole number other than 0, not {shorten(wrong[0])}")
    highest = int(max(map(abs, named), default=1))
    variables = highest if variables is None else _count(variables, "variables")
    if not highest <= variables <= MOST_VARIABLES or len(lists) > MOST_CLAUSES:
        raise InputError(
            f"a formula may have {MOST_CLAUSES:,} clauses and from 1 to {MOST_VARIABLES:,} "
            f"variables; this one has {len(lists):,} and {variables:,}, "
            f"and names variable {highest:,}"
        )
    literals = np.fromiter(chain.from_iterable(lists), np.intp)
    return Rows(literals, np.fromiter(map(len, lists), np.intp)), variables


def _count(value: Any, what: str) -> int:
    if not isinstance(value, Integral):
        raise InputError(f"the number of {what} must be a whole number, not {shorten(value)}")
    return int(value)
