"""Problems to learn and to solve."""

from lcs.problems.base import Problem
from lcs.problems.boolean import BooleanFunction, Parity, TruthTable
from lcs.problems.classic_data import iris, monks
from lcs.problems.classification import Classification
from lcs.problems.dataset import Dataset
from lcs.problems.functions import needle, onemax, peaks, rastrigin, royal_road, traps
from lcs.problems.mazes import Corridor, Maze, World, maze4, woods1, woods2
from lcs.problems.multiplexer import Multiplexer
from lcs.problems.noise import Noisy
from lcs.problems.signal import Signal

__all__ = [
    "BooleanFunction",
    "Classification",
    "Corridor",
    "Dataset",
    "Maze",
    "Multiplexer",
    "Noisy",
    "Parity",
    "Problem",
    "Signal",
    "TruthTable",
    "World",
    "iris",
    "maze4",
    "monks",
    "needle",
    "onemax",
    "peaks",
    "rastrigin",
    "royal_road",
    "traps",
    "woods1",
    "woods2",
]
