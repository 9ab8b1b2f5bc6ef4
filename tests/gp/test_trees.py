"""Trees, their text, their types and their operators."""

import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

import lcs
from lcs import ga, gp, storage
from lcs.gp.operators import point
from lcs.gp.trees.functions import BUILT_IN

NUMERIC = ["+", "-", "*", "/", "square", "sqrt", "log", "sin", "exp", "min", "divide", "abs"]
LOGIC = ["and", "or", "not", "nand", "nor", "xor", "if"]
X, Y = np.random.default_rng(0).normal(size=(2, 16))
TYPED = [
    gp.Primitive("+", np.add, ("number", "number"), "number"),
    gp.Primitive("<", np.less, ("number", "number"), "truth"),
    gp.Primitive("if", np.where, ("truth", "number", "number"), "number"),
    gp.Primitive("pick", lambda side, a, b: (a, b)[side], ("side", "number", "number"), "number"),
]
SETS = {
    "numeric": (gp.Primitives(NUMERIC, ["x", "y"], constants=(-2, 2)), {"x": X, "y": Y}),
    "logic": (gp.Primitives(LOGIC, ["x", "y"]), {"x": X > 0, "y": Y > 0}),
    "defined": (gp.Primitives(["+", "-"], ["x"], defined=(1, 2)), {"x": X}),
    "loops": (gp.Primitives(["+", "*"], ["x"], constants=(0, 3), loop=3), {"x": X + 2}),
    # "truth" has no terminals, and "side" has nothing else.
    "typed": (
        gp.Primitives(TYPED, {"x": "number", "s": "side"}, constants=(-1, 1), gives="number"),
        {"x": X, "s": 1},
    ),
}
OPERATORS = [gp.subtree_crossover, gp.subtree_mutation, gp.point_mutation]
OPERATORS += [gp.hoist_mutation, gp.shrink_mutation]


def some_trees(name, count=60):
    return gp.Trees(SETS[name][0], deepest=4).random(np.random.default_rng(1), count)[:, 0]


def repeat(times, so_far, body):
    for turn in range(1, 4):
        so_far = body(so_far, turn) if turn <= times else so_far
    return so_far


def as_python_runs_it(tree, **inputs):
    """The oracle: Python itself runs the printed text, on one case."""
    names = {name: getattr(np, name) for name in ("sqrt", "log", "sin", "exp")} | inputs
    names |= {"divide": lambda a, b: np.float64(1) if b == 0 else a / b, "min": np.minimum}
    names |= {"nand": lambda a, b: not (a and b), "nor": lambda a, b: not (a or b)}
    names |= {"xor": lambda a, b: a != b, "repeat": repeat, "pick": TYPED[3].function}
    *definitions, main = str(tree).splitlines()
    exec("\n".join(definitions), names)
    with np.errstate(all="ignore"):
        return eval(main, names)


@pytest.mark.parametrize("name", SETS)
def test_a_tree_computes_what_it_prints_and_reads_back(name):
    primitives, inputs = SETS[name]
    for tree in some_trees(name):
        values = np.broadcast_to(primitives.run(tree, **inputs), 16)
        for row in range(0, 16, 3):
            case = {key: np.broadcast_to(value, 16)[row] for key, value in inputs.items()}
            assert values[row] == pytest.approx(as_python_runs_it(tree, **case), nan_ok=True)
        *definitions, main = (line.rpartition("return ")[2] for line in str(tree).splitlines())
        assert primitives.parse(main, *definitions) == tree


@pytest.mark.parametrize("name", SETS)
def test_simplifying_keeps_the_values_and_never_grows(name):
    primitives, inputs = SETS[name]
    saved = 0
    for tree in some_trees(name, 150):
        simple = primitives.simplified(tree)
        before, after = (
            np.broadcast_to(primitives.run(one, **inputs), 16) for one in (tree, simple)
        )
        finite = np.isfinite(before) & np.isfinite(after)
        assert after[finite] == pytest.approx(before[finite], rel=1e-6, abs=1e-9)
        assert simple.size <= tree.size
        saved += tree.size - simple.size
    assert saved or name in ("typed", "defined")


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("vary", OPERATORS, ids=repr)
def test_children_are_well_typed_within_limits_and_leave_parents_alone(name, vary):
    encoding = gp.Trees(SETS[name][0], max_depth=5, max_size=30)
    rng = np.random.default_rng(2)
    parents = encoding.random(rng, 41)
    before = encoding.genomes_record(parents)
    children = vary(rng, parents, encoding=encoding, probability=1)
    assert encoding.genomes_record(parents) == before != encoding.genomes_record(children)
    for child in children.flat:
        assert child.size == len(child.prefix()) <= 30
        assert child.forks == sum(bool(node.children) for node in child.subtrees())
        assert child.depth == encoding.grammar.built(child.prefix()).depth <= 5
        for node in child.subtrees():
            assert node.symbol.takes == tuple(below.symbol.gives for below in node.children)


def test_cuts_fall_on_functions_nine_times_in_ten_and_evenly():
    tree, random = SETS["numeric"][0].parse("sin(x) * (y + 1)"), Random(1).random
    cuts = Counter(str(point(tree, 0.9, random)[1]) for _ in range(20_000))
    shares = [cuts[str(node)] / 20_000 for node in tree.subtrees()]
    assert shares == pytest.approx([0.3, 0.3, 0.1 / 3, 0.3, 0.1 / 3, 0.1 / 3], abs=0.01)


@pytest.mark.parametrize(
    ("initial", "even"), [("full", (1, 1)), ("ramped", (0.5, 0.8)), ("grow", (0, 0.5))]
)
def test_first_trees_have_the_shapes_that_their_method_names(initial, even):
    encoding = gp.Trees(gp.Primitives(["+", "*"], ["x", "y"]), initial=initial)
    trees = encoding.random(np.random.default_rng(1), 200)[:, 0]
    assert {tree.depth for tree in trees} == {2, 3, 4, 5, 6}
    assert even[0] <= np.mean([tree.size == 2 ** (tree.depth + 1) - 1 for tree in trees]) <= even[1]


def test_a_child_costs_only_its_new_nodes():
    calls = []
    primitives = gp.Primitives([gp.Primitive("f", lambda a, b: calls.append(1) or a + b, 2)], ["x"])
    tree = gp.Trees(primitives, initial="full", shallowest=6).random(np.random.default_rng(0), 1)[
        0, 0
    ]
    value = primitives.evaluator(x=1)
    # Of its 63 forks, the 48 in the lowest two levels are two shared subtrees.
    assert (value(tree), len(calls)) == (64, 17)
    assert (value(tree.replaced(6, primitives.parse("10"))), len(calls)) == (73, 17 + 6)
    assert primitives.run(tree, x=2) == 128


def test_a_tree_300_deep():
    primitives = gp.Primitives(["+"], ["x"])
    deep = primitives.grammar.built(["+", "x"] * 300 + ["x"])
    assert (deep.depth, primitives.run(deep, x=1), str(deep).count("x")) == (300, 301, 301)
    assert pickle.loads(pickle.dumps(deep)) == primitives.simplified(deep) == deep
    assert len(deep.drawn().splitlines()) == 601
    encoding = gp.Trees(primitives, max_depth=400, max_size=1_000)
    size = ga.each(lambda tree: primitives.run(tree, x=1))
    search = ga.GA(size, encoding, population=[deep] * 4, size=4, variation=OPERATORS, seed=1).run(
        5
    )
    assert storage.loads(storage.dumps(search), fitness=size).best.fitness >= 301


def test_every_loop_ends_at_its_bound():
    primitives = gp.Primitives(["+"], ["n"], loop=5)
    counter = primitives.parse("repeat(n, 0, lambda so_far, turn: so_far + 1)")
    wanted = np.array([-1, 2.5, np.inf, np.nan])
    assert primitives.run(counter, n=wanted).tolist() == [0, 2, 5, 0]
    with pytest.raises(lcs.InputError, match="repeat cannot stand"):
        primitives.parse("repeat(n, 0, repeat(n, 0, 1))")


def test_protected_division_leaves_small_numbers_alone():
    assert BUILT_IN["divide"].function(np.array([2e-9]), np.array([1e-9])) == 2


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').getcwd()",
        "x.real",
        "x +",
        "sin(x, x)",
        "z",
        "1e999",
        "9" * 400,
        "\0",
        "-" * 9_000 + "x",
        "(" * 999,
    ],
    ids=range(10),
)
def test_text_that_is_no_formula_is_refused(text):
    with pytest.raises(lcs.InputError):
        SETS["numeric"][0].parse(text)


def test_a_formula_is_read_as_people_write_it():
    primitives = gp.Primitives(["+", "-", "*", "square", "**"], ["x"])
    assert primitives.parse("2 × x^3 − x² + 1") == primitives.parse("2 * x**3 - square(x) + 1")


@pytest.mark.parametrize(
    ("functions", "text", "hint"),
    [
        (["+", "*"], "x^2 + 1", r"as in x \* x"),
        (["+", "*"], "x**2", r"as in x \* x"),
        (["+", "*"], "2x + 1", r"as in 2 \* x"),
        (["+", "*"], "(x + 1)(x + 2)", r"as in 2 \* x"),
        (["+", "*"], "0,5 * x", "with a point"),
        (["+", "*"], "y = x", "leave out ="),
        (["and", "not"], "x & !x", "in words"),
        (["and", "not"], "x ^ x", "in words"),
    ],
)
def test_a_refused_formula_comes_with_the_way_to_write_it(functions, text, hint):
    with pytest.raises(lcs.InputError, match=hint):
        gp.Primitives(functions, ["x"]).parse(text)


def test_a_type_that_nothing_gives_is_named():
    with pytest.raises(lcs.InputError, match="type 'side'"):
        gp.Primitives(TYPED, {"x": "number"}, gives="number")


def test_parsimony_holds_bloat_back():
    task = gp.Circuit(lcs.Multiplexer(2))
    sizes = [
        np.mean([tree.size for tree in search.run(40).population.flat])
        for scaling in ((), gp.parsimony)
        for search in [task.search(size=100, scaling=scaling, target=None, seed=1)]
    ]
    assert sizes[0] > 2 * sizes[1]


@pytest.mark.parametrize(
    "task", [gp.Ant(), gp.Circuit(lcs.Parity(4), defined=(2,))], ids=["ant", "parity"]
)
def test_a_search_resumes_exactly(task):
    search = task.search(size=30, seed=1, target=None).run(3)
    resumed = storage.loads(storage.dumps(search), fitness=task.fitness)
    assert storage.dumps(resumed.run(3)) == storage.dumps(search.run(3))


def test_trees_load_in_a_program_that_never_imported_gp(tmp_path):
    lcs.save(gp.Ant().search(size=4, seed=1), path := tmp_path / "ant.json")
    program = "import lcs, sys; print(lcs.load(sys.argv[1], fitness=lcs.ga.each(id)).step().step)"
    assert subprocess.check_output([sys.executable, "-c", program, path], text=True) == "1\n"
