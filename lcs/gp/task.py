"""A problem for GP: its primitives, its fitness, and a search whose defaults suit it."""

from abc import ABC, abstractmethod
from typing import Any

from lcs import ga
from lcs.ga.settings import take_own
from lcs.ga.types import Genomes
from lcs.gp.encoding import Trees, TreeSettings
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.tree import Tree, making_many
from lcs.records import Record


class Task(ABC):
    """The base of the problems that come with GP.

    Lesson: [Programs as trees](../learn/trees.md).

    Attributes:
        primitives: What its programs are made of.

    Examples:
        >>> import lcs
        >>> from lcs import gp
        >>> task = gp.Circuit(lcs.Multiplexer(1))
        >>> isinstance(task, gp.Task), task.search(size=50, seed=1).run(20).best.fitness
        (True, 8.0)
    """

    primitives: Primitives

    @abstractmethod
    def score(self, tree: Tree) -> float:
        """Return one program's fitness.

        Args:
            tree: A tree of the task's primitives.
        """

    @abstractmethod
    def _defaults(self) -> Record: ...

    def fitness(self, trees: Genomes) -> list[float]:
        """Return the fitness of each program. Give this to `lcs.load` to resume a search.

        Args:
            trees: An (n,) array of trees.
        """
        with making_many():
            return list(map(self.score, trees.tolist()))

    def search(self, **options: Any) -> ga.GA:
        """Return a GA over this task's programs, which stops at a perfect one.

        Args:
            **options: Any keyword of [`GA`][lcs.ga.GA] or of [`Trees`][lcs.gp.Trees], in place of
                the defaults that suit the task.

        Raises:
            SettingError: If a setting is unknown or out of range.
        """
        options = self._defaults() | options
        limits = take_own(TreeSettings, options)
        return ga.GA(self.fitness, Trees(self.primitives, **limits), **options)
