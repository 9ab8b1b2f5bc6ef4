"""The `lcs` command."""

import io
import sys
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from lcs.cli.terminal import BestEffort, shown
from lcs.errors import InputError
from lcs.interruption import StopRequests
from lcs.synonyms import our_name
from lcs.version import __version__

COMMANDS = {
    "run": ("run", "Train a classifier system or a GP, and print the result."),
    "resume": ("run", "Continue a saved run."),
    "experiment": ("experiment", "Compare systems over many seeds."),
    "fit": ("fit", "Learn readable rules from a table."),
    "regress": ("regress", "Find a formula for a column of a table."),
    "predict": ("predict", "Apply a saved model to a table."),
    "solve": ("solve", "Solve a TSP, SAT, bin packing or queens problem."),
}
"""Each command's module, and its line in the help."""


class Commands(UserDict[str, Any]):
    """Imports a command only when it is asked for, so that each starts soon."""

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"lcs.cli.{self.data[name][0]}"), name)


class Main(click.Group):
    """Lists the commands without importing them."""

    def format_commands(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(
    cls=Main, commands=Commands(COMMANDS), context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="lcs")
def command() -> None:
    """Genetic algorithms and learning classifier systems.

    Results go to standard output, and a progress bar to standard error when that is a terminal.
    Every command takes --help.

    The exit status is 0 when the run has ended. It is 2 for bad input, and one line names the
    cause. After Ctrl-C, SIGTERM or SIGHUP it is 130, 143 or 129: the best so far is saved if --out
    was given, and then printed. No further signal cancels the save.
    """


def main() -> None:
    """Run the command. Bad input gives one line on stderr, and exit status 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A table may have labels that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Progress that cannot be shown must not end a run.
    sys.stderr = BestEffort(sys.stderr)
    with StopRequests() as requests:
        status = _status(requests)
        # What could not be printed would fail again as Python exits.
        sys.stdout = BestEffort(sys.stdout)
    sys.exit(128 + requests.first if requests.first and status == 130 else status)


def _message(error: click.ClickException) -> str:
    """If an option has a paper's or another library's name, suggest ours and no other."""
    if isinstance(error, click.NoSuchOption) and error.ctx:
        flags = [flag for one in error.ctx.command.params for flag in one.opts]
        named = {flag[2:].replace("-", "_"): flag for flag in flags if flag.startswith("--")}
        if ours := our_name(error.option_name, named):
            return f"No such option {error.option_name!r}. Did you mean {named[ours]!r}?"
    return error.format_message()


def _status(requests: StopRequests) -> int:
    """Run the command, and return its exit status, which is 130 for any interruption."""
    try:
        return command.main(prog_name="lcs", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message(), err=True)
    except click.ClickException as error:
        click.echo(f"lcs: {shown(_message(error))}", err=True)
    except (InputError, OSError) as error:
        click.echo(f"lcs: {shown(str(error))}", err=True)
        # An error that names no file is the report's, as when the terminal has closed.
        if requests.first and isinstance(error, OSError) and error.filename is None:
            return 130
    except click.Abort:
        return 130
    return 2
