"""What the lessons on trees, bloat and structure say of their figures."""

import itertools

import numpy as np
import pytest

import lcs
from lcs import gp
from site_demos.bridge.gp.programs import idle_nodes
from site_demos.bridge.records import plain
from site_demos.bridge.sessions import create

TYPED = {"typed": "true", "first": "0 - x if x < 0 else x", "second": "x if 1 < x and x < 3 else 2"}


def finished(widget, **texts):
    demo = create(widget, {name: str(text) for name, text in texts.items()})
    if hasattr(demo, "advance"):
        demo.advance(1_000)
    return demo


def frame(widget, **texts):
    return plain(finished(widget, **texts).frame())


def printed(demo, capsys):
    exec(demo.script(), {})
    return capsys.readouterr().out.splitlines()


def formulas(trees):
    return [tree["formula"] for tree in trees]


def sizes(trees):
    return [len(tree["names"]) for tree in trees]


@pytest.mark.parametrize(
    ("formula", "root", "values"),
    [
        ("(x + 1) * (x - 2)", "*", "4 4 3 1 1 3 2"),
        ("x + 1 * x - 2", "-", "4 6 3 3 1 3 2"),
        ("1 / (x - 3)", "/", "inf 1 0 3 3"),
        ("divide(1, x - 3)", "divide", "1 1 0 3 3"),
    ],
)
def test_a_typed_formula_has_a_value_at_each_node(formula, root, values, capsys):
    demo = finished("formula_tree", formula=formula)
    shown = plain(demo.frame())
    assert (shown["tree"]["names"][0], shown["values"]) == (
        root,
        values.split(),
    )
    assert float(printed(demo, capsys)[-1]) == float(values.split()[0])


@pytest.mark.parametrize(
    ("widget", "setting", "text"),
    [
        ("formula_tree", "formula", "x +"),
        ("formula_tree", "formula", "y"),
        ("formula_tree", "formula", "+".join("x" * 31)),
        ("subtree_swap", "second", "x < 1"),
        ("tree_mutation", "parent", "x +"),
        ("tree_search", "secret", "1e300 * 1e300"),
        ("bit_cases", "formula", "a0 and 1"),
    ],
)
def test_a_bad_formula_is_refused_at_its_control(widget, setting, text):
    with pytest.raises(lcs.SettingError) as refusal:
        create(widget, {setting: text})
    assert refusal.value.setting == setting


def test_full_has_one_shape_and_grow_has_many(capsys):
    assert sizes(frame("first_trees")["trees"]) == [15] * 6
    demo = finished("first_trees", initial="grow")
    assert len(set(sizes(plain(demo.frame())["trees"]))) > 2
    assert printed(demo, capsys) == formulas(plain(demo.frame())["trees"])


def test_crossover_moves_nodes_between_the_children_and_loses_none():
    children = {
        cuts: frame("subtree_swap", first_cut=cuts[0], second_cut=cuts[1])["trees"][2:]
        for cuts in itertools.product(range(5), range(7))
    }
    assert {sum(sizes(pair)) for pair in children.values()} == {12}
    assert sizes(children[4, 0]) == [11, 1]
    assert formulas(children[1, 0])[1] == "x * x"


def test_types_allow_52_of_80_pairs_of_cuts(capsys):
    demos = [finished("subtree_swap", **TYPED, first_cut=cut) for cut in range(8)]
    matches = [plain(demo.frame())["pickable"][1] for demo in demos]
    assert sizes(plain(demos[0].frame())["trees"])[:2] == [8, 10]
    assert (matches[1], len(matches[0]), sum(map(len, matches))) == ([1, 2, 5], 7, 52)
    assert printed(demos[1], capsys) == formulas(plain(demos[1].frame())["trees"][2:])


def test_a_cut_with_no_match_moves_to_the_root():
    shown = frame("subtree_swap", **TYPED | {"second": "x + 1"}, first_cut=1, second_cut=9)
    assert shown["cuts"] == [0, 0]
    assert 1 not in shown["pickable"][0]


def test_only_subtree_mutation_enlarges_and_each_change_is_marked(capsys):
    growth = []
    for seed in range(30):
        shown = plain((demo := finished("tree_mutation", seed=seed)).frame())
        trees, before = [tree for _, tree, _ in shown["mutants"]], shown["parent"]["names"]
        growth.append(np.array(sizes(trees)) - len(before))
        pairs = enumerate(zip(before, trees[1]["names"], strict=True))
        assert [place for place, (old, new) in pairs if old != new] == [shown["mutants"][1][2]]
    assert np.sign(np.max(growth, axis=0)).tolist() == [1, 0, -1, -1]
    assert printed(demo, capsys) == formulas(trees)


@pytest.mark.parametrize(("problem", "fitness"), [("formula", 0), ("multiplexer", 64)])
def test_the_same_loop_solves_both_problems(problem, fitness, capsys):
    demo = finished("tree_search", problem=problem, seed=13)
    found = plain(demo.frame())["tree"]["formula"]
    assert (demo.frame()["fitness"], [f"{fitness:.1f} {found}"]) == (
        fitness,
        printed(demo, capsys),
    )
    assert problem != "formula" or found == "(1 + x) * (x * x * (x * 1) + 1 * x)"


def test_trees_bloat_and_a_limit_costs_next_to_nothing():
    free, limited = frame("bloat_race", cure="limit")["runs"]
    size, best = free["history"]["size"], free["history"]["best"]
    assert (int(size[0]), size[100] > 2_000, round(size[100] / size[50])) == (13, True, 5)
    assert best[100] / best[50] < 1.07
    assert round(len(free["idle"]) / len(free["tree"]["names"]), 1) == 0.9
    assert (best[100], limited["history"]["best"][100]) == (1_636, 1_632)
    assert max(limited["history"]["size"]) <= 100


@pytest.mark.parametrize("cure", ["limit", "ties", "cost", "hoist"])
def test_a_cure_is_as_its_script_says(cure, capsys):
    demo = finished("bloat_race", cure=cure, limit=20, generations=4)
    histories = [run["history"] for run in plain(demo.frame())["runs"]]
    assert printed(demo, capsys) == [f"{max(h['best'])} {h['size'][-1]}" for h in histories]
    assert histories[1]["size"] != histories[0]["size"]


def test_a_node_is_idle_just_if_inverting_it_changes_no_answer():
    task = gp.Circuit(lcs.Multiplexer(2))
    rows, inversion = task.problem.tests[0], task.primitives.parse("not a0").symbol
    for tree in gp.Trees(task.primitives, deepest=4).random(np.random.default_rng(1), 12).flat:
        inverted = (
            tree.replaced(place, gp.Tree(inversion, (node,)))
            for place, node in enumerate(tree.subtrees())
        )
        same = [(task.predict(one, rows) == task.predict(tree, rows)).all() for one in inverted]
        assert idle_nodes(task, tree) == np.flatnonzero(same).tolist()


def test_simplifying_takes_34_nodes_to_16(capsys):
    programs = plain((demo := finished("idle_code")).frame())["programs"]
    trees = [tree for tree, _, _ in programs]
    assert (sizes(trees), [right for _, _, right in programs]) == ([34, 16], [64, 64])
    assert trees[0]["names"][:2] == ["if", "a1"]
    assert printed(demo, capsys) == formulas(trees)


def test_one_pass_answers_all_eight_cases(capsys):
    shown = plain((demo := finished("bit_cases")).frame())
    assert shown["inputs"] == {"a0": "00001111", "d0": "00110011", "d1": "01010101"}
    assert (shown["values"][0], shown["wanted"]) == ("00110111", "00110101")
    assert printed(demo, capsys)[-1] == "right 7"
    assert frame("bit_cases", formula="a0 and d1 or not a0 and d0")["right"] == 8
    assert frame("bit_cases", formula="(a0 or d0) and not (a0 and d0)")["values"][0] == "00111100"


def test_the_defined_function_becomes_equality_and_solves_parity():
    shown = frame("parity_race", generations=10)
    assert [history["best"][-1] == 32 for history in shown["histories"]] == [False, True]
    assert shown["main"]["formula"] == "f1(f1(f1(x1, x0), x3), f1(x4, x2))"
    assert shown["table"] == "1001"


def test_the_parity_script_repeats_both_searches(capsys):
    demo = finished("parity_race", size=20, generations=3)
    lines, shown = printed(demo, capsys), plain(demo.frame())
    bests = [f"{history['best'][-1]} " for history in shown["histories"]]
    assert all(map(str.startswith, [lines[0], lines[1]], bests))
    assert lines[-1].endswith(shown["main"]["formula"])


def test_the_evolved_factorial_is_right_on_numbers_that_it_never_saw(capsys):
    shown = plain((demo := finished("loop_search", seed=18)).frame())
    assert shown["answers"] == [1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800]
    found = "repeat(n - 1, 1 * n, lambda so_far, turn: turn * so_far * 1)"
    assert (printed(demo, capsys), shown["tree"]["formula"]) == ([f"0.0 {found}"], found)
