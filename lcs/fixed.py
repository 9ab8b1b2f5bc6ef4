"""Attributes that are set when an object is made, since a later value would go unheeded."""

from collections.abc import Callable
from typing import TypeVar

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


def fixed(*names: str) -> Callable[[Class], Class]:
    """Decorate a class, so that each of these attributes can be assigned only once."""

    def decorate(kind: Class) -> Class:
        for name in names:
            setattr(kind, name, _Fixed(name))
        return kind

    return decorate
