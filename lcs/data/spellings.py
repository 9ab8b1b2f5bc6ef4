"""Reading a column of text as labels, of which one may be spelt in several ways."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from lcs.data.amounts import MISSING_TEXTS, Amount, amount
from lcs.data.cells import Cells
from lcs.data.names import folded, tidy, words_of
from lcs.data.schema import Column
from lcs.data.table import Categories
from lcs.errors import shorten

# Short labels that people type in either case.
ANSWERS = {"y", "n", "t", "f", "m", "no", "ok"}
TRUTHS = {"false": Amount(0, ""), "true": Amount(1, "")}
# Where NA is North America or Namibia.
PLACES = {"region", "country", "continent", "market", "territory", "geo", "zone", "iso"}
REGIONS = {"eu", "emea", "apac", "latam", "europe", "asia", "africa", "oceania"}
VERDICTS = {"YES", "NO", "TRUE", "FALSE", "OK", "PASS", "FAIL", "LOW", "HIGH", "POS", "NEG", "ON"}


def labels_of(name: str, cells: Cells) -> tuple[Categories, list[str]]:
    """Return a column of labels, and notes on the spellings that it merged or kept apart."""
    written, places = cells.distinct()
    texts, stated, notes = [tidy(cell) for cell in written], cells.style.stated, []
    missing = {"", *(MISSING_TEXTS if stated.missing is None else stated.missing)}
    doubtful = stated.missing is None and "NA" in texts and not cells.style.bare_na
    if doubtful and _na_is_a_code(name, set(texts) - missing):
        missing.remove("NA")
        notes.append("read 'NA' as a label; if it means no value, give it as a mark for missing")

    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for text, count in zip(texts, np.bincount(places).tolist(), strict=True):
        if text not in missing:
            groups[text if stated.keep_case else folded(text)][text] += count
    mixed = [group for group in groups.values() if len(group) > 1]
    usual = {text: text for group in groups.values() for text in group}
    keep_case = bool(stated.keep_case)
    if mixed and stated.keep_case is None and _case_matters(list(groups.values()), mixed):
        keep_case = True
        notes.append(f"kept {_listed(mixed[0])} apart, since case seems to matter here")
    elif mixed:
        for group in mixed:
            usual |= dict.fromkeys(group, group.most_common(1)[0][0])
        merges = [f"{_listed(group)} as {shorten(usual[next(iter(group))])}" for group in mixed[:5]]
        more = f"; and {len(mixed) - 5:,} more" if len(mixed) > 5 else ""
        notes.append(f"merged {'; '.join(merges)}{more}")

    labels = Categories.of(name, [usual.get(text) for text in texts])[places]
    marks = tuple(sorted(missing.intersection(stated.missing or texts) - {""}))
    column = Column(name, "label", missing=marks, spellings=labels.labels, keep_case=keep_case)
    return labels.read_as(column, cells), notes


def _na_is_a_code(name: str, labels: set[str]) -> bool:
    codes = [label for label in labels - VERDICTS if re.fullmatch("[A-Z]{2,5}", label)]
    if codes and not PLACES.isdisjoint(words_of(name)):
        return True
    # Beside a longer code, a single capital is one too, as in K and CL.
    codes += [label for label in labels if codes and re.fullmatch("[A-Z]", label)]
    return not REGIONS.isdisjoint(map(str.lower, labels)) or len(codes) > max(1, len(labels) / 2)


def _case_matters(groups: list[Counter[str]], mixed: list[Counter[str]]) -> bool:
    """Tell codes such as AA, Aa and aa from words that are typed carelessly."""
    unusual = sum(group.total() - max(group.values()) for group in mixed)
    if unusual < sum(group.total() for group in groups) / 5:
        return False
    texts = [text for group in mixed for text in group]
    short = all(len(text) <= 2 for text in texts) and not set(map(str.lower, texts)) <= ANSWERS
    ordinary = (str.lower, str.upper, str.title, str.capitalize)
    odd = sum(all(text != case(text) for case in ordinary) for text in texts)
    return short or odd > len(texts) / 3


def _listed(texts: Iterable[str]) -> str:
    return shorten(sorted(texts), 100).removeprefix("[").removesuffix("]")


def respelt(texts: Sequence[str], column: Column) -> list[str | None]:
    """Return the label of a known column that each text means: `None` if it is missing, and the
    text itself if it is new."""
    known, missing = set(column.spellings), MISSING_TEXTS.union(column.missing)
    if known.issuperset(texts):
        return list(texts)

    def key(text: str) -> Hashable:
        number = amount(text, ".") or amount(text, ",") or TRUTHS.get(text.lower())
        return number or (text if column.keep_case else folded(text))

    exact = {tidy(label): label for label in column.spellings}
    alike = {key(text): label for text, label in exact.items()}
    # Where 1.1 and 1.10 are two labels, 1.20 is not 1.2.
    strict = {type(each) for each, count in Counter(map(key, exact)).items() if count > 1}

    def label_of(text: str) -> str | None:
        if text in exact or text in missing:
            return exact.get(text)
        return text if type(found := key(text)) in strict else alike.get(found, text)

    return [text if text in known else label_of(tidy(text)) for text in texts]
