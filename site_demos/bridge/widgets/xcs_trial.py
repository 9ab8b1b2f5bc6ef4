"""One trial of XCS, taken apart: match set, prediction array, action set, update and GA."""

from collections.abc import Mapping
from typing import Any

import lcs
from lcs.settings import about
from lcs.systems.accuracy import Episode
from site_demos.bridge import Record, RunningDemo, call, declare, differing
from site_demos.bridge.systems.accuracy_controls import ON_THE_MULTIPLEXER, accuracy_controls
from site_demos.bridge.systems.accuracy_demo import PROBLEM
from site_demos.bridge.systems.rule_states import rule_state

LAST_STAGE = 4
# A small population keeps the match set short enough to read.
PINNED = ON_THE_MULTIPLEXER | {"size": 200, "exploration": 1.0}
MOST_SKIPPED = 500


def _next_birth(system: lcs.XCS) -> Episode:
    """Go on to a trial in which the GA makes a new rule, so that no stage is empty."""
    for _ in range(MOST_SKIPPED):
        episode = system.step()
        if any(change.kind == "bred" for change in episode.changes):
            return episode
    raise lcs.InputError(f"with these settings, the GA made no new rule in {MOST_SKIPPED} trials")


class TrialDemo(RunningDemo):
    title = "One trial of XCS"
    pace = 0.3
    settings = accuracy_controls(
        declare("training", 1_500, about("Trials to run first.", 0, 20_000)),
        **PINNED,
    )
    shown = ("training",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._stage = 0
        self._options = {"seed": values["seed"]} | differing(lcs.XCSSettings, values)
        system = lcs.XCS(lcs.Multiplexer(address_bits=2), **self._options).run(values["training"])
        self._episode = _next_birth(system)

    @property
    def steps(self) -> int:
        return self._stage

    @property
    def done(self) -> str | None:
        return "the trial is over" if self._stage >= LAST_STAGE else None

    def step(self) -> None:
        self._stage = min(self._stage + 1, LAST_STAGE)

    def frame(self) -> Record:
        episode = self._episode
        (decision,), (update,) = episode.decisions, episode.updates
        kinds = [change.kind for change in episode.changes]
        # Covering, and the deletions that make room for it, come before the match set.
        first = next(at for at, kind in enumerate(kinds) if kind not in ("covered", "deleted"))
        ranked = sorted(decision.match_set, key=lambda state: -state.fitness)
        return {
            "stage": self._stage,
            "trial": episode.step,
            "sensed": f"{decision.sensed[:2]} {decision.sensed[2:]}",
            "offers": [
                [rule_state(state) for state in ranked if str(state.rule).endswith(str(action))]
                for action in range(len(decision.predictions))
            ],
            "predictions": decision.predictions,
            "action": decision.action,
            "explored": decision.explored,
            "payoff": update.payoff,
            "updated": [rule_state(state) for state in update.after],
            "changes": [
                {"kind": change.kind, "text": str(change.rule.rule), "related": change.related}
                for change in episode.changes[first:]
            ],
        }

    def script(self) -> str:
        return f"""import lcs

system = {call("lcs.XCS", PROBLEM, **self._options)}
episode = system.run({self._episode.step - 1}).step()
(decision,), (update,) = episode.decisions, episode.updates
print("input", decision.sensed)
for state in decision.match_set:
    print("matches", state.rule, round(state.prediction), round(state.fitness, 2))
print("prediction array", [round(payoff) for payoff in decision.predictions])
print("action", decision.action, "payoff", update.payoff)
for state in update.after:
    print("updated", state.rule, round(state.prediction), round(state.fitness, 2))
for change in episode.changes:
    print(change.kind, change.rule.rule)
"""
