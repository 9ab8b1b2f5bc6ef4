"""The stop rules of a search."""

from typing import Protocol

from lcs.ga.settings import GASettings


class Search(Protocol):
    """What the stop rules look at."""

    settings: GASettings

    @property
    def steps(self) -> int: ...
    @property
    def convergence(self) -> float: ...


def stop_reason(search: Search, best_score: float, best_step: int) -> str | None:
    """Return the first stop rule that is met, in words, or `None`."""
    rules = search.settings
    sign = -1 if rules.minimize else 1
    if rules.target is not None and best_score >= sign * rules.target:
        return "reached the target fitness"
    if rules.generations is not None and search.steps >= rules.generations:
        return "reached the generation limit"
    if rules.stagnation is not None and search.steps - best_step >= rules.stagnation:
        return "stopped improving"
    if rules.convergence is not None and search.convergence >= rules.convergence:
        return "converged"
    return None
