"""Running one method on one problem, and keeping the best solution that it offers."""

import math
import time
import warnings
from itertools import islice
from typing import Annotated, Any, Literal

import numpy as np

from lcs.engine import Engine, RunSettings, chosen_seed
from lcs.errors import InputError, SettingError, shorten
from lcs.fixed import fixed
from lcs.hybrids.methods import METHODS
from lcs.hybrids.puzzle import Puzzle, Work
from lcs.interruption import interruption_held
from lcs.records import Record
from lcs.settings import Settings, about


class SolverSettings(Settings, kw_only=True):
    """The settings that `solve` and `Solver` take by keyword.

    {{ settings lcs.hybrids.SolverSettings }}

    | Problem | `traditional` | `plain` | `hybrid` |
    |---|---|---|---|
    | `SAT` | WalkSAT | Bits | Clause weights and flip search |
    | `Queens` | Min-conflicts; or `backtracking` | Permutations | Conflict repair |
    | `BinPacking` | First and best fit decreasing | Orders, packed by first fit | Grouping, with dominance |
    | `TSP` | Nearest neighbour, 2-opt and Or-opt | Order crossover and inversion | EAX on such tours |

    The four problems, each with three kinds of method, are those of chapters 9 to 12 of
    @hynek2008. The plain GAs, and the loop that the hybrids share, are ours: mating is random, a
    child competes only with its own parent, and a stalled population restarts at twice the size.

    - **The quick constructions** are Johnson's greedy assignment, queens
      placed on safe rows as in @sosic1994, first fit decreasing, and greedy edges [@bentley1992]
      or, for a matrix, nearest neighbour. The hybrids, WalkSAT and 2-opt start from them.
    - **WalkSAT** follows @selman1994, with a noise of 0.55 and no restarts.
    - **The SAT hybrid** adapts clause weights after @eiben1997, and climbs by flips like some of
      the GAs in @gottlieb2002. Ours: the weights rise within the flip search, whenever no flip
      gains, and they fade; each flip is chosen from at most 24 false clauses.
    - **Min-conflicts** follows @minton1992. Ours: with N queens, it restarts after N + 100 moves.
    - **Conflict repair** trades rows as in @sosic1994. Ours: it works inside a GA, with PMX.
    - **First and best fit decreasing** are the rules that @johnson1974 analyse. The better
      packing is kept.
    - **The grouping GA** follows @falkenauer1996, with the dominance of @martello1990. Ours:
      crossover passes on a random choice of the fuller bins, not a run of neighbouring ones, and
      the first founders are the two traditional packings.
    - **2-opt** [@croes1958] and **Or-opt** [@or1976] look only at near neighbours, after
      @bentley1992: here each city's ten nearest.
    - **EAX** follows @nagata2013, with one AB-cycle a child. Ours: the shortest child wins, with
      no regard to the population's variety.
    - **An asymmetric TSP** is made symmetric by doubling its cities, as in @jonker1983, for every
      method but the plain GA.

    Lesson: [Hybrid GAs](../learn/hybrids.md).

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.SolverSettings().method
        'hybrid'
    """  # noqa: E501

    BESIDE = ("seed", "seconds")

    method: Annotated[
        Literal["hybrid", "plain", "traditional", "backtracking"],
        about("A GA with problem knowledge, one without, or the usual heuristic."),
    ] = "hybrid"
    target: Annotated[float | None, about("Stop once the cost is this low.", unset="no target")] = (
        None
    )
    construction: Annotated[
        bool,
        about("Begin with a quick construction. Turn it off to compare the methods alone."),
    ] = True


@fixed("problem", keywords=[SolverSettings])
class Solver(Engine):
    """One method at work on one problem. It makes a quick construction at once, and improves on it.

    A step is a short stretch of work. The same seed and number of steps give the same solution.
    It can be pickled, to come back from another process. To run further, the copy first repeats
    the steps taken so far, and so does a solver that a second Ctrl-C stopped within a step.

    Lesson: [Hybrid GAs](../learn/hybrids.md).

    Args:
        problem: A `SAT`, `Queens`, `BinPacking` or `TSP`.
        seed: Without one, a fresh one is drawn.
        **settings: Any of [`SolverSettings`][lcs.hybrids.SolverSettings].

    Attributes:
        cost: That of the best solution so far.
        history: The columns `step`, `seconds` and `cost`, with an entry for each new best.
        seconds: The time spent so far, on the construction and in steps.
        seed: The seed in use.

    Raises:
        InputError: If the problem is none of those, or has no such method.

    Examples:
        >>> from lcs import hybrids
        >>> solver = hybrids.Solver(hybrids.Queens(8), method="backtracking").run(1_000)
        >>> solver.solution, solver.stopped
        ([0, 4, 7, 5, 2, 6, 1, 3], 'reached a proven optimum')
    """

    seconds: float

    def __init__(self, problem: Puzzle, *, seed: int | None = None, **settings: Any) -> None:
        if "seconds" in settings:
            raise SettingError("a Solver takes its time limit in run(seconds=...)", "seconds")
        self.settings = SolverSettings(**settings)
        methods = next((own for kind, own in METHODS.items() if isinstance(problem, kind)), None)
        if methods is None:
            raise InputError(f"a problem such as Queens(8) is needed, not {shorten(problem)}")
        if self.settings.method not in methods:
            raise InputError(f"the methods for this problem are {', '.join(methods)}")
        self.problem, self.seed = problem, chosen_seed(seed)
        self._method = methods[self.settings.method]
        self._work: Work | None = None
        self._steps, self._finished, self.seconds = 0, False, 0.0
        self._constructed = None
        if self.settings.construction:
            start = time.perf_counter()
            self._constructed = problem.construct()
            self.seconds = time.perf_counter() - start
        self._best = problem.any_genome() if self._constructed is None else self._constructed
        self.cost, self._bound = problem.cost(self._best), problem.bound
        first = {"step": 0, "seconds": self.seconds, "cost": self.cost}
        self.history: dict[str, list[float]] = {name: [value] for name, value in first.items()}

    def advance(self) -> None:
        start = time.perf_counter()
        # An exception ends a generator for good, so it is kept only if the step is whole.
        work, self._work = self._work or self._work_from_here(), None
        try:
            offer = next(work)
        except StopIteration:
            offer, self._finished = None, True
        cost = math.inf if offer is None else self.problem.cost(offer)
        self._steps, self.seconds = self._steps + 1, self.seconds + time.perf_counter() - start
        if offer is not None and cost < self.cost:
            self._best, self.cost = offer.copy(), cost
            for name, value in (("step", self._steps), ("seconds", self.seconds), ("cost", cost)):
                self.history[name].append(value)
        self._work = work

    def _work_from_here(self) -> Work:
        work = self._method(self.problem, np.random.default_rng(self.seed), self._constructed)
        return islice(work, self._steps, None)

    def __getstate__(self) -> Record:
        return vars(self) | {"_work": None}

    @interruption_held()
    def step(self) -> float:
        """Return the best cost so far, after one more stretch of work."""
        self.advance()
        return self.cost

    @property
    def steps(self) -> int:
        """The number of steps taken so far."""
        return self._steps

    @property
    def origin(self) -> Literal["search", "construction", "arbitrary"]:
        """Where the solution comes from. It is `"search"` once that has improved on the first."""
        if len(self.history["cost"]) > 1:
            return "search"
        return "construction" if self.settings.construction else "arbitrary"

    @property
    def optimal(self) -> bool:
        """Whether the solution is *proven* to be the best. It may be so without a proof."""
        return self.cost <= self._bound or math.isclose(self.cost, self._bound, rel_tol=1e-13)

    @property
    def stopped(self) -> str | None:
        """Why there is no more to do, in words, or `None`."""
        if self.optimal:
            return "reached a proven optimum"
        if self.settings.target is not None and self.cost <= self.settings.target:
            return "reached the target"
        return "the method has finished" if self._finished else None

    @property
    def has_stop_rule(self) -> bool:
        return self.settings.target is not None

    @property
    def solution(self) -> list[Any]:
        """The best solution so far, in the form that the problem describes, freshly checked."""
        solution = self.problem.decode(self._best)
        if not math.isclose(checked := self.problem.check(solution), self.cost, abs_tol=1e-9):
            raise RuntimeError(f"a fault in lcs: the solution costs {checked}, not {self.cost}")
        return solution

    def to_record(self) -> Record:
        """Return the result as plain JSON values. A solver's search cannot be saved."""
        return {
            "name": self.problem.name,
            "notes": list(self.problem.notes),
            "solution": self.solution,
            "cost": self.cost,
            "bound": self._bound,
            "optimal": self.optimal,
            "origin": self.origin,
            "method": self.settings.method,
            "seed": self.seed,
            "steps": self.steps,
            "seconds": round(self.seconds, 3),
        }


def solve(
    problem: Puzzle, *, seconds: float = 10, seed: int | None = None, **settings: Any
) -> Solver:
    """Work on a problem until the time is up, or the solution is proven to be the best.

    However short the time, the result is at least a quick construction. Ctrl-C ends the search with
    a warning, and the best so far is returned.

    Lesson: [Hybrid GAs](../learn/hybrids.md).

    Args:
        problem: A `SAT`, `Queens`, `BinPacking` or `TSP`.
        seconds: The time limit.
        seed: Without one, a fresh one is drawn.
        **settings: Any of [`SolverSettings`][lcs.hybrids.SolverSettings].

    Returns:
        The [`Solver`][lcs.hybrids.Solver], with its `solution` and `cost`. It can be run further.

    Raises:
        InputError: As for `Solver`.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.solve(hybrids.Queens(50), seed=1).cost
        0
    """
    RunSettings(seconds=seconds)
    solver = None
    try:
        with interruption_held():
            solver = Solver(problem, seed=seed, **settings)
        if seconds is None or solver.seconds < seconds:
            solver.run(seconds=seconds and seconds - solver.seconds)
    except KeyboardInterrupt:
        if solver is None:
            raise
        warnings.warn("the search was interrupted; this is the best so far", stacklevel=2)
    return solver
