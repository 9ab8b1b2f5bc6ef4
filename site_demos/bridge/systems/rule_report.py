"""How a rule set does on a multiplexer: the record that the `RuleSetFigure` component draws."""

from typing import TypedDict

import numpy as np

import lcs
from site_demos.bridge.records import Vector
from site_demos.bridge.systems.input_map import InputMapRecord, input_map

MOST_RULES = 500


class Share(TypedDict):
    text: str
    right: int
    wrong: int


class RuleReport(TypedDict):
    """Inputs are in counting order."""

    rules: list[Share]
    first: Vector
    answers: Vector
    map: InputMapRecord


def print_rules(system: lcs.SCS) -> None:
    print(system.rules)


def checked(problem: lcs.Multiplexer, rules: lcs.RuleSet) -> lcs.RuleSet:
    """Check the reader's rules, and space them as the problem's inputs are."""
    if len(rules) > MOST_RULES:
        raise lcs.InputError(f"this figure takes up to {MOST_RULES} rules, not {len(rules):,}")
    if any(len(rule.message) != 1 for rule in rules):
        raise lcs.InputError("a message must be one bit, 0 or 1")
    return lcs.RuleSet(lcs.Rule(rule.condition, rule.message, problem.groups) for rule in rules)


def rule_report(problem: lcs.Multiplexer, rules: lcs.RuleSet) -> RuleReport:
    """Say which rule answers each input, and how many each rule gets right and wrong."""
    inputs = problem.inputs()
    answers, predictions = problem.answer(inputs), rules.predict(inputs)
    first = rules.first_match(inputs)
    right = predictions == answers
    rights, wrongs = (
        np.bincount(first[chosen & (first >= 0)], minlength=len(rules))
        for chosen in (right, ~right)
    )
    return {
        "rules": [
            {"text": str(rule), "right": good, "wrong": bad}
            for rule, good, bad in zip(rules, rights, wrongs, strict=True)
        ],
        "first": first,
        "answers": answers,
        "map": input_map(problem.address_bits, predictions, answers),
    }
