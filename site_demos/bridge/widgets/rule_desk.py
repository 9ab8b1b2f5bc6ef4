"""A multiplexer, and a rule set that the reader writes by hand."""

import lcs
from lcs.settings import about
from site_demos.bridge import Demo, Record, call, controls, declare
from site_demos.bridge.systems.rule_report import read_rules, rule_report

STARTER = "00 1### : 1\n01 #1## : 1\n0# #### : 0\n00 11## : 1"


class RuleDesk(Demo):
    title = "A multiplexer and a rule set of your own"
    settings = controls(declare("rules", STARTER, about("One rule a line.", label="Your rules")))
    hidden = ("rules",)
    problem = lcs.Multiplexer(address_bits=2)

    def frame(self) -> Record:
        return rule_report(self.problem, read_rules(self.problem, self.values["rules"]))

    def script(self) -> str:
        return (
            "import lcs\n\n"
            f"problem = {call('lcs.Multiplexer', address_bits=self.problem.address_bits)}\n"
            f"rules = {call('lcs.RuleSet.parse', text=self.values['rules'])}\n"
            "inputs = problem.inputs()\n"
            "print((rules.predict(inputs) == problem.answer(inputs)).sum())\n"
        )
