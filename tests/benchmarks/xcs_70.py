"""One run each of UCS and XCS on the 70-bit multiplexer."""

import lcs
from tests.benchmarks.xcs import Timed, solve


def main():
    for kind in (lcs.UCS, lcs.XCS):
        seconds, trials = solve(Timed(kind, lcs.Multiplexer(6), seed=1))
        print(
            f"{kind.__name__}, 70 bits, seed 1: solved after {trials:,} trials, in {seconds:.0f} s"
        )
