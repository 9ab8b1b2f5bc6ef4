"""Reading the DIMACS format for formulas."""

import re

import numpy as np

from lcs.data.source import Source, read_text, reading
from lcs.errors import InputError, counted, shorten
from lcs.ga.types import Indices
from lcs.hybrids.lines import fault, lines_of, stem_of, whole, wholes
from lcs.hybrids.sat.clauses import Rows
from lcs.hybrids.sat.problem import MOST_CLAUSES, MOST_VARIABLES, SAT

COMMENT, END = re.compile(r"\n[ \t]*[cC].*"), re.compile(r"\n[ \t]*%")
# The text is converted a megabyte at a time, to spare memory.
PIECE = re.compile(r"\S.{0,1000000}\S*", re.DOTALL)


def read_sat(source: Source, *, encoding: str | None = None) -> SAT:
    """Read a formula from a DIMACS CNF file.

    A clause may span lines, and ends with 0, which the last may lack. A line with `%`, as in
    SATLIB, ends the file.

    Lesson: [Satisfiability](../learn/sat.md).

    Args:
        source: The file's path, `-` for standard input, or its bytes. It may be compressed.
        encoding: That of its text, if the guess is wrong.

    Returns:
        The formula.

    Raises:
        InputError: If the file is damaged, or its counts are not those that its `p cnf` line
            declares. The message names the line.
        OSError: If it cannot be read.

    Examples:
        >>> from lcs import hybrids
        >>> hybrids.read_sat(b"p cnf 3 2\\n1 -3 0\\n2 3 -1 0\\n").clauses
        [[1, -3], [2, 3, -1]]
    """
    with reading(source):
        content = read_text(source, encoding).content
        # Comments leave their lines blank, so that the others keep their numbers.
        text = END.split(COMMENT.sub("\n", "\n" + content), maxsplit=1)[0][1:]
        start, header = next(lines_of(text), (1, ""))
        words = header.lower().split()
        if words[:2] != ["p", "cnf"] or len(words) != 4:
            raise fault(start, f"'p cnf VARIABLES CLAUSES' is due, not {shorten(header)}")
        variables = whole(words[2], start, "the number of variables", 1, MOST_VARIABLES)
        declared = whole(words[3], start, "the number of clauses", 0, MOST_CLAUSES)

        body = text.replace(header, "", 1)
        numbers = _numbers(body, variables)
        if numbers[-1:].any():
            numbers = np.append(numbers, 0)
        (ends,) = (numbers == 0).nonzero()
        if len(ends) < declared:
            raise InputError(
                f"line {start} declares {counted(declared, 'clause')}, but the file has "
                f"{len(ends):,}; is it cut short?"
            )
        lengths = np.diff(ends, prepend=-1) - 1
        if len(extra := lengths[declared:].nonzero()[0]):
            number = _line_of_word(body, ends[declared + extra[0]] - 1)
            raise fault(number, f"line {start} declares only {counted(declared, 'clause')}")
        clauses = Rows(numbers[numbers != 0], lengths[:declared])
        return SAT(clauses, variables, stem_of(source, "formula"))


def _numbers(body: str, variables: int) -> Indices:
    pieces = [np.zeros(0, dtype=np.intp)]
    for piece in PIECE.finditer(body):
        try:
            numbers = np.loadtxt([piece[0].replace("\n", " ")], np.intp, comments=None, ndmin=1)
        except ValueError:
            numbers = None
        if numbers is None or not -variables <= numbers.min() <= numbers.max() <= variables:
            # Word by word, to name the line at fault.
            lines = lines_of(piece[0], first=1 + body.count("\n", 0, piece.start()))
            numbers = np.array(wholes(lines, "a literal", -variables, variables))
        pieces.append(numbers)
    return np.concatenate(pieces)


def _line_of_word(body: str, place: int) -> int:
    return next(at for at, line in lines_of(body) if (place := place - len(line.split())) < 0)
