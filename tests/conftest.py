import signal

import pytest
from hypothesis import settings

pytest_plugins = ["tests.shared_site"]

# Seeded and quick: the same examples on every machine, and no clock in the verdict.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _default_signal_handlers():
    """Undo what `&` and `nohup` ignore, for the tests and so for the processes that they start."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
