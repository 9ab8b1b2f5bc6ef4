"""XCS and UCS use a user's selection, deletion, mutation and covering in place of their own."""

import pytest

import lcs
from lcs import storage

KINDS = pytest.mark.parametrize("kind", [lcs.XCS, lcs.UCS])
PROBLEM = lcs.Multiplexer(2)


def oldest(rng, rules):
    return min(rules, key=lambda rule: rule.number)


def youngest(rng, rules):
    return max(rules, key=lambda rule: rule.number)


def any_rule(rng, rules):
    return rng.choice(rules)


def first_bit_only(rng, condition, action, row):
    return [[row[0]]] + [[0, 1]] * 5, action


def exact(rng, row):
    return [[bit] for bit in row]


PARTS = {"selection": any_rule, "deletion": any_rule, "mutation": first_bit_only, "covering": exact}


def changes(system, trials, *kinds):
    for episode in (system.step() for _ in range(trials)):
        yield from ((episode, change) for change in episode.changes if change.kind in kinds)


def condition(change):
    return change.rule.rule.condition.replace(" ", "")


@KINDS
def test_selection_chooses_both_parents_from_the_niche(kind):
    system = kind(PROBLEM, seed=1, selection=oldest, set_subsumption=False)
    bred = list(changes(system, 300, "bred", "copied"))
    assert bred
    for episode, change in bred:
        (update,) = episode.updates
        niche = [one for one in update.after if kind is lcs.XCS or one.rule.answer == update.payoff]
        assert change.related == (oldest(None, niche).number,) * 2


@KINDS
def test_deletion_chooses_the_rule_that_loses_a_copy(kind):
    system = kind(PROBLEM, seed=1, size=30, deletion=oldest)
    numbers = [change.rule.number for _, change in changes(system, 300, "deleted")]
    assert len(numbers) > 100
    assert numbers == sorted(numbers)


@pytest.mark.parametrize(("kind", "size"), [(lcs.XCS, 4), (lcs.UCS, 1)])
def test_a_deletion_that_prefers_new_rules_cannot_keep_covering_from_ending(kind, size):
    system = kind(PROBLEM, seed=1, size=size, deletion=youngest, covering=exact).run(50)
    assert sum(state.numerosity for state in system.population) == size


@KINDS
def test_mutation_and_covering_make_the_conditions(kind):
    system = kind(PROBLEM, seed=1, mutation=first_bit_only, covering=exact)
    made = list(changes(system, 300, "covered", "bred"))
    assert {change.kind for _, change in made} == {"covered", "bred"}
    for episode, change in made:
        sensed = episode.decisions[0].sensed
        assert condition(change) == (sensed if change.kind == "covered" else sensed[0] + "#####")


@KINDS
def test_a_run_resumes_once_its_functions_are_given_again(kind):
    system = kind(PROBLEM, seed=1, size=30, **PARTS).run(100)
    text = storage.dumps(system)
    with pytest.raises(lcs.InputError, match="selection="):
        storage.loads(text)
    assert storage.loads(text, **PARTS).run(100).to_record() == system.run(100).to_record()


@KINDS
@pytest.mark.parametrize("name", PARTS)
def test_a_trial_in_which_a_part_fails_is_undone(kind, name):
    calls = []

    def fails_once(*arguments):
        calls.append(name)
        if len(calls) == 25:
            raise KeyError(name)
        return PARTS[name](*arguments)

    system = kind(PROBLEM, seed=1, size=30, **PARTS | {name: fails_once})
    with pytest.raises(KeyError):
        system.run(500)
    sound = kind(PROBLEM, seed=1, size=30, **PARTS).run(system.steps)
    assert system.to_record() == sound.to_record()
    assert system.run(50).to_record() == sound.run(50).to_record()


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("selection", lambda rng, rules: 0),
        ("deletion", lambda rng, rules: None),
        ("mutation", lambda rng, condition, action, row: (condition, 2)),
        ("covering", lambda rng, row: [[1 - bit] for bit in row]),
    ],
)
def test_a_wrong_result_is_refused_by_name(name, part):
    with pytest.raises(lcs.InputError, match=f"^{name} must return"):
        lcs.XCS(PROBLEM, seed=1, size=30, **{name: part}).run(500)
