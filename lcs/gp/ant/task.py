"""The artificial ant: a program that is run again and again to follow a trail of food."""

from dataclasses import dataclass
from typing import Annotated, Any

from lcs import ga
from lcs.errors import InputError
from lcs.gp.ant.trail import HEADINGS, Trail
from lcs.gp.operators import point_mutation, subtree_crossover, subtree_mutation
from lcs.gp.task import Task
from lcs.gp.trees.functions import Primitive
from lcs.gp.trees.primitives import Primitives
from lcs.gp.trees.tree import Tree
from lcs.records import Record
from lcs.settings import Settings, about

ARGUMENTS = {"if_food": 2, "do2": 2, "do3": 3, "move": 0, "left": 0, "right": 0}
State = tuple[Any, ...]
"""An action, as the pose that it makes of each pose; what follows without food ahead, and with
it; and the action's place in the tree. The empty state means that the program starts again."""


class AntSettings(Settings):
    """How long an ant may walk."""

    steps: Annotated[int, about("The moves and turns that an ant may make.", 1, 100_000)] = 600


@dataclass(frozen=True)
class Footstep:
    """Where an ant is after one move or turn.

    Lesson: [The artificial ant](../learn/ant.md).

    Attributes:
        row: Its row, from 0 at the top.
        column: Its column.
        heading: `"E"`, `"S"`, `"W"` or `"N"`.
        node: The place, among the tree's `subtrees()`, of the action that it has just taken.
        eaten: The pellets that it has eaten so far.

    Examples:
        >>> from lcs import gp
        >>> ant = gp.Ant()
        >>> ant.walk(ant.primitives.parse("do2(move, right)"))[1]
        Footstep(row=0, column=1, heading='S', node=2, eaten=1)
    """

    row: int
    column: int
    heading: str
    node: int
    eaten: int


class Ant(Task):
    """The task of @koza1992: to eat a trail's pellets. Fitness is the number eaten.

    The actions `move`, `left` and `right` each take a step. `if_food(a, b)` does `a` if there is
    food just ahead, and otherwise `b`; `do2` and `do3` do their arguments in turn.

    By default a search has 2,000 programs of at most 40 nodes, with tournaments of 4 and much
    mutation.

    Lesson: [The artificial ant](../learn/ant.md).

    Args:
        trail: By default the Santa Fe trail.
        steps: The moves and turns that it may make, up to 100,000.

    Examples:
        >>> from lcs import gp
        >>> ant = gp.Ant()
        >>> ant.score(ant.primitives.parse("if_food(move, right)"))
        11
    """

    def __init__(self, trail: Trail | None = None, steps: int = AntSettings.steps) -> None:
        self.trail, self.steps = trail or Trail.santa_fe(), AntSettings(steps).steps
        # These programs act and give no value, so the ant runs them itself.
        self.primitives = Primitives(Primitive(name, _acts, n) for name, n in ARGUMENTS.items())
        height, width = self.trail.height, self.trail.width
        # A pose is a cell and a heading, as 4 × cell + heading.
        cells = [(row, column) for row in range(height) for column in range(width)]
        self._ahead = [
            (row + down) % height * width + (column + across) % width
            for row, column in cells
            for down, across in HEADINGS.values()
        ]
        poses = range(len(self._ahead))
        self._after = {
            "move": [4 * self._ahead[pose] + pose % 4 for pose in poses],
            "left": [pose - pose % 4 + (pose - 1) % 4 for pose in poses],
            "right": [pose - pose % 4 + (pose + 1) % 4 for pose in poses],
        }
        self._food = bytes(cell in self.trail.food for cell in cells)

    def score(self, tree: Tree) -> int:
        return self._run(tree, None)

    def walk(self, tree: Tree) -> list[Footstep]:
        """Return each step of a program's walk, until its steps or the pellets run out.

        Args:
            tree: A tree of the task's primitives.
        """
        trace: list[tuple[int, int, int]] = []
        self._run(tree, trace)
        return [
            Footstep(*divmod(pose // 4, self.trail.width), "ESWN"[pose % 4], node, eaten)
            for pose, node, eaten in trace
        ]

    def _run(self, tree: Tree, trace: list[tuple[int, int, int]] | None) -> int:
        try:
            starts = self._states(tree, 0, (), ())
        except KeyError as error:
            raise InputError(
                f"an ant's actions are move, left and right, not {error.args[0]}"
            ) from None
        food, ahead, move = bytearray(self._food), self._ahead, self._after["move"]
        hungry: State = ()
        fed: State = ()
        pose = eaten = 0
        tried: set[int] = set()
        for _ in range(self.steps):
            if not hungry:
                # A pose that comes round again with no meal between would repeat for ever.
                if pose in tried and trace is None:
                    break
                tried.add(pose)
                hungry, fed = starts
            if food[ahead[pose]]:
                action, hungry, fed, node = fed
                if action is move:
                    food[ahead[pose]], eaten = 0, eaten + 1
                    tried.clear()
            else:
                action, hungry, fed, node = hungry
            pose = action[pose]
            if trace is not None:
                trace.append((pose, node, eaten))
                if eaten == len(self.trail.food):
                    break
        return eaten

    def _states(self, tree: Tree, place: int, hungry: State, fed: State) -> tuple[State, State]:
        """Return a subtree's first action without food ahead and with it, given what follows it.

        What the ant sees changes only when it acts, so a step needs no walk through the tree.
        """
        name, children = tree.symbol.name, tree.children
        if not children:
            state = self._after[name], hungry, fed, place
            return state, state
        if name == "if_food":
            without = self._states(children[1], place + 1 + children[0].size, hungry, fed)[0]
            return without, self._states(children[0], place + 1, hungry, fed)[1]
        place += tree.size
        for child in reversed(children):
            place -= child.size
            hungry, fed = self._states(child, place, hungry, fed)
        return hungry, fed

    def _defaults(self) -> Record:
        return {
            "size": 2_000,
            "selection": ga.tournament(size=4),
            "variation": [
                subtree_crossover(probability=0.7),
                subtree_mutation(probability=0.3),
                point_mutation(probability=0.3),
            ],
            "deepest": 4,
            "max_size": 40,
            "target": len(self.trail.food),
        }


def _acts(*_: object) -> None:
    raise TypeError("an ant's program gives no value; use the Ant's score or walk")
