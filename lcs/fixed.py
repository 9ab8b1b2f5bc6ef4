"""Attributes that are set when an object is made, since a later value would go unheeded."""

import inspect
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import Any, NoReturn, TypeVar

from lcs.settings import describe

Class = TypeVar("Class", bound=type)


def _refuse(name: str, instance: object) -> NoReturn:
    kind = type(instance).__name__
    raise AttributeError(f"{name} is fixed once this {kind} is made; make a new one")


def _set_once(name: str) -> property:
    """It calls no Python to read, and avoids `vars`, which would slow every other attribute."""
    kept = f"_fixed_{name}"

    def assign(instance: object, value: object) -> None:
        if hasattr(instance, kept):
            _refuse(name, instance)
        object.__setattr__(instance, kept, value)

    return property(attrgetter(kept), assign, partial(_refuse, name))


class _Keyword:
    """The name of a setting, which is no attribute and must not become one."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, kind: type) -> NoReturn:
        raise AttributeError(f"{kind.__name__} has no attribute {self.name!r}; see its settings")

    def __set__(self, instance: object, value: object) -> None:
        _refuse(self.name, instance)


def fixed(*names: str, keywords: Iterable[Any] = ()) -> Callable[[Class], Class]:
    """Decorate a class, so that each of these attributes can be assigned only once.

    `keywords` lists the `Settings` classes that it takes. Their names cannot be assigned at all,
    unless the class declares them. Unlike a `__setattr__`, this slows no other assignment.
    """

    def decorate(kind: Class) -> Class:
        for name in names:
            setattr(kind, name, _set_once(name))
        declared = {*dir(kind), *inspect.get_annotations(kind)}
        for settings in keywords:
            for name in {*describe(settings), *settings.BESIDE} - declared:
                setattr(kind, name, _Keyword(name))
        return kind

    return decorate
