"""Three methods at work on one problem, with the same time for each."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from lcs import hybrids
from lcs.settings import about
from site_demos.bridge.controls import SEED, controls, declare
from site_demos.bridge.demo import RunningDemo
from site_demos.bridge.records import Record, thin

RACE_SETTINGS = controls(
    declare(
        "seconds", 3.0, about("The time that each method gets.", 0.1, 120, label="Seconds each")
    ),
    SEED,
).values()
OPENING_LAPS = 10
LAP_SECONDS = 0.008


class RaceDemo(RunningDemo):
    """A race. Its `__init__` calls `start`, and its settings include `*RACE_SETTINGS`.

    A step is a lap. The first ten are counted out in solvers' steps, so that `preview=10` is the
    same figure on any machine. Their time is charged too, and the later laps even it out.
    """

    unit = "lap"
    pace = 0
    names: Mapping[str, str] = {
        "traditional": "Traditional",
        "plain": "Plain GA",
        "hybrid": "Hybrid GA",
    }
    """The methods that race, and their titles."""
    opening: ClassVar[Mapping[str, int]] = {}
    """A method's steps in each opening lap, if not 1. Keep them to a few milliseconds."""

    def start(self, problem: hybrids.Puzzle, code: str) -> None:
        """Line the solvers up. `code` imports `hybrids` and makes the same `problem`."""
        self.problem, self._code, self._laps = problem, code, 0
        self.solvers = {
            method: hybrids.Solver(
                problem, method=method, seed=self.values["seed"], construction=False
            )
            for method in self.names
        }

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

    def step(self) -> None:
        self._laps += 1
        if self._laps <= OPENING_LAPS:
            for solver in self._racing():
                solver.run(self.opening.get(solver.settings.method, 1))
            return
        until = min((solver.seconds for solver in self._racing()), default=0) + LAP_SECONDS
        while behind := [solver for solver in self._racing() if solver.seconds < until]:
            min(behind, key=lambda solver: solver.seconds).step()

    def frame(self) -> Record:
        return {
            "name": self.problem.name,
            "bound": self.problem.bound,
            "timed": self._timed,
            "limit": self.values["seconds"] if self._timed else OPENING_LAPS,
            "entrants": [self._standing(method) for method in self.solvers],
        }

    def _standing(self, method: str) -> Record:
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
            "picture": self.picture(solver),
        }

    def script(self) -> str:
        if self._laps:
            steps = {method: solver.steps for method, solver in self.solvers.items()}
            loop = f"# The steps that each method has taken.\nfor method, steps in {steps}.items():"
            length = "steps"
        else:
            loop, length = (
                f"for method in {list(self.solvers)}:",
                f"seconds={self.values['seconds']}",
            )
        return (
            f"{self._code.rstrip()}\n\n{loop}\n"
            "    solver = hybrids.Solver(problem, method=method, "
            f"seed={self.values['seed']}, construction=False)\n"
            f"    print(method, solver.run({length}).cost)\n"
        )
