"""XCS and UCS do, trial by trial, what their slow and literal versions do."""

import random
from collections import defaultdict
from operator import itemgetter

import pytest

import lcs
from tests.distributions import assert_follows, uniform_over
from tests.systems.literal_accuracy import LiteralUCS, LiteralXCS

# Small and hasty, so that a few hundred trials reach every branch.
SHARED = {
    "size": 60,
    "wildcard_rate": 0.4,
    "learning_rate": 0.2,
    # No rule's share of wrong answers lands exactly on this, where rounding would decide.
    "error_threshold": 0.01234,
    "falloff": 0.1,
    "power": 5,
    "ga_period": 10,
    "selection": "tournament",
    "tournament_share": 0.4,
    "crossover": "uniform",
    "crossover_rate": 0.8,
    "mutation_rate": 0.08,
    "ga_subsumption": True,
    "set_subsumption": True,
    "subsumption_experience": 5,
    "deletion_experience": 5,
    "deletion_share": 0.1,
}
REINFORCED = {"exploration": 0.5, "reward": 1_000, "discount": 0.71}
MULTIPLEXER = lcs.Multiplexer(address_bits=2)
BRANCHES = {"covered", "bred", "copied", "deleted", "GA ran", "GA waited"}
BINS = 5


def xcs(problem=MULTIPLEXER, **changes):
    return LiteralXCS(lcs.XCS(problem, seed=1, **SHARED | REINFORCED | changes))


def ucs(problem=MULTIPLEXER, **changes):
    return LiteralUCS(lcs.UCS(problem, seed=1, **SHARED | changes))


def reached(literal):
    return set(+literal.seen)


def test_xcs_on_a_problem_of_one_move():
    extra = {"subsumed", "explored", "exploited", "new action", "deleted for low fitness"}
    assert reached(xcs().follow(1_000)) >= BRANCHES | extra


def test_xcs_with_other_rates_and_no_subsumption():
    rates = {"learning_rate": 0.15, "falloff": 0.3, "power": 3, "reward": 7, "crossover_rate": 0}
    literal = xcs(ga_subsumption=False, set_subsumption=False, selection="roulette", **rates)
    assert reached(literal.follow(300)) >= BRANCHES


@pytest.mark.parametrize(
    ("maze", "size", "exploration"), [(lcs.maze4(), 100, 0.5), (lcs.Corridor(7), 20, 1)], ids=str
)
def test_xcs_on_a_problem_of_many_moves(maze, size, exploration):
    literal = xcs(maze, size=size, exploration=exploration, error_threshold=0.1).follow(30)
    assert reached(literal) >= BRANCHES | {"discounted"}
    assert 0 < literal.seen["gave up"] < 30


def test_ucs():
    literal = ucs(power=10).follow(500)
    assert reached(literal) >= BRANCHES | {"subsumed", "deleted for low fitness"}
    assert "new action" not in reached(literal)


@pytest.mark.parametrize("crossover", ["uniform", "two_point"])
@pytest.mark.parametrize("system", [xcs, ucs])
def test_without_mutation_even_the_absorbed_children_are_accounted_for(system, crossover):
    settings = {"mutation_rate": 0, "crossover_rate": 1, "set_subsumption": False, "ga_period": 2}
    literal = system(crossover=crossover, selection="roulette", size=150, **settings)
    assert reached(literal.follow(800, compare_every=50)) >= {"bred", "absorbed"}


def assert_drawn_by(chances, draws):
    """Check draws that each had other odds, as the population changed between them.

    With the candidates' chances laid end to end, a random point in the drawn one's stretch is
    uniform if the odds were these. Each order of candidates exposes another bias.
    """
    generator = random.Random(1)
    for order in map(itemgetter, range(3)):
        points = []
        for rules, drawn in draws:
            groups = sorted(chances(rules), key=order)
            start = 0
            for *_, chance, numbers in groups:
                if drawn in numbers:
                    points.append(start + generator.random() * chance)
                start += chance
        assert len(points) == len(draws) > 2_000
        assert_follows([int(point * BINS) for point in points], uniform_over(range(BINS)))


def by_weight(rules):
    """List each rule's fitness for a copy, numerosity, chance and number."""
    total = sum(weight for *_, weight in rules)
    return [
        (fitness / copies, copies, weight / total, [number])
        for number, fitness, copies, weight in rules
    ]


def by_tournament(rules):
    """The fittest copy that enters wins, and an empty tournament is held again. Ties go as one."""
    stays_out = 1 - SHARED["tournament_share"]
    tied = defaultdict(dict)
    for number, fitness, copies, _ in rules:
        tied[fitness / copies][number] = copies
    held = 1 - stays_out ** sum(copies for _, _, copies, _ in rules)
    groups, fitter = [], 0
    for fitness, members in sorted(tied.items(), reverse=True):
        copies = sum(members.values())
        chance = stays_out**fitter * (1 - stays_out**copies) / held
        groups.append((fitness, copies, chance, members))
        fitter += copies
    return groups


@pytest.mark.parametrize(
    ("system", "selection", "chances"),
    [
        (xcs, "roulette", by_weight),
        (xcs, "tournament", by_tournament),
        (ucs, "roulette", by_weight),
    ],
)
def test_parents_and_deletions_are_drawn_with_the_literal_odds(system, selection, chances):
    settings = {"ga_period": 0, "deletion_share": 0.3, "deletion_experience": 2}
    literal = system(selection=selection, set_subsumption=False, **settings)
    literal.follow(1_500, compare_every=500)
    assert 0.1 < literal.seen["deleted for low fitness"] / literal.seen["deleted"] < 0.9
    assert_drawn_by(by_weight, literal.deletions)
    assert_drawn_by(chances, literal.selections)


def test_deletions_keep_the_literal_odds_when_many_rules_are_only_a_little_unfit():
    # Very unfit rules have such large votes that they would hide a small error in the others'.
    mild = {"falloff": 1, "power": 1, "error_threshold": 0.3, "learning_rate": 0.5}
    settings = {"ga_period": 0, "deletion_share": 1, "deletion_experience": 0}
    literal = xcs(selection="roulette", set_subsumption=False, **mild, **settings)
    assert_drawn_by(by_weight, literal.follow(3_000, compare_every=500).deletions)


@pytest.mark.parametrize(("problem", "trials"), [(MULTIPLEXER, 2_000), (lcs.woods1(), 40)], ids=str)
def test_scaling_the_reward_changes_nothing_but_the_scale(problem, trials):
    # Tournaments and greedy moves would let rounding decide between equals.
    settings = {"selection": "roulette", "exploration": 1, "size": 200}
    small, large = (
        sorted(xcs(problem, reward=reward, **settings).system.run(trials).population, key=born)
        for reward in (1, 1_000)
    )
    for one, other in zip(small, large, strict=True):
        assert (one.number, one.rule, one.numerosity) == (
            other.number,
            other.rule,
            other.numerosity,
        )
        scaled = 1_000 * one.prediction, 1_000 * one.error, one.fitness
        assert (other.prediction, other.error, other.fitness) == pytest.approx(scaled, abs=1e-7)


def born(state):
    return state.number
