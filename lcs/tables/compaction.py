"""From a population of hundreds of rules to a short list in which the first match answers.

The list is judged by the rows that it gets right, less a cost for each rule and each test. The
population supplies the candidates, and hill climbing fits each to its place in the list.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

import numpy as np

from lcs.rules.bits import as_int, pack
from lcs.tables.evolution import Candidates
from lcs.tables.grid import Accepts, Grid, matches
from lcs.tables.ranking import Payoffs, Ranking
from lcs.tables.refining import ROUNDING, Checkpoint, Floats, Mask, Refiner
from lcs.tables.training_set import TrainingSet

# In the first draft, a wrong answer outweighs this many right ones.
STRICTNESS = 4
CANDIDATES_REFINED = 2
ROUNDS = 3
ROWS_FOR_A_TEST = 40
# What a test costs, in rows: at the least, and for each unit of the noise in a count of errors.
LEAST_COST, NOISE_COST = 0.4, 0.2
# In a large class, a test must win this share of the rows to be worth reading.
LEAST_SHARE = 0.0003


@dataclass(frozen=True, eq=False)
class Entry:
    """A rule of the list, with the rows that it matches and what it gains there."""

    accepts: Accepts
    answer: int
    matched: int
    """A bit for each row."""
    gain: float


@dataclass
class Failures:
    """What gave no rule in one pass, and is not tried again in it."""

    candidates: set[tuple[int, int]] = field(default_factory=set)
    classes: list[int] = field(default_factory=list)


class _StoppedError(Exception):
    """The list is wanted as it stands."""


def compact(
    grid: Grid,
    training: TrainingSet,
    candidates: Candidates,
    class_weights: Floats,
    most: int,
    stop: Callable[[], bool],
) -> "Compaction":
    """Return a list of at most this many rules, and a default. It is cut short once `stop()`."""

    def checkpoint() -> None:
        if stop():
            raise _StoppedError

    best = soft = Compaction(grid, training, candidates, class_weights, checkpoint)
    with suppress(_StoppedError):
        soft.build(most)
        if training.blurred:
            own_rows = training.without_copies()
            unblurred = partial(Compaction, grid, own_rows, candidates, class_weights, checkpoint)
            # Copies may place a bound, but a test needs the support of the table's own rows.
            best = unblurred().adopt(soft.entries)
            best.prune()
            # Blur smears a bound that is truly sharp. The sign of one is that a list for the
            # table's own rows is far shorter than they are many, yet makes fewer errors or none.
            longest, sharp = training.real // ROWS_FOR_A_TEST, unblurred()
            sharp.build(min(most, longest, max(longest // 2, len(class_weights) - 1)))
            fewer = sharp.errors < best.errors and len(sharp.entries) <= longest // 2
            flawless = not sharp.errors and (best.errors or sharp.length < best.length)
            if (fewer or flawless) and 0 < sharp.length <= min(soft.length, longest):
                best = sharp
    del best.entries[most:]
    return best


class Compaction:
    """A list of rules, and the class that it gives where none of them matches."""

    def __init__(
        self,
        grid: Grid,
        training: TrainingSet,
        candidates: Candidates,
        class_weights: Floats,
        checkpoint: Checkpoint,
    ) -> None:
        self._grid, self._training, self._candidates = grid, training, candidates
        self._checkpoint = checkpoint
        self._refiner = Refiner(grid, training.bins, checkpoint)
        self._class_weights = training.weights * class_weights
        self._weights = self._class_weights[training.answers]
        self._classes = len(class_weights)
        self._in_class = [_bits(training.answers == answer) for answer in range(self._classes)]
        rows = np.bincount(training.answers) * training.weights
        least = np.maximum(LEAST_COST * np.sqrt(training.weights), LEAST_SHARE * rows)
        self._totals = rows * class_weights
        self._least_costs = least * class_weights
        self._costs = self._least_costs
        self._everywhere = (1 << len(training.answers)) - 1
        self.entries: list[Entry] = []

    def build(self, most: int) -> None:
        """Make a list of at most this many rules."""
        self._draft(most + most // 2)
        for _ in range(ROUNDS - 1):
            self._revise()
            self._add_exceptions(most)
        self._revise()
        while (excess := len(self.entries) - most) > 0:
            # Without the weakest, others may matter more, so only half of the excess goes at once.
            weakest = np.argsort([entry.gain for entry in self.entries], kind="stable")
            self.entries = [self.entries[place] for place in sorted(weakest[-(-excess // 2) :])]
            self._revise()
        self._drop_outvoted()

    def adopt(self, entries: list[Entry]) -> "Compaction":
        """Take the rules of a list whose training set begins with these rows."""
        self.entries = [replace(each, matched=each.matched & self._everywhere) for each in entries]
        return self

    def prune(self) -> None:
        """Drop each rule and test without which the list does as well, if need be by new bounds.

        A test that tells classes apart by itself is kept, and so is a rule of such tests.
        """
        before = None
        while before != self.entries:
            before = self.entries
            for place in reversed(range(len(before))):
                while self._shorten(place):
                    pass

    @property
    def length(self) -> float:
        """How many tests there are to read."""
        return sum(float(self._grid.prices(entry.accepts).sum()) for entry in self.entries)

    @property
    def errors(self) -> int:
        """How many rows the list gets wrong."""
        return int((~self._right(self.entries)).sum())

    @property
    def default(self) -> int:
        """The weightiest class among the rows that no rule matches, or else among all."""
        return self._weightiest(self._reaching(self.entries)[-1])

    @cached_property
    def _ranking(self) -> Ranking:
        answers = self._training.answers
        return Ranking(self._candidates, answers, self._class_weights, self._checkpoint)

    def _draft(self, most: int) -> None:
        """Take the best rule, set aside the rows that it matches, and repeat."""
        left, failures = self._mask(self._everywhere), Failures()
        while len(self.entries) < most:
            if not (entry := self._best(Payoffs(left, left, STRICTNESS), failures)):
                return
            self.entries.append(entry)
            left = left & ~self._mask(entry.matched)

    def _revise(self) -> None:
        """Refit each rule to the rows that reach it, and drop it if later rules do as well."""
        self._weigh_noise()
        right, reaching = self._in_class[self.default], self._reaching(self.entries)
        kept: list[Entry] = []
        for entry, reach in zip(self.entries[::-1], reaching[-2::-1], strict=True):
            if revised := self._refined(entry.accepts, entry.answer, self._payoffs(reach, right)):
                kept.append(revised)
                right = self._right_under(revised, right)
        self.entries = kept[::-1]

    def _add_exceptions(self, most: int) -> None:
        """Put rules at the head of the list for as long as they mend more than they spoil."""
        failures = Failures()
        while len(self.entries) < most:
            right = self._right(self.entries)
            if not (entry := self._best(Payoffs(~right, right), failures)):
                return
            self.entries.insert(0, entry)

    def _drop_outvoted(self) -> None:
        """Drop the rules whose answer is not the weightiest among the table's own rows."""
        kept, left = [], (1 << self._training.real) - 1
        for entry in self.entries:
            votes = self._votes(self._mask(left & entry.matched))
            if 0 < votes[entry.answer] >= votes.max():
                kept.append(entry)
                left &= ~entry.matched
        self.entries = kept

    def _shorten(self, place: int) -> bool:
        """Drop this rule or one of its tests, if that costs no rows. Tell whether one went."""
        for shorter in self._shorter(place):
            self._checkpoint()
            right = self._right(self.entries)
            enough = self._weights[right].sum() - ROUNDING
            for entries in self._mended(shorter, right):
                if self._weights[self._right(entries)].sum() > enough:
                    self.entries = entries
                    return True
        return False

    def _shorter(self, place: int) -> Iterator[list[Entry]]:
        """Yield the list without this rule, and then without each of its tests."""
        if place >= len(self.entries):
            return
        earlier, entry, later = self.entries[:place], self.entries[place], self.entries[place + 1 :]
        looser = [
            accepts
            for accepts in self._grid.loosened(entry.accepts)
            if not self._training.is_significant(entry.accepts | ~accepts)
        ]
        if looser or (not later and entry.answer == self.default):
            yield earlier + later
        for accepts in (each for each in looser if not each.all()):
            yield [*earlier, self._entry(accepts, entry.answer, entry.gain), *later]

    def _mended(self, entries: list[Entry], was_right: Mask) -> Iterator[list[Entry]]:
        """Yield a list, and again after each rule that could win back lost rows is refitted."""
        yield entries
        lost = _bits(was_right & ~self._right(entries))
        if len(np.unique(self._training.answers[self._mask(lost)])) > 2:
            return
        reaching = self._reaching(entries)
        for place in reversed(range(len(entries))):
            entry = entries[place]
            if lost & reaching[place] & (entry.matched | self._in_class[entry.answer]):
                right = self._right_with(entries[place + 1 :], self._weightiest(reaching[-1]))
                payoffs = self._payoffs(self._reaching(entries[:place])[-1], right)
                refitted = self._refined(entry.accepts, entry.answer, payoffs, new_tests=False)
                prices = self._grid.prices
                if refitted and prices(refitted.accepts).sum() <= prices(entry.accepts).sum():
                    entries = [*entries[:place], refitted, *entries[place + 1 :]]
                    yield entries

    def _best(self, payoffs: Payoffs, failures: Failures) -> Entry | None:
        """Polish the most promising candidates, and return the best if it pays its way."""
        promising = self._ranking.best(payoffs, CANDIDATES_REFINED)
        entries = [
            self._refined(self._candidates.accepts(place), answer, payoffs)
            for place, answer in promising
            if (place, answer) not in failures.candidates
        ]
        if any(entries):
            return max(filter(None, entries), key=lambda entry: entry.gain)
        failures.candidates.update(promising)
        # The population may hold nothing for the class that has most to win, or for others that
        # have yet to win half of their rows.
        needs = self._votes(payoffs.to_win)
        needs[(needs < needs.max()) & (needs <= self._totals / 2)] = needs[failures.classes] = 0
        for answer in np.argsort(-needs, kind="stable")[: np.count_nonzero(needs)].tolist():
            grown = self._refiner.grow(self._worth(answer, payoffs), self._costs[answer])
            if entry := self._refined(grown, answer, payoffs):
                return entry
            failures.classes.append(answer)
        return None

    def _refined(
        self, accepts: Accepts, answer: int, payoffs: Payoffs, *, new_tests: bool = True
    ) -> Entry | None:
        """Return a rule fitted to the payoffs, unless it costs more than it gains."""
        worth, cost = self._worth(answer, payoffs), float(self._costs[answer])
        accepts, gain = self._refiner.refine(accepts, worth, cost, new_tests=new_tests)
        return None if gain <= cost or accepts.all() else self._entry(accepts, answer, gain)

    def _worth(self, answer: int, payoffs: Payoffs) -> Floats:
        """Return what each row is worth to a rule with this answer that matches it."""
        # Other things being equal, a rule keeps off rows that are wrong with it and without it.
        loss = np.maximum(payoffs.strictness * payoffs.to_lose, 0.001 * payoffs.to_win)
        return self._weights * np.where(self._training.answers == answer, payoffs.to_win, -loss)

    def _entry(self, accepts: Accepts, answer: int, gain: float) -> Entry:
        return Entry(accepts, answer, _bits(matches(accepts, self._training.bins)), gain)

    def _weigh_noise(self) -> None:
        """Make tests dearer for classes that are often confused, where more gains are luck."""
        answers = self._training.answers
        given = np.full(len(answers), self.default, dtype=np.intp)
        for entry in reversed(self.entries):
            given[self._mask(entry.matched)] = entry.answer
        wrong = given != answers
        errors = self._votes(wrong) + np.bincount(given[wrong], self._weights[wrong], self._classes)
        self._costs = np.maximum(self._least_costs, NOISE_COST * np.sqrt(errors))

    def _reaching(self, entries: list[Entry]) -> list[int]:
        """Return the rows that reach each rule, and lastly those that pass them all."""
        reaching = [self._everywhere]
        for entry in entries:
            reaching.append(reaching[-1] & ~entry.matched)
        return reaching

    def _right(self, entries: list[Entry]) -> Mask:
        """Return the rows that a list gets right."""
        default = self._weightiest(self._reaching(entries)[-1])
        return self._mask(self._right_with(entries, default))

    def _right_with(self, entries: list[Entry], default: int) -> int:
        right = self._in_class[default]
        for entry in reversed(entries):
            right = self._right_under(entry, right)
        return right

    def _payoffs(self, reach: int, right: int) -> Payoffs:
        """Return what is at stake in the rows that reach a rule, if these are right without it."""
        return Payoffs(self._mask(reach & ~right), self._mask(reach & right))

    def _right_under(self, entry: Entry, right: int) -> int:
        """Return the rows that are right once a rule is put ahead of others that get these so."""
        return right ^ (right ^ self._in_class[entry.answer]) & entry.matched

    def _weightiest(self, rows: int) -> int:
        return int(self._votes(self._mask(rows or self._everywhere)).argmax())

    def _votes(self, rows: Mask) -> Floats:
        """Return each class's weight among these rows."""
        counts = np.bincount(self._training.answers[rows], minlength=self._classes)
        return counts * self._class_weights

    def _mask(self, rows: int) -> Mask:
        count = len(self._training.answers)
        octets = np.frombuffer(rows.to_bytes(-(-count // 8), "little"), np.uint8)
        return np.unpackbits(octets, count=count, bitorder="little").view(bool)


def _bits(rows: Mask) -> int:
    return as_int(pack(rows))
