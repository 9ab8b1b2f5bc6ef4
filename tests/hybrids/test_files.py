"""The readers, on small files of our own and on the public instances."""

import numpy as np
import pytest

import lcs
from lcs import hybrids
from tests.public_data import PUBLIC_DATA

public = pytest.mark.skipif(not PUBLIC_DATA.exists(), reason="the public data is not here")
POINTS = """NAME : three
TYPE : TSP (a remark)
DIMENSION: 3
EDGE_WEIGHT_TYPE : EUC_2D
NODE_COORD_SECTION
7 0 0
5 3.0e0 0
9 3 4.4
EOF"""
FORMULA = "c a remark\np cnf 3 2\n1 -3\n0 2 3 -1 0\n%\n0\n"
ITEMS = "2\n one\n 10.0 3 2\n5.1\n4.9\n7\n two\n 9 2 1\n4\n5\n"
MATRIX = np.array([[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]])
LAYOUTS = {
    "FULL_MATRIX": "0 1 2 3 1 0 4 5\n2 4 0 6 3 5 6 0",
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), "1 2 3 4\n5 6"),
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), "1 2 4 3 5 6"),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), "0 1 2 3 0 4 5 0 6 0"),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), "0 1 0 2 4 0 3 5 6 0"),
}


def explicit(layout, weights):
    head = f"DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {layout}\n"
    return f"{head}EDGE_WEIGHT_SECTION\n{weights}"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_matrix_layout(layout):
    problem = hybrids.read_tsp(explicit(layout, LAYOUTS[layout]).encode())
    assert problem.map.matrix.tolist() == MATRIX.tolist()


@pytest.mark.parametrize(
    ("metric", "length"),
    [("EUC_2D", 3 + 4 + 5), ("CEIL_2D", 3 + 5 + 6), ("ATT", 1 + 2 + 2), ("MAN_2D", 3 + 4 + 7)],
)
@pytest.mark.parametrize("encode", [str.encode, lambda text: text.lower().encode("utf-16")])
def test_distances_and_the_files_own_numbers(metric, length, encode):
    problem = hybrids.read_tsp(encode(POINTS.replace("EUC_2D", metric).replace("\n", "\r\n")))
    solver = hybrids.solve(problem)
    assert (sorted(solver.solution), solver.cost) == ([5, 7, 9], length)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("0,0\n3,0\n3,4\n", [1, 2, 3]),
        ("Stops\n\nname;Y;X;load\nA;0;0;9\nB;0;3,0;9\nC;4;3;8\n", [1, 2, 3]),
        ("id,east,north\n10,0,0\n30,3,0\n20,3,4\n", [10, 30, 20]),
        ("4 0 0\n5 3 0\n6 3 4\n", [4, 5, 6]),
    ],
)
def test_a_table_of_points(text, numbers):
    assert hybrids.read_tsp(text.encode()).check(numbers) == 12


def test_latitudes_give_kilometres():
    problem = hybrids.read_tsp(b"Longitude,Latitude\n0,0\n90,0\n0,90\n")
    assert problem.check([1, 2, 3]) == pytest.approx(30_023, abs=1)


def test_dimacs_and_or_library():
    assert hybrids.read_sat(FORMULA.encode()).clauses == [[1, -3], [2, 3, -1]]
    for wanted in (2, "TWO"):
        problem = hybrids.read_bin_packing(ITEMS.encode(), instance=wanted)
        assert (problem.name, problem.sizes, problem.capacity) == ("two", [4, 5], 9)
    assert hybrids.solve(hybrids.read_bin_packing(ITEMS.encode())).cost == 2
    assert hybrids.read_bin_packing(b"2\n9\n4\n5\n").sizes == [4, 5]


@pytest.mark.parametrize(
    "text",
    [
        "4 2.5 3",
        "4, 2.5,\n3",
        "# Parcels\nkg\n\n4\n2,5\n3 # last",
        "4;2,5;3",
        "item,kg\n1,4\n2,2.5\n3,3",
        "name;Size;price\na;4;1\nb;2,5;1\nc;3;9",
        '"4"\n"2.5"\n3,',
    ],
)
def test_a_plain_list_of_sizes(text):
    assert hybrids.read_bin_packing(text.encode(), capacity=5).sizes == [4, 2.5, 3]


def sizes(data):
    return hybrids.read_bin_packing(data, capacity=2000)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (hybrids.read_tsp, POINTS.replace("EUC_2D", "XRAY1"), "line 4: .*EUC_2D.*not 'XRAY1'"),
        (hybrids.read_tsp, POINTS.replace(": 3", ": 9999999999"), "line 3: .*100,000"),
        (hybrids.read_tsp, POINTS.replace(": 3", ": 4"), "line 5: .*3 nodes"),
        (hybrids.read_tsp, POINTS.replace("4.4", "nan"), "line 8: 'nan'"),
        (hybrids.read_tsp, POINTS.replace("9 3", "5 3"), "line 8: node 5 is listed twice"),
        (hybrids.read_tsp, POINTS.replace("TSP", "CVRP"), "line 2: .*'CVRP"),
        (hybrids.read_tsp, POINTS.replace("EOF", "DEPOT_SECTION"), "line 9: .*supported"),
        (hybrids.read_tsp, POINTS.replace("EOF", "FIXED_EDGES_SECTION\n5 -1"), "line 9: .*pairs"),
        (hybrids.read_tsp, POINTS.replace("EOF", "FIXED_EDGES_SECTION\n5 6"), "6, which is no"),
        (hybrids.read_tsp, explicit("UPPER_ROW", "1 2"), "line 4: .*6 weights, and this has 2"),
        (hybrids.read_tsp, "x,y\n1,2\n3,\n5,6\n", "line 3: 'y' is missing"),
        (hybrids.read_tsp, "a,b,c\n1,2,3\n4,5,6\n", "columns x and y"),
        (hybrids.read_sat, "p cnf 99999999999 1\n1 0", "line 1: .*1,000,000"),
        (hybrids.read_sat, FORMULA.replace("-3", "-4"), "line 3: a literal .* '-4'"),
        (hybrids.read_sat, FORMULA.replace("3 2", "3 3"), "declares 3 clauses"),
        (hybrids.read_sat, FORMULA.replace("3 2", "3 1"), "line 4: .*only 1"),
        (hybrids.read_sat, FORMULA.replace("0 2 3 -1 0", ""), "cut short"),
        (hybrids.read_bin_packing, ITEMS.replace("7", "17"), "line 6: .*larger than the capacity"),
        (hybrids.read_bin_packing, ITEMS.replace("4.9\n", ""), "line 3: .*3 items, but has 2"),
        (hybrids.read_bin_packing, ITEMS.replace(" 3 ", " 9999999999 "), "line 3: .*50,000"),
        (hybrids.read_bin_packing, "4\n5\n", "needs a capacity"),
        (sizes, "4\n1e999999999\n", "line 2: .*digits"),
        (sizes, "4\n1,250\n", "line 2: .*decimal or thousands"),
        (sizes, "1,40\n2,35\n3,50\n", "line 1: .*two columns"),
        (sizes, "kg\n#DIV/0!\n5\n6\n7\n", "row 1 has .#DIV/0!. .row 1 is line 2"),
        (hybrids.read_tsp, "name,x,y\na,1,2\nb,3,4\nTotal,2,3\n", "line 4: .*totals"),
        (sizes, "4x\n5\n6\n", "line 1: .*'4x'"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, cause):
    with pytest.raises(lcs.InputError, match=cause):
        read(text.encode())


# Each instance's optimum, and the length of the tour 1, 2, ..., n.
TSPLIB = {
    "burma14": (3323, 4562),
    "br17": (39, 167),
    "gr17": (2085, 4722),
    "ulysses22": (7013, 12198),
    "bays29": (2020, 5752),
    "bayg29": (1610, 4625),
    "att48": (10628, 49840),
    "eil51": (426, 1308),
    "berlin52": (7542, 22205),
    "kroA100": (21282, 191387),
    "brg180": (1950, 118860),
    "pcb442": (50778, 221440),
    "dsj1000": (18660188, 557634042),
    "pr1002": (259045, 349403),
}


@public
@pytest.mark.parametrize("name", TSPLIB)
def test_tsplibs_lengths(name):
    (path,) = (PUBLIC_DATA / "tsplib").glob(f"{name}.*tsp")
    problem, (optimum, in_order) = hybrids.read_tsp(path), TSPLIB[name]
    assert problem.check(range(1, problem.size + 1)) == in_order
    if (tour := path.with_suffix(".opt.tour")).exists():
        assert problem.check(hybrids.read_tour(tour)) == optimum
    if problem.size <= 100:
        assert hybrids.Solver(problem, seed=1, target=optimum).run(5_000).cost == optimum


@public
def test_satlib_and_or_library():
    for path in (PUBLIC_DATA / "satlib").glob("*.cnf"):
        unsatisfiable = path.name.startswith("uuf")
        solver = hybrids.Solver(hybrids.read_sat(path), seed=1).run(30 if unsatisfiable else 2_000)
        assert solver.optimal == (solver.cost == 0) != unsatisfiable
    for name, spare in (("binpack1.txt", 0), ("binpack5.txt", 1)):
        for place in (1, 9, 20):
            problem = hybrids.read_bin_packing(PUBLIC_DATA / "binpacking" / name, instance=place)
            goal = problem.best_known + spare
            assert hybrids.Solver(problem, seed=1, target=goal).run(2_000).cost <= goal
