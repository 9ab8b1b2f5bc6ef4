"""The auction: which of the matching rules get to post their messages."""

from dataclasses import dataclass
from operator import attrgetter

from lcs.rules.conditions import Draw
from lcs.rules.index import Keys, MatchIndex
from lcs.systems.ccs.classifier import Classifier, Internal, Message

AMOUNT = attrgetter("amount")


@dataclass(slots=True)
class Posting:
    """A message on the list, and its suppliers: the rules that posted it or that led here."""

    keys: Keys
    suppliers: list[Classifier]


@dataclass(slots=True)
class JointBid:
    """The bid of all the matching rules that would post one message."""

    message: Message
    bidders: list[Classifier]
    amount: float
    """Their weighted strengths, with noise. The bid rate is left out, as it changes no ranking."""


def collect_bids(
    index: MatchIndex[Classifier], matched: int, noise: float, random: Draw
) -> list[JointBid]:
    """Return the joint bids of the matching rules, the highest first."""
    bids = []
    for message, posters in sorted(index.posting.items()):
        if bidding := matched & posters:
            bidders = index.members(bidding)
            amount = 0.0
            for rule in bidders:
                amount += rule.strength * rule.weight
            if noise:
                amount *= 1 + noise * (2 * random() - 1)
            bids.append(JointBid(message, bidders, amount))
    bids.sort(key=AMOUNT, reverse=True)
    return bids


def award(
    bids: list[JointBid], limit: int
) -> tuple[list[JointBid], list[JointBid], JointBid | None]:
    """Fill the message list from the top. Return the winners, the losers and the winning action.

    The effectors can do only one thing, so an action shuts out all lower ones.
    """
    won: list[JointBid] = []
    lost: list[JointBid] = []
    action = None
    for bid in bids:
        is_action = type(bid.message) is not Internal
        if len(won) == limit or (is_action and action):
            lost.append(bid)
        else:
            won.append(bid)
            action = bid if is_action else action
    return won, lost, action
