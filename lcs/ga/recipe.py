"""A search's operators: their defaults for each encoding, their checks, and their saved form."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from lcs.arrays import as_array
from lcs.errors import InputError, SettingError, shorten
from lcs.ga.binary_reals import BinaryReals
from lcs.ga.encodings import Bits, Encoding, Permutations, Reals, Symbols
from lcs.ga.operators.crossover import sbx, two_point, uniform
from lcs.ga.operators.mutation import flip, polynomial
from lcs.ga.operators.operator import Operator, SavedOperator, bind, resolve
from lcs.ga.operators.permutation_crossover import order_crossover
from lcs.ga.operators.reordering import inversion
from lcs.ga.scoring import Scorer
from lcs.ga.types import Genomes, Indices, Scaling, Scores, Selection, Variation
from lcs.records import Record, require

ENCODINGS: dict[str, type[Encoding]] = {
    kind.__name__: kind for kind in (Bits, Symbols, BinaryReals, Reals, Permutations)
}
"""The encodings that a saved file may name."""

ROLES = {
    "selection": "selection",
    "scaling": "scaling",
    "variation": "variation",
    "climbers": "variation",
    "repair": "variation",
}
"""The arguments of `GA` that hold operators, and the kind that each holds."""

Choice = Callable[..., Any] | str
Choices = Choice | Sequence[Choice]

# An encoding takes the variation and the replacement of its nearest kind that is listed.
DEFAULTS: dict[type, tuple[list[Variation], str]] = {
    BinaryReals: ([two_point, flip], "total"),
    Symbols: ([uniform, flip], "total"),
    Reals: ([sbx, polynomial], "best"),
    Permutations: ([order_crossover(probability=0.7), inversion(probability=0.5)], "best"),
    Encoding: ([], "total"),
}


def defaults(encoding: Encoding) -> tuple[list[Variation], str]:
    """Return the variation and the replacement that suit an encoding."""
    for kind in type(encoding).__mro__:
        if kind in DEFAULTS:
            return DEFAULTS[kind]
    raise SettingError(f"encoding must be one such as Bits(8), not {shorten(encoding)}", "encoding")


def resolved(choices: Choices | None, role: str) -> tuple[Callable[..., Any], ...]:
    """Return the operators for one choice or several."""
    if choices is None:
        return ()
    several = choices if isinstance(choices, list | tuple) else [choices]
    return tuple(resolve(choice, role) for choice in several)


def ready(chosen: Callable[..., Any], role: str, score: Scorer) -> Callable[..., Any]:
    """Return an operator as the loop calls it. What a user's own returns is checked."""
    bound = bind(chosen, encoding=score.encoding, score=score)
    if isinstance(chosen, Operator):
        return bound
    name = getattr(chosen, "__name__", "your operator")
    if role == "variation":
        return partial(_checked_variation, bound, name, score.encoding)
    return partial(_checked_selection if role == "selection" else _checked_scaling, bound, name)


def _checked_variation(
    vary: Variation, name: str, encoding: Encoding, rng: np.random.Generator, genomes: Genomes
) -> Genomes:
    children = as_array(vary(rng, genomes))
    if children.shape != genomes.shape:
        raise InputError(f"{name} must return the shape {genomes.shape}, not {children.shape}")
    return encoding.accepted(children, f"what {name} returned")


def _checked_selection(
    select: Selection, name: str, rng: np.random.Generator, scores: Scores, count: int
) -> Indices:
    rows = as_array(select(rng, scores.copy(), count))
    fits = rows.shape == (count,) and rows.dtype.kind in "iu"
    if not fits or rows.min() < 0 or rows.max() >= len(scores):
        raise InputError(f"{name} must return {count} row numbers from 0 to {len(scores) - 1}")
    return rows.astype(np.intp)


def _checked_scaling(scale: Scaling, name: str, scores: Scores, genomes: Genomes) -> Scores:
    scaled = as_array(scale(scores.copy(), genomes.copy()), dtype=np.float64)
    if scaled.shape != scores.shape:
        raise InputError(f"{name} must return the shape {scores.shape}, not {scaled.shape}")
    return np.where(np.isnan(scaled), -np.inf, scaled)


def saved_operators(search: Any) -> dict[str, list[SavedOperator]]:
    """Return the operators of a search as they are saved."""
    return {
        name: list(map(SavedOperator.of, resolved(getattr(search, name), role)))
        for name, role in ROLES.items()
    }


def read_operators(saved: dict[str, list[SavedOperator]], given: Record) -> Record:
    """Return the saved operators as arguments of `GA`, except those that are given again."""
    sound = saved.keys() <= ROLES.keys() and len(saved.get("selection", [None])) == 1
    require(sound, "operators", "are not those of a GA")
    operators: Record = {
        name: [one.operator(ROLES[name], name) for one in listed]
        for name, listed in saved.items()
        if name not in given
    }
    if "selection" in operators:
        (operators["selection"],) = operators["selection"]
    return operators | given
