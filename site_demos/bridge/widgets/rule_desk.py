"""A multiplexer, and a rule set that the reader writes by hand."""

import lcs
from lcs.settings import about
from site_demos.bridge import Demo, controls, declare
from site_demos.bridge.systems.rule_report import RuleReport, checked, rule_report

PROBLEM = lcs.Multiplexer(address_bits=2)
STARTER = "00 1### : 1\n01 #1## : 1\n0# #### : 0\n00 11## : 1"


def written(rules: str) -> lcs.RuleSet:
    return lcs.RuleSet.parse(rules, PROBLEM.width)


def report(rules: lcs.RuleSet) -> None:
    inputs = PROBLEM.inputs()
    print((rules.predict(inputs) == PROBLEM.answer(inputs)).sum())


class RuleDesk(Demo):
    title = "A multiplexer and a rule set of your own"
    settings = controls(declare("rules", STARTER, about("One rule a line.", label="Your rules")))
    hidden = ("rules",)
    program = written
    printer = report

    def frame(self) -> RuleReport:
        return rule_report(PROBLEM, checked(PROBLEM, self.call(written)))
