"""The message system and the bucket brigade, against worked examples."""

import pickle
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lcs

FOUR_RULES = "01## : 0000\n00#0 : 1100\n11## : 1000\n##00 : 0001"


def plain(message, rules, **settings):
    return lcs.CCS(lcs.Signal(message), rules=rules, preset="plain", seed=1, **settings)


def strengths(system):
    return {standing.number: standing.strength for standing in system.population}


def test_the_worked_example_posts_the_thesis_lists():
    lists = [cycle.posted for cycle in plain("0111", FOUR_RULES).step().cycles]
    assert lists == [("0000",), ("1100", "0001"), ("1000", "0001"), ("0001",)]


def test_the_worked_example_gives_the_strength_table():
    system = plain("0111", FOUR_RULES, reward=50)
    current, table, payments = strengths(system), [], []
    trial = system.step()
    for cycle in trial.cycles:
        current |= cycle.strengths
        table.append(list(current.values()))
        payments.append([(paid.payer, paid.amount, paid.suppliers) for paid in cycle.payments])
    assert table == [
        [180, 200, 200, 200],
        [220, 180, 200, 180],
        [220, 218, 180, 162],
        [220, 218, 196.2, 145.8],
    ]
    assert payments == [
        [(1, 20, ())],
        [(2, 20, (1,)), (4, 20, (1,))],
        [(3, 20, (2,)), (4, 18, (2,))],
        [(4, 16.2, (3,))],
    ]
    assert [(event.kind, event.rule) for event in trial.settlement] == [("reward", 4)]
    assert strengths(system)[4] == 195.8


def test_a_bid_is_shared_among_all_who_supplied_a_matched_message():
    system = plain("00", "00 : 10\n00 : 11\n1# : 01", reward=0)
    system.step()
    assert strengths(system) == {1: 190, 2: 190, 3: 180}


def test_a_full_list_goes_to_the_specific_rule_and_the_loser_is_taxed():
    system = plain("00", "0# : 10\n00 : 11", message_limit=1, specificity_weight=1, bid_tax=0.05)
    (cycle,) = system.step().cycles
    assert [(offer.message, offer.total) for offer in cycle.offers] == [("11", 20), ("10", 10)]
    assert (cycle.winners, cycle.strengths) == ((2,), {1: 190, 2: 180})


def test_noise_lets_the_lower_offer_win_as_often_as_it_should():
    auction = {"message_limit": 1, "specificity_weight": 1, "noise": 1}
    system = plain("00", "0# : 10\n00 : 11", bid_rate=0, reward=0, **auction)
    wins = sum(system.step().cycles[0].winners == (1,) for _ in range(4_000))
    # One uniform number on (0, 1) beats another on (0, 2) a quarter of the time.
    assert wins == pytest.approx(1_000, abs=120)


def test_a_looping_chain_ends_at_the_cycle_limit():
    assert len(plain("0", "0 : 1\n1 : 0", cycle_limit=7).step().cycles) == 7


def test_taxes_are_taken_every_n_cycles_even_past_the_scales_reset():
    system = plain("0", "0 : 1", bid_rate=0, reward=0, life_tax=0.5, tax_period=3)
    assert strengths(system.run(2)) == {1: 200}
    assert strengths(system.run(1)) == {1: 100}
    assert strengths(system.run(3 * 199)) == {1: 200 * 0.5**200}


def test_an_internal_message_leads_to_an_action_and_is_paid_for():
    rules = "0 ## : @111\n111 : 1"
    system = lcs.CCS(lcs.Multiplexer(1), rules=rules, preset="plain")
    assert system.predict([[0, 0, 0], [1, 1, 1], [1, 0, 0]]).tolist() == [1, 1, -1]
    assert [cycle.posted for cycle in system.explain([0, 0, 0])] == [("111",), ("1",)]
    assert set(str(system.rules).splitlines()) == {"0 ## : @111", "1 11 : 1"}


def test_a_wrong_answer_costs_the_penalty_after_the_bid():
    system = lcs.CCS(lcs.TruthTable("00"), rules="# : 1", preset="plain", penalty=0.5)
    assert not system.step().solved
    assert strengths(system) == {1: 90}


def test_reward_travels_back_along_the_corridor_one_cell_a_trial():
    def corridor(trials, reward):
        rules = "00 : 1\n01 : 1\n10 : 1\n11 : 1"
        system = lcs.CCS(lcs.Corridor(4), rules=rules, preset="plain", discount=0.5, reward=reward)
        return list(strengths(system.run(trials)).values())

    for trials in range(1, 5):
        reached = [a != b for a, b in zip(corridor(trials, 0), corridor(trials, 50), strict=True)]
        assert reached == [False] * (4 - trials) + [True] * trials
    assert corridor(500, 50) == pytest.approx([62.5, 125, 250, 500])


SETTINGS = st.fixed_dictionaries(
    {
        "size": st.integers(1, 30),
        "seed": st.integers(0, 999),
        "life_tax": st.sampled_from([0, 0.02, 0.5]),
        "bid_tax": st.sampled_from([0, 0.3]),
        "tax_period": st.integers(1, 3),
        "message_limit": st.integers(1, 3),
        "cycle_limit": st.integers(1, 4),
        "internal_rate": st.sampled_from([0, 0.5]),
        "ga_period": st.integers(1, 9),
        "ga_timing": st.sampled_from(["fixed", "random"]),
        "replacement": st.sampled_from(["steady_state", "generation_gap"]),
        "gap": st.sampled_from([0.3, 1]),
        "elite": st.integers(0, 3),
        "bankruptcy": st.sampled_from([0, 5]),
    }
)
PROBLEMS = st.sampled_from(
    [lcs.Multiplexer(2), lcs.TruthTable("01201202"), lcs.Corridor(3), lcs.Signal("011")]
)


@given(PROBLEMS, SETTINGS)
def test_the_books_balance_for_every_rule_and_in_total(problem, settings):
    system = lcs.CCS(problem, **settings)
    for _ in range(15):
        before = strengths(system)
        books, trial = defaultdict(float, before), system.step()
        entries = []
        for cycle in trial.cycles:
            entries += [event for event in cycle.events if event.kind == "covered"]
            entries += [*cycle.payments, *(e for e in cycle.events if e.kind != "covered")]
        for entry in [*entries, *trial.settlement]:
            if not hasattr(entry, "kind"):
                books[entry.payer] -= entry.amount
                for supplier in entry.suppliers:
                    books[supplier] += (entry.amount - entry.to_environment) / len(entry.suppliers)
            elif entry.kind == "life tax":
                for number in books:
                    books[number] *= 1 - settings["life_tax"]
            else:
                books[entry.rule] += entry.amount
        after = strengths(system)
        assert books == pytest.approx(dict.fromkeys(books, 0) | after, abs=1e-6)
        assert sum(after.values()) - sum(before.values()) == pytest.approx(trial.balance, abs=1e-6)
        born, dead = ({event.rule for event in events} for events in (trial.births, trial.deaths))
        assert (before.keys() | born) - dead == after.keys()
        assert len(after) <= settings["size"]


@given(PROBLEMS, SETTINGS)
def test_running_stepping_and_resuming_give_one_run(problem, settings):
    whole, stepped = lcs.CCS(problem, **settings).run(30), lcs.CCS(problem, **settings)
    for _ in range(12):
        stepped.step()
    resumed = lcs.storage.loads(lcs.storage.dumps(stepped)).run(18)
    assert resumed.to_record() == whole.to_record()


def test_a_first_release_run_under_a_life_tax_keeps_its_strengths_and_its_course():
    system = lcs.load(Path(__file__).parents[1] / "saved" / "version-1-ccs-taxed.json")
    assert strengths(system)[5] == 9.198167867112852
    assert strengths(system.run(50))[7] == pytest.approx(32.29574521748079, rel=1e-12)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"action": 2}, r"rules\[0\] has a message that does not fit"),
        ({"action": None}, r"rules\[0\] has a message that does not fit"),
        ({"internal": "8"}, r"rules\[0\] has a message that does not fit"),
        ({"strength": -1}, r"rules\[0\].strength must be a number of 0 or more"),
        ({"condition": "3"}, "condition does not fit"),
    ],
)
def test_a_damaged_rule_is_named(change, fault):
    record = lcs.CCS(lcs.Multiplexer(1), rules="0 1# : 1").to_record()
    record["state"]["rules"][0] |= change
    with pytest.raises(lcs.InputError, match=fault):
        lcs.CCS.from_record(record)


@pytest.mark.parametrize("life_tax", [0, 0.01])
def test_a_pickled_run_goes_on_exactly(life_tax):
    system = lcs.CCS(lcs.Multiplexer(2), seed=1, life_tax=life_tax).run(200)
    assert pickle.loads(pickle.dumps(system)).run(50).to_record() == system.run(50).to_record()
