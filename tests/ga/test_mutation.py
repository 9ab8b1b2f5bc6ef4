import numpy as np
import pytest

from lcs import ga
from lcs.ga.operators.operator import bind
from lcs.settings import describe
from tests.distributions import assert_follows


@pytest.mark.parametrize(
    ("rate", "expected"),
    [(0, {0: 1}), (0.03, {0: 0.7, 1: 0.3}), (0.225, {2: 0.75, 3: 0.25}), (1, {10: 1})],
)
def test_count_mutation_changes_the_whole_part_and_sometimes_one_more(rate, expected):
    zeros = np.zeros((10_000, 10), dtype=np.int8)
    children = ga.count_mutation(np.random.default_rng(1), zeros, encoding=ga.Bits(10), rate=rate)
    assert_follows(children.sum(axis=1).tolist(), expected)


def test_a_ternary_symbol_becomes_either_other_symbol_and_a_bit_flips():
    ones = np.ones((10_000, 2), dtype=np.int8)
    children = ga.count_mutation(np.random.default_rng(1), ones, encoding=ga.Symbols(2, [3, 2]))
    assert_follows(map(tuple, children.tolist()), {(0, 1): 0.25, (2, 1): 0.25, (1, 0): 0.5})


def test_swap_bit_exchanges_only_genes_that_share_an_alphabet():
    genomes = np.tile(np.arange(6, dtype=np.int8), (10_000, 1))
    encoding = ga.Symbols(6, [9, 7, 9, 9, 7, 8])
    children = ga.swap_bit(np.random.default_rng(1), genomes, encoding=encoding)
    moved = [tuple(np.flatnonzero(row)) for row in children != genomes]
    assert_follows(moved, dict.fromkeys([(0, 2), (0, 3), (2, 3), ()], 1 / 6) | {(1, 4): 2 / 6})
    assert (np.sort(children) == genomes).all()


@pytest.mark.parametrize("rate", [0.02, 0.3])
def test_each_bit_flips_on_its_own_chance(rate):
    zeros = np.zeros((50_000, 2), dtype=np.int8)
    children = ga.flip(np.random.default_rng(1), zeros, encoding=ga.Bits(2), rate=rate)
    chance = {0: 1 - rate, 1: rate}
    expected = {(a, b): chance[a] * chance[b] for a in chance for b in chance}
    assert_follows(map(tuple, children.tolist()), expected)


def test_the_thesis_example_of_a_flip_is_among_the_single_flips():
    genomes = np.tile(list(map(int, "0011000101")), (300, 1))
    children = ga.count_mutation(np.random.default_rng(1), genomes, encoding=ga.Bits(10))
    assert {"".join(map(str, row)) for row in children if row[2] == 0} == {"0001000101"}


@pytest.mark.parametrize(
    ("mutate", "edge", "beyond"),
    [(ga.gaussian(sigma=0.05), 1, 0.158655), (ga.polynomial(eta=3), 5, 0.75**4 / 2)],
)
def test_real_steps_have_the_stated_tails(mutate, edge, beyond):
    zeros, encoding = np.zeros((20_000, 1)), ga.Reals(1, -10, 10)
    children = mutate(np.random.default_rng(1), zeros, encoding=encoding, rate=1)
    bands = np.searchsorted([-edge, edge], children[:, 0]).tolist()
    assert_follows(bands, {0: beyond, 1: 1 - 2 * beyond, 2: beyond})


@pytest.mark.parametrize(
    ("change", "encoding", "genome", "results"),
    [
        (ga.inversion, ga.Permutations(3), "012", "102 021 210"),
        (ga.swap_segments(size=2), ga.Permutations(5), "01234", "23014 34201 03412"),
        (ga.swap_chromosomes, ga.BinaryReals(3, 2), "000111", "010011 110100 001101"),
        (ga.random_genotype, ga.Bits(2), "00", "00 01 10 11"),
        (
            ga.random_chromosome,
            ga.BinaryReals(2, 2),
            "0000",
            "0000 0100 1000 1100 0000 0001 0010 0011",
        ),
        (
            ga.fill_gap(longest=2),
            ga.Bits(10),
            "0100111010",
            "0000111010 0111111010 0100111110 0100111000",
        ),
        (ga.phenotype_step, ga.BinaryReals(2, 2), "0111", "0011 1011 0110 0111"),
    ],
)
def test_each_possible_move_is_equally_likely(change, encoding, genome, results):
    genomes = np.tile(np.array(list(genome), dtype=encoding.dtype), (8_000, 1))
    if "probability" in describe(change.function):
        change = change(probability=1)
    children = bind(change, encoding=encoding)(np.random.default_rng(1), genomes)
    possible = results.split()
    expected = {result: possible.count(result) / len(possible) for result in possible}
    assert_follows(("".join(map(str, row)) for row in children.tolist()), expected)
