"""The base classes of widgets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from inspect import signature
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from lcs import Engine
from lcs.settings import Setting, describe
from site_demos.bridge.controls import Inactive
from site_demos.bridge.files import FileSetting, ReaderFile, held
from site_demos.bridge.records import Record
from site_demos.bridge.scripts import Made, call, differing, resolved

Method = TypeVar("Method", bound=Callable[..., Record])
Result = TypeVar("Result")
System = TypeVar("System", bound=Engine)


def action(method: Method) -> Method:
    """Let the view call this method, with keyword arguments. It returns a record."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


class Demo:
    """A widget that is a function of its settings; it is made afresh whenever one changes."""

    title: ClassVar[str]
    """Names the widget to screen readers."""
    program: ClassVar[Callable[..., Any]]
    """The plain function that does the work, and that "Copy as Python" prints."""
    printer: ClassVar[Callable[..., None] | None] = None
    """A plain function that prints the program's result, which is its first parameter."""
    forwards: ClassVar[tuple[Callable[..., Any], ...]] = ()
    """The owners of the settings that the program takes as `**settings`."""
    settings: ClassVar[Mapping[str, Setting]] = {}
    shown: ClassVar[tuple[str, ...]] = ()
    """The two or three settings that are always in sight."""
    panels: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Folded panels by title. A setting that is placed nowhere goes under "More settings"."""
    hidden: ClassVar[tuple[str, ...]] = ()
    """Settings that the view sets itself, and that the form leaves out."""
    live: ClassVar[tuple[str, ...]] = ()
    """Settings that change in `self.values` with no restart, such as which input to inspect."""
    inactive: ClassVar[tuple[Inactive, ...]] = ()
    undoable: ClassVar[tuple[str, ...]] = ()
    """Settings whose changes Undo takes back, beyond those that hold text."""
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named values. Choosing one returns to its default whatever only the others name,
    and puts away a reader's file."""
    choice_labels: ClassVar[Mapping[str, Mapping[Any, str]]] = {}
    """Words for a setting's choices, as in `{"address_bits": {2: "4-to-1"}}`."""
    own_session: ClassVar[bool] = False
    """The view exports `createSession`, to run the demo in a way of its own."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        """Start from checked values, one for each setting. May raise `lcs.InputError`."""
        self.values = dict(values)
        self.check()

    def check(self) -> None:
        """Raise `lcs.InputError` for values that the program cannot take, live ones included."""

    def file(self, name: str) -> ReaderFile | None:
        """Return the reader's file that a `declare_file` setting holds, if there is one."""
        return held(self.values[name]) if self.values[name] else None

    def values_for(self, owner: Callable[..., Any]) -> dict[str, Any]:
        """Return the values that are settings of this class or function."""
        return {name: self.values[name] for name in describe(owner) if name in self.values}

    def inputs(self) -> dict[str, Any]:
        """Return what parameters are filled from, by name. A script holds each one's `repr`."""
        files = (name for name, item in self.settings.items() if isinstance(item, FileSetting))
        return self.values | {name: self.file(name) for name in files}

    def call(self, function: Callable[..., Result]) -> Result:
        """Call a function with the inputs that it names. It gets a reader's file as bytes."""
        return function(**{name: resolved(it) for name, it in self._keywords(function).items()})

    def _keywords(self, function: Callable[..., Any], skip: int = 0) -> dict[str, Any]:
        inputs = self.inputs()
        keywords: dict[str, Any] = {}
        for name, parameter in list(signature(function).parameters.items())[skip:]:
            if parameter.kind is parameter.VAR_KEYWORD:
                for owner in self.forwards:
                    keywords |= differing(owner, inputs)
            elif name in inputs:
                keywords[name] = inputs[name]
        return keywords

    def frame(self) -> Record:
        """Return what the view draws, by default the program's result. It must not change a run."""
        frame: Record = self.call(type(self).program)
        return frame

    def printing(self) -> Callable[..., None] | None:
        """Return the `printer`. Override it where that depends on the values."""
        return type(self).printer

    def script(self) -> str:
        """Return a Python script that repeats what the figure shows."""
        from site_demos.bridge.sources import standalone

        program, printer = type(self).program, self.printing()
        name = next(iter(signature(printer).parameters)) if printer else "result"
        main = self._running(name, call(program.__name__, **self._keywords(program)))
        if printer:
            main += "\n" + call(printer.__name__, name, **self._keywords(printer, skip=1))
        elif type(self).frame is Demo.frame and not isinstance(self, RunningDemo):
            main += "\nfor name, value in result.items():\n    print(name, value)"
        else:
            main += "\nprint(result)"
        needed = (("pathlib", "Path"), ("itertools", "islice"))
        imports = tuple(pair for pair in needed if f"{pair[1]}(" in main)
        made = [one for it in self.inputs().values() if isinstance(it, Made) for one in it.calls()]
        packages = filter(None, (one.package for one in made))
        imports += tuple(("" if package == "lcs" else "lcs", package) for package in packages)
        functions = [*(one.function for one in made if not one.package), program, printer]
        return f"{standalone(*filter(None, functions), imports=imports)}\n\n\n{main}\n"

    def _running(self, name: str, start: str) -> str:
        """Write the lines that take the program's call as far as the figure has come."""
        return f"{name} = {start}"


class RunningDemo(Demo, ABC):
    """A widget with Run, Pause and Step."""

    unit: ClassVar[str] = "step"
    pace: ClassVar[float] = 10
    """Steps a second at normal speed. With 0 there is one speed, the fastest."""
    repeatable: ClassVar[bool] = True
    """The settings and a count of steps give the same figure anywhere, so a link holds both."""

    @property
    @abstractmethod
    def steps(self) -> int:
        """The number of steps taken."""

    @property
    def done(self) -> str | None:
        """Why the run is over, or `None` while it can go on."""
        return None

    @property
    def status(self) -> str | None:
        """Words for how far the run has come, where the count of steps says too little."""
        return None

    @property
    def planned_steps(self) -> int | None:
        """How far the script goes if no step has been taken; `None` is to the run's own end."""
        return None

    @abstractmethod
    def step(self) -> None:
        """Take one step."""

    def advance(self, count: int) -> None:
        """Take up to `count` steps. Override it to use an engine's faster `run`."""
        for _ in range(count):
            if self.done:
                break
            self.step()

    def rewound(self) -> Self:
        """Return this same run at step 0."""
        return type(self)(self.values)


class EngineDemo(RunningDemo, Generic[System]):
    """A widget that runs one `lcs` engine, which its program returns before any step."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self.system: System = self.call(type(self).program)

    def _running(self, name: str, start: str) -> str:
        return f"{name} = {start}\n{name}.run({self.steps or self.planned_steps or ''})"

    @property
    def steps(self) -> int:
        return self.system.steps

    @property
    def done(self) -> str | None:
        return self.system.stopped

    def step(self) -> None:
        """Override it to keep the record that the engine's own `step` returns."""
        self.advance(1)

    def advance(self, count: int) -> None:
        self.system.run(count)


class GeneratorDemo(RunningDemo, Generic[Result]):
    """A widget whose program yields its state at the start, and again after each step.

    The program returns the reason that it ended, or is stopped at `planned_steps` by `ending`.
    """

    ending: ClassVar[str | None] = None
    """Why the run is over once it has taken `planned_steps`."""
    latest: Result

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._states: Iterator[Result] = self.call(type(self).program)
        self.latest = next(self._states)
        self._taken = 0
        self._ended: str | None = None

    @property
    def steps(self) -> int:
        return self._taken

    @property
    def done(self) -> str | None:
        return self._ended or (self.ending if self._taken == self.planned_steps else None)

    def frame(self) -> Record:
        """Return what the view draws, by default the latest state."""
        return cast(Record, self.latest)

    def step(self) -> None:
        try:
            self.latest = next(self._states)
            self._taken += 1
        except StopIteration as end:
            self._ended = self._ended or end.value or "finished"

    def _running(self, name: str, start: str) -> str:
        steps = self.steps or self.planned_steps
        states = f"islice(states, {steps + 1})" if steps else "states"
        return f"states = {start}\n*_, {name} = {states}"
