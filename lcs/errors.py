"""The errors that `lcs` raises for bad input. Each names its cause in one line."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Something given to `lcs` cannot be used: a rule, a file, an array or a setting.

    Guide: [Optimise your own function](../guides/optimise.md).

    Examples:
        >>> import lcs
        >>> try:
        ...     lcs.Rule.parse("01x : 1")
        ... except lcs.InputError as error:
        ...     print(error)
        the condition '01x' has 'x', but may hold only 0, 1 and #
    """


class SettingError(InputError):
    """A setting is unknown, or its value is outside the allowed range.

    Guide: [Optimise your own function](../guides/optimise.md).

    Args:
        message: The cause, in one line.
        setting: The name of the setting at fault, if there is one.

    Attributes:
        setting: The name of the setting at fault.

    Examples:
        >>> import lcs
        >>> try:
        ...     lcs.SCS(lcs.Multiplexer(2), size=1)
        ... except lcs.SettingError as error:
        ...     print(error.setting, "|", error)
        size | size must be a whole number from 2 to 10,000, not 1
    """

    def __init__(self, message: str, setting: str = "") -> None:
        super().__init__(message)
        self.setting = setting


def unknown(
    kind: str, name: object, known: Iterable[str], meant: str | None = None
) -> SettingError:
    """Return the error for a misspelt name, with the one that is meant, or else the nearest."""
    names = sorted(set(known) - {name} if isinstance(name, str) else known)
    nearest = [meant] if meant else get_close_matches(str(name), names, n=1)
    if nearest:
        advice = f"did you mean {nearest[0]!r}?"
    else:
        advice = f"choose from {', '.join(names)}" if names else "it has none"
    return SettingError(f"unknown {kind} {shorten(name)}; {advice}", str(name))


def shorten(value: object, limit: int = 60) -> str:
    """Quote a value for a message, which must stay one short line."""
    text = " ".join(repr(value).split())
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def counted(count: int, noun: str) -> str:
    """Write a count with its noun."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
