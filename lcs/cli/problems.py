"""The problems that `lcs run` offers, and their options."""

from collections.abc import Mapping
from typing import Any

import click

from lcs.cli.options import flag, given, options
from lcs.problems import Problem
from lcs.problems.registry import made_by_settings, needs
from lcs.settings import describe


def problem_options(kind: type) -> list[click.Parameter]:
    """Return `--problem`, and the options of each problem of this kind."""
    makers = made_by_settings(kind)
    names = list(makers)
    choice = click.Option(
        ["--problem"],
        type=click.Choice(names, case_sensitive=False),
        default=names[0],
        show_default=True,
        help="What to learn.",
    )
    # Problems may share an option's name. Each checks the value by its own limits.
    settings = {name: item for maker in makers.values() for name, item in describe(maker).items()}
    return [choice, *options(settings.values())]


def chosen_problem(typed: Mapping[str, Any]) -> Problem:
    """Make the problem that was asked for. An option of another problem is an error."""
    makers = made_by_settings(Problem)
    maker = makers[typed["problem"]]
    for name, other in makers.items():
        for stray in describe(other).keys() - describe(maker).keys():
            if typed.get(stray) is not None:
                raise click.UsageError(f"{flag(stray)} needs --problem {name}")
    values = given(describe(maker), typed)
    for name in sorted(needs(maker) - values.keys()):
        raise click.UsageError(f"--problem {typed['problem']} needs {flag(name)}")
    return maker(**values)
