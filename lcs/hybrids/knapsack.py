"""The 0/1 knapsack, with a tool for each way in which a GA can keep to a constraint."""

from numbers import Real
from typing import Annotated, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.arrays import as_array
from lcs.errors import InputError
from lcs.ga.types import Genomes
from lcs.settings import Seed, Settings, about

Totals = NDArray[np.int64]
MOST_CELLS = 10**9


class Stock(Settings):
    """What a random knapsack is drawn from."""

    items: Annotated[int, about("Items to choose from.", 1, 10_000)] = 60
    room: Annotated[float, about("The capacity, as a share of all the items' weight.", 0, 1)] = 0.25
    seed: Seed = 0


class Knapsack:
    """Items with values and weights. A choice is a row of bits, and must not weigh too much.

    It shows the four ways of @michalewicz1996 to handle a constraint:

    | Way | GA |
    |---|---|
    | Penalty | `ga.Penalised(sack.value, bits, sack.excess)` |
    | Repair | `ga.GA(sack.value, bits, repair=sack.repair)` |
    | Special operator | `ga.GA(sack.value, bits, population=empty, variation=sack.exchange)` |
    | Decoder | `ga.GA(sack.value, orders, decoder=sack.decode)` |

    Lesson: [Constraints](../learn/constraints.md).

    Args:
        values: Each item's value, a whole number from 0 to 10⁹.
        weights: Each item's weight, a whole number from 1 to 10⁹.
        capacity: The most that a choice may weigh, up to 10¹⁸.

    Raises:
        InputError: If the lists are empty, differ in length or hold other numbers.

    Examples:
        >>> from lcs import ga, hybrids
        >>> sack = hybrids.Knapsack(values=[6, 5, 5], weights=[3, 2, 2], capacity=4)
        >>> best = ga.GA(sack.value, ga.Bits(3), repair=sack.repair, seed=1).run(5).best
        >>> best.genome.tolist(), best.fitness, sack.optimum()
        ([0, 1, 1], 10.0, 10)
    """

    def __init__(self, values: ArrayLike, weights: ArrayLike, capacity: int) -> None:
        given = as_array(values), as_array(weights)
        sound = given[0].ndim == 1 and given[0].shape == given[1].shape != (0,)
        sound = sound and isinstance(capacity, Real) and 0 <= capacity <= 10**18
        for numbers, least in zip(given, (0, 1), strict=True):
            sound = sound and numbers.dtype.kind in "iu" and least <= numbers.min() <= numbers.max()
            sound = sound and numbers.max() <= 10**9
        if not sound:
            raise InputError(
                "a knapsack needs as many whole values from 0 as weights from 1, up to 10⁹, "
                "and a capacity from 0 to 10¹⁸"
            )
        self.values, self.weights = (numbers.astype(np.int64) for numbers in given)
        self.capacity = int(capacity)
        self._best_first = np.argsort(-self.values / self.weights, kind="stable")

    @classmethod
    def random(cls, items: int = Stock.items, room: float = Stock.room, seed: int = 0) -> Self:
        """Return a knapsack whose values loosely follow its weights, so that choosing is hard.

        Args:
            items: How many, up to 10,000.
            room: The capacity, as a share of their weight.
            seed: The same seed gives the same items.
        """
        stock = Stock(items, room, seed)
        rng = np.random.default_rng(stock.seed)
        weights = rng.integers(10, 100, stock.items, dtype=np.int64)
        values = weights + rng.integers(-9, 30, stock.items, dtype=np.int64)
        return cls(values, weights, int(weights.sum() * stock.room))

    def value(self, choices: Genomes) -> Totals:
        """Return the value of each choice, as (n,), whatever it weighs.

        Args:
            choices: An (n, items) array of 0 and 1.
        """
        return np.asarray(choices @ self.values)

    def excess(self, choices: Genomes) -> Totals:
        """Return how much too heavy each choice is, as (n,).

        Args:
            choices: An (n, items) array of 0 and 1.
        """
        return np.asarray((choices @ self.weights - self.capacity).clip(min=0))

    def repair(self, rng: np.random.Generator, choices: Genomes) -> Genomes:
        """Return the choices made light enough, by dropping the worst value for weight first.

        Args:
            rng: Not used; every operator is given one.
            choices: An (n, items) array of 0 and 1.
        """
        return self._kept(choices, np.broadcast_to(self._best_first, choices.shape))

    def exchange(self, rng: np.random.Generator, choices: Genomes) -> Genomes:
        """Return the choices with a random item put in, and random others taken out to make room.

        Args:
            rng: The source of randomness.
            choices: An (n, items) array of 0 and 1.
        """
        orders = rng.permuted(np.tile(np.arange(len(self.values)), (len(choices), 1)), axis=1)
        wanted = choices.copy()
        np.put_along_axis(wanted, orders[:, :1], 1, axis=1)
        return self._kept(wanted, orders)

    def decode(self, orders: Genomes) -> Genomes:
        """Return the choices that come of taking, in each order, every item that still fits.

        Args:
            orders: An (n, items) array of permutations.
        """
        return self._kept(np.ones(orders.shape, dtype=np.int8), orders)

    def _kept(self, wanted: Genomes, orders: Genomes) -> Genomes:
        """Go through the wanted items in each row's order, and keep those that fit."""
        kept, rows = np.zeros_like(wanted), np.arange(len(wanted))
        room = np.full(len(wanted), self.capacity, dtype=np.int64)
        for items in orders.T:
            kept[rows, items] = fits = (wanted[rows, items] == 1) & (self.weights[items] <= room)
            room -= fits * self.weights[items]
        return kept

    def optimum(self) -> int:
        """Return the best value there is, by dynamic programming.

        Raises:
            InputError: If the capacity is over 10⁷, or the items times the capacity over 10⁹.
        """
        if self.capacity > 10**7 or self.capacity * len(self.values) > MOST_CELLS:
            raise InputError("this knapsack is too large for dynamic programming")
        best = np.zeros(self.capacity + 1, dtype=np.int64)
        for value, weight in zip(self.values, self.weights, strict=True):
            if weight <= self.capacity:
                best[weight:] = np.maximum(best[weight:], best[:-weight] + value)
        return int(best[-1])
