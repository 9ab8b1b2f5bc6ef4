"""Writes the ledger of a trial while it happens. `run()` does without one."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from lcs.rules.index import Keys, MatchIndex
from lcs.systems.ccs.auction import JointBid, Posting
from lcs.systems.ccs.classifier import Classifier, Internal, Message
from lcs.systems.ccs.ledger import Bid, Cycle, Event, EventKind, Offer, Payment, Trial


@dataclass
class Recorder:
    """Collects the parts of a `Trial`."""

    index: MatchIndex[Classifier]
    write_rule: Callable[[Classifier], Any]
    write_input: Callable[[Keys], str]
    write_message: Callable[[Message], str]

    cycles: list[Cycle] = field(default_factory=list)
    actions: list[int] = field(default_factory=list)
    _mentioned: dict[int, Classifier] = field(default_factory=dict)
    _in_cycle: dict[int, Classifier] = field(default_factory=dict)
    _events: list[Event] = field(default_factory=list)
    _payments: list[Payment] = field(default_factory=list)
    _auction: tuple[tuple[str, ...], tuple[Offer, ...]] = ((), ())

    def _numbers(self, rules: Sequence[Classifier]) -> tuple[int, ...]:
        numbered = {rule.number: rule for rule in rules}
        self._in_cycle |= numbered
        self._mentioned |= numbered
        return tuple(rule.number for rule in rules)

    def auction(
        self, message_list: list[Posting], bids: list[JointBid], won: list[JointBid], rate: float
    ) -> None:
        """Note the message list and the bids, given the bid rate."""
        found = [
            (self.write_input(one.keys), self.index.matching(one.keys)) for one in message_list
        ]
        offers = []
        for joint in bids:
            self._numbers(joint.bidders)
            single = tuple(
                Bid(
                    rule.number,
                    rule.strength * rate,
                    rule.strength * rate * rule.weight,
                    tuple(text for text, matched in found if matched >> rule.place & 1),
                )
                for rule in sorted(joint.bidders, key=lambda rule: rule.number)
            )
            text, total = self.write_message(joint.message), math.fsum(b.weighted for b in single)
            action = None if isinstance(joint.message, Internal) else joint.message
            offers.append(Offer(text, action, single, total, joint.amount * rate, joint in won))
        self._auction = tuple(text for text, _ in found), tuple(offers)

    def payments(
        self, payers: list[Classifier], suppliers: list[Classifier], rate: float, passed_on: float
    ) -> None:
        """Note the bids that these winners are about to pay."""
        numbers = tuple(sorted(self._numbers(suppliers)))
        for rule in payers:
            bid = rule.strength * rate
            kept = bid * (1 - passed_on) if suppliers else bid
            self._payments.append(Payment(rule.number, bid, numbers, kept))

    def event(
        self, kind: EventKind, rule: Classifier | None, amount: float, *related: Classifier
    ) -> None:
        """Note a change of strength other than a bid."""
        number = self._numbers([rule])[0] if rule else None
        self._events.append(Event(kind, number, amount, self._numbers(related)))

    def end_cycle(self) -> None:
        """Close the record of a cycle."""
        strengths = {number: rule.strength for number, rule in sorted(self._in_cycle.items())}
        payments = tuple(sorted(self._payments, key=lambda payment: payment.payer))
        self.cycles.append(
            Cycle(len(self.actions), *self._auction, payments, tuple(self._events), strengths)
        )
        self._in_cycle, self._events, self._payments = {}, [], []

    def trial(self, step: int, path: Sequence[int], solved: bool) -> Trial:
        """Return the whole ledger."""
        rules = {number: self.write_rule(rule) for number, rule in sorted(self._mentioned.items())}
        cycles, actions, settlement = tuple(self.cycles), tuple(self.actions), tuple(self._events)
        return Trial(step, cycles, actions, tuple(path), solved, settlement, rules)
