"""Splitting a block of ordinary lines with NumPy, several times as fast as the csv module."""

import re

import numpy as np

from lcs.data.cells import WIDEST, Packed

FIRST_SIZE, MOST_BYTES = 16, 50_000_000


class RegularSplitter:
    """Splits lines that are each one row of the table's width."""

    def __init__(self, separator: str, width: int) -> None:
        self._separator = separator
        self._sizes = np.full(width, FIRST_SIZE)
        self._longest = np.ones(width, dtype=int)
        self._padded_quote = re.compile(f'(?:^|[\n{re.escape(separator)}]) +"')

    def columns(self, lines: list[str]) -> list[Packed] | None:
        """Return the columns, or `None` if some line is not such a row."""
        text, separator = "\n".join(lines), self._separator
        # NumPy takes each byte for a character, and a quote after a space for text.
        if not separator.isascii() or (separator == " " and not text.isascii()):
            return None
        if separator != " " and '"' in text and ' "' in text and self._padded_quote.search(text):
            return None
        bytewise = lines if text.isascii() else text.encode().decode("latin-1").split("\n")
        # A last row of our own is swallowed by a quote that stays open.
        bytewise = [*bytewise, separator.join("0" * len(self._sizes))]
        while self._sizes.sum() * len(lines) <= MOST_BYTES:
            try:
                rows = np.loadtxt(
                    bytewise,
                    dtype=[("", f"S{size}") for size in self._sizes],
                    delimiter=None if separator == " " else separator,
                    comments=None,
                    quotechar='"',
                    ndmin=1,
                )
            except ValueError:
                return None
            if len(rows) != len(bytewise):
                return None
            used = rows.view(np.uint8).reshape(len(rows), -1).any(axis=0)
            longest = np.add.reduceat(used, self._sizes.cumsum() - self._sizes, dtype=int)
            if (longest < self._sizes).all():
                # Blocks of one size are joined without padding each cell again.
                self._longest = np.maximum(self._longest, longest)
                kinds = (f"S{size}" if size <= WIDEST else object for size in self._longest)
                return [rows[f"f{at}"][:-1].astype(kind) for at, kind in enumerate(kinds)]
            # A cell that fills its room may have been cut short.
            self._sizes[longest == self._sizes] *= 2
        self._sizes[:] = FIRST_SIZE
        return None
