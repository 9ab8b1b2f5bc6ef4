"""Reading a formula. Python's parser finds its shape, and nothing is ever run."""

import ast
import re
from collections.abc import Container, Sequence

from lcs.errors import InputError, shorten

MOST_CHARACTERS = 100_000
OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Pow: "**",
    ast.And: "and",
    ast.Or: "or",
}
AS_PRINTED = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "²": "**2", "³": "**3"})
HINTS = {
    r"[&|!~^]": "write logic in words, as in a and not (b or c)",
    r"(?<![\w.])[\d.]+ ?[a-z(]|\) ?[\w(]": "write every product with *, as in 2 * x",
    r"\d,\d": "write decimals with a point",
    r"=": "leave out = and what is before it",
}


def nodes_of(text: str, known: Container[str]) -> list[tuple[str | float, int]]:
    """Return a formula's names and numbers in prefix order, each with its count of arguments."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"a formula may have {MOST_CHARACTERS:,} characters")
    source = " ".join(text.split()).translate(AS_PRINTED)
    if "*" in known:  # Among truths, ^ would mean exclusive or.
        source = source.replace("^", "**")
    try:
        waiting: list[ast.expr] = [ast.parse(source, mode="eval").body]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", "it is nested too deeply")
        raise InputError(f"{shorten(text)} is not a formula: {cause}{_hint(source)}") from None
    nodes = []
    while waiting:
        name, arguments = _parts(waiting.pop(), known, source)
        nodes.append((name, len(arguments)))
        waiting += reversed(arguments)
    return nodes


def _hint(source: str) -> str:
    # Words such as `if` may follow a number or a bracket.
    source = re.sub(r"\b(and|or|not|if|else)\b", "+", source)
    return next((f"; {hint}" for sign, hint in HINTS.items() if re.search(sign, source)), "")


def _parts(
    node: ast.expr, known: Container[str], source: str
) -> tuple[str | float, Sequence[ast.expr]]:
    match node:
        case ast.Name(name):
            return name, []
        case ast.Constant(int() | float() as number):
            return number, []
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number, []
        case ast.UnaryOp(ast.USub(), operand):
            return "-", [ast.Constant(0), operand]
        case ast.UnaryOp(ast.Not(), operand):
            return "not", [operand]
        case ast.BinOp(base, ast.Pow(), ast.Constant(2)) if "square" in known:
            return "square", [base]
        case ast.BinOp(_, ast.Pow(), _) if "**" not in known:
            raise InputError("this formula cannot hold that power; multiply it out, as in x * x")
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            return OPERATORS[type(sign)], [left, right]
        case ast.BoolOp(word, [*others, last]):
            rest = others[0] if len(others) == 1 else ast.BoolOp(word, others)
            return OPERATORS[type(word)], [rest, last]
        case ast.Compare(left, [ast.Lt()], [right]):
            return "<", [left, right]
        case ast.IfExp(test, then, otherwise):
            return "if", [test, then, otherwise]
        case ast.Call(ast.Name("log" | "sqrt" as name), [ast.Call(ast.Name("abs"), inner, [])], []):
            return name, inner
        case ast.Call(ast.Name(name), arguments, []):
            return name, [one.body if isinstance(one, ast.Lambda) else one for one in arguments]
    raise InputError(
        f"the formula cannot be read from character {node.col_offset + 1}{_hint(source)}"
    )
