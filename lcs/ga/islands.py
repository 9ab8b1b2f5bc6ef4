"""The island model: several populations that evolve apart, and now and then trade their best."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

import numpy as np

from lcs.engine import Engine, Storable, chosen_seed
from lcs.errors import SettingError
from lcs.fixed import fixed
from lcs.ga.encodings import Encoding
from lcs.ga.loop import GA
from lcs.ga.reports import STATISTICS, Generation, Individual
from lcs.ga.resuming import review_scores
from lcs.ga.settings import GASettings, take_own
from lcs.ga.stopping import stop_reason
from lcs.ga.types import Fitness
from lcs.interruption import interruption_held
from lcs.records import Count, Record, require, structure, unstructure
from lcs.settings import Settings, about


class Migration(Settings, kw_only=True):
    """The settings that `Islands` takes by keyword, beyond those of `GA`.

    {{ settings lcs.ga.Migration }}

    Lesson: [Landscapes](../learn/landscapes.md#islands).

    Raises:
        SettingError: If a value is out of range.

    Examples:
        >>> from lcs import ga
        >>> ga.Islands(ga.each(sum), ga.Bits(8), islands=3).migration.islands
        3
    """

    islands: Annotated[int, about("The number of populations.", 2, 1_000)] = 4
    period: Annotated[int, about("Generations between migrations.", 1)] = 10
    migrants: Annotated[
        int, about("Copies of its best that an island sends to a neighbour.", 0)
    ] = 2
    topology: Annotated[
        Literal["ring", "full"], about("Send to the next island only, or to all others.")
    ] = "ring"


@dataclass
class _Saved:
    seed: Count
    migration: Migration
    islands: list[Record]


@fixed("migration", "islands", keywords=[Migration, GASettings])
class Islands(Engine, Storable):
    """Several GAs side by side. In a migration, copies of each one's best replace others' worst.

    It is the usual island model of a parallel GA, and follows no one text. Each island is a
    [`GA`][lcs.ga.GA]. They take turns in one process, and all migrate in the same generation.

    Lesson: [Landscapes](../learn/landscapes.md#islands).

    Args:
        fitness: As for [`GA`][lcs.ga.GA].
        encoding: As for `GA`.
        seed: The same seed gives the same run. Each island's own is drawn from it.
        **options: Any of [`Migration`][lcs.ga.Migration], and any other argument of `GA`. `size`
            is that of one island. Stop rules look at all islands together.

    Attributes:
        islands: The `GA`s.
        migration: The migration settings in use.
        settings: Each island's settings.

    Raises:
        SettingError: As for `GA`, or if an island would receive more migrants than it can hold.

    Examples:
        >>> from lcs import ga
        >>> world = ga.Islands(ga.each(sum), ga.Bits(30), islands=3, size=20, target=30, seed=1)
        >>> world.run(200).best.fitness
        30.0
    """

    functions = GA.functions
    """What `load` may be given, since a file holds no code."""

    def __init__(
        self, fitness: Fitness, encoding: Encoding, *, seed: int | None = None, **options: Any
    ) -> None:
        migration, seed = Migration(**take_own(Migration, options)), chosen_seed(seed)
        seeds = np.random.default_rng(seed).integers(2**53, size=migration.islands).tolist()
        self._settle(seed, migration, [GA(fitness, encoding, seed=one, **options) for one in seeds])

    def _settle(self, seed: int, migration: Migration, islands: list[GA]) -> None:
        self.seed, self.migration, self.islands = seed, migration, islands
        self.settings = islands[0].settings
        self._senders = 1 if migration.topology == "ring" else migration.islands - 1
        if migration.migrants > (most := (self.settings.size - 1) // self._senders):
            raise SettingError(f"migrants must be from 0 to {most:,} for this size", "migrants")

    def advance(self) -> None:
        checkpoints = [island.checkpoint() for island in self.islands]
        try:
            for island in self.islands:
                island.advance()
            if self.migration.migrants and not self.steps % self.migration.period:
                self._migrate()
        except BaseException:
            for roll_back in checkpoints:
                roll_back()
            raise

    def _migrate(self) -> None:
        leaving = [island.emigrants(self.migration.migrants) for island in self.islands]
        for place, island in enumerate(self.islands):
            arriving = [leaving[place - 1 - back] for back in range(self._senders)]
            island.immigrate(*map(np.concatenate, zip(*arriving, strict=True)))

    @interruption_held()
    def step(self) -> Generation:
        """Breed one generation on every island, and report on them together.

        Returns:
            The new generation's best, mean and worst fitness.
        """
        self.advance()
        last = self._combined(slice(-1, None))
        return Generation(self.steps, *(last[name][0] for name in STATISTICS))

    @property
    def history(self) -> dict[str, list[float]]:
        """The columns `step`, `best`, `mean` and `worst` over all islands, before any migration."""
        return {"step": list(range(self.steps + 1)), **self._combined(slice(None))}

    def _combined(self, steps: slice) -> dict[str, list[float]]:
        best, mean, worst = (
            np.array([island.history[name][steps] for island in self.islands])
            for name in STATISTICS
        )
        better, worse = (np.fmin, np.fmax) if self.settings.minimize else (np.fmax, np.fmin)
        columns = better.reduce(best), mean.mean(axis=0), worse.reduce(worst)
        return {name: column.tolist() for name, column in zip(STATISTICS, columns, strict=True)}

    @property
    def _leader(self) -> GA:
        """The island that first held the best individual ever seen."""
        return max(self.islands, key=lambda island: (island.peak[0], -island.peak[1]))

    @property
    def best(self) -> Individual:
        """The best individual ever seen on any island.

        Raises:
            InputError: If every fitness so far has been NaN.
        """
        return self._leader.best

    @property
    def steps(self) -> int:
        """The number of generations bred so far."""
        return self.islands[0].steps

    @property
    def convergence(self) -> float:
        """The lowest `convergence` of any island."""
        return min(island.convergence for island in self.islands)

    @property
    def evaluations(self) -> int:
        """The number of genomes that the fitness function has been given."""
        return sum(island.evaluations for island in self.islands)

    @property
    def stopped(self) -> str | None:
        """The stop rule that is met, in words, or `None`."""
        return stop_reason(self, *self._leader.peak)

    @property
    def has_stop_rule(self) -> bool:
        return self.settings.has_stop_rule

    def to_record(self) -> Record:
        islands = [island.to_record() for island in self.islands]
        return unstructure(_Saved(self.seed, self.migration, islands))

    @classmethod
    def from_record(cls, record: Record, *, rescore: bool = True, **functions: Any) -> Self:
        """Return the search that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
            rescore: As for `load`.
            **functions: `fitness`, and any operators of your own, as for
                [`GA.from_record`][lcs.ga.GA.from_record].

        Raises:
            InputError: If one of those functions is missing.
        """
        saved = structure(record, _Saved)
        islands = [GA.from_record(one, rescore=False, **functions) for one in saved.islands]
        kinds = {(item.steps, item.settings, repr(item.encoding)) for item in islands}
        alike = len(islands) == saved.migration.islands and len(kinds) == 1
        require(alike, "islands", "do not belong to one run")
        world: Self = cls.__new__(cls)
        world._settle(chosen_seed(saved.seed), saved.migration, islands)
        review_scores(islands, rescore)
        return world
