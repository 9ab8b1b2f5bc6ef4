"""Child processes that can neither hang a test nor outlive it."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil

LCS = [sys.executable, "-m", "lcs"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
PATIENCE_SECONDS = 90


@contextmanager
def child(words, **options):
    """Give a `Popen` in its own group, which is killed at the end or when time is up."""
    with subprocess.Popen(words, start_new_session=True, **options) as process:

        def kill():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        timer = threading.Timer(PATIENCE_SECONDS, kill)
        timer.start()
        try:
            yield process
            assert timer.is_alive(), "the child or one of its own had to be killed"
        finally:
            timer.cancel()
            kill()


def wait_for_group(process):
    """Wait until a `child` and all that it started have ended."""
    for other in psutil.process_iter():
        with suppress(ProcessLookupError, psutil.NoSuchProcess):
            while os.getpgid(other.pid) == process.pid and other.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.02)
