"""The races' shared base, and what the lessons on tours and bins say of their figures."""

import itertools
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

import lcs
from lcs import hybrids
from lcs.hybrids import solver as solver_module
from site_demos.bridge import files
from site_demos.bridge.hybrids import item_lists
from site_demos.bridge.hybrids.race_demo import OPENING_LAPS
from site_demos.bridge.manifest import manifest
from site_demos.bridge.records import plain
from site_demos.bridge.sessions import create

MATRIX = b"""NAME: three
TYPE: ATSP
DIMENSION: 4
EDGE_WEIGHT_TYPE: EXPLICIT
EDGE_WEIGHT_FORMAT: FULL_MATRIX
EDGE_WEIGHT_SECTION
0 9 1 9
9 0 9 1
9 1 0 9
1 9 9 0
"""


def make(widget, **values):
    return create(widget, {name: str(value) for name, value in values.items()})


def frame(widget, steps=0, **values):
    demo = make(widget, **values)
    if steps:
        demo.advance(steps)
    return plain(demo.frame())


def printed(demo, capsys):
    exec(demo.script(), {})
    return capsys.readouterr().out.splitlines()


def edges(tour):
    return {frozenset(pair) for pair in zip(tour, tour[1:] + tour[:1], strict=True)}


def in_sizes(bins, shown):
    return [[shown["sizes"][item] for item in held] for held in bins]


@pytest.fixture
def given(monkeypatch, tmp_path):
    """Hand the bridge a reader's file, which scripts also find by its name."""
    monkeypatch.chdir(tmp_path)

    def give(content):
        monkeypatch.setitem(files._held, "key", files.ReaderFile("it's.txt", content))
        (tmp_path / "it's.txt").write_bytes(content)
        return "key"

    return give


def charge(monkeypatch, prices):
    """Make each method's steps take a set time."""
    advance, clock = hybrids.Solver.advance, SimpleNamespace()

    def priced(solver):
        clock.perf_counter = iter([0, prices[solver.settings.method]]).__next__
        advance(solver)

    monkeypatch.setattr(solver_module, "time", clock)
    monkeypatch.setattr(hybrids.Solver, "advance", priced)


def test_methods_get_equal_time_however_long_their_steps_are(monkeypatch):
    charge(monkeypatch, {"traditional": 1 / 512, "plain": 1 / 64, "hybrid": 1 / 128})
    race = make("tsp_race", cities=12, seconds=1)
    race.advance(OPENING_LAPS + 45)
    while not race.done:
        used = [solver.seconds for solver in race.solvers.values()]
        assert max(used) - min(used) <= 1 / 64
        race.step()
    assert [solver.steps for solver in race.solvers.values()] == [512, 64, 128]
    assert (race.done, race.status) == ("time is up", "1.0 of 1 s each")


@pytest.mark.parametrize("widget", ["tsp_race", "packing_race"])
def test_the_first_figure_is_the_same_on_a_slow_machine(widget, monkeypatch):
    first = manifest(widget, {"preview": "10"})["first"]
    charge(monkeypatch, {"traditional": 0.05, "plain": 0.001, "hybrid": 0.02})
    assert manifest(widget, {"preview": "10"})["first"] == first


@pytest.mark.parametrize(
    ("widget", "values", "content"),
    [
        ("tsp_race", {"layout": "towns", "cities": 40, "seed": 3}, None),
        ("tsp_race", {"layout": "drawn", "drawn": "5.5"}, None),
        ("tsp_race", {"layout": "drawn", "drawn": "5.5_5.5_1000.0_0.1000_70.70"}, None),
        ("tsp_race", {}, MATRIX),
        ("tsp_race", {}, b"id,lat,lon\n7,50,14\n3,48,2\n9,52,13\n4,41,12\n5,40,-4\n"),
        ("tsp_race", {"file_layout": "matrix", "file_header": "No"}, b"0,5,7\n1,0,3\n2,4,0\n"),
        ("packing_race", {"file_layout": "counts", "file_capacity": "9"}, b"5 2\n4 3\n"),
        ("packing_race", {"kind": "triplets", "items": 31}, None),
        ("queens_race", {"queens": 30, "rival": "backtracking"}, None),
        ("sat_race", {}, None),
        ("sat_race", {}, b"p cnf 2 3\n1 2 0\n-1 0\n-2 0\n"),
        ("packing_race", {"kind": "typed", "sizes": "0.1 0.2; 0.3", "capacity": 0.3}, None),
        ("packing_race", {"file_capacity": "10"}, b"5\n4\n4\n3\n2\n2\n"),
        ("packing_race", {"file_instance": "b"}, b"2\na\n9 1 1\n5\nb\n9 3 2\n5\n5\n4\n"),
    ],
)
def test_a_races_script_repeats_each_cost(widget, values, content, given, capsys):
    file = {"dimacs" if widget == "sat_race" else "file": given(content)} if content else {}
    race = make(widget, **values, **file)
    race.advance(OPENING_LAPS + 2)
    costs = [f"{one['method']} {one['cost']}" for one in plain(race.frame())["entrants"]]
    assert printed(race, capsys) == costs


@pytest.mark.parametrize("content", [None, MATRIX])
def test_the_download_is_the_shortest_tour_numbered_from_one(content, given):
    race = make("tsp_race", cities=20, file=given(content) if content else "")
    race.advance(OPENING_LAPS)
    tour = hybrids.read_tour(race.shortest()["text"].encode())
    length = race.problem.lengths(np.array([tour]) - 1)[0]
    assert length == min(solver.cost for solver in race.solvers.values())


@pytest.mark.parametrize(
    ("widget", "values", "content", "message"),
    [
        ("tsp_race", {"layout": "drawn", "drawn": "1.2_1001.5"}, None, "each from 0 to 1000"),
        ("tsp_race", {"layout": "drawn", "drawn": "1.2_" * 500 + "1.2"}, None, "500 cities"),
        ("tsp_race", {}, b"x,y\n" + b"1,2\n" * 3001, "takes 3,000 cities"),
        ("tsp_race", {"file_header": "2"}, b"x,y\n1,2\n", "yes or no"),
        ("tsp_moves", {"tour": "AABCDEFGHIJK"}, None, "each of A to L once"),
        ("tsp_order", {"start": 5, "end": 5}, None, "end after it starts"),
        ("packing_race", {}, b"5\n4\n", "needs a capacity"),
        ("packing_race", {"file_capacity": 9}, b"5\n" * 1001, "takes 1,000 items"),
        ("packing_fits", {"sizes": "5 21"}, None, "larger than the capacity"),
        ("packing_fits", {"sizes": "5 x"}, None, "must be a number"),
        ("packing_fits", {"sizes": " "}, None, "type 1 to 24"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_by_name(widget, values, content, message, given):
    with pytest.raises(lcs.InputError, match=message):
        make(widget, **values, **({"file": given(content)} if content else {}))


def test_two_opt_sticks_and_or_opt_then_reaches_the_shortest_tour():
    shown = frame("tsp_moves")
    points = np.array(shown["points"])
    table = np.linalg.norm(points[:, None] - points, axis=2).round().tolist()
    assert all(np.argmin(table[city][city + 1 :]) == 0 for city in range(11))
    # Held and Karp's recurrence: the shortest path from city 0 through a set, by its last city.
    paths = {(1 << city, city): table[0][city] for city in range(1, 12)}
    for _ in range(10):
        longer = {}
        for ((seen, last), length), city in itertools.product(paths.items(), range(1, 12)):
            if not seen >> city & 1:
                key = seen | 1 << city, city
                longer[key] = min(longer.get(key, np.inf), length + table[last][city])
        paths = longer
    assert shown["shortest"] == min(length + table[last][0] for (_, last), length in paths.items())

    lengths = [shown["length"]]
    while shown["two_opt"]:
        lengths.append((shown := frame("tsp_moves", tour=shown["two_opt"]))["length"])
    assert lengths == [3100, 3001, 2729]
    swapped = [frame("tsp_moves", tour=tour) for tour in shown["swaps"].values()]
    assert len(swapped) == 54
    assert all(one["length"] > 2729 for one in swapped)
    assert all(len(edges(one["tour"]) - edges(shown["tour"])) == 2 for one in swapped)
    assert frame("tsp_moves", tour=shown["or_opt"])["length"] == shown["shortest"]


def test_order_crossover_never_beats_these_parents(capsys):
    shown = frame("tsp_order")
    first, second, child = map(edges, shown["tours"])
    assert (len(first & second), len(child - first - second)) == (20, 5)
    assert len(first & second - child) == 2
    assert shown["slices"] == [465, 0, 423]
    assert frame("tsp_order", backwards=True)["slices"] == [465, 0, 449]
    assert printed(make("tsp_order"), capsys) == [f"{shown['lengths'][2]:g}"]


@pytest.mark.parametrize(("cycle", "loops", "length"), [(1, 2, 4321), (2, 2, 4385), (3, 1, 4604)])
def test_edge_assembly_trades_a_cycle_and_joins_the_loops(cycle, loops, length, capsys):
    shown = frame("tsp_assembly", cycle=cycle)
    first, second, child = map(edges, shown["tours"])
    walk = shown["cycle"] + shown["cycle"][:1]
    for place, pair in enumerate(itertools.pairwise(walk)):
        assert frozenset(pair) in (second - first if place % 2 else first - second)
    assert max(shown["loops"]) + 1 == loops
    assert len(child - (first ^ edges(shown["cycle"]))) == 2 * (loops - 1)
    assert shown["lengths"] == [4538, 4387, length]
    assert printed(make("tsp_assembly", cycle=cycle), capsys) == [str(length)]


@pytest.mark.parametrize(
    ("preset", "counts"),
    [("Best fit wins", [3, 2]), ("First fit wins", [2, 3]), ("Both fail", [3, 3])],
)
def test_each_fit_can_miss_a_packing_in_two_bins(preset, counts, capsys):
    demo = make("packing_fits", **make("packing_fits").presets[preset])
    demo.advance(99)
    shown = plain(demo.frame())
    assert list(map(len, shown["packings"])) == counts
    assert hybrids.Solver(demo.problem, seed=1).run(100).cost == shown["bound"] == 2
    assert printed(demo, capsys) == [str(in_sizes(bins, shown)) for bins in shown["packings"]]


def test_squared_fills_give_a_slope_where_the_count_has_none(capsys):
    tallies = [[0, 387, 48], [173, 44, 218]]
    assert frame("packing_plateau")["tallies"] == tallies
    lines = ["{} better, {} the same, {} worse".format(*tally) for tally in tallies]
    assert printed(make("packing_plateau"), capsys) == lines


def test_a_full_bin_and_one_trade_save_a_bin(capsys):
    shown = frame("packing_crossover")
    (own, _), (mate, _), *stages, (child, _) = shown["stages"]
    before, after = (in_sizes([*bins, loose], shown) for bins, loose in stages)
    assert before == [[9, 4, 3, 4], [6, 9, 4], [9, 5, 6], [8, 10, 7, 6, 10]]
    assert after == [[9, 4, 3, 4], [9, 4, 7], [9, 5, 6], [8, 10, 6, 10, 6]]
    assert printed(make("packing_crossover"), capsys) == [str(in_sizes(child, shown))]
    problem = hybrids.BinPacking(shown["sizes"], shown["capacity"])
    children = [frame("packing_crossover", gift=gift)["stages"][-1][0] for gift in range(1, 7)]
    assert list(map(problem.check, [own, mate, *children])) == [6, 6, 5, 5, 6, 6, 6, 6]


def test_triplets_fill_a_third_as_many_bins_and_defeat_the_fits():
    for number in range(1, 6):
        problem = item_lists.triplets(60, number)
        assert Fraction(sum(problem.sizes)) / 1000 == problem.bound == 20
        assert hybrids.Solver(problem, method="traditional").run(9).cost == 24


def test_the_opening_races_end_in_the_order_that_the_lessons_give():
    def costs(widget, steps):
        return [one.run(steps).cost for one in make(widget).solvers.values()]

    assert costs("packing_race", 200) == [50, 51, 49]
    traditional, plain_ga, hybrid = costs("tsp_race", 250)
    assert 1.005 * hybrid < traditional < 1.02 * hybrid < plain_ga / 1.5


def test_the_bound_can_beat_the_formula_and_still_be_out_of_reach():
    assert frame("packing_fits", sizes="11 11 11")["bound"] == 3
    shown = frame("packing_race", 10, kind="typed", sizes="4 4 4 4 4", capacity=10)
    assert shown["bound"] == 2
    assert [(one["cost"], one["optimal"]) for one in shown["entrants"]] == [(3, False)] * 3
