"""Every entry of the reference is complete, and the command line's page matches the commands."""

import inspect
import re
import shlex
from dataclasses import is_dataclass
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name

import click
import numpy as np
import pytest
from click.testing import CliRunner
from markdown import markdown

import lcs
from lcs import cli, ga, gp
from lcs.settings import describe

DOCS = Path(__file__).parent.parent / "docs"
REFERENCE = DOCS / "reference"
# tests/test_docs.py sees to it that every public name is on one of these pages.
ENTRIES = {
    name: resolve_name(name)
    for page in sorted(REFERENCE.glob("*.md"))
    for name in re.findall(r"^::: (\S+)", page.read_text(), re.MULTILINE)
}
MEMBERS = {
    f"{name}.{member}": getattr(entry, member)
    for name, entry in ENTRIES.items()
    if inspect.isclass(entry)
    for member, value in vars(entry).items()
    if not member.startswith("_")
    and (inspect.isroutine(value) or isinstance(value, property | cached_property))
    and not type(value).__module__.startswith("sklearn")  # What scikit-learn adds by itself.
}
OPERATORS = {name: entry for name, entry in ENTRIES.items() if isinstance(entry, ga.Operator)}
COMMANDS_PAGE = (REFERENCE / "command-line.md").read_text()


def listed(doc, section):
    body = re.search(rf"^{section}:\n((?: .*\n?)+)", doc, re.MULTILINE)
    return set(re.findall(r"^    \**(\w+): \S", body[1], re.MULTILINE)) if body else set()


def convention(doc):
    """The parameters that are explained in the section to which an operator links."""
    link = re.search(r"operator\]\(([\w-]+\.md)#([\w-]+)\)", doc)
    if not link:
        return set()
    sections = re.split(r"^(?:## |::: )", (REFERENCE / link[1]).read_text(), flags=re.MULTILINE)
    (section,) = (text for text in sections if text.lower().replace(" ", "-").startswith(link[2]))
    return set(re.findall(r"^`(\w+)`\n:   \S", section, re.MULTILINE))


def faults(name, entry):
    """What the docstring of a class or a function leaves out, or makes up."""
    doc = inspect.cleandoc(entry.__doc__)
    if inspect.isclass(entry) and not inspect.isfunction(entry.__init__):
        return []
    signature = inspect.signature(entry)
    parameters = set(signature.parameters) - {"self"}
    explained = listed(doc, "Args") | convention(doc)
    if is_dataclass(entry):
        explained |= listed(doc, "Attributes")
    if f"{{{{ settings {name} }}}}" in doc:
        explained |= set(describe(entry))
    found = [f"{parameter} is not explained" for parameter in sorted(parameters - explained)]
    found += [f"{stray} is no parameter" for stray in sorted(listed(doc, "Args") - parameters)]
    returns = not inspect.isclass(entry) and signature.return_annotation not in (None, "None")
    if returns and not (re.search(r"\A(Return|Tell) |^Returns:", doc, re.M) or convention(doc)):
        found.append("the result is not explained")
    return found


def test_every_parameter_and_result_is_explained():
    # An override without a docstring is not shown; its base's entry speaks for it.
    shown = {name: item for name, item in (ENTRIES | MEMBERS).items() if item.__doc__}
    found = {name: faults(name, item) for name, item in shown.items() if callable(item)}
    assert {name: missing for name, missing in found.items() if missing} == {}


def test_gaps_in_a_docstring_are_found():
    def halve(number, exactly=True) -> float:
        """Halve it.

        Args:
            number: Any number.
            roughly: Round it.
        """

    assert faults("halve", halve) == [
        "exactly is not explained",
        "roughly is no parameter",
        "the result is not explained",
    ]


def test_every_method_and_property_is_described():
    def described(name):
        owner, _, member = name.rpartition(".")
        bases = [base for base in ENTRIES[owner].__mro__ if member in vars(base)]
        return any(getattr(base, member).__doc__ for base in bases)

    assert [name for name in MEMBERS if not described(name)] == []


def test_every_entry_links_to_its_lesson():
    # The strict build checks the anchors.
    link = re.compile(r"(?:Lesson|Guide):\s+\[[^]]+\]\(\.\./((?:learn|labs|guides)/[\w-]+\.md)")
    pages = {name: link.search(entry.__doc__) for name, entry in ENTRIES.items()}
    assert [name for name, page in pages.items() if not (page and (DOCS / page[1]).exists())] == []


@pytest.mark.parametrize("name", OPERATORS)
def test_an_operator_keeps_its_calling_convention(name):
    operator, rng = OPERATORS[name], np.random.default_rng(1)
    suits = " and ".join(f"`{kind.__name__}`" for kind in operator.suits)
    assert f"for {suits}.".replace("`object`", "any encoding") in " ".join(operator.__doc__.split())

    encodings = ga.Bits(6), ga.Reals(6), ga.Permutations(6), gp.Trees(gp.Primitives(["+"], ["x"]))
    encoding = next(item for item in encodings if isinstance(item, operator.suits))
    genomes, scores = encoding.random(rng, 5), rng.random(5)
    before = genomes.copy()
    arguments, shape = {
        "variation": ((rng, genomes), genomes.shape),
        "selection": ((rng, scores, 3), (3,)),
        "scaling": ((scores, genomes), (5,)),
    }[operator.role]
    needs = {"encoding": encoding} if "encoding" in inspect.signature(operator).parameters else {}
    assert operator(*arguments, **needs).shape == shape
    assert (genomes == before).all()
    with pytest.raises(lcs.SettingError):
        operator(no_such_setting=1)


def commands(command=cli.command, path="lcs"):
    yield path, command
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{path} {name}")


def entry(path):
    return markdown(
        f"{{{{ command {path} }}}}", extensions=["site_demos.bundle.markdown.extension"]
    )


@pytest.mark.parametrize("path", [path for path, _ in commands()][1:])
def test_a_command_has_a_heading_and_an_entry(path):
    assert f"## {path}\n\n{{{{ command {path} }}}}\n" in COMMANDS_PAGE


def test_every_option_has_a_row_in_its_entry_or_in_one_that_it_links_to():
    for path, command in commands():
        html = entry(path)
        options = [item.opts[0] for item in command.params if isinstance(item, click.Option)]
        for option in options:
            link = re.search(rf'<a href="#([\w-]+)">((?!</p>).)*<code>{option}[ <]', html)
            home = entry(link[1].replace("-", " ")) if link else html
            assert len(re.findall(f"<td><code>{option}[ <]", home)) == 1, (path, option)


@pytest.mark.parametrize(
    ("path", "option", "allowed", "default"),
    [
        ("lcs run", "--address-bits INTEGER", "a whole number from 1 to 20", "3"),
        ("lcs run scs", "--preset", "<code>default</code>, <code>thesis</code>", "default"),
        ("lcs run ucs", "--power INTEGER", "a whole number from 1 to 20", "10"),
        ("lcs resume", "FILE", "", "required"),
        ("lcs experiment", "--workers INTEGER", "from 1 to 256", "one a core"),
    ],
)
def test_a_row_gives_limits_and_default(path, option, allowed, default):
    rows = [re.findall("<td>(.*?)</td>", row) for row in entry(path).split("<tr>")]
    assert [row[2:] for row in rows if f"<code>{option}</code>" in row] == [[allowed, default]]


def test_an_unknown_command_is_named():
    with pytest.raises(lcs.InputError, match="lcs run has no command zcs"):
        entry("lcs run zcs")


def test_the_commands_on_the_page_run_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("race.toml").write_text('problem = "parity"\nsystems = ["UCS"]\nseeds = 1\nbudget = 50')
    lines = re.findall(r"^\$ lcs (.*)", COMMANDS_PAGE, re.MULTILINE)
    for line in lines:
        result = CliRunner().invoke(cli.command, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == 0, (line, result.output)
    assert {"run.json", "race.csv", "race.json"} <= {path.name for path in tmp_path.iterdir()}
