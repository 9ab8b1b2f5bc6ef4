"""Each operator alone: beside DEAP's equivalent, and with ten times the population."""

from functools import partial
from time import process_time
from timeit import Timer

import numpy as np
from deap import tools

from lcs import ga
from lcs.ga.operators.operator import BUILT_IN, bind
from lcs.gp import Trees
from lcs.settings import describe
from tests.benchmarks.ga_peers import creator

SIZES = (100, 1_000, 10_000)
ENCODINGS = [ga.Bits, ga.Reals, ga.Permutations]


def equivalents(length):
    """DEAP's operators, each set to do the same work as ours."""
    rate, bounds = 1 / length, {"low": 0, "up": 1}
    return {
        "roulette": tools.selRoulette,
        "universal": tools.selStochasticUniversalSampling,
        "tournament": partial(tools.selTournament, tournsize=3),
        "one_point": tools.cxOnePoint,
        "two_point": tools.cxTwoPoint,
        "uniform": partial(tools.cxUniform, indpb=0.5),
        "sbx": partial(tools.cxSimulatedBinaryBounded, eta=15, **bounds),
        "blend": partial(tools.cxBlend, alpha=0.5),
        "pmx": tools.cxPartialyMatched,
        "order_crossover": tools.cxOrdered,
        "flip": partial(tools.mutFlipBit, indpb=rate),
        "gaussian": partial(tools.mutGaussian, mu=0, sigma=0.1, indpb=rate),
        "polynomial": partial(tools.mutPolynomialBounded, eta=20, indpb=rate, **bounds),
        "inversion": tools.mutInversion,
    }


def seconds(call):
    timer = Timer(call, timer=process_time)
    repeats = max(1, int(0.01 / max(timer.timeit(1), 1e-5)))
    return min(timer.repeat(3, repeats)) / repeats


def measure(name, size, length, with_peer=True):
    """Return our time, and DEAP's or None. Every pair is crossed, and every genome offered."""
    chosen, rng = BUILT_IN[name], np.random.default_rng(0)
    encoding = next(kind(length) for kind in ENCODINGS if issubclass(kind, chosen.suits))
    genomes, scores = encoding.random(rng, size), rng.random(size)
    if "probability" in describe(chosen.function):
        chosen = chosen(probability=1)
    data = {"selection": (rng, scores, size), "scaling": (scores, genomes)}
    ours = partial(bind(chosen, encoding=encoding), *data.get(chosen.role, (rng, genomes)))
    peer = equivalents(length).get(name) if with_peer else None
    if not peer:
        return seconds(ours), None

    population = list(map(creator.Genome, genomes.tolist()))
    for genome, score in zip(population, scores.tolist(), strict=True):
        genome.fitness.values = (score,)
    if chosen.role == "selection":
        return seconds(ours), seconds(partial(peer, population, size))
    crosses = getattr(peer, "func", peer).__name__.startswith("cx")
    parents = (population[::2], population[1::2]) if crosses else (population,)
    return seconds(ours), seconds(lambda: list(map(peer, *parents)))


def main():
    # Until it has freed a large array, the allocator hands memory back to the system after each
    # call. Which operator pays for that would depend on the benchmarks that ran before this one.
    np.ones(30_000_000, dtype=np.uint8)
    print(
        f"{'ms (× faster than DEAP)':24}{'100×100':>18}{'1,000×1,000':>18}"
        "  100 → 1,000 → 10,000 rows"
    )
    for name in BUILT_IN:
        if BUILT_IN[name].suits == (Trees,):
            continue  # The benchmark `gp` has these.
        cells = [
            f"{ours * 1e3:.3f}" + (f" ({peer / ours:.1f}×)" if peer else "")
            for ours, peer in (measure(name, side, side) for side in (100, 1_000))
        ]
        small, middle, large = (measure(name, size, 100, with_peer=False)[0] for size in SIZES)
        print(
            f"{name:24}{cells[0]:>18}{cells[1]:>18}  {middle / small:.1f}×, {large / middle:.1f}×"
        )

    for encoding in (ga.Bits(100), ga.Reals(100), ga.Permutations(100)):
        searches = [
            ga.GA(lambda rows: rows[:, :20].sum(axis=1), encoding, size=size, seed=1)
            for size in SIZES
        ]
        small, middle, large = (seconds(search.step) for search in searches)
        print(
            f"A generation of {encoding}, 100 → 1,000 → 10,000: "
            f"{middle / small:.1f}×, {large / middle:.1f}×"
        )
