"""A search as it is saved, and the check of its scores against the functions that it is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lcs.errors import SettingError, shorten
from lcs.ga.operators.operator import SavedOperator
from lcs.ga.settings import GASettings
from lcs.records import Count, Floats, Record


@dataclass
class SearchState:
    """Where a search stands. Genomes are as their encoding writes them."""

    steps: Count
    evaluations: Count
    generator: np.random.Generator
    population: list[Any]
    fitness: Floats
    best_genome: list[Any]
    best_fitness: Floats
    best_step: Count
    history: dict[str, Floats]


@dataclass
class SavedSearch:
    """What a search was made with, and where it stands."""

    encoding: Record
    seed: Count
    settings: GASettings
    operators: dict[str, list[SavedOperator]]
    decoded: bool
    state: SearchState


def review_scores(searches: Sequence[Any], rescore: bool) -> None:
    """Score a run's populations afresh. If any score differs, replace all the saved ones."""
    if not isinstance(rescore, bool):
        raise SettingError(f"rescore must be True or False, not {shorten(rescore)}", "rescore")
    fresh = [search.rescored() for search in searches if rescore]
    if any(differs for differs, _ in fresh):
        for _, put_in_place in fresh:
            put_in_place()
