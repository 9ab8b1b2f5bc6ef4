import sys
from html import escape

import pytest
from markdown import Markdown

import lcs
from site_demos.bundle.build import build
from site_demos.bundle.markdown import renderers

EXTENSION = "site_demos.bundle.markdown.extension"


@pytest.fixture(scope="module")
def convert():
    build()
    markdown = Markdown(
        extensions=["admonition", "pymdownx.details", "pymdownx.superfences", EXTENSION]
    )
    return lambda text: markdown.reset().convert(text)


def test_a_widget_is_drawn_by_the_real_engine(convert):
    html = convert("Before\n{{ widget hero seed=5 preview=3 }}\nAfter")
    system = lcs.SCS(lcs.Multiplexer(3), seed=5).run(3)
    assert html.startswith('<p>Before</p>\n<lcs-widget name="hero"')
    assert html.endswith("</lcs-widget>\n<p>After</p>")
    assert f"{system.fitness:,} of 2,048 right" in html
    assert ".hero-rules" in html


def test_a_widget_can_sit_in_an_admonition(convert):
    html = convert("!!! note\n\n    {{ widget hero }}")
    assert html.endswith("</lcs-widget>\n</div>")


@pytest.mark.parametrize("code", ["```\n{}\n```", "    {}", "`{}`"])
@pytest.mark.parametrize("line", ["{{ widget none }}", "{{ settings none }}", "$\\none$"])
def test_code_is_left_alone(convert, code, line):
    assert line in convert(code.format(line))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{{ widget herro }}", "did you mean 'hero'"),
        ("{{ widget hero sed=1 }}", "did you mean 'seed'"),
        ("{{ widget hero seed=-1 }}", "seed must be a whole number"),
        ("{{ widget hero seed }}", "name=value"),
        ("{{ widget }}", "the widget's name"),
        ("{{ widget hero }}\n\n{{ widget hero }}", "give one an id="),
        ("[It]{{ set herro }}\n\n{{ widget hero }}", "did you mean 'hero'"),
        ("[It]{{ set hero sed=1 }}\n\n{{ widget hero }}", "did you mean 'seed'"),
        ("[It]{{ set hero seed=-1 }}\n\n{{ widget hero }}", "seed must be a whole number"),
        ("[It]{{ set scs preset=Theses }}\n\n{{ widget scs }}", "did you mean 'Thesis'"),
        ("It {{ set hero }}\n\n{{ widget hero }}", "square brackets"),
        ('??? question "[A]{{ set hero }} [B]{{ set hero }}"\n\n{{ widget hero }}', "one control"),
        ("[3]{{ shows Best _ }}", "in quotes"),
        ("{{ settings lcs.Missing }}", "Missing"),
        ("{{ settings lcs.Rule }}", "has no settings"),
        ("$\\none$", "Undefined control sequence"),
    ],
)
def test_a_mistake_fails_the_build(convert, text, message):
    with pytest.raises(lcs.InputError, match=message):
        convert(text)


def test_an_id_tells_two_of_a_kind_apart(convert):
    html = convert("{{ widget hero }}\n\n{{ widget hero id=other }}")
    assert 'id="hero.seed"' in html
    assert 'id="other.seed"' in html


def test_a_control_holds_what_differs_from_its_figure(convert):
    html = convert(
        "[Try `it`]{{ set big preset=Thesis\nsize=50 move_rate=0.3 }}\n\n"
        "{{ widget scs id=big size=50 }}"
    )
    settings = escape('{"selection": "roulette", "mutation_rate": "0.01"}')
    assert f'<lcs-set-up data-figure="big" data-settings="{settings}">Try <code>it</code><' in html


def test_a_questions_control_is_not_a_button_within_a_button(convert):
    html = convert('{{ widget hero }}\n\n??? question "[Try it]{{ set hero }}. Why?"\n\n    So.')
    assert '>Set up</lcs-set-up><details class="question">' in html
    assert "<summary><span>Try it</span>. Why?</summary>" in html


def test_the_table_of_settings_comes_from_their_definition(convert):
    assert (
        "<td><code>size</code></td><td>Rule sets in the population.</td>"
        f"<td>a whole number from 2 to 10,000</td><td><code>{lcs.SCSSettings().size}</code></td>"
    ) in convert("{{ settings lcs.SCSSettings }}")


def test_maths_is_typeset_and_prices_are_not(convert):
    html = convert("From $5 to $6, $a_1 < b_2$.\n\n$$\n\\htmlClass{lcs-best}{f}\n$$")
    assert "From $5 to $6" in html
    assert html.count('class="katex"') == 2
    assert html.count('class="katex-display"') == 1
    assert "a_1 &lt; b_2</annotation>" in html
    assert 'enclosing lcs-best"' in html


def test_a_reply_is_kept_until_a_source_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(renderers, "REPLIES", tmp_path / "replies")
    source = tmp_path / "server.py"
    server = "import sys\nfor n, _ in enumerate(sys.stdin, %d): print('{\"result\": %%d}' %% n)"
    source.write_text(server % 1)
    renderer = renderers.Renderer(sys.executable, "-u", str(source))
    assert [renderer.ask({"key": key}, [source]) for key in "aba"] == [1, 2, 1]
    source.write_text(server % 100)
    assert renderer.ask({"key": "a"}, [source]) == 100
