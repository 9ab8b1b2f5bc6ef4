"""What SCS and GP share: a GA in which each individual is a whole answer to a function of bits."""

import math
from abc import abstractmethod
from typing import ClassVar

from lcs import ga
from lcs.errors import InputError, SettingError, shorten
from lcs.problems import BooleanFunction, Multiplexer
from lcs.systems.base import System


class Pittsburgh(System):
    """A system that leaves its steps to its `search`."""

    problem_type, generational = BooleanFunction, True
    most_bits: ClassVar[int]
    problem: BooleanFunction
    search: ga.GA

    def __init__(self, problem: BooleanFunction, seed: int | None) -> None:
        name, most_bits = type(self).__name__, self.most_bits
        if not isinstance(problem, BooleanFunction) or len(problem.actions) != 2:
            raise InputError(
                f"{name} needs a function of bits with two answers, not {shorten(problem)}"
            )
        if problem.width > most_bits and isinstance(problem, Multiplexer):
            widest = max(bits for bits in range(most_bits) if bits + 2**bits <= most_bits)
            raise SettingError(
                f"address_bits must be from 1 to {widest} for {name}, which stops at {most_bits} "
                f"bits, not {problem.address_bits}",
                "address_bits",
            )
        if problem.width > most_bits:
            raise InputError(f"{name} stops at {most_bits} bits, and the {problem} is wider")
        super().__init__(problem, seed)

    def step(self) -> ga.Generation:
        """Breed one generation, whatever the stop rules say, and report on it.

        Returns:
            The new generation's best, mean and worst fitness.
        """
        return self.search.step()

    def advance(self) -> None:
        self.search.advance()

    @property
    def steps(self) -> int:
        """The number of generations bred so far."""
        return self.search.steps

    @property
    def stopped(self) -> str | None:
        """The stop rule that is met, in words, or `None`."""
        return self.search.stopped

    @property
    def has_stop_rule(self) -> bool:
        return self.search.has_stop_rule

    @property
    def history(self) -> dict[str, list[float]]:
        """The columns `step`, `best`, `mean` and `worst`, with an entry a generation."""
        return self.search.history

    @property
    def fitness(self) -> int:
        """The number of counted inputs on which the best individual agrees with its labels."""
        return int(self.search.best.fitness)

    @property
    @abstractmethod
    def maximum(self) -> int:
        """The number of inputs that fitness counts."""

    @property
    def test_accuracy(self) -> float:
        return self.problem.accuracy(self.predict)

    @property
    def inputs_seen(self) -> int:
        return self.search.evaluations * self.maximum

    @property
    def usual_steps(self) -> int:
        settings = self.search.settings
        if settings.generations is not None:
            return settings.generations
        return math.ceil(self.usual_budget(self.problem) / (settings.size * self.maximum))

    @property
    def status(self) -> str:
        return f"best {self.fitness}/{self.maximum}"
