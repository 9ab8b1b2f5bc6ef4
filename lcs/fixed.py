"""Attributes that are set when an object is made, since a later value would go unheeded."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, NoReturn, TypeVar

from lcs.settings import describe

Class = TypeVar("Class", bound=type)


class _Fixed:
    """It has no `__get__`, so reading the attribute calls nothing."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __set__(self, instance: object, value: object) -> None:
        if self.name in vars(instance):
            self.__delete__(instance)
        vars(instance)[self.name] = value

    def __delete__(self, instance: object) -> None:
        kind = type(instance).__name__
        raise AttributeError(f"{self.name} is fixed once this {kind} is made; make a new one")


class _Keyword(_Fixed):
    """The name of a setting, which is no attribute and must not become one."""

    def __get__(self, instance: object, kind: type) -> NoReturn:
        raise AttributeError(f"{kind.__name__} has no attribute {self.name!r}; see its settings")

    def __set__(self, instance: object, value: object) -> None:
        self.__delete__(instance)


def fixed(*names: str, keywords: Iterable[Any] = ()) -> Callable[[Class], Class]:
    """Decorate a class, so that each of these attributes can be assigned only once.

    `keywords` lists the `Settings` classes that it takes. Their names cannot be assigned at all,
    unless the class declares them. Unlike a `__setattr__`, this slows no other assignment.
    """

    def decorate(kind: Class) -> Class:
        for name in names:
            setattr(kind, name, _Fixed(name))
        declared = {*dir(kind), *inspect.get_annotations(kind)}
        for settings in keywords:
            for name in {*describe(settings), *settings.BESIDE} - declared:
                setattr(kind, name, _Keyword(name))
        return kind

    return decorate
