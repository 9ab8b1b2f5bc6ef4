"""The ways in which people save one instance. Each is read rightly, or refused by its cause."""

import gzip
import lzma

import numpy as np
import pytest

import lcs
from lcs import hybrids
from lcs.hybrids.sat import dimacs
from tests.hybrids.test_files import FORMULA, ITEMS, POINTS

# Three points a quarter of the way round the Earth from each other.
OCTANT = 30_023


def cities(text, **options):
    return hybrids.read_tsp(text.replace("/", "\n").encode(), **options)


def items(text, **options):
    return hybrids.read_bin_packing(text.replace("/", "\n").encode(), **options)


@pytest.mark.parametrize(
    "names",
    [
        "Latitude (deg),Longitude (deg)",
        "stop_lat,stop_lon",
        "decimalLatitude,decimalLongitude",
        "INTPTLAT,INTPTLONG",
        "Lat [°N],Long [°E]",
        "gps.lat,gps.lng",
        "Breitengrad,Längengrad",
        "LAT_WGS84,LON_WGS84",
    ],
)
def test_latitude_and_longitude_among_other_columns(names):
    north, east = names.split(",")
    text = f"platform,route_long_name,{east},x,y,{north}/1,a,0,1,1,0/2,b,90,2,1,0/1,c,0,3,2,90"
    assert cities(text).check([1, 2, 3]) == pytest.approx(OCTANT, abs=1)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("0,0/0,90/90,0", {"metric": "great_circle"}),
        ("X,Y/0,0/180,0/0,45", {"metric": "great_circle", "shorter": True}),
        ("a_lat,a_lon,b_lat,b_lon/1,1,0,0/1,1,0,90/1,1,90,0", {"columns": "b_lon, b_lat"}),
        ("lat_rad,lon_rad/0,0/0,1.570796/1.570796,0", {}),
    ],
)
def test_options_and_units_on_the_globe(text, options):
    length = OCTANT * 4 / 3 if options.pop("shorter", False) else OCTANT
    assert cities(text, **options).check([1, 2, 3]) == pytest.approx(length, abs=2)


@pytest.mark.parametrize(
    "names", ["x_coord,y_coord", "XCOORD.,YCOORD.", "X (m),Y (m)", "posX,posY"]
)
def test_x_and_y_among_other_columns(names):
    assert cities(f"max,may,{names}/5,1,0,0/6,1,3,0/9,2,3,4").check([1, 2, 3]) == 12


def matrix_text(matrix, top, left, diagonal, separator):
    rows = [[f"{value:g}" for value in row] for row in matrix]
    names = {
        "text": [f"T{chr(97 + city)}" for city in range(len(rows))],
        "numbers": [str(city + 1) for city in range(len(rows))],
    }
    for city, row in enumerate(rows):
        row[city] = diagonal
        row[:0] = [names[left][city]] if left else []
    head = [[""] * bool(left) + names[top]] if top else []
    text = "\n".join(separator.join(row) for row in head + rows)
    return text.replace(".", ",") if separator == ";" else text


@pytest.mark.parametrize("size", [3, 4, 9])
@pytest.mark.parametrize("symmetric", [True, False])
@pytest.mark.parametrize("top", [None, "text", "numbers"])
@pytest.mark.parametrize("left", [None, "text", "numbers"])
def test_a_matrix_with_or_without_names(size, symmetric, top, left):
    matrix = np.random.default_rng(size).integers(10, 99, (size, size)) / 2
    matrix = (matrix + matrix.T if symmetric else matrix) * (1 - np.eye(size))
    for diagonal, separator in [("0", ","), ("0.0", ";"), ("9999", "\t"), ("inf", ","), ("-", ";")]:
        text = matrix_text(matrix, top, left, diagonal, separator)
        assert hybrids.read_tsp(text.encode()).map.matrix.tolist() == matrix.tolist(), text


@pytest.mark.parametrize(
    "text",
    [
        "0 5 7/5 0 3/7 3 0",
        ",5,7/5,,3/7,3,",
        "0,5,7/0,0,3/0,0,0",
        "km,A,B,C/A,0,,/B,5,0,/C,7,3,0",
        "from,C,A,B/A,7,0,5/B,3,5,0/C,0,7,3",
        ",X,Y,Z/X,1,5,7/Y,5,2,3/Z,7,3,1",
        ",A,B,C/A,0 km,5 km,7 km/B,5 km,0 km,3 km/C,7 km,3 km,0 km",
        "Road distances//,A,B,C/A,0,5,7/B,5,0,3/C,7,3,0",
    ],
)
def test_other_ways_to_write_a_matrix(text):
    assert cities(text).map.matrix.tolist() == [[0, 5, 7], [5, 0, 3], [7, 3, 0]]


def test_a_matrixs_own_numbers_name_its_cities():
    assert cities(",30,10,20/30,0,1,9/10,9,0,1/20,1,9,0").check([30, 10, 20]) == 3
    assert cities(",30,10,20/30,,1,9/10,9,,1/20,1,9,").check([30, 10, 20]) == 3


def test_the_layout_settles_a_table_that_could_be_either():
    text = "0,5,7/1,0,3/2,4,0"
    with pytest.raises(lcs.InputError, match="points or distances; give the layout"):
        cities(text)
    assert cities(text, layout="matrix").check([1, 2, 3]) == 10
    assert cities(text, layout="points").points.tolist() == [[5, 7], [0, 3], [4, 0]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a_lat,a_lon,b_lat,b_lon/1,2,3,4/5,6,7,8", "several pairs"),
        ("name,lat,lgn/a,1,2/b,3,4", "names only 'lat'"),
        ("lat,lon/10,500/20,600", "longitude lies within"),
        ("lat,NS,lon,EW/1,N,2,E/3,S,4,W", "hemispheres"),
        ("lat,lon/1.5 N,2.5 E/3.5 S,4.5 W/2.5 N,1.5 E", "'lat'"),
        ("from,to,km,minutes/A,B,5,6/B,C,3,4", "list roads"),
        ("where,load,time/POINT (8.5 59.1),5,6/POINT (9.5 60.1),3,4", "both coordinates"),
        (",A,B,C/A,0,5,/B,5,0,3/C,7,3,0", "line 2: distance 3 is ''"),
        (",1,2,3/1,,4,5/2,4,,6/3,5,6,", "whether it is a header"),
        (",11,12,14,19/11,,1,2,3/12,1,,4,5/14,2,4,,6/19,3,5,6,", "whether it is a header"),
        ("0,5/5,0", "points or distances"),
        ("0,5,7,1/5,0,3,2/7,3,0,4", "neither TSPLIB nor a matrix"),
    ],
)
def test_an_unclear_table_of_cities_is_refused(text, cause):
    with pytest.raises(lcs.InputError, match=cause):
        cities(text)


@pytest.mark.parametrize("capacity", [None, 90])
@pytest.mark.parametrize(
    "text",
    [
        "5/90/50/50/50/20/20",
        "5/90/50 50 50/20 20",
        "5 90/50/50/50/20/20",
        "90 5 3/50/50/50/20/20",
        "2/90/50 3/20 2",
        "2/90/50\t3/20\t2",
        "2,/90,/50,3/20,2",
        "2;/90;/50;3/20;2",
        "'FIRST'/2/90/50 3/20 2/'SECOND'/1/80/70 1",
        "1/one/90 5 3/50/50/50/20/20",
    ],
)
def test_a_heading_is_never_taken_for_items(text, capacity):
    problem = items(text, capacity=capacity)
    assert (problem.sizes, problem.capacity) == ([50, 50, 50, 20, 20], 90)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("size,qty/5,2/6,1", {}),
        ("part,Length (mm),Pieces/a,5,2/b,6,1", {}),
        ("\tweight/0\t5/1\t5/2\t6", {}),
        ("5 2/6 1", {"layout": "counts"}),
        ("5,2/6,1", {"layout": "counts", "decimal": "."}),
        ("1 5/2 5/3 6", {"columns": "2"}),
        ("size,amount/5,2/6,1", {"columns": ["size", "amount"]}),
        ("5,0 5,0 6", {}),
    ],
)
def test_sizes_with_counts_and_other_columns(text, options):
    assert items(text, capacity=9, **options).sizes == [5, 5, 6]


def test_the_layout_settles_a_list_that_looks_like_bpplibs():
    assert items("2/9/4/5", capacity=10, layout="sizes").sizes == [2, 9, 4, 5]
    assert items("3/9/1 2/2 1/3 1", layout="bpplib").sizes == [1, 1, 2, 3]
    assert items("'A'/1/9/4/'B'/1/8/7 2", instance="b").sizes == [7, 7]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2/9/4/5", "its own capacity, 9"),
        ("3/10/4/5", "declare 3 items and the capacity, and has 2"),
        ("2 10 4 5", "a line each"),
        ("3/10/4 2/5 1", "two columns"),
        ("4 2/5 1", "two columns"),
        ("1 4 2/2 5 1/3 6 1", "two columns"),
        ("3/10/1 4/2 5/3 6", "may number the items"),
        ("2/10/6,5/4,3", "one size or two columns"),
        ("size,amount/5,2/6,1", "which are counts"),
        ("size,qty/5,2.5/6,1", "line 2: a count must be a whole number"),
        ("2/10/5 40000/6 40000", "50,000 items, not 80,000"),
    ],
)
def test_an_unclear_list_of_items_is_refused(text, cause):
    with pytest.raises(lcs.InputError, match=cause):
        items(text, capacity=10)


def test_the_last_clause_needs_no_zero():
    assert hybrids.read_sat(b"p cnf 3 2\n1 -3 0\n2 3 -1").clauses == [[1, -3], [2, 3, -1]]


def test_a_long_formula_is_read_in_pieces(monkeypatch):
    monkeypatch.setattr(dimacs, "PIECE", dimacs.re.compile(r"(?s)\S.{0,7}\S*"))
    formula = hybrids.SAT.random(200, 30)
    lines = ["p cnf 200 30", *(" ".join(map(str, [*clause, 0])) for clause in formula.clauses)]
    assert hybrids.read_sat("\nc note\n".join(lines).encode()).clauses == formula.clauses
    with pytest.raises(lcs.InputError, match=r"line 21: .*'x'"):
        hybrids.read_sat("\n".join([*lines[:20], "1 x 0", *lines[21:]]).encode())


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip.compress), ("xz", lzma.compress)])
@pytest.mark.parametrize(
    ("read", "text"),
    [(hybrids.read_tsp, POINTS), (hybrids.read_sat, FORMULA), (hybrids.read_bin_packing, ITEMS)],
)
def test_compressed_files(read, text, suffix, pack, tmp_path):
    (plain := tmp_path / "a.txt").write_text(text)
    (packed := tmp_path / f"a.txt.{suffix}").write_bytes(pack(text.encode()))
    results = [(own.name, hybrids.Solver(own).solution) for own in map(read, (plain, packed))]
    assert results[0] == results[1]
