"""One trial of the bucket brigade, as a ledger with a line for each cycle."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import lcs
from lcs.systems.ccs.ledger import Event, Payment
from site_demos.bridge import Record, RunningDemo, call
from site_demos.bridge.systems.given_rules import (
    ECONOMY,
    plain_script,
    plain_system,
    signal,
)

# Rules are numbered from 1, which leaves account 0 for the environment.
ENVIRONMENT = 0


class BrigadeLedger(RunningDemo):
    title = "The ledger of one trial"
    unit = "step"
    pace = 0.45
    settings = ECONOMY
    shown = ("bid_rate", "reward", "life_tax")
    hidden = ("rules",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._problem = signal(values["message"])
        system = plain_system(self._problem, values)
        self._rules = [str(standing.rule) for standing in system.population]
        self._lines = list(self._ledger(system))
        self._steps = 0

    def _ledger(self, system: lcs.CCS) -> Iterator[Record]:
        strengths = {standing.number: standing.strength for standing in system.population}
        yield _line("start", [self._problem.message], [], strengths)
        trial, rate = system.step(), self.values["life_tax"]
        for number, cycle in enumerate(trial.cycles, start=1):
            transfers = [*_bids(cycle.payments), *_events(cycle.events)]
            if any(event.kind == "life tax" for event in cycle.events):
                # The engine reports one total, and only the strengths of the cycle's own rules.
                strengths = {rule: value * (1 - rate) for rule, value in strengths.items()}
                strengths |= cycle.strengths
                transfers += [
                    _transfer("life tax", rule, ENVIRONMENT, value * rate / (1 - rate))
                    for rule, value in strengths.items()
                ]
            strengths = {**strengths, **cycle.strengths}
            yield _line(f"cycle {number}", cycle.posted, transfers, strengths)
        strengths = {standing.number: standing.strength for standing in system.population}
        yield _line("end", [], list(_events(trial.settlement)), strengths)

    @property
    def steps(self) -> int:
        return self._steps

    @property
    def done(self) -> str | None:
        return "the trial is over" if self._steps == len(self._lines) - 1 else None

    def step(self) -> None:
        self._steps = min(self._steps + 1, len(self._lines) - 1)

    def frame(self) -> Record:
        return {
            "rules": self._rules,
            "lines": self._lines[: self._steps + 1],
            "highest": max(max(line["strengths"]) for line in self._lines),
        }

    def script(self) -> str:
        return plain_script(call("lcs.Signal", repr(self._problem.message)), self.values) + (
            "for cycle in system.step().cycles:\n"
            "    print(cycle.posted, *cycle.payments, *cycle.events, sep='\\n  ')\n"
            "print([round(standing.strength, 2) for standing in system.population])\n"
        )


def _line(
    label: str, messages: Sequence[str], transfers: list[Record], strengths: Mapping[int, float]
) -> Record:
    return {
        "label": label,
        "messages": messages,
        "transfers": [transfer for transfer in transfers if transfer["amount"]],
        "strengths": list(strengths.values()),
    }


def _transfer(kind: str, payer: int, payee: int, amount: float) -> Record:
    return {"kind": kind, "payer": payer, "payee": payee, "amount": amount}


def _bids(payments: Sequence[Payment]) -> Iterator[Record]:
    for payment in payments:
        payees = payment.suppliers or (ENVIRONMENT,)
        for payee in payees:
            yield _transfer("bid", payment.payer, payee, payment.amount / len(payees))


def _events(events: Sequence[Event]) -> Iterator[Record]:
    for event in events:
        if event.rule is None:
            continue
        if event.kind == "reward":
            yield _transfer(event.kind, ENVIRONMENT, event.rule, event.amount)
        else:
            yield _transfer(event.kind, event.rule, ENVIRONMENT, -event.amount)
