"""Hill climbing on one condition: the best change to one column's test, until none helps."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from lcs.tables.grid import ABSENT, LABEL_PRICE, OTHER, Accepts, Bins, Grid, matches

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Checkpoint = Callable[[], None]
"""Called between short stretches of work. It raises to end the work."""
# Sums of the same numbers in another order may differ by this much.
ROUNDING = 1e-7
NEVER = 1e30
NO_TEST, BY_VALUE, ONLY_MISSING = range(3)


class Refiner:
    """Improves conditions on some rows."""

    def __init__(self, grid: Grid, bins: Bins, checkpoint: Checkpoint = lambda: None) -> None:
        self._grid, self._bins, self._checkpoint = grid, bins, checkpoint
        starts = np.arange(len(bins), dtype=np.int32) * grid.width
        self._cells = np.ascontiguousarray(bins.T) + starts
        self._numeric = np.flatnonzero(grid.numeric)
        self._categorical = np.flatnonzero(~grid.numeric)
        # A run that starts with a column's first bin, or ends with its last, needs no bound there.
        places, own = np.arange(grid.width - 1), grid.own[:, :ABSENT]
        self._start_prices = np.where(own, places > 0, NEVER)
        self._end_prices = np.where(own, places < grid.sizes[:, None] - 1, NEVER)

    def refine(
        self, accepts: Accepts, worth: Floats, cost: float, *, new_tests: bool = True
    ) -> tuple[Accepts, float]:
        """Return a better condition, and its gain.

        The gain is the `worth` of the rows that it matches, less `cost` for each of its tests.
        """
        accepts, (rows,) = accepts.copy(), (worth != 0).nonzero()
        worth, prices = worth[rows], cost * self._grid.prices(accepts)
        tested = np.flatnonzero(~accepts.all(axis=1)).tolist()
        failed = {column: self._failing(column, accepts[column], rows) for column in tested}
        while True:
            self._checkpoint()
            in_bins = self._histograms(failed, rows, worth)
            matched = float(in_bins[0][accepts[0]].sum())
            for column, test in self._proposals(in_bins, matched - prices, cost):
                if not (new_tests or column in tested):
                    continue
                price = cost * float(self._grid.prices(test[None], slice(column, column + 1))[0])
                if in_bins[column][test].sum() - price > matched - prices[column] + ROUNDING:
                    accepts[column], prices[column] = test, price
                    failed[column] = self._failing(column, test, rows)
                    break
            else:
                return accepts, matched - float(prices.sum())

    def grow(self, worth: Floats, cost: float) -> Accepts:
        """Return a condition that closes in on the rows of positive worth, however few they are.

        Among many other rows, the best single test is one that matches nothing. So the others are
        first made to weigh no more than those sought, and regain their weight as they are shed.
        """
        accepts, scale = np.ones_like(self._grid.own), 0.0
        while True:
            inside = worth[matches(accepts, self._bins)]
            wins, losses = inside.clip(min=0).sum(), -inside.clip(max=0).sum()
            if not 2 * scale * losses < wins < losses:
                return accepts
            scale = wins / losses
            accepts, _ = self.refine(accepts, np.maximum(worth, scale * worth), cost)

    def _proposals(
        self, in_bins: Floats, now: Floats, cost: float
    ) -> Iterator[tuple[int, Accepts]]:
        """Yield the columns' tests that may gain more than those there `now`, the best first."""
        numeric, categorical = self._numeric, self._categorical
        by_value = (in_bins[:, ABSENT] - LABEL_PRICE * cost).clip(min=0)
        if len(numeric):
            by_value[numeric] += self._runs(in_bins[numeric], numeric, cost)[1].max(axis=1)
        if len(categorical):
            by_value[categorical] += _choices(in_bins[categorical], cost).max(axis=0)
        # No test at all wins a tie.
        untested, only_missing = in_bins.sum(axis=1) + ROUNDING / 2, in_bins[:, ABSENT] - cost
        hopes = np.array([untested, by_value, only_missing]) - now
        while hopes.max() > ROUNDING:
            option, column = divmod(int(hopes.argmax()), len(now))
            hopes[option, column] = 0
            yield column, self._test(column, option, in_bins[column], cost)

    def _test(self, column: int, option: int, worth: Floats, cost: float) -> Accepts:
        """Return the bins that a column's best test of a kind accepts."""
        test, least = np.full(len(worth), option == NO_TEST), LABEL_PRICE * cost
        if option == BY_VALUE and self._grid.numeric[column]:
            (starts,), (runs,) = self._runs(worth[None], np.array([column]), cost)
            end = _middle_best(runs) + 1
            start, bounded = _middle_best(starts[:end]), end < self._grid.sizes[column]
            test[start : end if bounded else None] = True
        elif option == BY_VALUE:
            listed, unlisted = _choices(worth[None], cost)[:, 0]
            own = self._grid.own[column]
            test = own & (worth > least)
            if listed < unlisted - ROUNDING or not test.any():
                test = ~own | (worth >= -least)
        test[ABSENT] = option != BY_VALUE or worth[ABSENT] > least
        return test

    def _runs(self, worth: Floats, columns: NDArray[np.intp], cost: float) -> tuple[Floats, Floats]:
        """Return what starting at each bin is worth, and the best run that ends with each."""
        up_to = worth[:, :ABSENT].cumsum(axis=1)
        starts = worth[:, :ABSENT] - up_to - cost * self._start_prices[columns]
        ends = up_to - cost * self._end_prices[columns]
        return starts, ends + np.maximum.accumulate(starts, axis=1)

    def _failing(self, column: int, test: Accepts, rows: NDArray[np.intp]) -> Mask:
        return np.asarray((~test).take(self._bins[column].take(rows)))

    def _histograms(self, failed: dict[int, Mask], rows: NDArray[np.intp], worth: Floats) -> Floats:
        """Return for each column the worth, bin by bin, of the rows that pass all other tests."""
        columns, width = self._grid.own.shape
        failures = sum(failed.values(), start=np.zeros(len(rows), dtype=np.int16))
        (passing,), nearly = (failures == 0).nonzero(), failures == 1
        cells, repeated = self._cells.take(rows[passing], axis=0), worth[passing].repeat(columns)
        sums = np.bincount(cells.ravel(), repeated, columns * width).astype(np.float64)
        sums = sums.reshape(columns, width)
        for column, fails in failed.items():
            (only_here,) = (nearly & fails).nonzero()
            bins = self._bins[column][rows[only_here]]
            sums[column] += np.bincount(bins, worth[only_here], width)
        return sums


def _middle_best(scores: Floats) -> int:
    """Return the middle one of the best places, so that a bound lies midway in a gap."""
    best = np.flatnonzero(scores >= scores.max() - ROUNDING / 4)
    return int(best[len(best) // 2])


def _choices(worth: Floats, cost: float) -> Floats:
    """Return the gains of each column's best lists of labels: those to accept, and to refuse."""
    labels, least = worth[:, :OTHER], LABEL_PRICE * cost
    listed = (labels - least).clip(min=0).sum(axis=1)
    unlisted = worth[:, :ABSENT].sum(axis=1) - (labels + least).clip(max=0).sum(axis=1)
    return np.array([listed + least - cost, unlisted + least - cost])
