"""Problems of several moves, in which only the last one is rewarded."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lcs.errors import InputError, counted, shorten
from lcs.problems.base import Policy, Problem, Step
from lcs.records import Record
from lcs.rules.bits import BitRows
from lcs.rules.columns import Columns
from lcs.settings import about, checked

GOAL = -1
MOST_CELLS = 10_000
MOST_MOVES = 50
"""A walk that has not found the goal after this many moves is given up."""

COMPASS = {
    "north": (-1, 0),
    "north-east": (-1, 1),
    "east": (0, 1),
    "south-east": (1, 1),
    "south": (1, 0),
    "south-west": (1, -1),
    "west": (0, -1),
    "north-west": (-1, -1),
}


class World(Problem):
    """Places joined by moves, with a goal to reach. A walk is given up after 50 moves.

    Accuracy is the share of starting places from which a policy takes a shortest way.

    Lesson: [CCS at work](../learn/ccs.md#several-moves-woods1).

    Args:
        senses: For each place, the strings of bits that are sensed there.
        moves: For each place and action, the place that it leads to, or -1 for the goal.
        starts: The places where a trial may begin.
        actions: The names of the moves.

    Attributes:
        senses: What is sensed in each place, as a (places, width) array of bits.
        distances: The fewest moves from each place to the goal.
        path: The places of the latest trial.

    Raises:
        InputError: If a place is more than 50 moves from the goal.

    Examples:
        >>> import lcs
        >>> isinstance(lcs.Corridor(3), lcs.World), lcs.Corridor(3).distances
        (True, [3, 2, 1])
    """

    most_moves = MOST_MOVES

    def __init__(
        self,
        senses: Sequence[Sequence[str]],
        moves: list[list[int]],
        starts: Sequence[int],
        actions: Sequence[str],
    ) -> None:
        self.senses: BitRows = np.array([list(map(int, "".join(row))) for row in senses], np.int8)
        self._observations = list(map(tuple, self.senses.tolist()))
        self.moves, self.starts = moves, list(starts)
        self.path = self.starts[:1]
        self._columns, self._actions = Columns.of_bits(tuple(map(len, senses[0]))), tuple(actions)
        self.distances = [0] * len(moves)
        reached = {GOAL}
        for distance in range(1, MOST_MOVES + 1):
            reached = {
                place
                for place, onward in enumerate(moves)
                if not self.distances[place] and not reached.isdisjoint(onward)
            }
            for place in reached:
                self.distances[place] = distance
        if not all(self.distances):
            raise InputError(f"the goal must be within {MOST_MOVES} moves of every open place")

    @property
    def columns(self) -> Columns:
        return self._columns

    @property
    def actions(self) -> tuple[str, ...]:
        return self._actions

    @property
    def optimum(self) -> float:
        """The lowest possible mean number of moves to the goal."""
        return sum(self.distances[start] for start in self.starts) / len(self.starts)

    def walks(self, actions: NDArray[np.int64]) -> list[int]:
        """Count the moves from each start, given each place's action. A lost walk counts 51.

        Args:
            actions: A (places,) array. With -1, the walker stays where it is.

        Returns:
            A count for each entry of `starts`.

        Examples:
            >>> import numpy as np
            >>> import lcs
            >>> corridor = lcs.Corridor(3)
            >>> corridor.walks(np.array([1, 1, 1])), corridor.walks(np.array([1, 0, 1]))
            ([3], [51])
        """
        onward = [
            place if action < 0 else self.moves[place][action]
            for place, action in enumerate(actions.tolist())
        ]
        lengths = []
        for place in self.starts:
            length = 0
            while place != GOAL and length <= MOST_MOVES:
                place, length = onward[place], length + 1
            lengths.append(length)
        return lengths

    def accuracy(self, policy: Policy) -> float:
        shortest = [self.distances[start] for start in self.starts]
        return float(np.mean(np.equal(self.walks(policy(self.senses)), shortest)))

    def reset(self, rng: np.random.Generator) -> ArrayLike:
        self.path = [self.starts[int(rng.random() * len(self.starts))]]
        return self._observations[self.path[0]]

    def step(self, action: int) -> Step:
        path = self.path
        place = path[-1] if action < 0 else self.moves[path[-1]][action]
        path.append(place)
        if place == GOAL:
            return None, 1.0, True, False
        if len(path) > MOST_MOVES:
            return None, 0.0, False, True
        return self._observations[place], 0.0, False, False


class Corridor(World):
    """A row of cells with the goal past its right end. Each trial starts at the left end.

    The system senses its cell's number in binary, and moves left (0) or right (1).

    Lesson: [The bucket brigade](../learn/bucket-brigade.md#along-a-corridor).

    Args:
        length: The number of cells, from 1 to 16.

    Raises:
        SettingError: If `length` is out of range.

    Examples:
        >>> import lcs
        >>> system = lcs.CCS(lcs.Corridor(4), seed=1).run(500)
        >>> system.predict(system.problem.senses).tolist()
        [1, 1, 1, 1]
    """

    def __init__(self, length: Annotated[int, about("Cells in a corridor.", 1, 16)] = 6) -> None:
        self.length = checked(Corridor, {"length": length})["length"]
        bits = max(1, (self.length - 1).bit_length())
        moves = [[max(0, cell - 1), cell + 1] for cell in range(length)]
        moves[-1][1] = GOAL
        super().__init__(
            [[f"{cell:0{bits}b}"] for cell in range(length)], moves, [0], ("left", "right")
        )

    def arguments(self) -> Record:
        return {"length": self.length}

    def __str__(self) -> str:
        return f"corridor of {counted(self.length, 'cell')}"


class Maze(World):
    """A grid that wraps around at its edges. The system senses its eight neighbours.

    Senses and moves both go clockwise from north. A move into an obstacle goes nowhere. A trial
    starts in any open cell.

    Lesson: [CCS at work](../learn/ccs.md#several-moves-woods1).

    Args:
        grid: Rows of `.` for an open cell, `F` for food and `O` for an obstacle. It may
            have 10,000 cells.
        codes: The bits that each symbol is sensed as. `F` and `G` are food. By default `.` is
            00, `O` is 10 and `F` is 11.
        name: What reports call it.

    Attributes:
        cells: The row and column of each place.

    Raises:
        InputError: If rows differ in length, a symbol has no code, or the food is out of reach.

    Examples:
        >>> import lcs
        >>> lcs.Maze(["OOOOO", "O..FO", "OOOOO"]).optimum
        1.5
    """

    def __init__(
        self, grid: Sequence[str], codes: Mapping[str, str] | None = None, name: str = "maze"
    ) -> None:
        self.grid = tuple(grid.split() if isinstance(grid, str) else grid)
        self.codes, self.name = dict(codes or {".": "00", "O": "10", "F": "11"}), str(name)
        symbols = "".join(self.grid)
        if len(set(map(len, self.grid))) != 1 or "." not in symbols or len(symbols) > MOST_CELLS:
            raise InputError("a maze needs equal rows, an open cell, and at most 10,000 cells")
        if stray := symbols.strip("".join(self.codes)):
            raise InputError(f"the maze has {shorten(stray[0])}, which has no code")
        if len(set(map(len, self.codes.values()))) != 1 or "".join(self.codes.values()).strip("01"):
            raise InputError("a maze's codes must be strings of 0 and 1 of one length")

        height, width = len(self.grid), len(self.grid[0])
        self.cells = [divmod(at, width) for at, symbol in enumerate(symbols) if symbol == "."]
        places = {cell: place for place, cell in enumerate(self.cells)}
        places |= {divmod(at, width): GOAL for at, symbol in enumerate(symbols) if symbol in "FG"}
        senses, moves = [], []
        for place, (row, column) in enumerate(self.cells):
            around = [((row + y) % height, (column + x) % width) for y, x in COMPASS.values()]
            senses.append([self.codes[self.grid[y][x]] for y, x in around])
            moves.append([places.get(cell, place) for cell in around])
        super().__init__(senses, moves, range(len(self.cells)), list(COMPASS))

    def arguments(self) -> Record:
        return {"grid": self.grid, "codes": self.codes, "name": self.name}

    def __str__(self) -> str:
        return self.name


def woods1() -> Maze:
    """Return Woods1 [@wilson1994]: a block of rocks with food at one corner, repeated for ever.

    Lesson: [CCS at work](../learn/ccs.md#several-moves-woods1).

    Examples:
        >>> import lcs
        >>> round(lcs.woods1().optimum, 1)
        1.7
    """
    return Maze([".....", ".....", "OOF..", "OOO..", "OOO.."], name="Woods1 maze")


def woods2() -> Maze:
    """Return Woods2 [@wilson1995]: Woods1 with two kinds of rock and of food, to generalise over.

    Lesson: [From strength to accuracy](../learn/accuracy.md#several-moves).

    Examples:
        >>> import lcs
        >>> round(lcs.woods2().optimum, 1), lcs.woods2().width
        (1.7, 24)
    """
    blocks = [
        ["QQF QQF OQF QQG OQG OQF", "OOO QOO OQO OOQ QQO QQQ", "OOQ OQQ OQQ QQO OOO QQO"],
        ["QOF QOG QOF OOF OOG QOG", "QQO QOO OOO OQO QQO QOO", "QQQ OOO OQO QOQ QOQ OQO"],
        ["QOG QOF OOG OQF OOG OOF", "OOQ OQQ QQO OQQ QQO OQQ", "QQO OOO OQO OOQ OQQ QQQ"],
    ]
    rows = [row.replace(" ", "..").center(30, ".") for band in blocks for row in ("", *band, "")]
    codes = {".": "000", "O": "010", "Q": "011", "F": "110", "G": "111"}
    return Maze(rows, codes, name="Woods2 maze")


def maze4() -> Maze:
    """Return Maze4 [@lanzi1997]: a walled maze that allows little generalisation.

    Lesson: [From strength to accuracy](../learn/accuracy.md#several-moves).

    Examples:
        >>> import lcs
        >>> lcs.maze4().optimum
        3.5
    """
    inside = ["..O..F", "O..O..", "O.O..O", "......", "O.O...", "....O."]
    return Maze(["O" * 8, *(f"O{row}O" for row in inside), "O" * 8], name="Maze4")
