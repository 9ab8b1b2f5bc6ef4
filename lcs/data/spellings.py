"""Reading a column of text as labels, of which one may be spelt in several ways."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from lcs.data.cells import Amount, amount, folded, tidy
from lcs.data.table import Categories
from lcs.errors import shorten

# Short labels that people type in either case.
ANSWERS = {"y", "n", "t", "f", "m", "no", "ok"}


def labels_of(
    name: str, cells: Sequence[str], missing: Collection[str], keep_case: bool
) -> tuple[Categories, list[str]]:
    """Return a column of labels, and notes on the spellings that it merged or kept apart."""
    raw = Counter(cells)
    texts = {cell: tidy(cell) for cell in raw}
    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for cell, text in texts.items():
        if text not in missing:
            groups[text if keep_case else folded(text)][text] += raw[cell]
    mixed = [group for group in groups.values() if len(group) > 1]
    usual = {text: text for group in groups.values() for text in group}
    notes = []
    if mixed and _case_matters(list(groups.values()), mixed):
        notes.append(f"kept {_listed(mixed[0])} apart, since case seems to matter here")
    elif mixed:
        for group in mixed:
            usual |= dict.fromkeys(group, group.most_common(1)[0][0])
        merges = [f"{_listed(group)} as {shorten(usual[next(iter(group))])}" for group in mixed[:5]]
        more = f"; and {len(mixed) - 5:,} more" if len(mixed) > 5 else ""
        notes.append(f"merged {'; '.join(merges)}{more}")
    labels = {cell: usual.get(text) for cell, text in texts.items()}
    return Categories.of(name, [labels[cell] for cell in cells]), notes


def _case_matters(groups: list[Counter[str]], mixed: list[Counter[str]]) -> bool:
    """Tell codes such as AA, Aa and aa from words that are typed carelessly."""
    unusual = sum(group.total() - max(group.values()) for group in mixed)
    if unusual < sum(group.total() for group in groups) / 5:
        return False
    texts = [text for group in mixed for text in group]
    short = all(len(text) <= 2 for text in texts) and not set(map(str.lower, texts)) <= ANSWERS
    odd = sum(
        text not in (text.lower(), text.upper(), text.title(), text.capitalize()) for text in texts
    )
    return short or odd > len(texts) / 3


def _listed(texts: Iterable[str]) -> str:
    return shorten(sorted(texts), 100).removeprefix("[").removesuffix("]")


def respelt(
    name: str,
    cells: Sequence[str],
    labels: Collection[str],
    missing: Collection[str],
    keep_case: bool,
) -> Categories:
    """Return a column in which each cell that means one of `labels` is spelt like it."""

    def key(text: str) -> str | Amount:
        return amount(text, ".") or amount(text, ",") or (text if keep_case else folded(text))

    known, exact = set(labels), {tidy(label): label for label in labels}
    alike = defaultdict(list)
    for text, label in exact.items():
        alike[key(text)].append(label)

    def label_of(text: str) -> str | None:
        if text in exact or text in missing:
            return exact.get(text)
        found = alike.get(key(text), [])
        return found[0] if len(found) == 1 else text

    meanings = {cell: cell if cell in known else label_of(tidy(cell)) for cell in set(cells)}
    return Categories.of(name, [meanings[cell] for cell in cells])
