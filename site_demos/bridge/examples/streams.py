"""Standard input and output for a reader's code."""

import io
from collections.abc import Callable

MOST_CHARACTERS = 50_000
MOST_LINES = 1_000
CUT_OFF = (
    f"\n[Output stops here: the limit is {MOST_LINES:,} lines or {MOST_CHARACTERS:,} characters.]\n"
)


class CappedOutput(io.TextIOBase):
    """Passes text on as it is written, up to the limits, and then drops it."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self._send = send
        self._characters, self._lines = MOST_CHARACTERS, MOST_LINES
        self._full = False

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text and not self._full:
            kept = "".join(text[: self._characters].splitlines(keepends=True)[: self._lines])
            self._characters -= len(kept)
            self._lines -= kept.count("\n")
            self._full = len(kept) < len(text)
            self._send(kept + CUT_OFF if self._full else kept)
        return len(text)


class NoInput(io.TextIOBase):
    def read(self, size: int | None = -1) -> str:
        raise OSError("input cannot be typed here; put the value in the code")

    readline = read  # type: ignore[assignment]
