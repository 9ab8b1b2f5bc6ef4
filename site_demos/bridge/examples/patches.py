"""Notices when a reader's code changes a module, as `random.seed = 1` does.

Only a new Python undoes every such change, and starting one takes seconds. So the page starts one
only after a run that has changed something.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import _bootstrap
from operator import is_
from pathlib import Path
from types import FunctionType, MappingProxyType, ModuleType
from typing import Any

# What the runner sets for each run, and what Python caches under a public name.
UNWATCHED = {"stdin", "stdout", "stderr", "filters", "cache", "path_importer_cache"}
# Every first import passes through this function, and no public hook sees one end.
LOADER = "_find_and_load"
ABSENT = object()


def _members(holder: Any) -> dict[Any, Any]:
    if isinstance(holder, MappingProxyType):
        return holder.copy()
    return dict.copy(holder) if isinstance(holder, dict) else dict(enumerate(holder))


def _is_public(name: object) -> bool:
    return not (isinstance(name, str) and (name.startswith("_") or name in UNWATCHED))


def _is_patch(name: object, old: object, new: object) -> bool:
    if old is new or name == LOADER:
        return False
    if not _is_public(name):
        # Private data is usually a cache.
        return callable(old) or isinstance(new, FunctionType)
    # A package may export a name from one of its modules only when it is first asked for.
    home = getattr(new, "__module__", None) if old is ABSENT else None
    return home in (None, "__main__") or getattr(sys.modules.get(home), str(name), None) is not new


class Patches:
    """Watches all modules, and the classes, objects and collections that they make public."""

    def __init__(self) -> None:
        self.found = False
        self._known: dict[int, tuple[Any, dict[Any, Any]]] = {}
        """By an object's id: what holds its members, and what they were."""
        self._importing = False
        self._watch(sys.modules)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Set `found` if the code that runs meanwhile leaves a change."""
        machinery = vars(_bootstrap)
        self._load = machinery[LOADER]
        machinery[LOADER] = self._import
        try:
            yield
        finally:
            machinery[LOADER] = self._load
            self._check()

    def _import(self, name: str, *arguments: object) -> Any:
        """Load a module. What that changes is not the reader's doing."""
        if self._importing or self.found or name in sys.modules:
            return self._load(name, *arguments)
        self._check()
        self._importing = True
        try:
            module = self._load(name, *arguments)
        finally:
            self._importing = False
            for _, new in self._changes():
                for member_name, member in new.items():
                    if _is_public(member_name):
                        self._watch(member)
        # The reader may rewrite a module of their own before the next run.
        self.found |= Path.cwd() in Path(getattr(module, "__file__", None) or "/").parents
        return module

    def _check(self) -> None:
        for old, new in self._changes():
            self.found |= any(
                _is_patch(name, old.get(name, ABSENT), new.get(name, ABSENT)) for name in old | new
            )

    def _changes(self) -> Iterator[tuple[dict[Any, Any], dict[Any, Any]]]:
        """Yield the old and new members of whatever has changed since the last call."""
        for key, (holder, old) in list(self._known.items()):
            new = _members(holder)
            if len(old) != len(new) or not all(map(is_, old.values(), new.values())):
                self._known[key] = holder, new
                yield old, new

    def _watch(self, value: Any) -> None:
        if id(value) in self._known:
            return
        holder: Any
        if isinstance(value, dict | list | set):
            holder = value
        elif isinstance(value, ModuleType | type) or not callable(value):
            holder = getattr(value, "__dict__", None)
        else:
            return
        if holder is not None:
            members = _members(holder)
            self._known[id(value)] = holder, members
            for name, member in members.items():
                if _is_public(name):
                    self._watch(member)
