"""Answers the page's requests. A session is one widget's `Demo`, kept between them."""

import json
from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Any

from lcs.errors import InputError
from site_demos.bridge.catalogue import find
from site_demos.bridge.controls import as_text, read
from site_demos.bridge.demo import Demo, RunningDemo
from site_demos.bridge.files import hold, release
from site_demos.bridge.records import Record, plain
from site_demos.bridge.rehearsal import rehearse, rehearsed

SLICE_SECONDS = 0.025

sessions: dict[int, Demo] = {}
# Settings are checked by making their demo, and the page often goes on to open that same one.
_checked: dict[str, Demo] = {}


def handle(request: str) -> str:
    """Answer `{"operation": NAME, ...arguments}` with `{"result": ...}` or `{"problems": [...]}`.

    Problems are the reader's to fix. Any other error is a bug, and is raised.
    """
    arguments = json.loads(request)
    operation = OPERATIONS[arguments.pop("operation")]
    try:
        reply = {"result": plain(operation(**arguments))}
    except* InputError as group:
        reply = {
            "problems": [
                {"setting": getattr(error, "setting", ""), "message": str(error)}
                for error in group.exceptions
            ]
        }
    return json.dumps(reply, separators=(",", ":"))


def create(widget: str, texts: Mapping[str, str]) -> Demo:
    """Make a widget's `Demo` from settings given as text."""
    kind = find(widget)
    return kind(read(kind.settings, texts))


def progress(demo: Demo) -> Record:
    """Say how far a run has come."""
    if isinstance(demo, RunningDemo):
        return {"steps": demo.steps, "done": demo.done}
    return {"steps": 0, "done": None}


def snapshot(demo: Demo) -> Record:
    """Return all that the page shows of a demo."""
    shown = {**progress(demo), "values": demo.values, "texts": _texts(demo), "frame": demo.frame()}
    if isinstance(demo, RunningDemo) and demo.status:
        shown["status"] = demo.status
    return shown


def _texts(demo: Demo) -> dict[str, str]:
    return {name: as_text(value) for name, value in demo.values.items()}


def _running(session: int) -> RunningDemo:
    demo = sessions[session]
    if not isinstance(demo, RunningDemo):
        raise TypeError(f"{type(demo).__name__} does not run")
    return demo


def _check(widget: str, texts: Mapping[str, str]) -> Record:
    # Some values are wrong only together, and only the engine knows which.
    _checked.clear()
    _checked[repr((widget, texts))] = demo = rehearsed(widget, texts) or create(widget, texts)
    demo.inputs()  # Reads typed text, which a demo that does not run has yet to do.
    return _texts(demo)


def _open(session: int, widget: str, texts: Mapping[str, str]) -> Record:
    demo = _checked.pop(repr((widget, texts)), None) or create(widget, texts)
    first = snapshot(demo)
    sessions[session] = demo
    return first


def _update(session: int, texts: Mapping[str, str]) -> Record:
    demo = sessions[session]
    before = demo.values
    changed = {name: demo.settings[name] for name in demo.live if name in texts}
    demo.values = before | read(changed, texts)
    try:
        demo.check()
        return snapshot(demo)
    except InputError:
        demo.values = before
        raise


def _advance(session: int, limit: int) -> Record:
    """Take up to `limit` steps, in batches sized to end with the time slice."""
    demo = _running(session)
    start = perf_counter()
    taken, count = 0, min(1, limit)
    while count > 0 and not demo.done:
        demo.advance(count)
        taken += count
        spent = max(perf_counter() - start, 1e-6)
        fitting = int((SLICE_SECONDS - spent) * taken / spent)
        # Browsers coarsen their clocks, so the first estimates cannot be trusted far.
        count = min(fitting, 4 * taken, limit - taken)
    return progress(demo)


def _rewind(session: int) -> Record:
    sessions[session] = _running(session).rewound()
    return progress(sessions[session])


def _step(session: int) -> Record:
    demo = _running(session)
    demo.step()
    return snapshot(demo)


def _call(session: int, name: str, arguments: Mapping[str, Any]) -> object:
    demo = sessions[session]
    method: Any = getattr(demo, name, None)
    if not getattr(method, "is_action", False):
        raise TypeError(f"{type(demo).__name__} has no action {name!r}")
    return method(**arguments)


def _act(session: int, name: str, arguments: Mapping[str, Any]) -> Record:
    return {"record": _call(session, name, arguments), "snapshot": snapshot(sessions[session])}


def _close(session: int) -> int:
    sessions.pop(session, None)
    _checked.clear()
    return len(sessions)


OPERATIONS: dict[str, Callable[..., object]] = {
    "check": _check,
    "open": _open,
    "update": _update,
    "advance": _advance,
    "rewind": _rewind,
    "step": _step,
    "look": lambda session: snapshot(sessions[session]),
    "call": _call,
    "act": _act,
    "script": lambda session: sessions[session].script(),
    "close": _close,
    "hold": hold,
    "release": release,
    "rehearse": rehearse,
}
