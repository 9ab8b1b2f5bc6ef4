"""Reading the DIMACS format for formulas."""

from lcs.data.source import Source
from lcs.errors import InputError, shorten
from lcs.hybrids.lines import fault, lines_of, reading, stem_of, whole
from lcs.hybrids.sat.problem import MOST_CLAUSES, MOST_VARIABLES, SAT


def read_sat(source: Source) -> SAT:
    """Read a formula from a DIMACS CNF file.

    A clause ends with 0, and may span lines. A line with `%`, as in SATLIB, ends the file.

    Lesson: [Satisfiability](../learn/sat.md).

    Args:
        source: The file's path, or its bytes.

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
        lines = (line for line in lines_of(source) if line[1][0] not in "cC")
        start, header = next(lines, (1, ""))
        words = header.lower().split()
        if words[:2] != ["p", "cnf"] or len(words) != 4:
            raise fault(start, f"'p cnf VARIABLES CLAUSES' is due, not {shorten(header)}")
        variables = whole(words[2], start, "the number of variables", 1, MOST_VARIABLES)
        declared = whole(words[3], start, "the number of clauses", 0, MOST_CLAUSES)

        clauses: list[list[int]] = []
        clause: list[int] = []
        number = start
        for number, line in lines:
            if line[0] == "%":
                break
            for word in line.split():
                if len(clauses) == declared and word != "0":
                    raise fault(number, f"line {start} declares only {declared:,} clauses")
                if literal := whole(word, number, "a literal", -variables, variables):
                    clause.append(literal)
                elif len(clauses) < declared:
                    clauses.append(clause)
                    clause = []
        if clause:
            raise fault(number, "the last clause does not end with 0; is the file cut short?")
        if len(clauses) < declared:
            raise InputError(
                f"line {start} declares {declared:,} clauses, "
                f"but the file ends at line {number:,} after {len(clauses):,}"
            )
        return SAT(clauses, variables, stem_of(source, "formula"))
