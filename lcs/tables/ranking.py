"""Which candidates promise most as the next rule of a list, and for which class."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lcs.rules.bits import pack
from lcs.tables.evolution import Candidates
from lcs.tables.refining import Checkpoint, Floats, Mask

# Candidates are matched against about this many cells between two checkpoints.
BLOCK_CELLS = 100_000


@dataclass(frozen=True)
class Payoffs:
    """The rows that a rule would win by a right answer, and lose by a wrong one."""

    to_win: Mask
    to_lose: Mask
    strictness: float = 1.0
    """How many won rows a lost one outweighs."""


class Ranking:
    """Each candidate's score for each class.

    A new rule changes the payoffs of few classes, so only those are counted again. The rows are
    sorted by class, so that counting one takes only its own words of the packed matches.
    """

    def __init__(
        self,
        candidates: Candidates,
        answers: NDArray[np.intp],
        class_weights: Floats,
        checkpoint: Checkpoint,
    ) -> None:
        self._order = np.argsort(answers, kind="stable")
        self._answers, self._class_weights = answers[self._order], class_weights
        self._starts = self._answers.searchsorted(np.arange(len(class_weights) + 1)).tolist()
        self._checkpoint = checkpoint
        self._matched = np.empty((-(-len(answers) // 64), len(candidates)), dtype=np.uint64)
        step = max(BLOCK_CELLS // 64 // candidates.columns, 16)
        for word in range(0, len(self._matched), step):
            checkpoint()
            rows = self._order[64 * word : 64 * (word + step)]
            self._matched[word : word + step] = candidates.matched(rows).T
        nowhere = np.zeros(len(answers), dtype=bool)
        self._payoffs = Payoffs(nowhere, nowhere)
        self._losses = np.zeros((len(class_weights), len(candidates)))
        self._all_losses = np.zeros(len(candidates))
        self._merits = np.zeros_like(self._losses)

    def best(self, payoffs: Payoffs, count: int) -> list[tuple[int, int]]:
        """Return the places of the best candidates, each with its best answer."""
        old = self._payoffs
        new = Payoffs(payoffs.to_win[self._order], payoffs.to_lose[self._order], payoffs.strictness)
        changed = (new.to_win != old.to_win) | (new.to_lose != old.to_lose)
        changed |= new.strictness != old.strictness
        # Refining can shed some of a candidate's errors, so they count half.
        penalty = payoffs.strictness / 2
        for answer in np.flatnonzero(np.bincount(self._answers[changed])).tolist():
            self._checkpoint()
            losses = self._tally(new.to_lose, answer)
            self._all_losses += losses - self._losses[answer]
            self._losses[answer] = losses
            # A rule loses no row of the class that it gives.
            self._merits[answer] = self._tally(new.to_win, answer) + penalty * losses
        self._payoffs = new
        scores = self._merits.max(axis=0) - penalty * self._all_losses
        places = np.argsort(-scores.round(6), kind="stable")[:count].tolist()
        return [(place, int(self._merits[:, place].argmax())) for place in places]

    def _tally(self, rows: Mask, answer: int) -> Floats:
        """Return the weight of one class's rows among these that each candidate matches."""
        first, end = self._starts[answer] // 64, self._starts[answer + 1]
        words = pack(rows[64 * first : end] & (self._answers[64 * first : end] == answer))
        matched = self._matched[first : first + len(words)] & words[:, None]
        tally: Floats = np.bitwise_count(matched).sum(axis=0) * self._class_weights[answer]
        return tally
