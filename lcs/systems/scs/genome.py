"""A rule set as a genome: each rule's condition and then its message bit, laid end to end."""

import numpy as np

from lcs import ga
from lcs.errors import InputError
from lcs.ga.draws import below
from lcs.ga.types import Genomes
from lcs.rules import Rule, RuleSet
from lcs.rules.rule import SYMBOLS


def rule_set_encoding(rule_count: int, width: int) -> ga.Symbols:
    """Return the encoding whose genes are 0, 1 or # in a condition, and 0 or 1 in a message."""
    return ga.Symbols(rule_count * (width + 1), ([3] * width + [2]) * rule_count)


def decode(genome: Genomes, groups: tuple[int, ...]) -> list[Rule]:
    """Return a genome's rules in order, repeats included."""
    return [
        Rule("".join(SYMBOLS[gene] for gene in condition), SYMBOLS[message], groups)
        for *condition, message in genome.reshape(-1, sum(groups) + 1).tolist()
    ]


def encode(rules: RuleSet, width: int) -> Genomes:
    """Return the genome of a rule set."""
    if any((len(rule.condition), len(rule.message)) != (width, 1) for rule in rules):
        raise InputError(f"each rule needs a condition of {width} symbols and a message of 1 bit")
    symbols = "".join(rule.condition + rule.message for rule in rules)
    return np.array([SYMBOLS.index(symbol) for symbol in symbols], dtype=np.int8)


def move_rule(
    rng: np.random.Generator, genomes: Genomes, *, rule_count: int, probability: float
) -> Genomes:
    """Take one rule out of some genomes, and put it back at a random place.

    The first match answers, so an over-general rule near the top hides all below it. No change
    of one symbol may help, but moving it down makes it a default and frees the others.
    """
    rows = np.flatnonzero(rng.random(len(genomes)) < probability)[:, None]
    source, destination = below(rng, rule_count, (2, len(rows), 1))
    places = np.arange(rule_count)
    others = places - (places > destination)
    order = np.where(places == destination, source, others + (others >= source))
    rules = genomes.reshape(len(genomes), rule_count, -1).copy()
    rules[rows[:, 0]] = rules[rows, order]
    return rules.reshape(genomes.shape)
