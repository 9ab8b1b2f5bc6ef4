"""CCS's rules: their births and deaths, and every change of their strengths."""

from collections.abc import Iterable

from lcs.rules.conditions import Conditions
from lcs.rules.index import MatchIndex
from lcs.systems.ccs.auction import JointBid, Posting
from lcs.systems.ccs.classifier import Classifier, Message
from lcs.systems.ccs.ledger import EventKind
from lcs.systems.ccs.life_tax import LifeTax
from lcs.systems.ccs.recorder import Recorder
from lcs.systems.ccs.settings import CCSSettings


class Population:
    """Each change is told to the recorder, if there is one."""

    def __init__(
        self, index: MatchIndex[Classifier], conditions: Conditions, settings: CCSSettings
    ) -> None:
        self.index, self.conditions, self.settings = index, conditions, settings
        self.recorder: Recorder | None = None
        self.births = 0
        self.life_tax = LifeTax(settings.life_tax)

    def pay_bids(self, won: list[JointBid], message_list: list[Posting], passed_on: float) -> None:
        """The bucket brigade: each winner pays its bid to the suppliers of what it matched."""
        rate = self.settings.bid_rate
        # All bids are taken before any is paid out, as they were all made at once.
        owed = []
        for payers, suppliers in self._by_suppliers(won, message_list):
            if self.recorder:
                self.recorder.payments(payers, suppliers, rate, passed_on)
            total = 0.0
            for rule in payers:
                bid = (strength := rule.strength) * rate
                rule.strength = strength - bid
                total += bid
            if suppliers:
                owed.append((suppliers, total * passed_on / len(suppliers)))
        for suppliers, share in owed:
            for rule in suppliers:
                rule.strength += share

    def _by_suppliers(
        self, won: list[JointBid], message_list: list[Posting]
    ) -> list[tuple[list[Classifier], list[Classifier]]]:
        if len(message_list) == 1:
            return [(bid.bidders, message_list[0].suppliers) for bid in won]
        matches = [(self.index.matching(one.keys), one.suppliers) for one in message_list]
        return [
            ([rule], [one for found, some in matches if found >> rule.place & 1 for one in some])
            for bid in won
            for rule in bid.bidders
        ]

    def reward(self, rules: list[Classifier], reward: float) -> None:
        """Share a reward equally."""
        share = reward / len(rules)
        for rule in rules:
            rule.strength += share
        if self.recorder and share:
            for rule in rules:
                self.recorder.event("reward", rule, share)

    def charge(self, kind: EventKind, rules: list[Classifier], rate: float) -> None:
        """Take a share of each rule's strength."""
        if not rate:
            return
        if self.recorder:
            for rule in rules:
                self.recorder.event(kind, rule, -rate * rule.strength)
        kept = 1 - rate
        for rule in rules:
            rule.strength *= kept

    def tax(self, lost: list[JointBid]) -> None:
        """Take the bid tax from the losing bidders, and the life tax from everyone."""
        for bid in lost:
            self.charge("bid tax", bid.bidders, self.settings.bid_tax)
        if rate := self.life_tax.rate:
            if self.recorder:
                total = sum(rule.strength for rule in self.index)
                self.recorder.event("life tax", None, -rate * total)
            self.life_tax.take(self.index)

    def add(
        self,
        kind: EventKind,
        condition: int,
        message: Message,
        strength: float,
        *parents: Classifier,
    ) -> Classifier:
        """Add a newborn rule."""
        self.births += 1
        rule = self.classifier(self.births, condition, message, strength)
        self.index.add(rule)
        if self.recorder:
            self.recorder.event(kind, rule, strength, *parents)
        return rule

    def classifier(
        self, number: int, condition: int, message: Message, strength: float
    ) -> Classifier:
        """Return a rule that bids and is taxed as the settings say."""
        emphasis = self.settings.specificity_weight
        weight = 1 - emphasis + emphasis * self.conditions.specificity(condition)
        return self.life_tax.classifier(number, condition, message, strength, weight)

    def delete(self, kind: EventKind, rule: Classifier, *successor: Classifier) -> None:
        """Delete a rule, and its strength with it."""
        self.index.remove(rule)
        if self.recorder:
            self.recorder.event(kind, rule, -rule.strength, *successor)

    def delete_bankrupt(self, rules: Iterable[Classifier]) -> None:
        """Delete those of the rules that are too weak."""
        least = self.settings.bankruptcy
        for rule in rules:
            if rule.strength < least:
                self.delete("bankrupt", rule)
