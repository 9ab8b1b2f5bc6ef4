"""A pool of loky's worker processes, which end with their parent and leave signals to it.

Unlike the standard pool's, they never import the user's script, so it needs no `__main__` guard.
"""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection

import loky

from lcs.interruption import STOP_SIGNALS, ignore_stop_signals, interruption_held


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Give a running pool. Leaving the block ends its workers at once, busy or not."""
    with ExitStack() as stack:
        # Nothing is ever sent. The system closes our end when this process dies, however it dies.
        theirs, _ = map(stack.enter_context, Pipe(duplex=False))
        with interruption_held(firmly=True):
            with _signals_blocked():
                pool = loky.ProcessPoolExecutor(workers, initializer=_prepare, initargs=(theirs,))
                stack.callback(interruption_held(firmly=True)(pool.shutdown), kill_workers=True)
            if sys.platform != "win32":
                with _signals_blocked():
                    resource_tracker.ensure_running()  # Started later, it would lift the block.
            with _signals_blocked():
                pool.submit(int)  # The first task starts the workers.
        yield pool


@contextmanager
def _signals_blocked() -> Iterator[None]:
    """Have new processes begin with the stop signals blocked, since a terminal signals them too."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _prepare(parent: Connection) -> None:
    ignore_stop_signals()
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: Connection) -> None:
    with suppress(EOFError, OSError):
        parent.recv_bytes()
    os._exit(1)
