"""What must hold for all built-in operators, on every encoding that they accept."""

import numpy as np
import pytest

import lcs
from lcs import ga
from lcs.ga.operators.operator import BUILT_IN, bind
from lcs.settings import describe
from tests.distributions import assert_follows


def encodings(length):
    bounded = ga.Reals(length, -1, 2), ga.BinaryReals(length, 3, gray=True)
    return ga.Bits(length), ga.Symbols(length, 5), ga.Permutations(length), *bounded


def suited(chosen, length):
    return [encoding for encoding in encodings(length) if isinstance(encoding, chosen.suits)]


def rugged(rows):
    values = (rows * np.arange(1, rows.shape[1] + 1)).sum(axis=1) % 7 - 3
    return np.select([values == 0, values == 1], [np.nan, np.inf], values)


# The operators for trees, which may have been imported too, have tests of their own.
VARIATION = [one for one in BUILT_IN.values() if one.role == "variation" and suited(one, 2)]


@pytest.mark.parametrize("chosen", VARIATION, ids=repr)
def test_children_fit_the_encoding_and_parents_are_unchanged(chosen):
    rng = np.random.default_rng(1)
    for length in (1, 2, 3, 40):
        for encoding in suited(chosen, length):
            for count in (1, 2, 51):
                parents = np.asfortranarray(encoding.random(rng, count))
                parents.flags.writeable = False
                children = bind(chosen, encoding=encoding)(rng, parents)
                assert (children.shape, children.dtype) == (parents.shape, parents.dtype)
                assert encoding.holds(children)


@pytest.mark.parametrize(
    "chosen", [item for item in VARIATION if "probability" in describe(item.function)], ids=repr
)
def test_a_probability_of_a_fifth_changes_a_fifth_as_many(chosen):
    # Genes that all differ, where possible, so that every move shows.
    encoding = next(item for item in suited(chosen, 30) if not isinstance(item, ga.Symbols))
    parents = encoding.random(np.random.default_rng(0), 6_000)

    def changed(probability):
        vary = bind(chosen(probability=probability), encoding=encoding)
        return (vary(np.random.default_rng(1), parents) != parents).any(axis=1)[::2]

    share = 0.2 * changed(1).mean()
    assert share > 0.15
    assert_follows(changed(0.2).tolist(), {True: share, False: 1 - share})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("chosen", BUILT_IN.values(), ids=repr)
def test_a_search_with_nan_and_infinity_runs_and_resumes(chosen):
    for encoding in suited(chosen, 6):
        search = ga.GA(rugged, encoding, size=9, seed=1, **{chosen.role: chosen}).run(3)
        resumed = lcs.storage.loads(lcs.storage.dumps(search), fitness=rugged)
        assert resumed.run(3).to_record() == search.run(3).to_record()


def test_an_operator_for_another_encoding_is_refused():
    with pytest.raises(
        lcs.SettingError, match="two_point is for Symbols or Reals, and would break"
    ):
        ga.GA(rugged, ga.Permutations(5), variation="two_point")
    with pytest.raises(lcs.SettingError, match="must all have one range"):
        ga.GA(rugged, ga.Reals(2, high=[1, 9]), variation=ga.inversion).step()
    with pytest.raises(lcs.SettingError, match="did you mean 'probability'"):
        ga.uniform(probabilty=0.5)


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ({"variation": lambda rng, rows: rows[1:]}, "must return the shape"),
        ({"variation": lambda rng, rows: rows * 0}, "must be rows that fit Permutations"),
        ({"variation": ga.each_genome(lambda rng, row: row + 0.5)}, "must be rows that fit"),
        ({"variation": ga.each_pair(lambda rng, one, other: one)}, "must return two genomes"),
        ({"selection": lambda rng, scores, count: [-1] * count}, "row numbers from 0 to 99"),
    ],
)
def test_a_faulty_operator_of_your_own_is_named(own, message):
    with pytest.raises(lcs.InputError, match=message):
        ga.GA(rugged, ga.Permutations(5), seed=1, **own).step()
