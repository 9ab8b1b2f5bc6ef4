"""A control that the form switches off has no effect on its figure."""

import pkgutil

import pytest

from lcs import InputError
from site_demos.bridge import widgets
from site_demos.bridge.catalogue import find
from site_demos.bridge.controls import as_text
from site_demos.bridge.inactive import rules_of
from site_demos.bridge.records import plain
from site_demos.bridge.sessions import create

STEPS = {"trial": 500}
NEEDED = {"tsp_race": {"drawn": "1.1_5.9_9.2"}, "scs": {"generations": "5"}}


def cases():
    """Yield a way to meet each rule. The lab's, and those about files, need a browser."""
    seen = []
    for module in pkgutil.iter_modules(widgets.__path__):
        demo = find(module.name)
        for rule in rules_of(demo):
            others = [demo.settings[name] for name in rule.unless if name != "drawn"]
            if rule in seen or demo.own_session or not all(one.choices for one in others):
                continue
            off = dict(rule.when)
            for other in others:
                off[other.name] = next(it for it in other.choices if it != rule.unless[other.name])
            if all(off[name] in (demo.settings[name].choices or (False,)) for name in off):
                seen.append(rule)
                texts = {name: as_text(value) for name, value in off.items()}
                yield pytest.param(module.name, texts, rule.names, id=f"{module.name}-{texts}")


def another(setting):
    if setting.kind == "text":
        return {"secret": "x", "outputs": "0110"}[setting.name]
    options = setting.choices or (setting.low, 1, 0.5, 3)
    return as_text(next(one for one in options if one not in (None, setting.default)))


def figure(widget, texts):
    demo = create(widget, texts)
    if hasattr(demo, "problem") and hasattr(demo, "solvers"):  # A race depends on the clock.
        return demo.problem.bound, demo.frame().get("sizes"), plain(demo.frame().get("points"))
    demo.advance(STEPS.get(demo.unit, 3))
    return plain(demo.frame())


@pytest.mark.parametrize(("widget", "off", "names"), list(cases()))
def test_a_control_that_is_switched_off_changes_nothing(widget, off, names):
    off = NEEDED.get(widget, {}) | off
    # A random timing draws a number even with no GA, which acts as another seed would.
    names = [name for name in names if name != "ga_timing"]
    changes = {name: another(find(widget).settings[name]) for name in names}
    assert figure(widget, off | changes) == figure(widget, off)


def test_a_cleared_map_cannot_race():
    with pytest.raises(InputError, match="no cities"):
        create("tsp_race", {"layout": "drawn", "drawn": "none"})
