"""Problems as a user writes them, with public names only."""

import numpy as np
import pytest

import lcs
from lcs import gp, storage

FLOORS = ("0", "1", "2", "3")
CALLS = [(floor, call) for floor in range(4) for call in range(4) if floor != call]
from_callable = lcs.BooleanFunction.from_callable


class Lift(lcs.Problem):
    columns = lcs.Columns([lcs.Column("floor", FLOORS), lcs.Column("call", FLOORS)])
    actions = ("down", "up")
    most_moves = 20

    def __init__(self, move=-5, arrival=-5):
        self.rewards = move, arrival

    def reset(self, rng):
        self.floor, self.call = rng.choice(4, size=2, replace=False)
        return self.floor, self.call

    def step(self, action):
        self.floor = min(3, max(0, self.floor + {0: -1, 1: 1}[action]))
        arrived = self.floor == self.call
        return np.array([self.floor, self.call]), self.rewards[int(arrived)], arrived, False

    def arguments(self):
        return {"rewards": self.rewards}


class Thermostat(lcs.Problem):
    columns = lcs.Columns([lcs.Column("heat", edges=(18, 22))])
    actions = ("warm", "wait", "cool")
    most_moves = 1

    def __init__(self, wrong=0, right=1, terminates=True):
        self.rewards, self.terminates = (wrong, right), terminates

    def reset(self, rng):
        self.heat = rng.uniform(14, 26)
        return [self.heat]

    def step(self, action):
        right = action == (self.heat > 18) + (self.heat > 22)
        return [self.heat], self.rewards[right], self.terminates, False


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.CCS])
@pytest.mark.parametrize("rewards", [(0, 1e-9), (-1e9, 1e9), (-7, -2), (1_000, 1_001), (-1, 0)])
def test_one_move_is_learnt_from_rewards_of_any_scale_and_sign(kind, rewards):
    system = kind(Thermostat(*rewards), seed=1).run(1_500)
    assert system.predict([[15], [20], [25]]).tolist() == [0, 1, 2]


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.CCS])
@pytest.mark.parametrize("rewards", [(-5, -5), (0, 1e-6), (-1e6, 0), (-1, 20)])
def test_several_moves_are_learnt_from_costs_or_from_prizes(kind, rewards):
    system = kind(Lift(*rewards), seed=1).run(1_500)
    assert system.predict(CALLS).tolist() == [call > floor for floor, call in CALLS]


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.CCS])
def test_the_unit_of_reward_changes_nothing(kind):
    small, large = (kind(Lift(-unit, 4 * unit), seed=1).run(100) for unit in (2**-20, 2**20))
    assert small.population == large.population


def test_xcs_looks_past_a_truncation_but_not_past_a_termination():
    def payoff(terminates):
        system = lcs.XCS(Thermostat(1, 1, terminates), seed=1, discount=0.5).run(1_000)
        return system.step().updates[0].payoff

    assert (payoff(True), payoff(False)) == (1_000, pytest.approx(2_000, rel=0.01))


def test_a_trial_is_cut_short_and_no_action_is_not_passed_on():
    idle = lcs.CCS(Lift(), preset="plain", seed=1).run(10)
    assert (idle.history["moves"], idle.history["solved"]) == ([20], [0])


def test_a_step_of_ones_own_replaces_the_blocks_of_examples():
    class Contrary(lcs.Multiplexer):
        def step(self, action):
            return None, -10 * (action == self.right_answer), True, False

    assert lcs.XCS(Contrary(1), seed=1).run(1_500).accuracy == 0
    assert lcs.UCS(Contrary(1), seed=1).run(1_500).accuracy == 1


def test_built_in_problems_can_be_driven_by_hand():
    rng, iris = np.random.default_rng(1), lcs.iris()
    known = set(map(tuple, np.column_stack(iris.tests).tolist()))
    for _ in range(50):
        (row,) = iris.columns.bin_rows([iris.reset(rng)]).tolist()
        rewards = [iris.step(action)[1] for action in range(3)]
        assert sum(rewards) == 1
        assert (*row, rewards.index(1)) in known


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"columns": ["floor"]}, "columns of the Lift problem must be lcs.Columns"),
        ({"actions": 2}, "a tuple of names"),
        ({"most_moves": 0}, "1 or more"),
        ({"width": 4}, "width"),
        ({"reset": lambda *_: 3}, "a number for each of its columns"),
        ({"reset": lambda *_: ((0, 1), {})}, "a number for each of its columns"),
        ({"reset": lambda *_: (0, 4)}, "call must be a whole number from 0 to 3"),
        ({"step": lambda *_: None}, "must return an observation"),
        ({"step": lambda *_: ((0, 1), 1, False, False, {})}, "must return an observation"),
        ({"step": lambda *_: ((0, 1), np.nan, True, False)}, "a reward within"),
        ({"step": lambda *_: ((0, 1), "1", True, False)}, "a reward within"),
        ({"step": lambda *_: (None, 1, False, False)}, "a number for each"),
    ],
)
def test_a_faulty_environment_is_named(fault, cause):
    with pytest.raises(lcs.InputError, match=cause):
        lcs.XCS(type("Lift", (Lift,), fault)(), seed=1).run(2)


def test_what_needs_right_answers_is_refused_at_once():
    with pytest.raises(lcs.SettingError, match="target needs an accuracy"):
        lcs.XCS(Lift(), target=1)
    with pytest.raises(lcs.InputError, match="right answers"):
        lcs.UCS(Lift())


def either(rows):
    return rows[:, 0] | rows[:, 2]


@pytest.mark.parametrize(
    ("kind", "steps"),
    [(lcs.SCS, 60), (gp.GP, 5), (lcs.CCS, 3_000), (lcs.XCS, 3_000), (lcs.UCS, 999)],
)
def test_every_system_learns_a_function_and_resumes_on_it(kind, steps):
    system = kind(from_callable(either, bits=4), seed=1).run(2)
    resumed = storage.loads(storage.dumps(system), problem=from_callable(either, bits=4))
    assert storage.dumps(resumed.run(steps)) == storage.dumps(system.run(steps))
    rows = system.problem.inputs()
    assert system.predict(rows).tolist() == either(rows).tolist()


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("either", "a function is needed"),
        (lambda rows: None, "as many answers, not None"),
        (lambda rows: rows.sum() % 2, "as many answers"),
        (lambda row: row[0] ^ row[1], r"not the shape \(4,\)"),
        (lambda rows: rows, "not the shape"),
        (lambda rows: [[0] * row.sum() for row in rows], "as many answers"),
        (lambda rows: rows.sum(axis=1), "from 0 to 1, not 2"),
        (lambda rows: rows.mean(axis=1), "not 0.25"),
        (lambda rows: -rows[:, 0], "not -1"),
        (lambda rows: ["yes"] * len(rows), "not 'yes'"),
        (lambda rows: [None] * len(rows), "not None"),
        (lambda rows: rows[:, 0] * np.nan, "NaN"),
    ],
)
def test_a_function_that_returns_the_wrong_thing_is_refused(function, cause):
    with pytest.raises(lcs.InputError, match=cause):
        from_callable(function, bits=4)


def test_a_function_may_change_its_argument_and_have_more_classes():
    def count(rows):
        total, rows[:] = rows.sum(axis=1), 0
        return total

    problem = from_callable(count, bits=2, classes=3)
    assert [part.tolist() for part in problem.tests] == [problem.inputs().tolist(), [0, 1, 1, 2]]
    assert problem != from_callable(lambda rows: rows[:, 0], bits=2, classes=3)


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.CCS])
@pytest.mark.parametrize(
    "make", [lambda: Lift(-1, 20), Thermostat, lambda: lcs.Noisy(from_callable(either, 3), 0.1)]
)
def test_a_run_on_ones_own_problem_resumes_exactly(kind, make, tmp_path):
    system = kind(make(), seed=1).run(60)
    lcs.save(system, tmp_path / "run.json")
    resumed = lcs.load(tmp_path / "run.json", problem=make())
    assert storage.dumps(resumed.run(60)) == storage.dumps(system.run(60))


@pytest.mark.parametrize(
    ("saved", "given", "cause"),
    [
        (Lift(), None, r"your own 'Lift'.*problem=\.\.\."),
        (Lift(), Lift, "a problem such as"),
        (Lift(), Thermostat(), "differs in its class"),
        (Lift(), Lift(-1, 20), "differs in its arguments"),
        (from_callable(either, 4), from_callable(either, 5), "differs in its columns"),
        (from_callable(either, 4), from_callable(lambda x: x[:, 0], 4), "differs in its content"),
        (lcs.Parity(3), lcs.Parity(4), "differs in its bits"),
        (lcs.Parity(3), Lift(), "differs in its kind"),
    ],
)
def test_a_missing_or_different_problem_is_refused(saved, given, cause):
    with pytest.raises(lcs.InputError, match=cause):
        storage.loads(storage.dumps(lcs.XCS(saved)), problem=given)


def test_a_function_with_noise_of_its_own_can_be_resumed():
    rng = np.random.default_rng(1)
    problem = from_callable(lambda rows: rng.integers(2, size=len(rows)), bits=3)
    assert storage.loads(storage.dumps(lcs.XCS(problem).run(5)), problem=problem).steps == 5


def test_a_prediction_just_below_zero_is_reported_with_no_sign(monkeypatch):
    class Toll(lcs.Problem):
        columns, actions, most_moves = lcs.Columns.of_bits(1), ("pay", "wait"), 1

        def reset(self, rng):
            return (0,)

        def step(self, action):
            return (0,), (1, -1e-6)[action], True, False

    system = lcs.XCS(Toll(), seed=1).run(400)
    monkeypatch.setattr(lcs.XCS, "condensed", lambda own: [one.rule for one in own.population])
    assert any(-0.005 < state.prediction < 0 for state in system.population)
    assert "-0.00" not in [row[2] for row in system.table()]


@pytest.mark.parametrize("kind", [lcs.XCS, lcs.CCS])
def test_with_no_right_answers_a_table_lists_the_rules_as_they_are(kind):
    system = kind(Lift(), seed=1).run(20)
    assert system.table()[1][0] in map(str, system.rules)
