"""Genetic programming: trees as one more encoding for the GA loop."""

from lcs.ga import recipe
from lcs.gp.ant.task import Ant, Footstep
from lcs.gp.ant.trail import Trail
from lcs.gp.boolean.circuit import Circuit
from lcs.gp.boolean.system import GP, GPSettings
from lcs.gp.encoding import Trees, TreeSettings
from lcs.gp.operators import (
    hoist_mutation,
    parsimony,
    point_mutation,
    shrink_mutation,
    subtree_crossover,
    subtree_mutation,
)
from lcs.gp.pictures.breeder import Pictures
from lcs.gp.regression.formula import Formula
from lcs.gp.regression.search import FormulaSearch, RegressionSettings, regress
from lcs.gp.regression.task import Regression
from lcs.gp.task import Task
from lcs.gp.trees.functions import Primitive
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.tree import Tree

recipe.ENCODINGS["Trees"] = Trees
recipe.DEFAULTS[Trees] = [subtree_crossover, subtree_mutation, point_mutation], "total"

__all__ = [
    "GP",
    "Ant",
    "Circuit",
    "Footstep",
    "Formula",
    "FormulaSearch",
    "GPSettings",
    "Pictures",
    "Primitive",
    "Primitives",
    "Regression",
    "RegressionSettings",
    "Task",
    "Trail",
    "Tree",
    "TreeSettings",
    "Trees",
    "hoist_mutation",
    "parsimony",
    "point_mutation",
    "regress",
    "shrink_mutation",
    "subtree_crossover",
    "subtree_mutation",
]
