"""What lies under a mask is never read, and `each` takes what DEAP's functions return."""

import numpy as np
import pytest

import lcs
from lcs import ga, gp, hybrids
from lcs.estimators import RuleClassifier, SymbolicRegressor


def ones(bits):
    return bits.sum(axis=1)


def hidden(values):
    values = np.array(values)
    return np.ma.array(values, mask=np.arange(values.size).reshape(values.shape) == 0)


@pytest.mark.parametrize(
    "fitness",
    [
        lambda bits: np.ma.masked_greater(ones(bits), 5),
        lambda bits: list(np.ma.masked_greater(ones(bits), 5)),
        ga.each(lambda bits: np.ma.masked if bits.sum() > 5 else bits.sum()),
        ga.each(lambda bits: (np.ma.masked_greater(bits.sum(), 5),)),
        ga.each(lambda bits: np.ma.masked_greater([bits.sum()], 5)),
    ],
)
def test_a_masked_fitness_ranks_last(fitness):
    best = ga.GA(fitness, ga.Bits(10), seed=1).run(10).best
    assert best.fitness == best.genome.sum() == 5


def test_a_masked_violation_is_not_feasible():
    def violation(bits):
        return np.ma.array(np.zeros(len(bits)), mask=ones(bits) > 5)

    assert ga.Penalised(ones, ga.Bits(10), violation, seed=1).run(10).best.fitness == 5


def test_a_decoder_passes_its_mask_on():
    def decoder(bits):
        return np.ma.array(bits, mask=np.broadcast_to(np.arange(10) < 4, bits.shape))

    assert ga.GA(ones, ga.Bits(10), decoder=decoder, seed=1).run(10).best.fitness == 6


def test_a_masked_score_is_not_selected():
    assert ga.shares(hidden([9, 1, 3])).tolist() == [0, 0.25, 0.75]
    assert ga.tournament(np.random.default_rng(1), hidden([9, 1]), 5, size=50).tolist() == [1] * 5


class Gappy(lcs.Multiplexer):
    def answer(self, inputs):
        return hidden(super().answer(inputs))


@pytest.mark.parametrize(
    "call",
    [
        lambda: ga.GA(ones, ga.Bits(2), population=hidden([[1, 0]])),
        lambda: ga.GA(ones, ga.Bits(2), population=[hidden([1, 0])]),
        lambda: ga.GA(ones, ga.Bits(2), variation=lambda rng, rows: hidden(rows)).step(),
        lambda: ga.GA(ones, ga.Bits(2), variation=ga.each_genome(lambda _, g: hidden(g))).step(),
        lambda: ga.GA(ones, ga.Bits(2), selection=lambda rng, _, n: hidden([0] * n)).step(),
        lambda: ga.Reals(2, hidden([0, 0]), 1),
        lambda: ga.BinaryReals(2, 4).encode(hidden([0.5, 0.5])),
        lambda: lcs.XCS(lcs.Multiplexer(1)).predict(hidden([[0, 1, 0]])),
        lambda: lcs.SCS(lcs.Multiplexer(1)).predict(hidden([[0, 1, 0]])),
        lambda: lcs.Dataset(hidden([[1.0], [2.0]]), [0, 1]),
        lambda: lcs.Dataset([[1.0], [2.0]], hidden([0, 1])),
        lambda: gp.Regression({"x": hidden([1, 2])}, [1, 2]),
        lambda: gp.Regression({"x": [1, 2]}, hidden([1, 2])),
        lambda: lcs.UCS(Gappy(1)),
        lambda: lcs.SCS(Gappy(1)),
        lambda: gp.GP(Gappy(1)),
        lambda: hybrids.Knapsack(hidden([1, 2]), [1, 2], 2),
        lambda: hybrids.TSP(hidden([[0, 1], [1, 0]])),
        lambda: hybrids.TSP(distances=hidden([[1, 0], [0, 1]])[::-1]),
        lambda: RuleClassifier().fit([[0], [1], [2]], hidden(["a", "b", "a"])),
    ],
)
def test_a_masked_cell_is_refused_where_a_value_is_needed(call):
    with pytest.raises((lcs.InputError, lcs.SettingError)):
        call()


def test_the_regressor_takes_a_masked_cell_for_a_missing_one():
    for inputs, targets in (hidden([[1], [2]]), [1, 2]), ([[1], [2]], hidden([1, 2])):
        with pytest.raises(ValueError, match="NaN"):
            SymbolicRegressor().fit(inputs, targets)


@pytest.mark.parametrize("wrap", [lambda x: (x,), lambda x: [x], lambda x: np.array([x]), np.array])
def test_each_takes_one_value_in_a_sequence(wrap):
    wrapped, plain = (
        ga.GA(ga.each(fitness), ga.Bits(20), seed=1).run(3)
        for fitness in (lambda bits: wrap(sum(bits)), sum)
    )
    assert wrapped.to_record() == plain.to_record()


@pytest.mark.parametrize(
    ("result", "message"),
    [((1, 2), "2 values for one genome.*one objective"), (None, "not None"), ((), r"not \(\)")],
)
def test_each_names_what_is_wrong_with_a_result(result, message):
    with pytest.raises(lcs.InputError, match=message):
        ga.GA(ga.each(lambda bits: result), ga.Bits(4))
