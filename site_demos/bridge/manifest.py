"""Describes one embedded widget to the page: its form and its first figure."""

import re
from collections.abc import Mapping

from lcs.errors import InputError, unknown
from lcs.settings import about
from site_demos.bridge.controls import as_text, declare
from site_demos.bridge.demo import Demo, RunningDemo
from site_demos.bridge.files import FileSetting
from site_demos.bridge.inactive import rules_of
from site_demos.bridge.records import Record, plain
from site_demos.bridge.sessions import create, snapshot

PREVIEW = declare("preview", 0, about("Steps taken before the first figure.", 0))


def manifest(name: str, options: Mapping[str, str]) -> Record:
    """Describe a widget. Options are `id`, `show`, `preview`, and new defaults for settings."""
    texts = dict(options)
    identifier = texts.pop("id", name)
    if not re.fullmatch(r"[a-z][a-z0-9_-]*", identifier):
        raise InputError(f"the id {identifier!r} must be lower-case letters, digits, - and _")
    show = texts.pop("show", None)
    preview = PREVIEW.parse(texts.pop("preview", "0"))
    demo = create(name, texts)
    run = None
    if isinstance(demo, RunningDemo):
        run = {"unit": demo.unit, "pace": demo.pace, "repeatable": demo.repeatable}
        if preview:
            demo.advance(preview)
    elif preview:
        raise InputError(f"{name} does not run, so it has no preview")
    shown = demo.shown if show is None else tuple(filter(None, show.split(",")))
    described: Record = plain(
        {
            "name": name,
            "id": identifier,
            "title": demo.title,
            "run": run,
            "ownSession": demo.own_session,
            **_layout(demo, shown),
            "controls": {setting: _control(demo, setting) for setting in demo.settings},
            "presets": _presets(demo),
            "inactive": [
                vars(rule)
                | {"names": list(rule.names)}
                | {"when": _texts(rule.when), "unless": _texts(rule.unless)}
                for rule in rules_of(type(demo))
            ],
            "first": snapshot(demo),
        }
    )
    return described


def _layout(demo: Demo, shown: tuple[str, ...]) -> Record:
    in_panels = [name for names in demo.panels.values() for name in names]
    ruled = [name for rule in demo.inactive for name in (*rule.names, *rule.when, *rule.unless)]
    named = (*demo.hidden, *demo.live, *demo.choice_labels, *demo.undoable)
    for name in (*shown, *in_panels, *ruled, *named):
        if name not in demo.settings:
            raise unknown("setting", name, demo.settings)
    file_settings = {name: it for name, it in demo.settings.items() if isinstance(it, FileSetting)}
    files = {
        name: {"megabytes": setting.megabytes, "details": setting.details}
        for name, setting in file_settings.items()
    }
    of_files = [name for file in file_settings.values() for name in file.details]
    texts = [name for name, setting in demo.settings.items() if setting.kind == "text"]
    # The seed has a place of its own, beside the link that it makes repeatable.
    placed = {*shown, *demo.hidden, *files, "seed"}
    rest = [name for name in demo.settings if name not in in_panels]
    panels = [
        {"title": title, "names": [name for name in names if name not in placed]}
        for title, names in [*demo.panels.items(), ("More settings", rest)]
    ]
    return {
        "shown": [name for name in shown if name != "seed"],
        "panels": [panel for panel in panels if panel["names"]],
        "live": demo.live,
        "undoable": [name for name in (*texts, *demo.undoable) if name not in (*files, *of_files)],
        "files": files,
        "seedBox": "seed" in demo.settings and "seed" not in demo.hidden,
    }


def _control(demo: Demo, name: str) -> Record:
    setting = demo.settings[name]
    labels = demo.choice_labels.get(name, {})
    fields = ("name", "label", "kind", "low", "high", "unset", "allowed")
    return {
        **{field: getattr(setting, field) for field in fields},
        "help": setting.meaning,
        "choices": [
            {"text": as_text(choice), "label": labels.get(choice, str(choice).replace("_", " "))}
            for choice in setting.choices
        ],
    }


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {name: as_text(value) for name, value in values.items()}


def _presets(demo: Demo) -> list[Record]:
    named = [name for values in demo.presets.values() for name in values]
    named += [name for name, setting in demo.settings.items() if isinstance(setting, FileSetting)]
    for name in named:
        if name not in demo.settings:
            raise unknown("setting", name, demo.settings)
    return [
        {
            "title": title,
            "texts": {
                name: as_text(demo.settings[name].check(values.get(name, demo.values[name])))
                for name in named
            },
        }
        for title, values in demo.presets.items()
    ]
