import pytest
from markdown import markdown


@pytest.mark.parametrize(
    ("ratio", "bar"),
    [
        ("10", "left:33.3%;width:33.3%;color:var(--lcs-right)"),
        ("0.1", "left:0.0%;width:33.3%;color:var(--lcs-wrong)"),
        ("500", "left:33.3%;width:66.7%"),
    ],
)
def test_a_bar_runs_from_the_line_at_one_on_a_logarithmic_scale(ratio, bar):
    html = markdown(
        f"A {{{{ ratio {ratio} }}}}", extensions=["site_demos.bundle.markdown.extension"]
    )
    assert bar in html
    assert f"</span>{ratio}×" in html
