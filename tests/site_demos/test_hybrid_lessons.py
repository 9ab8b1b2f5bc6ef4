"""What the lessons on hybrids, constraints, SAT and N queens say of their widgets is true."""

from itertools import product

import numpy as np
import pytest

import lcs
from lcs import hybrids
from site_demos.bridge.sessions import create


def after(widget, steps=0, **values):
    demo = create(widget, {name: str(value).lower() for name, value in values.items()})
    if steps:
        demo.advance(steps)
    return demo


def printed(demo, capsys):
    exec(demo.script(), {})
    return capsys.readouterr().out.splitlines()


def test_a_child_against_its_parent_starts_slower_stays_varied_and_ends_higher(capsys):
    demo = after("own_parent", 8, seed=2)
    tournaments, parents = demo.frame()["populations"]
    assert tournaments["best"][-1] > parents["best"][-1]
    assert tournaments["spread"] < parents["spread"] / 3
    demo.advance(99)
    tournaments, parents = demo.frame()["populations"]
    assert tournaments["best"][-1] < parents["best"][-1]
    assert printed(demo, capsys)[1] == f"Child against parent {parents['best'][-1]}"


def test_greed_misses_the_best_load_by_one_trade(capsys):
    greedy = after("knapsack", packed=1023).frame()["repaired"]
    assert after("knapsack", packed=greedy).frame()["value"] == 236
    traded = after("knapsack", packed=greedy ^ 0b1010)
    assert printed(traded, capsys) == ["value 281 excess 0 optimum 281"]


@pytest.mark.parametrize(
    ("values", "best"),
    [
        ({}, None),
        ({"weight": 1}, None),
        ({"weight": 1.5}, 1233),
        ({"weight": 20}, 1197),
        ({"adaptive": True}, 1231),
    ],
)
def test_each_penalty_ends_where_the_lesson_says(values, best, capsys):
    demo = after("penalty", 999, **values)
    assert demo.frame()["best"] == best
    assert printed(demo, capsys) == [f"best feasible {best and float(best)} of 1238"]


def test_repair_is_first_the_adaptive_penalty_second_and_the_decoder_last():
    frame = after("constraint_race", 99).frame()
    assert [round(np.mean(ends)) for ends in frame["ends"].values()] == [
        1207,
        1227,
        1235,
        1216,
        1170,
    ]
    assert frame["ends"]["Repair"].count(frame["optimum"]) == 1


def test_the_comparisons_scripts_repeat_their_runs(capsys):
    demo = after("constraint_race", 5, rate=0.1, items=40)
    ends = [f"{way} {ends}" for way, ends in demo.frame()["ends"].items()]
    assert printed(demo, capsys)[1:] == ends
    demo = after("memetic", 3, window=3)
    ends = [f"{name} {ends[0]}" for name, ends in demo.frame()["ends"].items()]
    assert printed(demo, capsys) == ends


def test_the_small_formula_has_one_answer_and_weights_lead_from_the_trap_to_it(capsys):
    every = map("".join, product("01", repeat=5))
    assert [bits for bits in every if not printed(after("formula", bits=bits), capsys)] == ["11000"]

    bits, weights, moves = list("01110"), "1" * 16, ""
    for _ in range(5):
        frame = after("formula", bits="".join(bits), weights=weights).frame()
        gains = np.subtract(frame["makes"], frame["breaks"])
        assert moves or gains.max() < 0
        if gains.max() > 0:
            bits[gains.argmax()] = str(1 - frame["bits"][gains.argmax()])
            moves += "abcde"[gains.argmax()]
        else:
            weights = "".join(str(one["weight"] + one["false"]) for one in frame["clauses"])
            moves += "+"
    assert (moves, "".join(bits)) == ("++adc", "11000")


def test_walksat_goes_uphill_to_leave_the_trap(capsys):
    demo = after("walksat", 99, seed=4)
    assert demo.frame()["counts"] == [1, 2, 3, 2, 1, 0]
    assert printed(demo, capsys) == ["false clauses: 1 2 3 2 1 0"]


def test_only_the_plain_ga_fails_on_the_race_formula_and_its_picture_shows_where():
    demo = after("sat_race")
    for method, steps in ("traditional", 2_000), ("plain", 200), ("hybrid", 300):
        demo.frame()
        demo.solvers[method].run(steps)
    entrants = demo.frame()["entrants"]
    assert [entrant["optimal"] for entrant in entrants] == [True, False, True]
    assert list(map(len, demo.frame()["pictures"])) == [entrant["cost"] for entrant in entrants]


def test_two_moves_to_squares_marked_zero_solve_the_board():
    frame = after("queens_board", rows="04452653").frame()
    assert frame["cost"] == len(frame["lines"]) == 5
    assert frame["threats"][7][2] == frame["threats"][1][6] == 0
    assert after("queens_board", rows="04752613").frame()["cost"] == 0


def test_threats_agree_with_a_count_of_every_other_queen():
    rows = np.random.default_rng(1).integers(0, 9, 9)
    threats = hybrids.Queens(9).threats(rows, np.arange(9)[:, None])
    for row, column in product(range(9), repeat=2):
        others = (other for other in range(9) if other != column)
        assert threats[row, column] == sum(
            abs(rows[other] - row) in (0, abs(other - column)) for other in others
        )


def test_backtracking_stalls_on_the_right_of_the_board():
    demo = after("queens_race", queens=30, rival="backtracking")
    demo.solvers["backtracking"].run(500)
    entrant = demo.frame()["entrants"][0]
    assert (entrant["name"], entrant["optimal"]) == ("Backtracking", False)
    rows, threats = demo.frame()["pictures"][0]
    assert rows[:5] == [0, 2, 4, 1, 3]
    assert threats[-1] > 0


def test_large_boards_are_solved_with_no_breeding(monkeypatch):
    monkeypatch.delattr(lcs.ga, "GA")
    for seed in range(1, 21):
        assert hybrids.Solver(hybrids.Queens(500), seed=seed).run(999).optimal


def test_the_staircase_solves_the_sizes_that_the_lesson_names():
    for size in range(4, 60):
        cost = hybrids.Queens(size).check([*range(1, size, 2), *range(0, size, 2)])
        assert (cost == 0) == (size % 6 not in (2, 3))


@pytest.mark.parametrize(
    ("widget", "name", "text"),
    [
        ("formula", "bits", "012"),
        ("formula", "weights", "0" * 16),
        ("queens_board", "rows", "8" * 8),
    ],
)
def test_a_damaged_link_names_its_setting(widget, name, text):
    with pytest.raises(lcs.SettingError, match=f"{name} must be"):
        after(widget, **{name: text})
