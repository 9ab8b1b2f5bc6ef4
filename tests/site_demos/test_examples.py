"""Examples are recognised when the site is built, and a reader's code is run as a script is."""

import json
import os
import re
import subprocess
import sys
from html import unescape

import pytest
from markdown import markdown

from site_demos.bridge.examples.runner import run
from site_demos.bridge.examples.streams import CUT_OFF, MOST_CHARACTERS, MOST_LINES
from site_demos.bundle.paths import ROOT

EXTENSIONS = ["pymdownx.highlight", "pymdownx.superfences", "site_demos.bundle.markdown.extension"]


def built(*codes, language="python"):
    fences = (f"```{language}\n{code}\n```" for code in codes)
    return markdown("\n\n".join(fences), extensions=EXTENSIONS)


def verdicts(*codes):
    found = re.findall(r"<lcs-example|it needs ([^<]*)\.</p>", built(*codes))
    return [needs or "runs" for needs in found]


def outcome(*codes, echo=False):
    printed = []
    answer = run(json.dumps([{"code": code, "echo": echo} for code in codes]), printed.append)
    return {"output": "".join(printed), **json.loads(answer)}


@pytest.mark.parametrize(
    ("codes", "expected"),
    [
        (["import lcs, numpy, json"], ["runs"]),
        (["from lcs.estimators import RuleClassifier"], ["scikit-learn"]),
        (["from lcs import estimators"], ["scikit-learn"]),
        (["import lcs\nlcs.iris()"], ["scikit-learn"]),
        (["import pandas\nimport matplotlib.pyplot"], ["matplotlib and pandas"]),
        (["from distributed import Client"], ["Dask"]),
        (["e = 1", "e.run(workers=2)"], ["runs", "processes or threads"]),
        (["import pandas\nx = 1", "y = x", "y = y + 1", "x = 2"], [*["pandas"] * 3, "runs"]),
        (["import lcs", "import lcs, pandas", "lcs.XCS"], ["runs", "pandas", "runs"]),
        (["import pandas\nopen('a.csv', 'w')", "open('a.csv')"], ["pandas", "pandas"]),
        (["def step(self):\n    return helper(self)", "return 1"], []),
    ],
)
def test_what_an_example_needs_is_read_from_it_and_from_those_it_uses(codes, expected):
    assert verdicts(*codes) == expected


def test_other_languages_are_left_alone():
    assert "lcs-example" not in built("x = 1", language="toml")


def test_a_doctest_becomes_plain_code_that_outlives_an_expected_error():
    session = ">>> 1 / 0\nTraceback (most recent call last):\nZeroDivisionError\n>>> \"<b>\"\n'<b>'"
    code = unescape(re.search('data-code="([^"]*)"', built(session, language="pycon"))[1])
    assert outcome(code, echo=True)["output"] == "ZeroDivisionError('division by zero')\n'<b>'\n"


def test_earlier_examples_run_in_silence_and_only_when_they_are_used(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert outcome("x = [1]; print(0)", "x.append(2)", "x = x + [3]; print(x)")["output"] == (
        "[1, 2, 3]\n"
    )
    write = "import pathlib; pathlib.Path('a.txt').write_text('hi')"
    assert outcome(write, "import pathlib; print(pathlib.Path('a.txt').read_text())")["output"] == (
        "hi\n"
    )
    alone = outcome("1 / 0", "print(2)")
    assert (alone["output"], alone["failure"]) == ("2\n", None)
    failure = outcome("x = 1", "\n1 / 0", "print(x)")["failure"]
    assert (failure["place"], failure["line"]) == (1, 2)


@pytest.mark.parametrize(
    ("code", "line", "ending"),
    [
        ("def f():\n    1 / 0\nf()", 2, "ZeroDivisionError"),
        ("import lcs\n\nlcs.Multiplexer(-1)", 3, "SettingError"),
        ("x = 1\nif x\n", 2, "SyntaxError"),
        ("\ninput()", 2, "input cannot be typed here"),
        ("def f():\n    f()\nf()", 2, "RecursionError"),
        ("raise MemoryError", 1, "MemoryError"),
        ("raise KeyboardInterrupt", 1, "KeyboardInterrupt"),
        ("import sys; sys.exit('bad')", None, "SystemExit: bad"),
    ],
)
def test_a_failure_names_the_readers_line_and_none_of_the_runners(code, line, ending):
    streams = sys.stdin, sys.stdout, sys.stderr
    failure = outcome(code)["failure"]
    assert failure["line"] == line
    assert ending in failure["text"].splitlines()[-1]
    assert "site_demos" not in failure["text"]
    assert (sys.stdin, sys.stdout, sys.stderr) == streams


def test_what_a_script_commonly_sets_does_not_reach_the_next_run():
    start = "import builtins, decimal, os, random, sys, warnings, numpy as np\n"
    look = start + (
        "print(np.geterr(), np.array([1 / 3]), decimal.Decimal(1) / 3, os.getcwd(), abs(-1),"
        " os.environ.get('A'), hasattr(builtins, 'a'), len(warnings.filters))"
    )
    before = outcome(look)["output"]
    seeded = outcome(
        start + "np.seterr(all='raise'); np.set_printoptions(precision=2); os.chdir('/')\n"
        "decimal.getcontext().prec = 3; os.environ['A'] = 'a'\n"
        "warnings.filterwarnings('error', 'a')\n"
        "builtins.a = builtins.abs = 1; random.seed(1); np.random.seed(1)\n"
        "print(random.random(), np.random.random()); random.seed(1); np.random.seed(1)"
    )
    assert seeded["failure"] is None
    assert outcome(look)["output"] == before != ""
    draw = start + "print(random.random(), np.random.random())"
    draws = [seeded, outcome(draw), outcome(draw)]
    assert len({number for each in draws for number in each["output"].split()}) == 6


# Each program runs in a process of its own, since it may spoil the interpreter.
PATCHED = """
import json, os, sys
from site_demos.bridge.examples.runner import run
for code in sys.argv[1:]:
    if not os.fork():
        answer = json.loads(run(json.dumps([{"code": code, "echo": True}]), len))
        print(answer["failure"] or answer["patched"], flush=True)
        os._exit(0)
    os.wait()
"""


def test_a_change_to_a_module_is_noticed_and_ordinary_code_is_not(tmp_path):
    patches = [
        "import random; random.seed = 1",
        "import numpy as np; np.random.seed = 1",
        "import lcs; lcs.XCS = 1",
        "import lcs; lcs.XCS.run = 1",
        "from lcs import ga; ga.GA._advance = lambda self: 1",
        "import math; del math.pi",
        "import json; json.dumps = json.loads = 1",
        "import colorsys; colorsys.ONE_THIRD = 1; import statistics",
        "import sys; sys.path.append('a')",
        "import sys; sys.modules['random'] = None",
        "import logging; logging.basicConfig()",
        "import sys; sys.path.insert(0, ''); open('own.py', 'w').close(); import own",
    ]
    ordinary = [
        "import lcs; lcs.XCS(lcs.Multiplexer(2), seed=1).run(5).accuracy",
        "import lcs; lcs.experiments.Experiment(lcs.Multiplexer(1), ['UCS'], seeds=1).run().table",
        "import random, re, statistics; random.seed(1); re.findall('a', 'a'); sum = 1",
    ]
    command = [sys.executable, "-c", PATCHED, *patches, *ordinary]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == ["True"] * len(patches) + ["False"] * len(ordinary)


def test_a_clean_exit_is_no_failure():
    result = outcome("import sys; print(1); sys.exit(); print(2)")
    assert (result["output"], result["failure"]) == ("1\n", None)


def test_output_and_errors_are_capped():
    assert outcome("for _ in range(9_999): print()")["output"] == "\n" * MOST_LINES + CUT_OFF
    assert outcome("print('x' * 10**6)")["output"] == "x" * MOST_CHARACTERS + CUT_OFF
    assert outcome("raise ValueError('x' * 10**6)")["failure"]["text"].endswith(CUT_OFF)


def test_each_engine_in_a_variable_gets_one_chart():
    code = """
import lcs
from lcs import ga, problems
search = alias = ga.GA(problems.onemax, ga.Bits(40), seed=1).run(3)
islands = ga.Islands(problems.onemax, ga.Bits(40), seed=1).run(3)
unused = lcs.XCS(lcs.Multiplexer(2))
scs, ccs, xcs, ucs = (
    kind(lcs.Multiplexer(2), seed=1).run(30) for kind in (lcs.SCS, lcs.CCS, lcs.XCS, lcs.UCS)
)
maze = lcs.XCS(lcs.woods1(), seed=1).run(20)
print(search.history["best"])
"""
    result = outcome(code)
    assert {chart["name"]: chart["kind"] for chart in result["charts"]} == {
        **dict.fromkeys(["search", "islands", "scs"], "fitness"),
        **dict.fromkeys(["ccs", "xcs", "ucs"], "answers"),
        "maze": "moves",
    }
    assert result["charts"][0]["history"]["best"] == json.loads(result["output"])
