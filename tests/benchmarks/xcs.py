"""XCS and UCS: CPU time to solve multiplexers beside xcsf; condensed rules; mazes."""

from statistics import median
from time import process_time

import numpy as np

import lcs
from tests.benchmarks.xcsf_peer import SIZES, Xcsf

TEST_PERIODS = {2: 100, 3: 250, 4: 1_000, 5: 5_000, 6: 20_000}
GIVE_UP_SECONDS = {2: 10, 3: 10, 4: 60, 5: 300, 6: 3_000}


class Timed:
    """One of our systems, with the time of its learning alone."""

    def __init__(self, kind, problem, seed, **settings):
        self.problem, self.seconds = problem, 0.0
        self.system = kind(problem, seed=seed, **settings)
        self.predict = self.system.predict

    def run(self, trials):
        start = process_time()
        self.system.run(trials)
        self.seconds += process_time() - start
        self.steps = self.system.steps


def solve(learner):
    """Solved is no error on all inputs, or past 11 bits on 10,000 fixed random ones."""
    inputs, answers = learner.problem.tests
    few, address_bits = (
        np.random.default_rng(0).permutation(len(answers))[:200],
        learner.problem.address_bits,
    )
    while learner.seconds < GIVE_UP_SECONDS[address_bits]:
        learner.run(TEST_PERIODS[address_bits])
        if all(
            (learner.predict(inputs[rows]) == answers[rows]).all() for rows in (few, slice(None))
        ):
            return learner.seconds, learner.steps
    return np.inf, np.inf


def race(address_bits, seeds):
    problem, size = lcs.Multiplexer(address_bits), SIZES[address_bits]
    our_rate = lcs.XCS(problem).settings.wildcard_rate
    makers = {
        "XCS": lambda seed: Timed(lcs.XCS, problem, seed, size=size),
        "UCS": lambda seed: Timed(lcs.UCS, problem, seed, size=size),
        "xcsf": lambda seed: Xcsf(problem, seed),
        "xcsf, our P(#)": lambda seed: Xcsf(problem, seed, our_rate),
    }
    rounds = [[solve(make(seed)) for make in makers.values()] for seed in range(1, seeds + 1)]
    medians = dict(zip(makers, np.median(rounds, axis=0), strict=True))
    peer = min(seconds for name, (seconds, _) in medians.items() if "xcsf" in name)
    for name, (seconds, trials) in medians.items():
        print(
            f"{problem.width} bits  {name:15}{seconds:8.3f} s "
            f"{trials:9,.0f} trials  {peer / seconds:.1f}×",
            flush=True,
        )
    if seeds > 5:
        # A median of five swings with the luck of the seeds, on both sides.
        fives = np.median(np.reshape(rounds, (-1, 5, len(makers), 2))[..., 0], axis=1)
        ratios = fives[:, 2:].min(axis=1) / fives[:, 0]
        print("  XCS's ratio over each five seeds:", *ratios.round(2))


def main():
    for address_bits, seeds in [(2, 50), (3, 50), (4, 5)]:
        race(address_bits, seeds)

    for address_bits, trials in [(2, 5_000), (3, 20_000), (4, 60_000)]:
        problem = lcs.Multiplexer(address_bits)
        for kind in (lcs.XCS, lcs.UCS):
            results = [kind(problem, seed=seed).run(trials).condensed() for seed in range(1, 6)]
            ideal = sum(set(rules) == set(problem.ideal_rules()) for rules in results)
            print(
                f"{kind.__name__}, {problem}, {trials:,} trials: "
                f"ideal when condensed on {ideal} of 5"
            )

    for maze in (lcs.woods1(), lcs.woods2(), lcs.maze4()):
        moves = [lcs.XCS(maze, seed=seed).run(5_000).mean_moves for seed in range(1, 6)]
        print(
            f"{maze}: median {median(moves):.2f} moves, "
            f"worst {max(moves):.2f}, optimum {maze.optimum:.2f}"
        )
