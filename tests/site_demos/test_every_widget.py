"""Every widget's script runs and gives the figure's result, and its frame is as declared."""

import typing
from dataclasses import is_dataclass
from pkgutil import iter_modules
from types import NoneType, UnionType

import pytest

from site_demos.bridge import EngineDemo, GeneratorDemo, RunningDemo, widgets
from site_demos.bridge.catalogue import find
from site_demos.bridge.controls import as_text
from site_demos.bridge.gp.curves import CurveDemo
from site_demos.bridge.hybrids.race_demo import RaceDemo
from site_demos.bridge.lab.form import OFFERED, budget_of
from site_demos.bridge.records import plain
from site_demos.bridge.sessions import create
from site_demos.bridge.systems import AS_TEXT
from site_demos.bridge.systems.staged_demo import StagedDemo
from site_demos.bundle.frame_types import frame_type

NAMES = [module.name for module in iter_modules(widgets.__path__)]
# The lab's script is a whole experiment.
SHORT = {"lab": {"seeds": 1} | {budget_of(system): 20 for system in OFFERED}}
CASES = [
    pytest.param(name, {**values, **SHORT.get(name, {})}, id=f"{name}-{title}")
    for name in NAMES
    for title, values in {"default": {}, **find(name).presets}.items()
]


def conforms(value, hint):
    """Whether a JSON value has a declared type. mypy sees neither NaN nor an array's shape."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Annotated:
        return conforms(value, parts[1])
    if hint in AS_TEXT:
        return isinstance(value, str)
    if origin is typing.Literal:
        return value in parts
    if origin in (typing.Union, UnionType, typing.NotRequired):
        return any(conforms(value, part) for part in parts)
    if typing.is_typeddict(hint) or is_dataclass(hint):
        fields = typing.get_type_hints(hint, include_extras=True)
        return isinstance(value, dict) and all(
            name in fields and conforms(item, fields[name]) for name, item in value.items()
        )
    if origin and isinstance(value, dict):
        return len(parts) == 2 and all(conforms(item, parts[1]) for item in value.values())
    if origin is tuple and ... not in parts:
        fits = isinstance(value, list) and len(value) == len(parts)
        return fits and all(map(conforms, value, parts))
    if origin:
        return isinstance(value, list) and all(conforms(item, parts[0]) for item in value)
    kinds = {float: (int, float), int: (int,), bool: (bool,), str: (str,), NoneType: (NoneType,)}
    return hint is typing.Any or type(value) in kinds[hint]


@pytest.mark.parametrize(("name", "values"), CASES)
def test_the_script_gives_the_figure(name, values, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    demo = create(name, {setting: as_text(value) for setting, value in values.items()})
    hint = frame_type(type(demo))
    if isinstance(demo, RunningDemo):
        assert conforms(plain(demo.frame()), hint)
        demo.advance(2)
    figure, script = plain(demo.frame()), demo.script()
    assert conforms(figure, hint)
    assert "site_demos" not in script
    exec(script, names := {"__name__": "__main__"})
    assert capsys.readouterr().out.strip() or any(tmp_path.iterdir())
    printer = demo.printing()
    result = names[printer.__code__.co_varnames[0] if printer else "result"]
    if isinstance(demo, EngineDemo):
        demo.system = result
    elif isinstance(demo, GeneratorDemo):
        demo.latest = result
    elif isinstance(demo, RaceDemo):
        demo.solvers = result
    elif isinstance(demo, CurveDemo):
        demo.search = result
    elif isinstance(demo, StagedDemo):
        demo.result = result
    elif name == "lab":
        demo._experiment = result
    else:
        demo.call = lambda _: result
    assert plain(demo.frame()) == figure


@pytest.mark.parametrize(
    "name", [it for it in NAMES if issubclass(find(it), RunningDemo) and not find(it).own_session]
)
def test_a_rewound_run_comes_back_to_the_same_figure(name):
    demo = create(name, {})
    # A race's laps follow the clock from the eleventh on.
    steps = 2 if demo.repeatable else 13
    for _ in range(steps):
        demo.step()
    again = demo.rewound()
    assert again.steps == 0
    again.advance(steps)
    assert plain(again.frame()) == plain(demo.frame())
    assert again.script() == demo.script()
