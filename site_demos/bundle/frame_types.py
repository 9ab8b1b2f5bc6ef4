"""Writes the TypeScript types of the widgets' frames and values, from Python's."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from inspect import getmodule
from pkgutil import iter_modules
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from lcs.settings import KINDS, Setting
from site_demos.bridge import Demo, GeneratorDemo, widgets
from site_demos.bridge.catalogue import find
from site_demos.bridge.systems import AS_TEXT
from site_demos.bundle.paths import WEB
from site_demos.bundle.stages import mirror

FOLDER = WEB / "generated"
SIMPLE = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null"}
Modules = dict[str, dict[str, str]]
"""Each module's TypeScript types, by name."""


def frame_type(demo: type[Demo]) -> Any:
    """What a widget's `frame` is declared to return."""
    if demo.frame is GeneratorDemo.frame:
        return get_args(get_type_hints(demo.program)["return"])[0]
    source = demo.program if demo.frame is Demo.frame else demo.frame
    return get_type_hints(source)["return"]


def typescript(hint: Any, modules: Modules) -> str:
    """The type of a value after `plain`. The records that it names are added to `modules`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return typescript(parts[1], modules)
    if hint in AS_TEXT:
        return "string"
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if is_typeddict(hint) or is_dataclass(hint):
        return _record(hint, modules)
    inner = [typescript(part, modules) for part in parts if part is not ...]
    if origin in (Union, UnionType, NotRequired):
        return " | ".join(dict.fromkeys(inner))
    if origin in (list, Sequence) or ... in parts:
        return f"Array<{inner[0]}>"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin in (dict, Mapping):
        return f"Record<{inner[0]}, {inner[1]}>"
    if hint is Any:
        return "unknown"
    if hint not in SIMPLE:
        raise TypeError(f"a frame cannot declare {hint}; for an array, use Vector or Matrix")
    return SIMPLE[hint]


def _record(record: Any, modules: Modules) -> str:
    path, name = _path(record), record.__name__
    if name not in modules[path]:
        modules[path][name] = ""  # A tree's record names itself.
        optional = getattr(record, "__optional_keys__", ())
        modules[path][name] = _object(
            {
                field + "?" * (field in optional): typescript(hint, modules)
                for field, hint in get_type_hints(record, include_extras=True).items()
            }
        )
    return f'import("#python/{path}").{name}'


def _path(owner: type) -> str:
    return owner.__module__.removeprefix("site_demos.bridge.").replace(".", "/")


def _object(fields: Mapping[str, str]) -> str:
    return "{\n" + "".join(f"  {name}: {kind};\n" for name, kind in fields.items()) + "}"


def _value(setting: Setting) -> str:
    kinds = {kind: SIMPLE[python] for python, kind in KINDS.items() if python in SIMPLE}
    kind = " | ".join(map(json.dumps, setting.choices)) or kinds[setting.kind]
    return f"{kind} | null" if setting.unset else kind


def _source(types: Mapping[str, str]) -> bytes:
    return "".join(f"export type {name} = {kind};\n" for name, kind in types.items()).encode()


def write_types() -> None:
    """Make `generated/` hold a file for each module, with `Values` and `Props` for a widget's."""
    modules: Modules = defaultdict(dict)
    for demo in (find(module.name) for module in iter_modules(widgets.__path__)):
        frame = typescript(frame_type(demo), modules)
        # A frame does not name the records that it extends, but its module does.
        for record in filter(is_typeddict, vars(getmodule(demo)).values()):
            _record(record, modules)
        modules[_path(demo)] |= {
            "Values": _object({name: _value(item) for name, item in demo.settings.items()}),
            "Props": f'import("../../src/view").ViewProps<{frame}, Values>',
        }
    mirror({f"{path}.ts": _source(types) for path, types in modules.items()}, FOLDER)


if __name__ == "__main__":
    write_types()
