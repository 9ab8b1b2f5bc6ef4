"""What `CCS.step()` returns: everything that happened in a trial. Rules appear by their numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from lcs.rules import ColumnRule, Rule

EventKind = Literal[
    "reward",
    "penalty",
    "bid tax",
    "life tax",
    "covered",
    "bred",
    "inheritance",
    "bankrupt",
    "replaced",
]


@dataclass(frozen=True)
class Standing:
    """A living rule and its strength.

    Lesson: [The bucket brigade](../learn/bucket-brigade.md#one-trial).

    Attributes:
        number: The rule's number, counted from 1 in order of birth. Copies have their own.
        rule: Its condition and message.
        strength: What it has earned and not yet spent.

    Examples:
        >>> import lcs
        >>> (only,) = lcs.CCS(lcs.Multiplexer(1), rules="0 1# : 1", strength=5).population
        >>> only.number, str(only.rule), only.strength
        (1, '0 1# : 1', 5.0)
    """

    number: int
    rule: Rule | ColumnRule
    strength: float


@dataclass(frozen=True)
class Bid:
    """One matching rule's bid.

    Lesson: [The bucket brigade](../learn/bucket-brigade.md#one-trial).

    Attributes:
        rule: The rule's number.
        amount: What it pays if it wins: the bid rate times its strength.
        weighted: What the bid counts for in the auction, given the rule's specificity.
        matched: The messages on the list that it matches.

    Examples:
        >>> import lcs
        >>> system = lcs.CCS(lcs.Signal("01"), rules="0# : 11", preset="plain")
        >>> system.step().cycles[0].offers[0].bids
        (Bid(rule=1, amount=20.0, weighted=20.0, matched=('01',)),)
    """

    rule: int
    amount: float
    weighted: float
    matched: tuple[str, ...]


@dataclass(frozen=True)
class Offer:
    """All the bids to post one message.

    Lesson: [CCS at work](../learn/ccs.md#the-answer-is-a-vote).

    Attributes:
        message: The message.
        action: The action that it stands for, or `None` if it is internal.
        bids: The bids, by rule number.
        total: The sum of the weighted bids.
        noisy: The total with noise, by which offers are ranked.
        won: Whether the message is posted.

    Examples:
        >>> import lcs
        >>> system = lcs.CCS(lcs.Multiplexer(1), rules="# 1# : 1\\n0 ## : 1", preset="plain")
        >>> (offer,) = system.explain([0, 1, 0])[0].offers
        >>> offer.action, offer.total, offer.won
        (1, 40.0, True)
    """

    message: str
    action: int | None
    bids: tuple[Bid, ...]
    total: float
    noisy: float
    won: bool


@dataclass(frozen=True)
class Payment:
    """A winner's bid, and where it went.

    Lesson: [The bucket brigade](../learn/bucket-brigade.md#one-trial).

    Attributes:
        payer: The winner's number.
        amount: Its bid.
        suppliers: The rules that share, in equal parts, what the environment does not keep.
        to_environment: All of the bid if no rule supplied the message, or what the discount takes.

    Examples:
        >>> import lcs
        >>> system = lcs.CCS(lcs.Signal("01"), rules="0# : 11\\n11 : 10", preset="plain")
        >>> system.step().cycles[1].payments
        (Payment(payer=2, amount=20.0, suppliers=(1,), to_environment=0.0),)
    """

    payer: int
    amount: float
    suppliers: tuple[int, ...]
    to_environment: float


@dataclass(frozen=True)
class Event:
    """A change of strength other than a bid.

    Lesson: [Discovering rules](../learn/discovering-rules.md).

    Attributes:
        kind: `"reward"`, `"penalty"`, `"bid tax"` or `"life tax"`; a birth, `"covered"` or
            `"bred"`; a parent's `"inheritance"` to its child; or a death, `"bankrupt"` or
            `"replaced"`.
        rule: The rule's number. The life tax is one event for all rules, with `None`.
        amount: The change in total strength, negative for a loss.
        related: A bred rule's parents, or the child that a replaced rule made room for.

    Examples:
        >>> import lcs
        >>> lcs.CCS(lcs.Signal("01"), rules="0# : 11", preset="plain").step().settlement
        (Event(kind='reward', rule=1, amount=50.0, related=()),)
    """

    kind: EventKind
    rule: int | None
    amount: float
    related: tuple[int, ...] = ()


@dataclass(frozen=True)
class Cycle:
    """One round of matching, bidding, paying and posting.

    Lesson: [The bucket brigade](../learn/bucket-brigade.md#one-trial).

    Attributes:
        move: The move that it belongs to, counted from 0.
        messages: The message list at its start.
        offers: What the matching rules offered to post, the highest first.
        payments: What the winners paid.
        events: Covering before the auction, and taxes after it.
        strengths: At its end, the strength of every rule that appears in it.

    Examples:
        >>> import lcs
        >>> (cycle,) = lcs.CCS(lcs.Signal("01"), rules="0# : 11", preset="plain").step().cycles
        >>> cycle.messages, cycle.winners, cycle.posted, cycle.strengths[1]
        (('01',), (1,), ('11',), 180.0)
    """

    move: int
    messages: tuple[str, ...]
    offers: tuple[Offer, ...]
    payments: tuple[Payment, ...]
    events: tuple[Event, ...]
    strengths: Mapping[int, float]

    @property
    def winners(self) -> tuple[int, ...]:
        """The rules that fired."""
        return tuple(bid.rule for offer in self.offers if offer.won for bid in offer.bids)

    @property
    def posted(self) -> tuple[str, ...]:
        """The message list at its end, in the order of the rules that posted."""
        won = sorted((offer.bids[0].rule, offer.message) for offer in self.offers if offer.won)
        return tuple(message for _, message in won)


@dataclass(frozen=True)
class Trial:
    """The ledger of one trial.

    Lesson: [The bucket brigade](../learn/bucket-brigade.md#one-trial).

    Attributes:
        step: The trial's number, counted from 1.
        cycles: Every cycle in which a rule matched.
        actions: The action of each move, or -1 where the chain ended without one.
        path: In a maze, the places visited, with -1 for the goal.
        solved: Whether the trial earned the reward.
        settlement: What followed the last cycle: reward or penalty, deaths and breeding.
        rules: Every rule that the ledger mentions, by number.

    Examples:
        >>> import lcs
        >>> trial = lcs.CCS(lcs.Multiplexer(2), seed=1).step()
        >>> [event.kind for event in trial.births], len(trial.actions)
        (['covered'], 1)
    """

    step: int
    cycles: tuple[Cycle, ...]
    actions: tuple[int, ...]
    path: tuple[int, ...]
    solved: bool
    settlement: tuple[Event, ...]
    rules: Mapping[int, Rule | ColumnRule]

    @property
    def events(self) -> tuple[Event, ...]:
        """The events of all cycles and of the settlement, in order."""
        return (*(event for cycle in self.cycles for event in cycle.events), *self.settlement)

    @property
    def births(self) -> tuple[Event, ...]:
        """The events in which a rule was made."""
        return tuple(event for event in self.events if event.kind in ("covered", "bred"))

    @property
    def deaths(self) -> tuple[Event, ...]:
        """The events in which a rule was deleted."""
        return tuple(event for event in self.events if event.kind in ("bankrupt", "replaced"))

    @property
    def balance(self) -> float:
        """The change in the population's total strength. Bids between rules cancel out."""
        kept = sum(payment.to_environment for cycle in self.cycles for payment in cycle.payments)
        return sum(event.amount for event in self.events) - kept
