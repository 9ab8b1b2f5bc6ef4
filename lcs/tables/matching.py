"""Finding a model's columns in a new file, by name or by position."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from lcs.data.cells import MISSING_NUMBERS, MISSING_TEXTS, any_number, name_key, tidy
from lcs.data.header import position_name
from lcs.data.sheet import Sheet
from lcs.data.spellings import respelt
from lcs.errors import InputError, counted, shorten
from lcs.tables.model import RuleModel

Places = dict[str, int]
"""For each of a model's columns that a file has, its place there."""
SAMPLE_ROWS = 200


class Model(Protocol):
    """What was learnt from a table: rules, or a formula."""

    target: str
    layout: tuple[str, ...]
    ignored: tuple[str, ...]

    @property
    def columns(self) -> Mapping[str, tuple[str, ...] | None]:
        """For each column that it needs, the labels, or `None` for numbers."""

    def predict(self, rows: Any) -> Any:
        """Return its answer for each row."""


def match_columns(sheet: Sheet, model: Model) -> tuple[bool, Places, str]:
    """Return whether the first row is a header, where the columns are, and how they were found."""
    first = sheet.parsed.texts.first_row()
    known = set(map(name_key, model.layout))
    shared = known & set(map(name_key, first))
    # The model's names tell a header better than the few rows of a new file can.
    header = sheet.header
    if sheet.guessed and (len(shared) > len(sheet.names) / 2 or _has_names(shared, model)):
        header = True
    elif sheet.guessed and header and _starts_with_data(first, sheet, model):
        header = False
    unnamed = all(
        name in (position_name(place), f"x{place}") or name == model.target
        for place, name in enumerate(model.layout)
    )
    if header and (shared - {name_key(model.target)} or not unnamed):
        return header, _by_name(Sheet(sheet.parsed, True, None, False), model), "by name"
    return header, _by_position(sheet, model, header), "by position"


def _has_names(keys: set[str], model: Model) -> bool:
    """Tell whether these are all the names that the model needs, and cannot be labels instead."""
    needed = set(map(name_key, model.columns))
    labels = {name_key(label) for each in model.columns.values() for label in each or ()}
    return needed <= keys and any(any_number(name) is None for name in needed - labels)


def _by_name(sheet: Sheet, model: Model) -> Places:
    exact = set(model.layout)
    found = {name: sheet.find(name) for name in model.columns}
    # A column that has another of the model's names exactly is that one.
    absent = [name for name, own in found.items() if not own or (own != name and own in exact)]
    if absent:
        needs = "the rules need" if isinstance(model, RuleModel) else "the formula needs"
        raise InputError(
            f"{needs} the columns {shorten(absent, 200)}, which are not among "
            f"{shorten(list(sheet.names), 200)}; add or rename them"
        )
    return {name: sheet.places[own] for name, own in found.items() if own}


def _layouts(sheet: Sheet, model: Model) -> Iterator[Places]:
    """Yield each way in which the model's columns could fill the file's."""
    filled, width = sheet.parsed.texts.filled(), sheet.parsed.texts.width
    omissions = dict.fromkeys([(), (model.target,), model.ignored, (model.target, *model.ignored)])
    # Empty columns at the side are missing values, or else no part of the table.
    for places in dict.fromkeys([range(width), range(filled.stop), filled]):
        for omitted in omissions:
            names = [name for name in model.layout if name not in omitted]
            if len(names) == len(places):
                yield dict(zip(names, places, strict=True))


def _misfits(cells: list[str], labels: tuple[str, ...] | None) -> int:
    """Count the cells that are not numbers, or not among these labels."""
    if labels is None:
        texts = map(tidy, cells)
        return sum(text not in MISSING_NUMBERS and any_number(text) is None for text in texts)
    column = respelt("", cells, labels, MISSING_TEXTS, False)
    return int(column.counts[[label not in labels for label in column.labels]].sum())


def _starts_with_data(first: list[str], sheet: Sheet, model: Model) -> bool:
    return bool(model.columns) and any(
        not any(_misfits([first[places[name]]], kind) for name, kind in model.columns.items())
        for places in _layouts(sheet, model)
    )


def _by_position(sheet: Sheet, model: Model, header: bool) -> Places:
    layouts = list(_layouts(sheet, model))
    if not layouts:
        raise InputError(
            f"the file has {counted(len(sheet.names), 'column')} and none of the model's names, "
            f"and the model was learnt from {len(model.layout):,}; give them in the same order, "
            f"or add a header with {shorten(list(model.columns), 200)}"
        )

    def cells(place: int) -> list[str]:
        return sheet.parsed.texts.column(place)[header : header + SAMPLE_ROWS]

    def misfits(places: Places) -> float:
        classes = model.classes if isinstance(model, RuleModel) else None
        kinds = {**model.columns, model.target: classes}
        wrong = sum(_misfits(cells(places[name]), kinds[name]) for name in kinds.keys() & places)
        # Between layouts that fit equally, an id should differ from row to row.
        ids = [cells(places[name]) for name in model.ignored if name in places]
        repeating = any(len(set(column)) < len(column) / 2 for column in ids)
        unique = bool(ids) and all(len(set(column)) > max(9, 0.9 * len(column)) for column in ids)
        return wrong + (repeating - unique) / 4

    if len(layouts) == 1:
        return layouts[0]
    costs = [misfits(places) for places in layouts]
    best = [places for places, cost in zip(layouts, costs, strict=True) if cost == min(costs)]
    if len({tuple(places[name] for name in model.columns) for places in best}) > 1:
        raise InputError(
            f"it is unclear whether the file lacks the target {shorten(model.target)} or "
            f"{shorten(list(model.ignored))}; give both or neither, with ? for an unknown value"
        )
    return best[0]
