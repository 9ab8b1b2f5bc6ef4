"""What stands above a table: titles, and comments of which one may be the header."""

import re
from collections.abc import Sequence
from itertools import chain, takewhile

from lcs.data.amounts import MISSING_TEXTS, SCALES, any_number, is_words
from lcs.data.header import has_header
from lcs.data.names import name_key, tidy
from lcs.data.rows import Row, extent, filled
from lcs.data.schema import Schema

MOST_TITLES = 30
# Words of a remark or of a row of units, and seldom of a header.
PROSE = {"by", "of", "the", "from", "with", "for", "on", "is", "and", *chain(*SCALES)}


def title_count(sample: Sequence[Row], width: int) -> int:
    """Count the rows above the table."""
    return _set_apart(sample) or _odd_rows([cells for _, cells in sample], width)


def known_header(sample: Sequence[Row], schema: Schema) -> int | None:
    """Return the place of the row that is mostly the schema's names, if there is one."""
    labels = {label for column in schema.values() for label in column.spellings}
    names = {name_key(name) for name in schema if is_words([name]) and name not in labels}
    rows = [filled(cells) for _, cells in sample[:MOST_TITLES]]
    counts = [len(names.intersection(map(name_key, row))) for row in rows]
    best = counts.index(max(counts))
    return best if counts[best] > len(rows[best]) / 2 else None


def commented_header(
    comments: Sequence[Row], rows: Sequence[list[str]], separator: str
) -> Row | None:
    """Return the comment that names the columns, as `numpy.savetxt` writes it, if one does."""
    found, numeric = [], None not in map(any_number, filled(rows[0]))
    for line, cells in comments:
        text = separator.join(cells).lstrip("#")
        for names in (cells, re.split(r"[,;\t]", text), text.split(separator), text.split()):
            # In `# of rooms`, the sign is a word.
            if names is cells and (separator == " " or (numeric and not text.startswith(" of "))):
                continue
            named = len(filled(names)) >= max(1, len(names) - 1)
            if len(names) == len(rows[0]) and named and is_words(names):
                found.append((line, names))
                break
    if not found or (has_header(rows) and is_words(rows[0])):
        return None
    return min(reversed(found), key=lambda row: len(PROSE.intersection(map(tidy, row[1]))))


def lacks_corner(rows: Sequence[list[str]], width: int) -> bool:
    """Tell whether the header has no cell above a column of row names, as R writes it."""
    first, *body = rows
    if len(first) != width - 1 or len(body) < 2 or not is_words(first):
        return False
    names = [row[0] for row in body]
    named = is_words(names) or all(map(str.isdecimal, names))
    return named and len(set(names)) == len(body) and has_header([["", *first], *body])


def _set_apart(sample: Sequence[Row]) -> int:
    """Count the rows of words that a blank line sets apart from a header over numbers."""
    rows = [cells for _, cells in sample]
    words = sum(1 for _ in takewhile(is_words, rows[:MOST_TITLES]))
    if not 1 < words < len(rows) or sample[words - 1][0] == sample[words - 2][0] + 1:
        return 0
    header, *body = rows[words - 1 :]
    whole = len(filled(header)) >= len(filled(body[0])) and MISSING_TEXTS.isdisjoint(filled(header))
    return words - 1 if whole and has_header([header, *body]) else 0


def _odd_rows(rows: list[list[str]], width: int) -> int:
    """Count the first rows that are of another width or nearly empty."""
    even = [row for row in rows if len(row) == width][:100]
    full, reach = max(len(filled(row)) for row in even), max(map(extent, even))

    def is_odd(row: list[str]) -> bool:
        fits = len(row) >= reach and extent(row) <= width
        return not fits or len(filled(row)) <= min(2, full / 2)

    odd = next((place for place, row in enumerate(rows[:MOST_TITLES]) if not is_odd(row)), 0)
    if odd and len(rows) > odd + 1 and is_words(rows[odd]) and has_header(rows[odd:]):
        return odd
    # With no header below it, a row is a title only if it cannot be a damaged row of the table.
    for place, row in enumerate(rows[:odd]):
        text = tidy(row[0])
        alone = len(filled(row)) == 1 and text and any_number(text) is None
        label = any(tidy(other[0]) == text for other in rows[odd:])
        if not text.startswith("#") and (label or not alone):
            return odd if len(rows) > odd + 2 and has_header(rows[odd:]) else place
    return odd
