"""Wrappers that let a function of one individual serve a whole population."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike

from lcs.arrays import as_array, unmasked
from lcs.errors import InputError, shorten
from lcs.ga.draws import chosen
from lcs.ga.types import Fitness, GenomeChance, Genomes, Variation
from lcs.settings import Settings, about

NUMBERS = float, int, np.number


def each(fitness: Callable[[Genomes], float | Sequence[float]]) -> Fitness:
    """Make a fitness function from one that takes a single genome.

    Guide: [Optimise your own function](../guides/optimise.md).

    Args:
        fitness: Takes a (genes,) array, and returns a number, or DEAP's `(number,)`.

    Returns:
        A function that takes an (n, genes) array, and returns n numbers. It raises `InputError`
            if a genome is given several values, or none.

    Examples:
        >>> from lcs import ga
        >>> ga.GA(ga.each(sum), ga.Bits(20), seed=1).run(30).best.fitness
        20.0
    """
    return _EachFitness(fitness)


def each_genome(
    mutate: Callable[[np.random.Generator, Genomes], ArrayLike], probability: GenomeChance = 1.0
) -> Variation:
    """Make an operator from `mutate(rng, genome)`, which returns a genome.

    Guide: [Optimise your own function](../guides/optimise.md#change-the-operators).

    Args:
        mutate: Takes a generator and a (genes,) array, which it may change.
        probability: The chance, from 0 to 1, that it is applied to a genome.

    Returns:
        An operator for a GA's `variation`. It raises `InputError` on a result of the wrong shape.

    Raises:
        SettingError: If `probability` is out of range.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> backwards = ga.each_genome(lambda rng, genome: genome[::-1])
        >>> backwards(np.random.default_rng(1), np.array([[1, 2], [3, 4]])).tolist()
        [[2, 1], [4, 3]]
    """
    return _EachGroup(probability, mutate, 1)


def each_pair(
    cross: Callable[[np.random.Generator, Genomes, Genomes], ArrayLike], probability: float = 0.9
) -> Variation:
    """Make an operator from `cross(rng, first, second)`, which returns two genomes.

    Guide: [Optimise your own function](../guides/optimise.md#change-the-operators).

    Args:
        cross: Takes a generator and two (genes,) arrays, which it may change.
        probability: The chance, from 0 to 1, that it is applied to a pair.

    Returns:
        An operator for a GA's `variation`. It raises `InputError` on a result of the wrong shape.

    Raises:
        SettingError: If `probability` is out of range.

    Examples:
        >>> import numpy as np
        >>> from lcs import ga
        >>> extremes = ga.each_pair(lambda rng, first, second: (first & second, first | second))
        >>> extremes(np.random.default_rng(1), np.array([[0, 1], [1, 0]])).tolist()
        [[0, 0], [1, 1]]
    """
    return _EachGroup(probability, cross, 2)


# Classes, not closures, so that a search can be sent to another process.
@dataclass(frozen=True)
class _EachFitness:
    fitness: Callable[[Genomes], float | Sequence[float]]

    def __call__(self, genomes: Genomes) -> ArrayLike:
        return [_one_number(self.fitness(row)) for row in genomes]


def _one_number(result: Any) -> Any:
    if isinstance(result, NUMBERS):
        return result
    values = np.asarray(unmasked(result), dtype=object)
    if values.size > 1:
        raise InputError(
            f"the fitness function returned {values.size} values for one genome, but a GA has one "
            "objective; combine them into one number"
        )
    if not values.size or not isinstance(values.item(), Real | np.bool_ | np.ndarray):
        raise InputError(f"the fitness function must return a number, not {shorten(result)}")
    return values.item()


class _Chance(Settings):
    probability: Annotated[float, about("The chance that the function is applied.", 0, 1)]


class _EachGroup:
    def __init__(self, probability: float, change: Callable[..., ArrayLike], size: int) -> None:
        self.probability, self.change, self.size = _Chance(probability).probability, change, size
        self.__name__ = getattr(change, "__name__", "function")

    def __call__(self, rng: np.random.Generator, genomes: Genomes) -> Genomes:
        # Results are gathered as they come, so that the loop can refuse any that do not fit.
        children = list(genomes.copy())
        for start in self.size * chosen(rng, len(genomes) // self.size, self.probability):
            result = as_array(self.change(rng, *children[start : start + self.size])).copy()
            if result.shape != (self.size, *genomes.shape[1:])[self.size == 1 :]:
                wanted = "a genome" if self.size == 1 else "two genomes"
                raise InputError(
                    f"{self.__name__} must return {wanted} of {genomes.shape[1]} genes"
                )
            children[start : start + self.size] = result.reshape(self.size, -1)
        return np.array(children)
