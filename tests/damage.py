"""Generated damage for every parser. Each must give a result, or an `InputError` of one line."""

import re
from functools import partial
from pathlib import Path
from pkgutil import iter_modules
from random import Random

import lcs
from lcs import ga, gp, hybrids, storage, tables
from site_demos.bridge import widgets
from site_demos.bridge.catalogue import find
from site_demos.bridge.sessions import create
from tests.hybrids import test_files as samples

JUNK = ["", "\n", " ", "-", "0", "-1", "1e400", "nan", "9" * 5_000, "99999999999", "#", "*", '"']
JUNK += [",", ":", ";", "(", "[" * 3_000, "\0", "é", "²", "EOF", "null"]
ARITHMETIC = gp.Primitives(["+", "-", "*", "/", "sin", "log"], ["x"])
SAVED = Path(__file__).parent / "saved"


def solved(read, text):
    problem = read(text.encode())
    solver = hybrids.Solver(problem, seed=1).run(12)
    assert problem.check(solver.solution) == solver.cost


def learnt(text):
    prepared = tables.prepare(sheet := tables.read(text.encode()), "last")
    model = tables.learn(prepared.table, sheet.column("last"), seed=1, trials=20, blur=0)
    assert len(model.predict(prepared.table)) == len(prepared.table)


def read_back(parse, text):
    assert parse(str(parsed := parse(text))) == parsed


def opened(widget, setting, text):
    create(widget, {setting: text}).frame()


def links():
    """The settings of all widgets that a link gives as free text."""
    for widget in (module.name for module in iter_modules(widgets.__path__)):
        for name, setting in find(widget).settings.items():
            if setting.kind == "text":
                yield (
                    f"link {widget}.{name}",
                    (partial(opened, widget, name), setting.default or "1"),
                )


PARSERS = {
    "rules": (partial(read_back, lcs.RuleSet.parse), "00 0### : 0\n01 #1## : 1\n"),
    "schema": (partial(read_back, ga.Schema), "1*0**1"),
    "formula": (lambda text: ARITHMETIC.run(ARITHMETIC.parse(text), x=1.0), "sin(x) * (2 - x / 3)"),
    "trail": (partial(read_back, gp.Trail.parse), "4 3\nS#..\n.#.#\n"),
    "saved run": (storage.loads, min(SAVED.glob("*-scs*.json")).read_text()),
    "table": (learnt, "Title\nsize;colour;kind\n1,5;red;a\n2;?;a\n8;blue;b\n9;Blue;b\n"),
    "ARFF": (learnt, "@relation r\n@attribute x real\n@attribute y {a,b}\n@data\n1,a\n?,b\n3,b\n"),
    "TSPLIB": (partial(solved, hybrids.read_tsp), samples.POINTS),
    "TSPLIB matrix": (
        partial(solved, hybrids.read_tsp),
        samples.explicit("UPPER_ROW", "1 2 3 4 5 6"),
    ),
    "points": (partial(solved, hybrids.read_tsp), "id,x,y\n1,0,0\n2,3,0\n3,3,4\n4,1,9\n"),
    "distances": (partial(solved, hybrids.read_tsp), ",a,b,c\na,0,5,7\nb,4,0,3\nc,7,3,0\n"),
    "fixed edges": (
        partial(solved, hybrids.read_tsp),
        samples.POINTS.replace("EOF", "FIXED_EDGES_SECTION\n5 9\n-1"),
    ),
    "BPPLIB": (partial(solved, hybrids.read_bin_packing), "'A'\n2\n90\n50 3\n20 2\n"),
    "tour": (lambda text: hybrids.read_tour(text.encode()), "TYPE: TOUR\nTOUR_SECTION\n1 2\n-1\n"),
    "DIMACS": (partial(solved, hybrids.read_sat), samples.FORMULA),
    "OR-Library": (partial(solved, hybrids.read_bin_packing), samples.ITEMS),
    "sizes": (partial(solved, samples.sizes), "kg\n4\n2.5\n3\n"),
    **dict(links()),
}


def damaged(text, count):
    """Yield copies of a text in which up to three words or marks are replaced."""
    draws = Random(1)
    for _ in range(count):
        words = re.split(r"(\W)", text)
        for _ in range(draws.randint(1, 3)):
            words[draws.randrange(len(words))] = draws.choice(draws.choice([JUNK, words]))
        yield "".join(words)


def is_refused(parse, text):
    errors = ()
    try:
        parse(text)
    except* lcs.InputError as group:
        errors = group.exceptions
    assert all("\n" not in str(error) and len(str(error)) < 600 for error in errors)
    return bool(errors)
