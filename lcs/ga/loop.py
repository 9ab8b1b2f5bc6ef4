"""The generational loop of Holland (1975), over a whole population at a time."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from lcs.engine import Engine, Storable, chosen_seed
from lcs.errors import InputError, SettingError
from lcs.fixed import fixed
from lcs.ga import recipe
from lcs.ga.encodings import Encoding
from lcs.ga.operators.operator import resolve
from lcs.ga.operators.selection import tournament
from lcs.ga.recipe import Choice, Choices, ready, resolved
from lcs.ga.reports import STATISTICS, Generation, Individual
from lcs.ga.resuming import SavedSearch, SearchState, review_scores
from lcs.ga.scoring import Scorer
from lcs.ga.settings import GASettings
from lcs.ga.stopping import stop_reason
from lcs.ga.types import Decoder, Fitness, Genomes, Indices, Scores, Variation
from lcs.interruption import interruption_held
from lcs.records import Record, naming, read_instance, require, shaped, structure, unstructure

MOST_POPULATION_GENES = 1_000_000_000
COLUMNS = ("step", *STATISTICS)


@fixed("encoding", "selection", "scaling", "variation", "climbers", "repair", keywords=[GASettings])
class GA(Engine, Storable):
    """A genetic algorithm. Making one draws and scores its first population.

    An operator is a built-in one, its name, or a function of your own. A function that has a
    keyword parameter `encoding` or `score` is given the encoding, or a way to score genomes.

    It follows the generational loop of @holland1975, as @goldberg1989 and @hynek2008 teach it.
    Their simple GA is `selection="roulette", variation=["one_point", "flip"], elite=0` on `Bits`.
    The defaults depart from it: tournaments choose the parents, the best individual survives, and
    variation and replacement [suit the encoding](encodings.md).

    Lesson: [One generation](../learn/one-generation.md).

    Args:
        fitness: Takes an (n, genes) array, which it must not change, and returns n numbers.
            NaN, or a masked value, ranks below every number. [`each`][lcs.ga.each] adapts a
            function of one genome.
        encoding: What a genome is made of, such as `Bits(100)`.
        seed: The same seed gives the same run. Without one, a fresh one is drawn.
        population: An (n, genes) array to start with. Random genomes make up the rest of `size`.
        selection: How parents are chosen: `select(rng, scores, count)` returns row numbers.
        scaling: What selection sees instead of the scores: `scale(scores, genomes)`.
        variation: What makes children of the parents, in order: `vary(rng, genomes)`. The default
            suits the encoding.
        climbers: Variation operators to try on each generation's best. A move is kept only
            if it is better.
        repair: Variation operators that make genomes feasible. They are applied to the first
            population, to all children and to the climbers' moves.
        decoder: Builds solutions from an (n, genes) array of genomes. `fitness` is given its
            result, and `best.phenotype` is a row of it.
        **settings: Any of [`GASettings`][lcs.ga.GASettings].

    Attributes:
        history: The columns `step`, `best`, `mean` and `worst`, with an entry a generation.
        seed: The seed in use.
        settings: The settings in use.

    Raises:
        SettingError: If a setting or an operator is unknown, out of range or for another encoding.
        InputError: If the fitness function changes its argument, or a function of yours returns
            the wrong thing.

    Examples:
        >>> from lcs import ga
        >>> search = ga.GA(lambda bits: bits.sum(axis=1), ga.Bits(40), target=40, seed=1)
        >>> search.run(200).best.fitness
        40.0
        >>> search.stopped
        'reached the target fitness'
    """

    functions: ClassVar[tuple[str, ...]] = ("fitness", "decoder", *recipe.ROLES)
    """What `load` may be given, since a file holds no code."""

    def __init__(
        self,
        fitness: Fitness,
        encoding: Encoding,
        *,
        seed: int | None = None,
        population: ArrayLike | None = None,
        selection: Choice = tournament,
        scaling: Choices = (),
        variation: Choices | None = None,
        climbers: Choices = (),
        repair: Choices = (),
        decoder: Decoder | None = None,
        **settings: Any,
    ) -> None:
        operators = selection, scaling, variation, climbers, repair
        self._configure(fitness, encoding, decoder, seed, settings, *operators)
        genomes = encoding.random(self._rng, self.settings.size)
        if population is not None:
            given = encoding.accepted(population, "population")
            if len(given) > len(genomes):
                raise SettingError(
                    f"size must be at least {len(given):,} for this population", "size"
                )
            genomes[: len(given)] = given
        genomes = self._repaired(genomes)
        self._best: tuple[Genomes, Scores] = genomes[:1].copy(), np.array([-np.inf])
        self._best_step = 0
        self.history: dict[str, list[float]] = {name: [] for name in COLUMNS}
        self._adopt(genomes, self._score(genomes))

    def advance(self) -> None:
        roll_back = self.checkpoint()
        try:
            self._breed()
        except BaseException:
            roll_back()
            raise

    def checkpoint(self) -> Callable[[], None]:
        """Return a way back to this state. No step changes the arrays that it starts with."""
        attributes, rows = vars(self).copy(), self.steps + 1
        generator, evaluations = self._rng.bit_generator.state, self.evaluations

        def roll_back() -> None:
            vars(self).update(attributes)
            self._rng.bit_generator.state, self._score.evaluations = generator, evaluations
            for column in self.history.values():
                del column[rows:]

        return roll_back

    def _breed(self) -> None:
        rng, merit = self._rng, self._scores
        for scale in self._scale:
            merit = scale(merit, self.population)

        parents = self._select(rng, merit, self._brood)
        children = self.population.take(parents, axis=0)
        for vary in self._vary:
            children = vary(rng, children)
        children = self._repaired(children)

        population, scores = self._survivors(parents, children, self._score(children))
        for climb in self._climb:
            self._improve_best(population, scores, climb)
        self._adopt(population, scores)

    def _repaired(self, genomes: Genomes) -> Genomes:
        for repair in self._repair:
            genomes = repair(self._rng, genomes)
        return genomes

    def _survivors(
        self, parents: Indices, children: Genomes, scores: Scores
    ) -> tuple[Genomes, Scores]:
        """The best of the old fill what room the children leave, or they compete for it."""
        size = self.settings.size
        if self.settings.replacement == "parents":
            population, held = self.population.copy(), self._scores.copy()
            for parent, child, score in zip(parents, children, scores, strict=True):
                if score >= held[parent]:
                    population[parent], held[parent] = child, score
            return population, held
        if self.settings.replacement == "best":
            everyone = np.concatenate([scores, self._scores])
            kept = best_rows(everyone, size)
            # Taken from each in turn, since joining both populations would copy them twice.
            population = children.take(kept, axis=0, mode="clip")
            (old,) = (kept >= size).nonzero()
            population[old] = self.population.take(kept[old] - size, axis=0)
            return population, everyone[kept]
        old = best_rows(self._scores, size - len(children))
        population = np.concatenate([children, self.population[old]])
        return population, np.concatenate([scores, self._scores[old]])

    def _improve_best(self, population: Genomes, scores: Scores, climb: Variation) -> None:
        best = scores.argmax()
        neighbours = climb(self._rng, population[best : best + 1].repeat(self.settings.climbs, 0))
        neighbours = self._repaired(neighbours)
        tried = self._score(neighbours)
        winner = tried.argmax()
        if tried[winner] > scores[best]:
            population[best], scores[best] = neighbours[winner], tried[winner]

    def _adopt(self, population: Genomes, scores: Scores) -> None:
        """Make a finished generation the current one."""
        self._population, self._scores = population, scores
        self._note_best(population, scores)
        row = len(self.history["step"]), *self._score.summary(scores)
        for name, value in zip(COLUMNS, row, strict=True):
            self.history[name].append(value)

    def _note_best(self, genomes: Genomes, scores: Scores) -> None:
        scores = self._eligible(genomes, scores)
        best = scores.argmax()
        if scores[best] > self._best[1][0]:
            self._best, self._best_step = (genomes[[best]], scores[[best]]), self.steps + 1

    def _eligible(self, genomes: Genomes, scores: Scores) -> Scores:
        """Return the scores, with the lowest possible for genomes that may not be the best."""
        return scores

    def _drift(self, genomes: Genomes) -> Scores | float:
        """Return how far rounding may have moved these genomes' scores since they were given."""
        return 0.0

    def rescored(self) -> tuple[bool, Callable[[], None]]:
        """Return whether fresh scores differ from those held, and a way to put them in place."""
        genomes, before = np.concatenate([self.population, self._best[0]]), self.evaluations
        scores = self._score(genomes)
        self._score.evaluations = before

        def redo_generation() -> None:
            self._score.evaluations += len(genomes)
            for column in self.history.values():
                column.pop()
            self._best, self._best_step = (genomes[-1:], np.array([-np.inf])), self.steps + 1
            self._note_best(genomes, scores)
            self._adopt(self.population, scores[:-1])

        fresh = np.append(scores[:-1], self._eligible(genomes, scores)[-1])
        held = np.append(self._scores, self._best[1])
        # Allow for rounding, since a matrix product's last digits depend on the number of rows.
        with np.errstate(over="ignore"):
            same = np.allclose(fresh, held, self._score.rounding, self._drift(genomes))
        return not same, redo_generation

    def emigrants(self, count: int) -> tuple[Genomes, Scores]:
        """Return copies of the best genomes with their scores, of which higher is always better.

        Args:
            count: How many.
        """
        rows = best_rows(self._scores, count)
        return self.population[rows], self._scores[rows]

    def immigrate(self, genomes: Genomes, scores: Scores) -> None:
        """Put another search's `emigrants` in place of the worst individuals.

        Args:
            genomes: An (n, genes) array.
            scores: Their scores.
        """
        worst = best_rows(-self._scores, len(scores))
        self.population[worst], self._scores[worst] = genomes, scores

    @property
    def peak(self) -> tuple[float, int]:
        """The highest score ever seen, and the generation that first had it."""
        return self._best[1][0], self._best_step

    @interruption_held()
    def step(self) -> Generation:
        """Breed one generation, whatever the stop rules say, and report on it.

        Returns:
            The new generation's best, mean and worst fitness.
        """
        self.advance()
        return Generation(self.steps, *(self.history[name][-1] for name in STATISTICS))

    @property
    def steps(self) -> int:
        """The number of generations bred so far."""
        return len(self.history["step"]) - 1

    @property
    def stopped(self) -> str | None:
        """The stop rule that is met, in words, or `None`."""
        return stop_reason(self, *self.peak)

    @property
    def has_stop_rule(self) -> bool:
        return self.settings.has_stop_rule

    @property
    def best(self) -> Individual:
        """The best individual ever seen. Reading it evaluates nothing.

        Raises:
            InputError: If every fitness so far has been NaN.
        """
        genomes, scores = self._best
        if scores[0] == -np.inf:
            raise InputError("there is no best yet: every fitness so far has been NaN")
        fitness = float(self._score.to_fitness(scores)[0])
        return Individual(genomes.copy()[0], fitness, self._score.decode(genomes.copy())[0])

    @property
    def population(self) -> Genomes:
        """The current genomes, as a (size, genes) array."""
        return self._population

    @property
    def fitness(self) -> Scores:
        """The fitness of each row of `population`, as a (size,) array."""
        return self._score.to_fitness(self._scores)

    @property
    def convergence(self) -> float:
        """The share of the population that has the same genome as its best member."""
        leader = self.population[self._scores.argmax()]
        return float((self.population == leader).all(axis=1).mean())

    @property
    def evaluations(self) -> int:
        """The number of genomes that the fitness function has been given."""
        return self._score.evaluations

    def _configure(
        self,
        fitness: Fitness,
        encoding: Encoding,
        decoder: Decoder | None,
        seed: int | None,
        settings: Record,
        selection: Choice,
        scaling: Choices,
        variation: Choices | None,
        climbers: Choices,
        repair: Choices,
    ) -> None:
        usual_variation, usual_replacement = recipe.defaults(encoding)
        scaling = resolved(scaling, "scaling")
        self.settings = GASettings(**settings).suited_to(usual_replacement, scaled=bool(scaling))
        if self.settings.size * encoding.length > MOST_POPULATION_GENES:
            most = MOST_POPULATION_GENES // encoding.length
            raise SettingError(f"size must be at most {most:,} for genomes this long", "size")
        self.encoding = encoding
        self.seed = chosen_seed(seed)
        self.selection = resolve(selection, "selection")
        self.scaling = scaling
        self.variation = resolved(usual_variation if variation is None else variation, "variation")
        self.climbers = resolved(climbers, "variation")
        self.repair = resolved(repair, "variation")

        self._rng, self._brood = np.random.default_rng(self.seed), self.settings.brood
        self._score = score = Scorer(fitness, encoding, self.settings.minimize, decoder)
        self._select = ready(self.selection, "selection", score)
        self._scale = [ready(scale, "scaling", score) for scale in self.scaling]
        self._vary = [ready(vary, "variation", score) for vary in self.variation]
        self._repair = [ready(repair, "variation", score) for repair in self.repair]
        climbing = self.climbers if self.settings.climbs else ()
        self._climb = [ready(climb, "variation", score) for climb in climbing]

    def to_record(self) -> Record:
        kind = type(self.encoding).__name__
        if recipe.ENCODINGS.get(kind) is not type(self.encoding):
            raise InputError(f"files hold no code, so a search on your own {kind} cannot be saved")
        encoding = {"kind": kind, **self.encoding.arguments()}
        operators, decoded = recipe.saved_operators(self), self._score.decoder is not None
        saved = SavedSearch(encoding, self.seed, self.settings, operators, decoded, self.state())
        return unstructure(saved)

    def state(self) -> SearchState:
        """Return where the search stands, for an engine that is built on it to save."""
        genomes, scores = self._best
        return SearchState(
            steps=self.steps,
            evaluations=self.evaluations,
            generator=deepcopy(self._rng),
            population=self.encoding.genomes_record(self.population),
            fitness=self.fitness,
            best_genome=self.encoding.genomes_record(genomes),
            best_fitness=self._score.to_fitness(scores),
            best_step=self._best_step,
            history={name: np.array(self.history[name]) for name in STATISTICS},
        )

    def restore(self, state: SearchState) -> None:
        """Go on from where a search with the same settings stood.

        Args:
            state: What `state` returned.
        """
        size, rows = self.settings.size, state.steps + 1
        require(state.history.keys() == set(STATISTICS), "history", "has other columns")
        self._rng, self._score.evaluations = deepcopy(state.generator), state.evaluations
        self._population = self.encoding.read_genomes(vars(state), "population", size)
        self._scores = self._score.to_scores(shaped(state.fitness, "fitness", size))
        self._best = (
            self.encoding.read_genomes(vars(state), "best_genome", 1),
            self._score.to_scores(shaped(state.best_fitness, "best_fitness", 1)),
        )
        self._best_step = state.best_step
        past = {name: shaped(state.history[name], "history", rows).tolist() for name in STATISTICS}
        self.history = {"step": list(range(rows)), **past}

    @classmethod
    def from_record(
        cls,
        record: Record,
        *,
        fitness: Fitness | None = None,
        decoder: Decoder | None = None,
        rescore: bool = True,
        **operators: Any,
    ) -> Self:
        """Return the search that a record holds. [`load`][lcs.load] does this for a file.

        Args:
            record: What `to_record` returned.
            fitness: The fitness function, which no record can hold.
            decoder: The decoder, if the search had one.
            rescore: As for `load`.
            **operators: `selection`, `scaling`, `variation`, `climbers` or `repair`, where those
                hold functions of your own.

        Raises:
            InputError: If one of those functions is missing.
        """
        if fitness is None:
            raise InputError("files hold no code, so a GA needs load(path, fitness=...)")
        saved = structure(record, SavedSearch)
        if saved.decoded and decoder is None:
            raise InputError("files hold no code, so this GA needs load(path, decoder=...)")
        with naming("encoding"):
            encoding = read_instance(saved.encoding, recipe.ENCODINGS)
        require(saved.operators.keys() == recipe.ROLES.keys(), "operators", "are not those of a GA")
        operators = recipe.read_operators(saved.operators, operators)
        search: Self = cls.__new__(cls)
        settings = unstructure(saved.settings)
        search._configure(fitness, encoding, decoder, saved.seed, settings, **operators)
        search.restore(saved.state)
        review_scores([search], rescore)
        return search


def best_rows(scores: Scores, count: int) -> Indices:
    """Return the rows with the highest scores. Of equals the first wins, on every platform."""
    if count <= 1:
        return np.array([scores.argmax()])[:count]
    return (-scores).argsort(kind="stable")[:count]
