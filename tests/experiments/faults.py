"""Problems that go wrong on seed 2, kept in a module that worker processes can import."""

import os
import signal
from dataclasses import dataclass

import lcs


@dataclass(frozen=True)
class Raising(lcs.Parity):
    def reset(self, rng):
        if rng.bit_generator.seed_seq.entropy == 2:
            self.go_wrong()
        return super().reset(rng)

    def go_wrong(self):
        raise RuntimeError("no\nluck")


@dataclass(frozen=True)
class Fatal(Raising):
    def go_wrong(self):
        os.kill(os.getpid(), signal.SIGKILL)
