"""One trial of the bucket brigade, as a ledger with a line for each cycle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

import lcs
from lcs.systems.ccs.ledger import Event, Payment, Trial
from site_demos.bridge.systems.given_rules import ECONOMY, GivenRules, plain_system
from site_demos.bridge.systems.staged_demo import StagedDemo

# Rules are numbered from 1, which leaves account 0 for the environment.
ENVIRONMENT = 0


def one_trial(
    problem: lcs.Problem, rules: list[str], settings: dict[str, Any]
) -> tuple[Trial, list[float]]:
    system = plain_system(problem, rules, settings)
    trial = system.step()
    return trial, [standing.strength for standing in system.population]


def report(ledger: tuple[Trial, list[float]]) -> None:
    trial, strengths = ledger
    for cycle in trial.cycles:
        print(cycle.posted, *cycle.payments, *cycle.events, sep="\n  ")
    print([round(strength, 2) for strength in strengths])


@dataclass
class Transfer:
    kind: str
    payer: int
    payee: int
    amount: float


@dataclass
class Line:
    label: str
    messages: Sequence[str]
    transfers: list[Transfer]
    strengths: list[float]

    def __post_init__(self) -> None:
        self.transfers = [transfer for transfer in self.transfers if transfer.amount]


class Frame(TypedDict):
    rules: list[str]
    lines: list[Line]
    highest: float


class BrigadeLedger(StagedDemo[tuple[Trial, list[float]]], GivenRules):
    title = "The ledger of one trial"
    pace = 0.45
    settings = ECONOMY
    shown = ("bid_rate", "reward")
    hidden = ("rules",)
    program = one_trial
    printer = report

    def stages(self) -> int:
        return len(self.result[0].cycles) + 1

    def frame(self) -> Frame:
        lines = list(self._lines())
        return {
            "rules": [str(standing.rule) for standing in self.given],
            "lines": lines[: self.steps + 1],
            "highest": max(max(line.strengths) for line in lines),
        }

    def _lines(self) -> Iterator[Line]:
        (trial, final), rate = self.result, self.values["life_tax"]
        strengths = {standing.number: standing.strength for standing in self.given}
        yield Line("start", [lcs.Signal(self.values["message"]).message], [], [*strengths.values()])
        for number, cycle in enumerate(trial.cycles, start=1):
            transfers = list(_transfers(cycle.payments, cycle.events))
            if any(event.kind == "life tax" for event in cycle.events):
                # The engine reports one total, and only the strengths of the cycle's own rules.
                strengths = {rule: value * (1 - rate) for rule, value in strengths.items()}
                transfers += [
                    Transfer("life tax", rule, ENVIRONMENT, value * rate / (1 - rate))
                    for rule, value in {**strengths, **cycle.strengths}.items()
                ]
            strengths |= cycle.strengths
            yield Line(f"cycle {number}", cycle.posted, transfers, [*strengths.values()])
        yield Line("end", [], list(_transfers((), trial.settlement)), final)


def _transfers(payments: Sequence[Payment], events: Sequence[Event]) -> Iterator[Transfer]:
    for payment in payments:
        payees = payment.suppliers or (ENVIRONMENT,)
        for payee in payees:
            yield Transfer("bid", payment.payer, payee, payment.amount / len(payees))
    for event in events:
        if event.rule and event.kind == "reward":
            yield Transfer(event.kind, ENVIRONMENT, event.rule, event.amount)
        elif event.rule:
            yield Transfer(event.kind, event.rule, ENVIRONMENT, -event.amount)
