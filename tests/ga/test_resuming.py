"""A loaded search never goes on with scores that another function gave."""

import numpy as np
import pytest

import lcs
from lcs import ga
from lcs.storage import dumps, loads

KINDS = pytest.mark.parametrize("kind", [ga.GA, ga.Islands, ga.Penalised])


def ones(bits):
    return bits.sum(axis=1)


def lower(bits):
    return -ones(bits)


def saved(kind, fitness=ones, **settings):
    needs = {"violation": lambda bits: ones(bits) - 25} if kind is ga.Penalised else {}
    return kind(fitness, ga.Bits(30), size=20, seed=1, **needs, **settings).run(12), needs


@KINDS
def test_another_fitness_replaces_the_scores_the_best_and_the_stop(kind):
    search, needs = saved(kind, target=22, stagnation=5)
    assert search.stopped == "reached the target fitness"
    loaded = loads(dumps(search), fitness=lower, **needs)
    assert (loaded.stopped, loaded.steps) == (None, search.steps)
    assert loaded.best.fitness == -loaded.best.genome.sum() == loaded.history["best"][-1]
    assert loaded.history["best"][:-1] == search.history["best"][:-1]
    for one in getattr(loaded, "islands", [loaded]):
        assert one.fitness.tolist() == lower(one.population).tolist()
    assert loaded.evaluations == search.evaluations + 21 * len(getattr(loaded, "islands", "1"))
    assert dumps(loads(dumps(loaded), fitness=lower, **needs)) == dumps(loaded)
    assert dumps(kind.from_record(search.to_record(), fitness=lower, **needs)) == dumps(loaded)
    assert loaded.run(5).steps == search.steps + 5


def test_a_change_is_seen_if_only_the_lost_best_shows_it():
    search, _ = saved(ga.GA, elite=0, variation=ga.flip(rate=0.5))
    best = search.best.genome
    assert not (search.population == best).all(axis=1).any()
    loaded = loads(dumps(search), fitness=lambda bits: ones(bits) * (bits != best).any(axis=1))
    assert loaded.best.fitness == search.fitness.max()
    assert loaded.best.genome.tolist() != best.tolist()


def test_another_constraint_or_decoder_is_seen():
    search, _ = saved(ga.Penalised)
    loaded = loads(dumps(search), fitness=ones, violation=ones)
    with pytest.raises(lcs.InputError, match="no genome so far has met"):
        _ = loaded.best
    search, _ = saved(ga.GA, decoder=lambda bits: bits)
    loaded = loads(dumps(search), fitness=ones, decoder=lambda bits: 1 - bits)
    assert loaded.best.fitness == 30 - ones(search.population).min()


@pytest.mark.parametrize("replacement", ["total", "best", "steady_state", "parents"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_rounding_is_no_change(replacement, dtype):
    weights = np.random.default_rng(1).random(37).astype(dtype)
    own = {"fitness": lambda x: x.astype(dtype) @ weights}
    for kind, more in (ga.GA, {}), (ga.Penalised, {"violation": lambda x: x.sum(axis=1) - 9.1}):
        search = kind(encoding=ga.Reals(37, 0, 1), replacement=replacement, seed=1, **own, **more)
        for _ in range(4):
            text = dumps(search.run(25))
            assert dumps(loads(text, **own, **more)) == text


@KINDS
@pytest.mark.parametrize("varying", ["noisy", "relative"])
def test_a_varying_fitness_replaces_the_scores_unless_told_not_to(kind, varying):
    rng = np.random.default_rng(1)

    def fitness(bits):
        return ones(bits) + (rng.random(len(bits)) if varying == "noisy" else len(bits))

    search, needs = saved(kind, fitness)
    assert dumps(loads(dumps(search), fitness=pytest.fail, rescore=False, **needs)) == dumps(search)
    again = loads(dumps(search), fitness=fitness, **needs)
    assert again.evaluations > search.evaluations
    assert again.best.fitness != search.best.fitness


def test_an_error_in_the_fitness_is_not_blamed_on_the_file():
    with pytest.raises(IndexError):
        loads(dumps(saved(ga.GA)[0]), fitness=lambda bits: bits[:, 99])
