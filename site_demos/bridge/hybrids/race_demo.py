"""Three methods at work on one problem, with the same time for each."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypedDict, TypeVar

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge.controls import SEED, controls, declare
from site_demos.bridge.demo import RunningDemo
from site_demos.bridge.files import ReaderFile
from site_demos.bridge.records import thin
from site_demos.bridge.scripts import Made

RACE_SETTINGS = controls(
    declare(
        "seconds", 3.0, about("The time that each method gets.", 0.1, 120, label="Seconds each")
    ),
    SEED,
).values()
OPENING_LAPS = 10
LAP_SECONDS = 0.008
Problem = TypeVar("Problem", bound=hybrids.Puzzle)
Solvers = dict[str, hybrids.Solver]


class Split(NamedTuple):
    """One solver at the end of a lap."""

    steps: int
    seconds: float
    improvements: list[float]
    """The times of those that it made in this lap."""


class Improvements(TypedDict):
    time: list[float]
    cost: list[float]


class Entrant(TypedDict):
    method: str
    name: str
    cost: float
    steps: int
    now: float
    """How far it has come: in seconds once the race is timed, and in laps before."""
    optimal: bool
    stopped: bool
    history: Annotated[dict[str, list[Any]], Improvements]


class Standings(TypedDict):
    name: str
    bound: float
    timed: bool
    limit: float
    entrants: list[Entrant]
    file: str | None


def line_up(problem: hybrids.Puzzle, methods: list[str], seed: int) -> Solvers:
    return {
        method: hybrids.Solver(problem, method=method, seed=seed, construction=False)
        for method in methods
    }


def race(solvers: Solvers, steps: dict[str, int], seconds: float) -> None:
    """Repeat the steps that each method has taken. If none has begun, give each the same time."""
    for method, solver in solvers.items():
        print(method, (solver.run(steps[method]) if steps else solver.run(seconds=seconds)).cost)


class RaceDemo(RunningDemo, Generic[Problem]):
    """A race. Its settings include `*RACE_SETTINGS`.

    A step is a lap. The first ten are counted out in solvers' steps, so that `preview=10` is the
    same figure on any machine. Their time is charged too, and the later laps even it out.
    The clock decides those, so each lap is noted, and a rewound race repeats it from the notes.
    """

    unit = "lap"
    pace = 0
    repeatable = False
    names: Mapping[str, str] = {
        "traditional": "Traditional",
        "plain": "Plain GA",
        "hybrid": "Hybrid GA",
    }
    """The methods that race, and their titles."""
    opening: ClassVar[Mapping[str, int]] = {}
    """A method's steps in each opening lap, if not 1. Keep them to a few milliseconds."""
    program = line_up
    printer = race

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._made, self._laps = self.puzzle(), 0
        self.problem, self.solvers = self._made.value, self.call(line_up)
        self.splits: list[list[Split]] = []
        self._pictures: dict[str, tuple[float, Any]] = {}

    def inputs(self) -> dict[str, Any]:
        steps = {method: one.steps for method, one in self.solvers.items()} if self._laps else {}
        return self.values | {"problem": self._made, "methods": list(self.names), "steps": steps}

    @abstractmethod
    def puzzle(self) -> Made[Problem]:
        """Return the problem that the settings describe."""

    @abstractmethod
    def picture(self, solver: hybrids.Solver) -> Any:
        """Return what the view needs to draw one solver's best solution."""

    @property
    def steps(self) -> int:
        return self._laps

    @property
    def done(self) -> str | None:
        if self._racing():
            return None
        stopped = all(solver.stopped for solver in self.solvers.values())
        return "every method has finished" if stopped else "time is up"

    @property
    def status(self) -> str | None:
        if not self._timed:
            return f"opening lap {self._laps}" if self._laps else "at the start"
        limit = self.values["seconds"]
        longest = max(solver.seconds for solver in self.solvers.values())
        used = min((solver.seconds for solver in self._racing()), default=min(longest, limit))
        return f"{used:.1f} of {limit:g} s each"

    @property
    def _timed(self) -> bool:
        return self._laps > OPENING_LAPS or any(map(self._out_of_time, self.solvers.values()))

    def _out_of_time(self, solver: hybrids.Solver) -> bool:
        return bool(solver.seconds >= self.values["seconds"])

    def _racing(self) -> list[hybrids.Solver]:
        return [s for s in self.solvers.values() if not (s.stopped or self._out_of_time(s))]

    def rewound(self) -> Self:
        again = super().rewound()
        again.splits = self.splits
        return again

    def step(self) -> None:
        self._laps += 1
        before = [(one, len(one.history["seconds"])) for one in self.solvers.values()]
        if self._laps > len(self.splits):
            self._lap()
            self.splits.append(
                [Split(one.steps, one.seconds, one.history["seconds"][at:]) for one, at in before]
            )
            return
        for (solver, at), split in zip(before, self.splits[self._laps - 1], strict=True):
            for _ in range(split.steps - solver.steps):
                solver.step()
            solver.seconds, solver.history["seconds"][at:] = split.seconds, split.improvements

    def _lap(self) -> None:
        if self._laps <= OPENING_LAPS:
            for solver in self._racing():
                solver.run(self.opening.get(solver.settings.method, 1))
            return
        until = min((solver.seconds for solver in self._racing()), default=0) + LAP_SECONDS
        while behind := [solver for solver in self._racing() if solver.seconds < until]:
            min(behind, key=lambda solver: solver.seconds).step()

    def pictures(self) -> list[Any]:
        """Return each solver's picture. They are slow to make, and change only with the cost."""
        for method, solver in self.solvers.items():
            if method not in self._pictures or self._pictures[method][0] != solver.cost:
                self._pictures[method] = solver.cost, self.picture(solver)
        return [picture for _, picture in self._pictures.values()]

    def standings(self, file: ReaderFile | None = None) -> Standings:
        return {
            "name": self.problem.name,
            "bound": self.problem.bound,
            "timed": self._timed,
            "limit": self.values["seconds"] if self._timed else OPENING_LAPS,
            "entrants": [self._standing(method) for method in self.solvers],
            "file": file.name if file else None,
        }

    def _standing(self, method: str) -> Entrant:
        solver = self.solvers[method]
        if self._timed:
            times, now = solver.history["seconds"], solver.seconds
        else:
            stride = self.opening.get(method, 1)
            times, now = [step / stride for step in solver.history["step"]], solver.steps / stride
        return {
            "method": method,
            "name": self.names[method],
            "cost": solver.cost,
            "steps": solver.steps,
            "now": now,
            "optimal": solver.optimal,
            "stopped": bool(solver.stopped),
            "history": thin({"time": times, "cost": solver.history["cost"]}, 150),
        }
