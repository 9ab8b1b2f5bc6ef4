"""Rules, rule sets, and the columns that they test."""

from lcs.rules.columns import Column, Columns
from lcs.rules.rule import ColumnRule, Rule
from lcs.rules.rule_set import RuleList, RuleSet

__all__ = ["Column", "ColumnRule", "Columns", "Rule", "RuleList", "RuleSet"]
