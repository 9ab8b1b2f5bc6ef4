"""One trial of CCS, sorted into the three parts of a classifier system."""

from collections.abc import Iterator
from typing import TypedDict

import lcs
from lcs.systems.ccs.ledger import Trial
from site_demos.bridge import SEED, GeneratorDemo, controls


def trials(seed: int) -> Iterator[Trial | None]:
    # A small population, and a GA that breeds two rules at a time, keep a trial short.
    problem = lcs.Multiplexer(address_bits=2)
    system = lcs.CCS(problem, seed=seed, size=40, ga_period=3, replacement="steady_state")
    yield None
    while True:
        yield system.step()


def report(trial: Trial) -> None:
    print("input", *trial.cycles[0].messages, "answer", *trial.actions)
    for event in trial.events:
        print(event.kind, trial.rules[event.rule] if event.rule else "all", f"{event.amount:+z.1f}")


class Parts(TypedDict):
    input: str
    answer: int
    right: bool
    matching: list[tuple[str, bool]]
    changes: list[tuple[str, float]]
    turnover: list[tuple[str, str]]


class Frame(TypedDict):
    trial: Parts | None


class ThreeParts(GeneratorDemo[Trial | None]):
    title = "The three parts of a classifier system, in one trial"
    unit = "trial"
    pace = 0.5
    settings = controls(SEED)
    planned_steps = 1
    program = trials
    printer = report

    def frame(self) -> Frame:
        return {"trial": _parts(self.latest) if self.latest else None}


def _parts(trial: Trial) -> Parts:
    (cycle,) = trial.cycles
    text = {number: str(rule) for number, rule in trial.rules.items()}
    changes = dict.fromkeys(cycle.winners, 0.0)
    for payment in cycle.payments:
        changes[payment.payer] -= payment.amount
    for event in trial.settlement:
        if event.rule and event.kind in ("reward", "penalty"):
            changes[event.rule] += event.amount
    return {
        "input": cycle.messages[0],
        "answer": trial.actions[0],
        "right": trial.solved,
        "matching": [(text[bid.rule], offer.won) for offer in cycle.offers for bid in offer.bids],
        "changes": [(text[rule], amount) for rule, amount in changes.items()],
        "turnover": [(text[it.rule], it.kind) for it in trial.births + trial.deaths if it.rule],
    }
