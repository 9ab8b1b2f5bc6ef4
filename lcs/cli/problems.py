"""The problems that `lcs run` offers, and their options."""

from collections.abc import Callable, Mapping
from typing import Any

import click

from lcs import problems
from lcs.cli.options import flag, given, options
from lcs.settings import describe

MAKERS: dict[str, Callable[..., problems.Problem]] = {
    "multiplexer": problems.Multiplexer,
    "parity": problems.Parity,
    "truth-table": problems.TruthTable,
    "monks": problems.monks,
    "iris": problems.iris,
    "corridor": problems.Corridor,
    "woods1": problems.woods1,
    "woods2": problems.woods2,
    "maze4": problems.maze4,
}


def problem_options(kind: type) -> list[click.Parameter]:
    """Return `--problem`, and the options of each problem of this kind."""
    names = [name for name, maker in MAKERS.items() if issubclass(_made_by(maker), kind)]
    choice = click.Option(
        ["--problem"],
        type=click.Choice(names, case_sensitive=False),
        default=names[0],
        show_default=True,
        help="What to learn.",
    )
    return [choice, *options(item for name in names for item in describe(MAKERS[name]).values())]


def _made_by(maker: Callable[..., Any]) -> Any:
    return maker if isinstance(maker, type) else maker.__annotations__["return"]


def chosen_problem(typed: Mapping[str, Any]) -> problems.Problem:
    """Make the problem that was asked for. An option of another problem is an error."""
    maker = MAKERS[typed["problem"]]
    for name, other in MAKERS.items():
        for stray in describe(other).keys() - describe(maker).keys():
            if typed.get(stray) is not None:
                raise click.UsageError(f"{flag(stray)} needs --problem {name}")
    values = given(describe(maker), typed)
    for name, setting in describe(maker).items():
        if name not in values and setting.default is None:
            raise click.UsageError(f"--problem {typed['problem']} needs {flag(name)}")
    return maker(**values)
