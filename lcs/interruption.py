"""When Ctrl-C takes effect: after a step or a save, so that an interrupted run is still whole."""

import atexit
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType

Handler = Callable[[int, FrameType | None], object]

STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
# Keys repeat, and `timeout` and a closing terminal both signal twice.
REPEAT_SECONDS = 1.0


class StopRequests:
    """While entered, turns each stop signal into `KeyboardInterrupt`. It is for a whole program.

    A signal that the parent process ignored, as `nohup` does, stays ignored.

    Attributes:
        first: The first signal that came, if any has.
        handler: What a request does now. `interruption_held` replaces it for a while.
    """

    active: "StopRequests | None" = None

    def __init__(self) -> None:
        self.first: int | None = None
        self.handler: Handler = self._interrupt
        self._repeats_until = 0.0

    def __enter__(self) -> "StopRequests":
        heeded = [each for each in STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
        self._usual = {each: signal.signal(each, self._receive) for each in heeded}
        StopRequests.active = self
        return self

    def __exit__(self, *_: object) -> None:
        StopRequests.active = None
        if self.first:
            atexit.register(ignore_stop_signals)  # A repeat must not cut Python's own exit short.
        for number, usual in self._usual.items():
            signal.signal(number, usual)

    def _receive(self, number: int, frame: FrameType | None) -> None:
        if time.monotonic() >= self._repeats_until:
            self._repeats_until = time.monotonic() + REPEAT_SECONDS
            self.first = self.first or number
            self.handler(number, frame)

    def _interrupt(self, *_: object) -> None:
        # However long it was held, whoever catches it has time to begin saving.
        self._repeats_until = time.monotonic() + REPEAT_SECONDS
        raise KeyboardInterrupt


def ignore_stop_signals() -> None:
    """Let no stop signal affect this process from now on."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def interruption_held(*, firmly: bool = False) -> Iterator[list[int]]:
    """Give a list that fills when Ctrl-C is pressed, and pass the press on at the end.

    A second press is not held, so a fitness function that hangs can still be stopped. A save is
    held `firmly`, which holds every press.
    """
    presses: list[int] = []
    requests = StopRequests.active
    usual = requests.handler if requests else signal.getsignal(signal.SIGINT)
    # Only the main thread is ever interrupted, and only it may set a handler.
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield presses
        return
    install: Callable[[Handler], object] = (
        partial(setattr, requests, "handler") if requests else partial(signal.signal, signal.SIGINT)
    )

    def hold(number: int, _: object) -> None:
        presses.append(number)
        if not firmly:
            install(usual)

    install(hold)
    try:
        yield presses
    finally:
        install(usual)
    if presses:
        usual(presses[0], None)
