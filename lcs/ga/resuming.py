"""Making sure that a loaded search's scores are those of the functions that it was given."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from lcs.errors import InputError, SettingError, shorten
from lcs.ga.types import Genomes, Scores

if TYPE_CHECKING:
    from lcs.ga.loop import GA


def review_scores(searches: Sequence["GA"], rescore: bool | None) -> None:
    """Keep the saved scores of a run's populations, or replace them all, as `lcs.load` says."""
    if rescore is not None and not isinstance(rescore, bool):
        raise SettingError(f"rescore must be True or False, not {shorten(rescore)}", "rescore")
    if rescore is False:
        return
    held = [np.concatenate([search.population, search._best[0]]) for search in searches]
    fresh = [_uncounted(search, genomes) for search, genomes in zip(searches, held, strict=True)]
    scored = list(zip(searches, held, fresh, strict=True))
    if not rescore:
        changed = next((one for one in scored if not _as_saved(*one)), None)
        if changed is None:
            return
        if not _repeatable(*changed):
            raise InputError(
                "the fitness of a genome varies from call to call, so the saved scores cannot be "
                "checked; give rescore=False if the function is the same, or else rescore=True"
            )
    for search, genomes, scores in scored:
        search._rescored(genomes, scores)


def _uncounted(search: "GA", genomes: Genomes) -> Scores:
    before = search.evaluations
    scores = search._score(genomes)
    search._score.evaluations = before
    return scores


def _as_saved(search: "GA", genomes: Genomes, scores: Scores) -> bool:
    now = np.append(scores[:-1], search._eligible(genomes, scores)[-1])
    return _agree(search, genomes, now, np.append(search._scores, search._best[1]))


def _repeatable(search: "GA", genomes: Genomes, scores: Scores) -> bool:
    # Only some are scored again, which also shows up a fitness that depends on the other rows.
    some = slice(None, None, 2)
    return _agree(search, genomes[some], _uncounted(search, genomes[some]), scores[some])


def _agree(search: "GA", genomes: Genomes, some: Scores, others: Scores) -> bool:
    """Allow for rounding, since a matrix product's last digits depend on the number of rows."""
    with np.errstate(over="ignore"):
        close = np.isclose(some, others, search._score.rounding, search._drift(genomes))
    return bool(close.all())
