"""The one strict converter between typed state and JSON values. `lcs.records` says how to use it.

Left to itself, cattrs would read `"3"` or `true` as an `int`. Here a value has its type already.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import partial
from operator import index
from types import GenericAlias, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import attrs
import numpy as np
from cattrs import BaseValidationError, Converter
from cattrs.cols import list_structure_factory
from cattrs.errors import AttributeValidationNote, IterableValidationNote
from numpy.typing import NDArray

from lcs.errors import shorten
from lcs.records.fields import AtLeast, Count, DamageError, Floats, Hex, Integers, Record, naming
from lcs.settings import Settings, describe
from lcs.settings import checked as checked_settings

State = TypeVar("State")
Hook = Callable[[Any, Any], Any]

NOUNS = {bool: "true or false", str: "text", list: "a list", dict: "an object"}
NOT_FINITE = ("nan", "inf", "-inf")

CONVERTER = Converter(unstruct_collection_overrides={tuple: list})


def checked(record: object, kind: type[State], field: str) -> State:
    """Return the state that a record holds, or raise `DamageError` for its first fault."""
    try:
        return CONVERTER.structure(record, kind)
    except (BaseValidationError, DamageError) as faults:
        error: Exception = faults
    while isinstance(error, BaseValidationError):
        error = error.exceptions[0]
        for note in getattr(error, "__notes__", ()):
            if isinstance(note, AttributeValidationNote):
                field += f".{note.name}"
            elif isinstance(note, IterableValidationNote):
                field += f"[{shorten(note.index)}]"
    with naming(field.strip(".")):
        raise error


def _wrong(value: object, wanted: str) -> DamageError:
    return DamageError("", f"must be {wanted}, not {shorten(value)}")


def _exactly(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise _wrong(value, NOUNS[kind])
    return value


def _number(hint: Any) -> Hook:
    kind, *marks = get_args(hint) or [hint]
    kinds, limit = ((int,), 2**63) if kind is int else ((int, float), np.inf)
    wanted, low = "a whole number" if kind is int else "a number", -limit
    for mark in marks:
        if isinstance(mark, AtLeast):
            wanted, low, limit = f"{wanted} of {mark.low} or more", mark.low, min(limit, 1e300)

    def read(value: Any, _: Any) -> Any:
        if type(value) not in kinds or not (low <= value and abs(value) < limit):
            raise _wrong(value, wanted)
        return kind(value)

    return read


def _choice(value: Any, hint: Any) -> Any:
    if not any(type(value) is type(choice) and value == choice for choice in get_args(hint)):
        raise _wrong(value, f"one of {', '.join(map(str, get_args(hint)))}")
    return value


def _array(value: Any, hint: Any) -> NDArray[Any]:
    cells, whole = np.array(_exactly(value, list), dtype=object), hint == Integers
    kinds = {int} if whole else {int, float}
    if not set(map(type, cells.ravel())) <= kinds:
        for cell in cells.ravel():
            if type(cell) not in kinds and (whole or cell not in NOT_FINITE):
                raise _wrong(cell, f"equal rows of {'whole ' * whole}numbers")
    try:
        return cells.astype(np.int64 if whole else np.float64)
    except OverflowError:
        raise DamageError("", "holds too large a number") from None


def _array_record(array: NDArray[Any]) -> Any:
    if (finite := np.isfinite(array)).all():
        return array.tolist()
    cells = array.astype(object)
    cells[~finite] = array[~finite].astype(str).tolist()
    return cells.tolist()


@dataclass
class _Words:
    state: Hex
    inc: Hex


@dataclass
class _PCG64:
    bit_generator: Literal["PCG64"]
    state: _Words
    has_uint32: Literal[0, 1]
    uinteger: Count


@dataclass
class _Twister:
    version: Count
    words: Integers


def _generator(record: Any, _: Any) -> np.random.Generator:
    saved, bits = CONVERTER.structure(record, _PCG64), np.random.PCG64(0)
    state: Any = vars(saved) | {"state": vars(saved.state)}
    bits.state = state
    return np.random.Generator(bits)


def _generator_record(rng: np.random.Generator) -> Record:
    state = rng.bit_generator.state
    return {**state, "state": CONVERTER.unstructure(_Words(**state["state"]))}


def _twister(record: Any, _: Any) -> random.Random:
    saved, generator = CONVERTER.structure(record, _Twister), random.Random(0)
    generator.setstate((saved.version, tuple(saved.words.tolist()), None))
    return generator


def _twister_record(generator: random.Random) -> Record:
    version, words, _ = generator.getstate()
    return {"version": version, "words": list(words)}


def _settings_record(settings: Any) -> Record:
    return {name: getattr(settings, name) for name in describe(settings.__class__)}


def _tagged(record: Any, union: Any) -> Any:
    kinds = {kind.__name__: kind for kind in get_args(union)}
    if (name := _exactly(record, dict).get("kind")) not in list(kinds):
        raise DamageError("kind", f"must be one of {', '.join(kinds)}, not {shorten(name)}")
    return CONVERTER.structure(record, kinds[name])


def _tuple(value: Any, hint: Any) -> tuple[Any, ...]:
    kinds = get_args(hint)
    if kinds[-1] is ...:
        return tuple(CONVERTER.structure(value, GenericAlias(list, kinds[0])))  # type: ignore[arg-type]
    if len(_exactly(value, list)) != len(kinds):
        raise _wrong(value, f"a list of {len(kinds)}")
    return tuple(map(CONVERTER.structure, value, kinds))


def _fields(kind: Any) -> Hook:
    """Return a hook that needs every field, or a default could stand in for a lost value."""
    hook: Hook = CONVERTER.gen_structure_attrs_fromdict(kind)
    declared = fields(kind) if is_dataclass(kind) else attrs.fields(kind)
    names = {field.name for field in declared if field.init}

    def read(record: Record, _: Any) -> Any:
        if not names <= record.keys():
            raise DamageError(min(names - record.keys()), "is missing")
        return hook(record, kind)

    return read


def _guarded(container: type, factory: Callable[[Any], Hook], hint: Any) -> Hook:
    """Return cattrs's own hook, which takes any iterable or mapping, for this container alone."""
    hook = factory(hint)
    return lambda value, _: hook(_exactly(value, container), hint)


def _bare(hint: Any) -> Any:
    return get_args(hint)[0] if get_origin(hint) is Annotated else hint


def _of(*origins: Any) -> Callable[[Any], bool]:
    return lambda hint: get_origin(hint) in origins


def _is_tagged(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType) and all(map(is_dataclass, get_args(hint)))


def _is_state(hint: Any) -> bool:
    return is_dataclass(hint) or attrs.has(hint)


def _convert(applies: Callable[[Any], bool], read: Hook, write: Callable[[Any], Any]) -> None:
    CONVERTER.register_structure_hook_func(applies, read)
    CONVERTER.register_unstructure_hook_func(applies, write)


# Where two entries apply to a type, the later one wins.
for _applies, _container, _factory in (
    (_is_state, dict, _fields),
    (_of(dict), dict, CONVERTER.gen_structure_mapping),
    (_of(list), list, partial(list_structure_factory, converter=CONVERTER)),
):
    CONVERTER.register_structure_hook_factory(_applies, partial(_guarded, _container, _factory))
CONVERTER.register_structure_hook_func(_of(tuple), _tuple)
CONVERTER.register_structure_hook_func(_of(Literal), _choice)
CONVERTER.register_structure_hook_factory(lambda hint: _bare(hint) in (int, float), _number)
for _kind in (int, float, bool, str):
    CONVERTER.register_structure_hook(_kind, _exactly if _kind in NOUNS else _number(_kind))
    # NumPy's scalars become Python's.
    CONVERTER.register_unstructure_hook(_kind, index if _kind is int else _kind)
CONVERTER.register_unstructure_hook(np.ndarray, _array_record)
_convert(lambda hint: hint in (Integers, Floats), _array, _array_record)
_convert(lambda hint: hint == Hex, lambda text, _: int(_exactly(text, str), 16), "{:x}".format)
_convert(lambda hint: hint == Record, lambda record, _: _exactly(record, dict), dict)
_convert(lambda hint: hint == list[Any], lambda values, _: _exactly(values, list), list)
_convert(lambda hint: hint is np.random.Generator, _generator, _generator_record)
_convert(lambda hint: hint is random.Random, _twister, _twister_record)
_convert(_is_tagged, _tagged, lambda one: {"kind": type(one).__name__} | CONVERTER.unstructure(one))
_convert(
    lambda hint: isinstance(hint, type) and issubclass(hint, Settings),
    lambda record, kind: kind(**checked_settings(kind, _exactly(record, dict))),
    _settings_record,
)
_convert(
    lambda hint: hasattr(hint, "from_record") and not _is_state(hint),
    lambda record, kind: kind.from_record(_exactly(record, dict)),
    lambda part: part.to_record(),
)
