"""One trial of XCS, taken apart: match set, prediction array, action set, update and GA."""

from collections.abc import Sequence
from typing import Any, TypedDict

import lcs
from lcs.settings import about
from lcs.systems.accuracy import Change, Decision, Episode, Update
from site_demos.bridge import declare
from site_demos.bridge.systems.accuracy_demo import ON_THE_MULTIPLEXER, accuracy_controls
from site_demos.bridge.systems.staged_demo import StagedDemo

# A small population keeps the match set short enough to read.
PINNED = ON_THE_MULTIPLEXER | {"size": 200, "exploration": 1.0}
MOST_SKIPPED = 500


def next_birth(training: int, seed: int, **settings: Any) -> Episode:
    """Train XCS, and then go on to a trial in which the GA makes a new rule."""
    system = lcs.XCS(lcs.Multiplexer(address_bits=2), seed=seed, **settings).run(training)
    for _ in range(MOST_SKIPPED):
        episode = system.step()
        if any(change.kind == "bred" for change in episode.changes):
            return episode
    raise lcs.InputError(f"with these settings, the GA made no new rule in {MOST_SKIPPED} trials")


def report(episode: Episode) -> None:
    (decision,), (update,) = episode.decisions, episode.updates
    print("input", decision.sensed)
    for state in decision.match_set:
        print("matches", state.rule, round(state.prediction), round(state.fitness, 2))
    print("prediction array", [round(payoff or 0) for payoff in decision.predictions])
    print("action", decision.action, "payoff", update.payoff)
    for state in update.after:
        print("updated", state.rule, round(state.prediction), round(state.fitness, 2))
    for change in episode.changes:
        print(change.kind, change.rule.rule)


class Frame(TypedDict):
    stage: int
    trial: int
    decision: Decision
    update: Update
    changes: Sequence[Change]


class TrialDemo(StagedDemo[Episode]):
    title = "One trial of XCS"
    pace = 0.3
    settings = accuracy_controls(
        declare("training", 1_500, about("Trials to run first.", 0, 20_000)),
        **PINNED,
    )
    shown = ("training",)
    forwards = (lcs.XCSSettings,)
    program = next_birth
    printer = report

    def stages(self) -> int:
        return 4

    def frame(self) -> Frame:
        episode = self.result
        (decision,), (update,) = episode.decisions, episode.updates
        kinds = [change.kind for change in episode.changes]
        # Covering, and the deletions that make room for it, come before the match set.
        first = next(at for at, kind in enumerate(kinds) if kind not in ("covered", "deleted"))
        return {
            "stage": self.steps,
            "trial": episode.step,
            "decision": decision,
            "update": update,
            "changes": episode.changes[first:],
        }
