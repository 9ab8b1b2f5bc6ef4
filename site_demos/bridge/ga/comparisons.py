"""What the programs that compare several searches share."""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from typing import TypeVar

from lcs import InputError, ga

Result = TypeVar("Result")


def in_turn(
    names: Collection[str], run: Callable[[str, int], Result], first_seed: int
) -> Iterator[dict[str, list[Result]]]:
    """Run each method with one seed, then each with the next. Yield the results so far."""
    results: dict[str, list[Result]] = {name: [] for name in names}
    yield results
    for seed in count(first_seed):
        for name in names:
            results[name].append(run(name, seed))
            yield results


def best_feasible(search: ga.GA) -> float | None:
    try:
        return search.best.fitness
    except InputError:  # No individual has kept to the constraint.
        return None
