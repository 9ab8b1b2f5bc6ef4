"""Readable rules from a table. Nothing here needs scikit-learn."""

from lcs.data.schema import Column, Schema
from lcs.data.sheet import Sheet, read
from lcs.data.table import Table
from lcs.tables.evaluation import Score, Split, hold_out, score
from lcs.tables.learner import Learner, LearnerSettings, learn
from lcs.tables.model import RuleModel, TableRule
from lcs.tables.prediction import LinedUp, line_up, predictions_csv
from lcs.tables.preparation import Prepared, prepare

__all__ = [
    "Column",
    "Learner",
    "LearnerSettings",
    "LinedUp",
    "Prepared",
    "RuleModel",
    "Schema",
    "Score",
    "Sheet",
    "Split",
    "Table",
    "TableRule",
    "hold_out",
    "learn",
    "line_up",
    "predictions_csv",
    "prepare",
    "read",
    "score",
]
